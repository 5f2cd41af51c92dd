package bot

import (
	"github.com/parlorbot/parlor/bot/internal/community"
	"github.com/parlorbot/parlor/bot/internal/daily"
	"github.com/parlorbot/parlor/bot/internal/guesscmd"
	"github.com/parlorbot/parlor/bot/internal/match"
	"github.com/parlorbot/parlor/bot/internal/minescmd"
	"github.com/parlorbot/parlor/bot/internal/racecmd"
	"github.com/parlorbot/parlor/bot/internal/records"
	"github.com/parlorbot/parlor/bot/internal/router"
	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/store"
	"github.com/parlorbot/parlor/internal/view"
	"github.com/parlorbot/parlor/render"
)

// games lists the games. A new one adds its line here.
func games() []router.Command {
	return []router.Command{
		minescmd.Command(),
		guesscmd.Command(),
		racecmd.Command(),
	}
}

// commands returns the games, and the commands that are about all of them.
func commands(db *store.Store, kept *records.Records, games []router.Command) (all []router.Command) {
	dailies := daily.New(db, kept, games)
	for _, game := range games {
		all = append(all, dailies.WithDaily(game))
	}
	all = append(all, dailies.Command(), match.Command(db, kept, games))
	all = append(all, community.Commands(db, kept, all)...)
	return append(all, helpCommand(all))
}

func helpCommand(others []router.Command) router.Command {
	help := view.Command{Name: "help"}
	return router.Command{Command: help, Run: func(r *router.Request) (discord.Reply, error) {
		var listed []view.Command
		for _, c := range others {
			if c.Chat != nil && r.ReadsChat() {
				c.Tip = view.Say(c.Name + ".chat")
			}
			if c.Run != nil {
				listed = append(listed, c.Command)
			}
		}
		return discord.Reply{Send: render.Help(r.Language, append(listed, help))}, nil
	}}
}

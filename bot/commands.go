package bot

import (
	"github.com/parlorbot/parlor/bot/internal/community"
	"github.com/parlorbot/parlor/bot/internal/contest"
	"github.com/parlorbot/parlor/bot/internal/engine"
	"github.com/parlorbot/parlor/bot/internal/guesscmd"
	"github.com/parlorbot/parlor/bot/internal/minescmd"
	"github.com/parlorbot/parlor/bot/internal/racecmd"
	"github.com/parlorbot/parlor/bot/internal/records"
	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/store"
	"github.com/parlorbot/parlor/internal/view"
	"github.com/parlorbot/parlor/render"
)

// games lists the games. A new one adds its line here.
func games() []engine.Command {
	return []engine.Command{
		minescmd.Command(),
		guesscmd.Command(),
		racecmd.Command(),
	}
}

// commands returns the games and the commands that are about all of them, and who runs the contests.
func commands(db *store.Store, kept *records.Records, games []engine.Command) (all []engine.Command, referee engine.Referee) {
	contests := contest.New(db, kept, games)
	for _, game := range games {
		all = append(all, contests.WithDaily(game))
	}
	all = append(all, contests.Commands()...)
	all = append(all, community.Commands(db, kept, all)...)
	return append(all, helpCommand(all)), contests
}

func helpCommand(others []engine.Command) engine.Command {
	help := view.Command{Name: "help"}
	return engine.Command{Command: help, Run: func(t *engine.Turn) (discord.Reply, error) {
		var listed []view.Command
		for _, c := range others {
			if c.Chat != nil && t.ReadsChat() {
				c.Tip = view.Say(c.Name + ".chat")
			}
			if c.Run != nil {
				listed = append(listed, c.Command)
			}
		}
		return discord.Reply{Send: render.Help(t.Language, append(listed, help))}, nil
	}}
}

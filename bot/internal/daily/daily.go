// Package daily runs the puzzles of the day. A date's are the same worldwide, and each player has one private
// attempt at each, on a copy of their own. It knows no game.
package daily

import (
	"maps"
	"slices"

	"golang.org/x/sync/singleflight"

	"github.com/parlorbot/parlor/bot/internal/records"
	"github.com/parlorbot/parlor/bot/internal/router"
	"github.com/parlorbot/parlor/bot/internal/session"
	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/store"
	"github.com/parlorbot/parlor/internal/view"
)

const name = view.Daily

// dailies is the router.Contest that owns the attempts at the puzzles of each day.
type dailies struct {
	db      *store.Store
	records *records.Records
	// games are the commands that offer a puzzle.
	games       []router.Command
	listChanged func(t *session.Turn, place string) error
	dealing     singleflight.Group
}

// Commands returns the games, each with its daily option and controls leading to the day's puzzle, and then /daily.
// listChanged is called in each turn that puts stars on a place's list.
func Commands(
	db *store.Store, kept *records.Records, games []router.Command, listChanged func(*session.Turn, string) error,
) (all []router.Command) {
	d := &dailies{db: db, records: kept, listChanged: listChanged}
	for _, game := range games {
		if game.Puzzles != nil {
			d.games = append(d.games, game)
			game = d.withDaily(game)
		}
		all = append(all, game)
	}
	today := []view.Button{view.DailiesButton()}
	return append(all, router.Command{
		Command: view.Command{Name: name, Contests: today, Topics: []view.Topic{{Name: name, Buttons: today}}},
		Run:     d.showOverview,
		Verbs: map[string]router.Handler{
			view.ShowDailies: d.showOverview, view.GoOn: d.resume,
			view.ShowSolutions: d.showEnded, view.Share: d.shareDay,
		},
		Contest:      d,
		QueuePerUser: []discord.Kind{discord.SlashCommand, discord.Press},
	})
}

func (d *dailies) withDaily(game router.Command) router.Command {
	enter := func(r *router.Request) (discord.Reply, error) { return d.enter(r, game) }
	with := game
	with.Verbs = map[string]router.Handler{view.ShowDailies: d.showOverview, view.Daily: enter}
	maps.Copy(with.Verbs, game.Verbs)
	with.VerbsPerUser = append(slices.Clone(game.VerbsPerUser), view.Daily)
	if game.Run == nil {
		return with
	}
	with.Run = func(r *router.Request) (discord.Reply, error) {
		switch {
		case !r.Options.Bool(view.Daily):
			return game.Run(r)
		case r.Options[view.PrivateOption] == "false", r.Options.Bool(view.SoloOption):
			return discord.Reply{}, view.Refuse("daily.refuse.shared", "Command", game.Name)
		}
		return enter(r)
	}
	return with
}

// Package match runs races on the same puzzles, round by round. A match is a stored game whose seats
// are its players, and it owns the games in which they attempt its rounds. It knows no game.
package match

import (
	"github.com/parlorbot/parlor/bot/internal/records"
	"github.com/parlorbot/parlor/bot/internal/router"
	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/score"
	"github.com/parlorbot/parlor/internal/store"
	"github.com/parlorbot/parlor/internal/view"
)

const name = "match"

type game = router.Game[*state]

// matches is the router.Contest that owns the attempts at all matches' rounds.
type matches struct {
	db      *store.Store
	records *records.Records
	// games are the commands that offer a puzzle, and puzzles all that they offer, by name.
	games   []router.Command
	puzzles map[string]router.Puzzle
}

// Command returns /match, with the puzzles that the given commands offer.
func Command(db *store.Store, kept *records.Records, commands []router.Command) router.Command {
	m := &matches{db: db, records: kept, puzzles: map[string]router.Puzzle{}}
	gameChoices := []view.Choice{{Value: mixed, Label: view.Say("match.mixed")}}
	for _, c := range commands {
		for _, puzzle := range c.Puzzles {
			m.puzzles[puzzle.Name] = puzzle
		}
		if c.Puzzles != nil {
			m.games = append(m.games, c)
			gameChoices = append(gameChoices, view.Choice{Value: c.Name, Label: c.Puzzles[0].Title})
		}
	}
	offer := []view.Button{view.MatchButton()}
	topics := []view.Topic{{Name: name, Buttons: offer}}
	return router.Command{
		Command: view.Command{Name: name, Contests: offer, Topics: topics, Options: []view.Option{
			{Name: "game", Type: view.StringOption, Choices: gameChoices},
			{Name: "rounds", Type: view.IntegerOption},
			{Name: "opponent", Type: view.UserOption},
			{Name: "level", Type: view.StringOption, Choices: view.PuzzleLevelChoices()},
			{Name: "seconds", Type: view.IntegerOption},
			{Name: "at", Type: view.StringOption},
		}},
		Run:          m.run,
		Verbs:        map[string]router.Handler{name: m.run},
		Press:        m.press,
		Games:        []router.Playable{router.Kind[*state]{Name: name, Draw: m.draw, Job: m.runJob}},
		Contest:      m,
		VerbsPerUser: []string{view.Play},
		InPrivate:    view.DailiesButton(),
		Categories:   []router.Category{category()},
	}
}

func category() router.Category {
	return router.Category{
		Name: name, Ranking: score.Ranking{By: score.MostWins}, Rivals: true,
		Score: func(s score.Standing) []view.Text {
			return []view.Text{view.Say("match.score", "Count", int(s.Value))}
		},
		Stats: func(totals score.Totals) [][]view.Text {
			return [][]view.Text{{view.Say("match.stats", "Count", totals.Games, "Wins", totals.Wins)}}
		},
	}
}

func (m *matches) run(r *router.Request) (discord.Reply, error) {
	opponent := view.User(r.Options["opponent"])
	switch {
	case opponent == "" && r.Options.Has("at"):
		return m.plan(r)
	case opponent == "":
		return m.open(r)
	case r.Options.Has("at"):
		return discord.Reply{}, view.Refuse("match.refuse.at.opponent")
	case opponent == r.User:
		return discord.Reply{}, view.Refuse("match.refuse.self", "Button", view.Say("match.start"))
	case r.IsBot(opponent):
		return discord.Reply{}, view.Refuse("match.refuse.bot")
	case r.Place == "":
		return discord.Reply{}, view.Refuse("race.refuse.dm")
	}
	wanted, err := m.changed(terms{}, r.Options)
	if err != nil {
		return discord.Reply{}, err
	}
	return m.challenge(r, wanted, opponent)
}

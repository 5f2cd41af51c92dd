// Package racecmd is /race: its command, stored state and scores.
package racecmd

import (
	"context"
	"math"
	"strconv"

	"github.com/parlorbot/parlor/bot/internal/engine"
	"github.com/parlorbot/parlor/games/racewars"
	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/matchup"
	"github.com/parlorbot/parlor/internal/view"
	"github.com/parlorbot/parlor/render"
)

const name = "race"

type game = engine.Game[*state]

// Command returns /race.
func Command() engine.Command {
	return engine.Command{
		Command: view.Command{Name: name, Offers: []view.Button{view.UnderdogButton()}, Options: []view.Option{
			{Name: view.SquadField, Type: view.StringOption, Autocomplete: true},
			{Name: view.NameField, Type: view.StringOption},
			{Name: "enemy", Type: view.StringOption, Autocomplete: true},
			{Name: "enemy_name", Type: view.StringOption},
			{Name: "opponent", Type: view.UserOption},
			{Name: "ghosts", Type: view.BooleanOption},
			{Name: "seed", Type: view.IntegerOption},
			{Name: view.UnderdogOption, Type: view.BooleanOption},
			{Name: view.Daily, Type: view.BooleanOption},
		}},
		Run:          run,
		Press:        press,
		Redraw:       underdogTable().Redraw,
		Complete:     complete,
		Job:          runJob,
		QueuePerUser: []discord.Kind{discord.SlashCommand}, // Finding a close enemy takes many simulated battles.
		InPrivate:    view.UnderdogButton(),
		Puzzle:       puzzle(),
		Categories:   categories(),
	}
}

func run(t *engine.Turn) (discord.Reply, error) {
	options := t.Options
	if options.Bool(view.UnderdogOption) {
		return runUnderdog(t)
	}
	order := matchup.Order{
		Squads: [2]string{options[view.SquadField], options["enemy"]},
		Names:  [2]string{options[view.NameField], options["enemy_name"]},
		Ghosts: options.Bool("ghosts"),
	}
	if options.Has("seed") {
		order.Seed = new(int64(options.Int("seed", 0)))
	}
	plan, err := matchup.Read(order)
	if err != nil {
		return discord.Reply{}, err
	}
	if err := t.CheckStart(); err != nil {
		return discord.Reply{}, err
	}
	if options.Has("opponent") {
		return issueChallenge(t, plan, view.User(options["opponent"]))
	}
	match, err := arrange(t, plan)
	if err != nil {
		return discord.Reply{}, err
	}
	g := engine.Start(t, name, &state{})
	lineUp(t, g, match)
	return post(t, g), nil
}

func complete(t *engine.Turn, option string) []discord.OptionChoice {
	other := map[string]string{view.SquadField: "enemy", "enemy": view.SquadField}[option]
	return render.SquadSuggestions(t.Language, matchup.Suggest(t.Options[option], t.Options[other]))
}

func arrange(t *engine.Turn, plan matchup.Plan) (match matchup.Matchup, err error) {
	err = t.Compute(func(ctx context.Context) error {
		match, err = plan.Arrange(ctx, t.Random)
		return err
	})
	return match, err
}

func press(t *engine.Turn, id view.ID) (discord.Reply, error) {
	if isUnderdogs(id) {
		return pressUnderdog(t, id)
	}
	g, err := engine.Load[*state](t, id)
	if err != nil {
		return discord.Reply{}, err
	}
	if answer := duelControls[id.Verb]; answer != nil && g.State.Challenge != nil {
		if !isOpen(t, g) {
			return showClosed(t, g)
		}
		return answer(t, g, id)
	}
	if g.State.Battle == nil {
		return discord.Reply{}, engine.ErrUnknownControl
	}
	recordIfPlayed(t, g)
	page, _ := strconv.Atoi(id.Arg())
	switch id.Verb {
	case view.BackSide:
		return back(t, g, id)
	case view.Fight:
		return fight(t, g)
	case view.PlayOn:
		return playOn(t, g), nil
	case view.FirstPage, view.PreviousPage, view.NextPage:
		return turnByHand(t, g, page), nil
	case view.LastPage:
		return turnByHand(t, g, math.MaxInt), nil
	case view.Watch:
		return discord.Reply{Send: drawCopy(t, g, 0)}, nil
	case view.GetDetails:
		return details(t, g, page)
	case view.GetTranscript:
		return transcript(t, g)
	case view.Rematch:
		return rematch(t, g)
	}
	return discord.Reply{}, engine.ErrUnknownControl
}

func rematch(t *engine.Turn, g *game) (discord.Reply, error) {
	if err := t.CheckStart(); err != nil {
		return discord.Reply{}, err
	}
	if g.State.Challenge != nil {
		return challengeAgain(t, g)
	}
	next := engine.Start(t, name, &state{})
	lineUp(t, next, g.State.Battle.match().Rematch(t.Random))
	return post(t, next), nil
}

func sideOf(id view.ID) (racewars.Side, error) {
	side, err := strconv.Atoi(id.Arg())
	if err != nil || noSide(racewars.Side(side)) {
		return 0, engine.ErrUnknownControl
	}
	return racewars.Side(side), nil
}

// Package racecmd is /race: its command, stored state and scores.
package racecmd

import (
	"context"
	"math"
	"slices"
	"strconv"

	"github.com/parlorbot/parlor/bot/internal/puzzle"
	"github.com/parlorbot/parlor/bot/internal/router"
	"github.com/parlorbot/parlor/games/racewars"
	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/matchup"
	"github.com/parlorbot/parlor/internal/view"
	"github.com/parlorbot/parlor/render"
)

const name = "race"

type game = router.Game[*state]

func battleKind() router.Kind[*state] {
	return router.Kind[*state]{
		Name: name, Press: press, Job: runJob, Draw: draw,
	}
}

// Command returns /race.
func Command() router.Command {
	battle := view.PlainButton(name, "race.title")
	topics := []view.Topic{
		view.PuzzleTopic(standKind, name),
		{Name: name, Buttons: []view.Button{battle, view.UnderdogButton()}},
	}
	return router.Command{
		Command: view.Command{Name: name, Offers: []view.Button{battle}, Topics: topics, Options: []view.Option{
			{Name: view.SquadField, Type: view.StringOption, Autocomplete: true},
			{Name: view.NameField, Type: view.StringOption},
			{Name: "enemy", Type: view.StringOption, Autocomplete: true},
			{Name: "enemy_name", Type: view.StringOption},
			{Name: "opponent", Type: view.UserOption},
			{Name: "ghosts", Type: view.BooleanOption},
			{Name: "seed", Type: view.IntegerOption},
			{Name: view.PuzzleField, Type: view.StringOption, Choices: view.PuzzleLevelChoices()},
			{Name: view.UnderdogOption, Type: view.BooleanOption},
			{Name: view.Daily, Type: view.BooleanOption},
		}},
		Run: run,
		Verbs: map[string]router.Handler{
			view.StartPlain:     run,
			view.UnderdogOption: pressUnderdogButton,
			view.Practise:       practiseStand,
			view.Teach:          puzzle.Lesson(len(lessonPositions), drawLesson),
		},
		Games:        []router.Playable{battleKind(), underdogTable(), standTable()},
		Complete:     complete,
		QueuePerUser: []discord.Kind{discord.SlashCommand}, // Finding a close enemy takes many simulated battles.
		VerbsPerUser: []string{view.StartPlain},
		InPrivate:    view.UnderdogButton(),
		Puzzles:      []router.Puzzle{standPuzzle(), retiredPuzzle()},
		Categories:   categories(),
	}
}

func run(r *router.Request) (discord.Reply, error) {
	options := r.Options
	switch {
	case options.Has(view.PuzzleField):
		return runStand(r)
	case options.Bool(view.UnderdogOption):
		return runUnderdog(r)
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
	if err := r.CheckStart(); err != nil {
		return discord.Reply{}, err
	}
	if options.Has("opponent") {
		return issueChallenge(r, plan, view.User(options["opponent"]))
	}
	pair, err := arrange(r, plan)
	if err != nil {
		return discord.Reply{}, err
	}
	g := router.Start(r, name, &state{})
	lineUp(r, g, pair)
	return send(r, g), nil
}

// setsUpBattle reports whether any option is given that only a battle takes.
func setsUpBattle(options router.Options) bool {
	names := []string{"enemy", "enemy_name", view.NameField, "opponent", "seed"}
	return slices.ContainsFunc(names, options.Has) || options.Bool("ghosts")
}

func complete(r *router.Request, option string) []discord.OptionChoice {
	other := map[string]string{view.SquadField: "enemy", "enemy": view.SquadField}[option]
	return render.SquadSuggestions(r.Language, matchup.Suggest(r.Options[option], r.Options[other]))
}

func arrange(r *router.Request, plan matchup.Plan) (pair matchup.Matchup, err error) {
	err = r.Compute(func(ctx context.Context) error {
		pair, err = plan.Arrange(ctx, r.Random)
		return err
	})
	return pair, err
}

func press(r *router.Request, g *game) (discord.Reply, error) {
	id := r.Control
	answer := duelControls[id.Verb]
	if answer != nil && g.State.Challenge != nil {
		if !isOpen(r, g) {
			return showClosed(r, g)
		}
		return answer(r, g, id)
	}
	if g.State.Battle == nil {
		return discord.Reply{}, router.ErrUnknownControl
	}
	g.State.endIfPlayed(r.Now)
	page, _ := strconv.Atoi(id.Arg())
	switch id.Verb {
	case view.BackSide:
		return back(r, g, id)
	case view.Fight:
		return fight(r, g)
	case view.PlayOn:
		return playOn(r, g), nil
	case view.FirstPage, view.PreviousPage, view.NextPage:
		return turnByHand(r, g, page), nil
	case view.LastPage:
		return turnByHand(r, g, math.MaxInt), nil
	case view.Watch:
		return discord.Reply{Send: drawCopy(r, g, 0)}, nil
	case view.GetDetails:
		return details(r, g, page)
	case view.GetTranscript:
		return transcript(r, g)
	case view.Rematch:
		return rematch(r, g)
	}
	return discord.Reply{}, router.ErrUnknownControl
}

func sideOf(id view.ID) (racewars.Side, error) {
	side, err := strconv.Atoi(id.Arg())
	if err != nil || noSide(racewars.Side(side)) {
		return 0, router.ErrUnknownControl
	}
	return racewars.Side(side), nil
}

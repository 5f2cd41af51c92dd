// Package guesscmd is /guess: its command, stored state and scores.
package guesscmd

import (
	"time"

	"github.com/parlorbot/parlor/bot/internal/engine"
	"github.com/parlorbot/parlor/games/guess"
	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/typed"
	"github.com/parlorbot/parlor/internal/view"
)

const name = "guess"

// A right guess this soon after another was meant for the same game.
const photoFinish = 3 * time.Second

type game = engine.Game[*state]

func table() engine.Table[*state] {
	return engine.Table[*state]{Command: name, Draw: draw, PlayTyped: playTyped}
}

// Command returns /guess.
func Command() engine.Command {
	return engine.Command{
		Command: view.Command{Name: name, Options: []view.Option{
			{Name: view.GuessField, Type: view.StringOption},
			{Name: "max", Type: view.StringOption},
			{Name: "digits", Type: view.IntegerOption},
			{Name: view.PrivateOption, Type: view.BooleanOption},
		}},
		Run:    run,
		Press:  func(t *engine.Turn, id view.ID) (discord.Reply, error) { return table().Press(t, id, press) },
		Chat:   chat,
		Boards: boards(),
	}
}

func run(t *engine.Turn) (discord.Reply, error) {
	within, err := chosenRange(t.Options)
	if err != nil {
		return discord.Reply{}, err
	}
	request := engine.StartRequest[*state]{
		Private: t.Options.Bool(view.PrivateOption), Replace: t.Options.Has("max") || t.Options.Has("digits"),
		New: func(t *engine.Turn) (*state, error) { return &state{Game: guess.New(within, t.Random)}, nil },
	}
	slot, err := table().Slot(t, request.Private)
	if err != nil {
		return discord.Reply{}, err
	}
	if t.Options.Has(view.GuessField) {
		if note, beaten := beatenToIt(t, slot.Game); beaten && !request.Replace {
			return discord.Reply{}, note
		}
		request.Typed = engine.Options{view.GuessField: t.Options[view.GuessField]}
	}
	return table().StartIn(t, slot, request)
}

// chat never starts a game.
func chat(t *engine.Turn) (discord.Reply, error) {
	slot, err := table().Slot(t, false)
	if err != nil || slot.Running() == nil {
		return discord.Reply{}, err
	}
	return table().StartIn(t, slot, engine.StartRequest[*state]{Typed: engine.Options{view.GuessField: t.Options[discord.Choice]}})
}

func press(t *engine.Turn, g *game, id view.ID) (discord.Reply, error) {
	switch {
	case id.Verb == view.AskGuess && !g.State.Over():
		return t.Form(viewOf(g).Form()), nil
	case id.Verb == view.AskGuess, id.Verb == view.SubmitGuess:
		return table().Update(t, g, func() error { return playTyped(t, g, t.Options) })
	}
	return discord.Reply{}, engine.ErrUnknownControl
}

func chosenRange(options engine.Options) (within guess.Range, err error) {
	switch {
	case options.Has("max") && options.Has("digits"):
		return within, view.Refuse("guess.refuse.both")
	case options.Has("max"):
		if within, err = guess.UpTo(options["max"]); err != nil {
			return within, view.Refuse("guess.refuse.max", "Typed", view.Typed(options["max"]), "Limit", guess.MaxDigits)
		}
	case options.Has("digits"):
		if within, err = guess.OfDigits(options.Int("digits", 0)); err != nil {
			return within, view.Refuse("guess.refuse.digits", "Limit", guess.MaxDigits)
		}
	}
	return within, nil
}

// beatenToIt keeps the second of two right guesses from starting a game that nobody asked for.
func beatenToIt(t *engine.Turn, last *game) (view.Note, bool) {
	if last == nil || !last.State.Game.Won() || len(last.State.Tries) == 0 || t.Now.Sub(last.LastMoved()) > photoFinish {
		return view.Note{}, false
	}
	hit := last.State.Tries[len(last.State.Tries)-1]
	digits, _ := typed.Digits(t.Options[view.GuessField])
	note := view.Refuse("guess.refuse.beaten", "Number", view.Abridge(hit.Number), "User", last.User(hit.Seat))
	return note, last.User(hit.Seat) != t.User && typed.Significant(digits) == typed.Significant(hit.Number)
}

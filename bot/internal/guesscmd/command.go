// Package guesscmd is /guess: its command, stored state and scores.
package guesscmd

import (
	"github.com/parlorbot/parlor/bot/internal/engine"
	"github.com/parlorbot/parlor/games/guess"
	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/typed"
	"github.com/parlorbot/parlor/internal/view"
	"github.com/parlorbot/parlor/render"
)

const name = "guess"

type game = engine.Game[*state]

func table() engine.Table[*state] {
	return engine.Table[*state]{Command: name, Draw: draw, PlayTyped: playTyped, TooLate: tooLate}
}

// Command returns /guess.
func Command() engine.Command {
	return engine.Command{
		Command: view.Command{Name: name, Offers: []view.Button{offer}, Options: []view.Option{
			{Name: view.GuessField, Type: view.StringOption},
			{Name: "max", Type: view.StringOption},
			{Name: "digits", Type: view.IntegerOption},
			{Name: "code", Type: view.BooleanOption},
			{Name: view.Daily, Type: view.BooleanOption},
			{Name: view.PrivateOption, Type: view.BooleanOption},
		}},
		Run:        run,
		Press:      pressOrOffer,
		Chat:       chat,
		Categories: categories(),
		Puzzle:     puzzle(),
	}
}

func run(t *engine.Turn) (discord.Reply, error) {
	within, err := chosenRange(t.Options)
	if err != nil {
		return discord.Reply{}, err
	}
	request := engine.StartRequest[*state]{
		Replace: t.Options.Has("max") || t.Options.Has("digits") || t.Options.Has("code"),
		New:     func(t *engine.Turn) (*state, error) { return &state{Game: guess.New(within, t.Random)}, nil },
	}
	if t.Options.Bool("code") {
		request.New, request.Continues = newCode, func(s *state) bool { return s.Code != nil }
	}
	request.Typed = typedGuess(t.Options)
	return table().Run(t, request)
}

// typedGuess returns the option that holds one, or nil.
func typedGuess(options engine.Options) engine.Options {
	if !options.Has(view.GuessField) {
		return nil
	}
	return engine.Options{view.GuessField: options[view.GuessField]}
}

var offer = view.Button{ID: view.ID{Command: name, Game: view.NoGame, Verb: "code"}, Label: "code.title", Style: view.Grey}

func pressOrOffer(t *engine.Turn, id view.ID) (discord.Reply, error) {
	if id.Verb == offer.ID.Verb {
		return table().Start(t, engine.StartRequest[*state]{Audience: engine.Private, New: newCode})
	}
	return table().Press(t, id, press)
}

// chat never starts a game.
func chat(t *engine.Turn) (discord.Reply, error) {
	slot, err := table().Slot(t, engine.Shared)
	if err != nil || slot.Running() == nil {
		return discord.Reply{}, err
	}
	reply, err := table().StartIn(t, slot, engine.StartRequest[*state]{Typed: engine.Options{view.GuessField: t.Options[discord.Choice]}})
	if s := slot.Game.State; s.Code == nil && !s.Over() {
		reply.Reaction = view.AnswerEmoji(s.lastTry().Answer)
	}
	return reply, err
}

func press(t *engine.Turn, g *game, id view.ID) (discord.Reply, error) {
	switch {
	case id.Verb == view.Share && g.State.Code != nil && g.State.Over():
		return discord.Reply{Send: render.CodeSummary(g.Language(), codeView(t, g))}, g.Share()
	case id.Verb == view.AskGuess && !g.State.Over() && g.State.Code != nil:
		return t.Form(codeView(t, g).Form()), nil
	case id.Verb == view.AskGuess && !g.State.Over():
		return t.Form(viewOf(g).Form()), nil
	case id.Verb == view.AskGuess, id.Verb == view.SubmitGuess:
		return table().Submit(t, g, view.AskGuess)
	}
	return discord.Reply{}, engine.ErrUnknownControl
}

func chosenRange(options engine.Options) (within guess.Range, err error) {
	switch {
	case options.Bool("code") && (options.Has("max") || options.Has("digits")):
		return within, view.Refuse("code.refuse.range")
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

// tooLate keeps the number that has just won, or a second 0, from going to another game.
func tooLate(t *engine.Turn, ended *game, options engine.Options) error {
	digits, _ := typed.Digits(options[view.GuessField])
	last, won := ended.State.lastTry(), ended.State.rules().Won()
	_, notACode := guess.ParseCode(options[view.GuessField])
	switch {
	case !won && ended.State.quits(options[view.GuessField]):
		return view.Refuse("guess.refuse.ended")
	case ended.State.Code != nil && notACode == nil:
		return view.Refuse("code.refuse.ended")
	case !won || typed.Significant(digits) != typed.Significant(last.Number):
		return nil
	case ended.User(last.Seat) == t.User:
		return view.Refuse("guess.refuse.found", "Number", view.Abridge(last.Number))
	}
	return view.Refuse("guess.refuse.beaten", "Number", view.Abridge(last.Number), "User", ended.User(last.Seat))
}

// Package guesscmd is /guess: the number, the code and the lock, with their stored states and scores.
package guesscmd

import (
	"errors"

	"github.com/parlorbot/parlor/bot/internal/puzzle"
	"github.com/parlorbot/parlor/bot/internal/router"
	"github.com/parlorbot/parlor/bot/internal/session"
	"github.com/parlorbot/parlor/games/guess"
	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/typed"
	"github.com/parlorbot/parlor/internal/view"
	"github.com/parlorbot/parlor/render"
)

const name = "guess"

type game = router.Game[*state]

func table() router.Table[*state] {
	return router.Table[*state]{
		Kind: name, Draw: draw, Press: press, Again: again, Begin: begin, PlayTyped: playTyped, TooLate: tooLate,
		Variant: variant,
	}
}

// Command returns /guess.
func Command() router.Command {
	topics := []view.Topic{
		view.PuzzleTopic(lockKind, name),
		{Name: name, Buttons: []view.Button{plainButton, codeButton}, InChat: true},
	}
	return router.Command{
		Command: view.Command{Name: name, Offers: []view.Button{plainButton}, Topics: topics, Options: []view.Option{
			{Name: view.GuessField, Type: view.StringOption},
			{Name: "max", Type: view.StringOption},
			{Name: "digits", Type: view.IntegerOption},
			{Name: "code", Type: view.BooleanOption},
			{Name: view.PuzzleField, Type: view.StringOption, Choices: view.PuzzleLevelChoices()},
			{Name: view.Daily, Type: view.BooleanOption},
			{Name: view.PrivateOption, Type: view.BooleanOption},
		}},
		Run: run,
		Verbs: map[string]router.Handler{
			view.StartPlain: startPlain,
			codeVariant:     startCode,
			view.Practise:   practiseLock,
			view.Teach:      puzzle.Lesson(len(view.LockLesson), render.LockLesson),
		},
		Games:      []router.Playable{table(), lockTable()},
		Chat:       chat,
		Categories: append(categories(), puzzle.Categories(lockCategory, "lock.category")...),
		Puzzles:    []router.Puzzle{lockPuzzle(), retiredPuzzle()},
	}
}

func run(r *router.Request) (discord.Reply, error) {
	if r.Options.Has(view.PuzzleField) {
		return runLock(r)
	}
	within, err := chosenRange(r.Options)
	if err != nil {
		return discord.Reply{}, err
	}
	request := router.StartRequest[*state]{
		Replace: r.Options.Has("max") || r.Options.Has("digits") || r.Options.Has("code"),
		New:     func(r *router.Request) (*state, error) { return &state{Game: guess.New(within, r.Random)}, nil },
	}
	if r.Options.Bool("code") {
		request.New, request.Continues = newCode, func(s *state) bool { return s.Code != nil }
	}
	request.Typed = typedGuess(r.Options)
	return table().Run(r, request)
}

// typedGuess returns the option that holds one, or nil.
func typedGuess(options router.Options) router.Options {
	if !options.Has(view.GuessField) {
		return nil
	}
	return router.Options{view.GuessField: options[view.GuessField]}
}

func typedForDaily(options router.Options) (router.Options, error) {
	if options.Has("max") || options.Has("digits") || options.Has(view.PuzzleField) || options["code"] == "false" {
		return nil, view.Refuse("code.refuse.daily")
	}
	return typedGuess(options), nil
}

// chat never starts a game.
func chat(r *router.Request) (discord.Reply, error) {
	slot, err := table().Slot(r, session.Shared)
	if err != nil || slot.Running() == nil {
		return discord.Reply{}, err
	}
	typed := router.Options{view.GuessField: r.Options[discord.Choice]}
	reply, err := table().StartIn(r, slot, router.StartRequest[*state]{Typed: typed})
	// A refusal is silent in chat, but a repeated guess is owed its answer.
	again, isRepeated := errors.AsType[repeated](err)
	if isRepeated {
		answer := render.Note(view.Language(slot.Game.Language), again.Note)
		answer.Private = false
		return discord.Reply{Send: answer, Reaction: again.reaction}, nil
	}
	s := slot.Game.State().(*state)
	if s.Code == nil && !s.Over() {
		reply.Reaction = view.AnswerEmoji(s.lastTry().Answer)
	}
	return reply, err
}

func press(r *router.Request, g *game) (discord.Reply, error) {
	switch verb := r.Control.Verb; {
	case verb == view.Share && g.State.Code != nil && g.State.Over():
		return discord.Reply{Send: render.CodeSummary(g.Speaks(), codeView(r, g))}, g.Share()
	case verb == view.AskGuess && !g.State.Over() && g.State.Code != nil:
		return r.Form(codeView(r, g).Form()), nil
	case verb == view.AskGuess && !g.State.Over():
		return r.Form(viewOf(g).Form()), nil
	case verb == view.AskGuess, verb == view.SubmitGuess:
		return table().Submit(r, g, view.AskGuess)
	}
	return discord.Reply{}, router.ErrUnknownControl
}

func chosenRange(options router.Options) (within guess.Range, err error) {
	switch {
	case options.Bool("code") && (options.Has("max") || options.Has("digits")):
		return within, view.Refuse("code.refuse.range")
	case options.Has("max") && options.Has("digits"):
		return within, view.Refuse("guess.refuse.both")
	case options.Has("max"):
		if within, err = guess.UpTo(options["max"]); err != nil {
			maximum := view.Typed(options["max"])
			return within, view.Refuse("guess.refuse.max", "Typed", maximum, "Limit", guess.MaxDigits)
		}
	case options.Has("digits"):
		if within, err = guess.OfDigits(options.Int("digits", 0)); err != nil {
			return within, view.Refuse("guess.refuse.digits", "Limit", guess.MaxDigits)
		}
	}
	return within, nil
}

// tooLate keeps the number that has just won, or a second 0, from going to another game.
func tooLate(r *router.Request, ended *game, options router.Options) error {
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
	case ended.User(last.Seat) == r.User:
		return view.Refuse("guess.refuse.found", "Number", view.Abridge(last.Number))
	}
	return view.Refuse("guess.refuse.beaten", "Number", view.Abridge(last.Number), "User", ended.User(last.Seat))
}

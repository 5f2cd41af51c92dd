package guesscmd

import (
	"errors"
	"slices"

	"github.com/parlorbot/parlor/bot/internal/router"
	"github.com/parlorbot/parlor/bot/internal/session"
	"github.com/parlorbot/parlor/games/guess"
	"github.com/parlorbot/parlor/internal/typed"
	"github.com/parlorbot/parlor/internal/view"
)

// A number is a guess as it was typed.
type number string

func (n number) String() string {
	digits, _ := typed.Digits(string(n))
	return "guess " + typed.Significant(digits)
}

func (n number) Apply(_ *session.Turn, seat int, s *state) error {
	after := *s.Game // A repeated guess must leave the game as it is.
	answered, err := after.Guess(string(n))
	if err != nil {
		return refuse(s.Game, string(n), err)
	}
	if slices.ContainsFunc(s.Tries, func(earlier try) bool { return earlier.Number == answered.Number }) {
		answer := view.Say("guess.answer." + string(answered.Answer))
		note := view.Refuse("guess.refuse.again", "Number", view.Abridge(answered.Number), "Answer", answer)
		return repeated{note, view.AnswerEmoji(answered.Answer)}
	}
	s.Game = &after
	kept := s.Tries[max(0, len(s.Tries)+1-triesKept):]
	s.Tries = slices.Concat(kept, []try{{answered.Number, answered.Answer, seat}})
	return nil
}

// repeated refuses a guess that anybody has made in this game, and gives its answer again.
type repeated struct {
	view.Note
	// reaction is that answer in chat, or "" if it takes words.
	reaction string
}

func (r repeated) Unwrap() error { return r.Note }

func playTyped(r *router.Request, g *game, options router.Options) (err error) {
	text := options[view.GuessField]
	if g.State.quits(text) {
		if g.IsNew() {
			return view.Refuse("guess.refuse.nothing_to_quit")
		}
		return router.GiveUp(r, g)
	}
	if g.State.Code != nil {
		return g.Play(code(text))
	}
	if g.State.Game.Count() == 0 && g.State.onDefaultRange() {
		if g.State.Practice, err = walkedAway(r, g); err != nil {
			return err
		}
	}
	return g.Play(number(text))
}

func refuse(game *guess.Game, text string, cause error) error {
	key := "guess.refuse.number"
	if errors.Is(cause, guess.ErrOutOfRange) {
		key = "guess.refuse.range"
	} else if errors.Is(cause, guess.ErrTooLong) {
		key = "guess.refuse.long"
	}
	low, high := game.Range().Bounds()
	example, _ := game.Left()
	return view.Refuse(key, "Typed", view.Typed(text), "Low", low, "High", high, "Example", example)
}

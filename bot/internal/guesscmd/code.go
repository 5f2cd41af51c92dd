package guesscmd

import (
	"errors"

	"github.com/parlorbot/parlor/bot/internal/engine"
	"github.com/parlorbot/parlor/games/guess"
	"github.com/parlorbot/parlor/internal/typed"
	"github.com/parlorbot/parlor/internal/view"
)

func newCode(t *engine.Turn) (*state, error) { return &state{Code: guess.NewCode(t.Random)}, nil }

// A code is a guess at one, as it was typed.
type code string

func (c code) String() string {
	digits, _ := guess.ParseCode(string(c))
	return "code " + digits
}

func (c code) Apply(_ *engine.Turn, seat int, s *state) error {
	clue, err := s.Code.Guess(string(c))
	switch last := s.lastTry(); {
	case errors.Is(err, guess.ErrRepeatedDigit):
		return view.Refuse("code.refuse.repeated", "Typed", view.Typed(c))
	case err != nil:
		return view.Refuse("code.refuse.digits", "Typed", view.Typed(c))
	case last.Number == clue.Guess && last.Seat == seat:
		return view.Refuse("guess.refuse.again", "Number", clue.Guess, "Answer", view.Counts(clue))
	}
	s.Tries = []try{{Number: clue.Guess, Seat: seat}}
	return nil
}

// quits is strict with a code, where 0000 is only a guess that repeats a digit.
func (s *state) quits(text string) bool {
	digits, ok := typed.Digits(text)
	return ok && (digits == "0" || s.Code == nil && typed.Significant(digits) == "")
}

func codeView(t *engine.Turn, g *game) view.Code {
	rules := g.State.Code
	v := view.Code{
		ID: g.ID(), InChat: t.ReadsChat() && !g.Private(), Clues: rules.Clues(), Over: rules.Over(), Won: rules.Won(),
		Secret: rules.Secret(), Honours: g.Honours(), Ender: g.Ender(), Attempt: g.Attempt(),
	}
	if v.Attempt.IsSealed() {
		v.Secret = ""
	} else if v.Over {
		v.Review = rules.Review()
	}
	for _, seat := range g.Movers() {
		v.Players = append(v.Players, g.User(seat))
	}
	return v
}

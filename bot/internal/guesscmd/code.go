package guesscmd

import (
	"errors"

	"github.com/parlorbot/parlor/bot/internal/router"
	"github.com/parlorbot/parlor/bot/internal/session"
	"github.com/parlorbot/parlor/games/guess"
	"github.com/parlorbot/parlor/internal/typed"
	"github.com/parlorbot/parlor/internal/view"
)

func newCode(r *router.Request) (*state, error) { return &state{Code: guess.NewCode(r.Random)}, nil }

// A code is a guess at one, as it was typed.
type code string

func (c code) String() string {
	digits, _ := guess.ParseCode(string(c))
	return "code " + digits
}

func (c code) Apply(_ *session.Turn, _ int, s *state) error {
	digits, err := parseCode(string(c))
	if err != nil {
		return err
	}
	for _, clue := range s.Code.Clues() {
		if clue.Guess == digits {
			return repeated{Note: view.Refuse("code.refuse.again", "Clue", view.Clue(clue))}
		}
	}
	_, err = s.Code.Guess(digits)
	return err
}

// parseCode refuses what is no code, with the cause.
func parseCode(text string) (string, error) {
	digits, err := guess.ParseCode(text)
	switch {
	case errors.Is(err, guess.ErrRepeatedDigit):
		return "", view.Refuse("code.refuse.repeated", "Typed", view.Typed(text))
	case err != nil:
		return "", view.Refuse("code.refuse.digits", "Typed", view.Typed(text))
	}
	return digits, nil
}

// quits is strict with a code, where 0000 is only a guess that repeats a digit.
func (s *state) quits(text string) bool {
	digits, ok := typed.Digits(text)
	return ok && (digits == "0" || s.Code == nil && typed.Significant(digits) == "")
}

func codeView(r *router.Request, g *game) view.Code {
	rules := g.State.Code
	v := view.Code{
		ID: g.ControlID(), InChat: r.ReadsChat() && !g.Private(), Clues: rules.Clues(),
		Over: rules.Over(), Won: rules.Won(), Secret: rules.Secret(),
		Honours: g.ShownHonours(), Ender: g.EndedBy(), Attempt: g.Attempt(),
	}
	if v.Attempt.IsSealed() {
		v.Secret = ""
	} else if v.Over {
		v.Review = rules.Review()
	}
	for _, seat := range g.Movers {
		v.Players = append(v.Players, g.User(seat))
	}
	return v
}

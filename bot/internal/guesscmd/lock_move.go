package guesscmd

import (
	"errors"
	"strconv"

	"github.com/parlorbot/parlor/bot/internal/router"
	"github.com/parlorbot/parlor/bot/internal/session"
	"github.com/parlorbot/parlor/games/guess"
	"github.com/parlorbot/parlor/internal/typed"
	"github.com/parlorbot/parlor/internal/view"
)

// An answer is a code that is tried on a lock.
type answer string

func (a answer) String() string { return "answer " + string(a) }

func (a answer) Apply(_ *session.Turn, _ int, s *lockState) error {
	if _, err := s.Lock.Answer(string(a)); err != nil {
		return err
	}
	s.JustErred, s.Draft, s.Crossing, s.LastKey = !s.Lock.Won(), "", false, 0
	return nil
}

// enter answers with the draft only if the player has seen it, which they have if it was drawn with the button.
func enter(g *lockGame, drawn string) error {
	s := g.State
	s.Crossing = false
	switch {
	case len(s.Draft) < guess.CodeLength:
		s.notice = view.Say("lock.notice.short")
	case s.Draft != drawn:
		s.notice = view.Say("lock.notice.unseen")
	default:
		err := g.Play(answer(drawn))
		if !errors.Is(err, guess.ErrAlreadyGiven) {
			return err
		}
		s.notice = view.Say("lock.notice.given")
	}
	return nil
}

func answerTyped(r *router.Request, g *lockGame, options router.Options) error {
	if isZero(options[view.GuessField]) {
		return router.GiveUp(r, g)
	}
	digits, err := parseCode(options[view.GuessField])
	if err == nil {
		err = g.Play(answer(digits))
	}
	if errors.Is(err, guess.ErrAlreadyGiven) {
		return view.Refuse("lock.refuse.given", "Answer", digits)
	}
	return err
}

// lockTooLate keeps a code, or a second 0, from going to another game.
func lockTooLate(_ *router.Request, ended *lockGame, options router.Options) error {
	_, notACode := guess.ParseCode(options[view.GuessField])
	if notACode == nil || isZero(options[view.GuessField]) {
		return view.Refuse("lock.refuse.ended", "Level", ended.State.level())
	}
	return nil
}

// isZero is strict, since 0000 is only a code that repeats a digit.
func isZero(text string) bool {
	digits, _ := typed.Digits(text)
	return digits == "0"
}

// A hint is either half of one.
type hint struct{}

func (hint) String() string { return "hint" }

func (hint) Apply(_ *session.Turn, _ int, s *lockState) error {
	_, err := s.Lock.Hint()
	return err
}

// askHint gives only the half that the button has offered, so that one on an older drawing costs nothing.
func askHint(g *lockGame, button view.ID) error {
	s := g.State
	s.JustErred = false
	pending, next := view.AwaitsExplanation(s.Lock.LastHint()), strconv.Itoa(s.Lock.Stars().Hints+1)
	if pending && button.Verb == view.ExplainHint || !pending && button.Arg() == next {
		return g.Play(hint{})
	}
	s.notice = view.Say("lock.notice.old_hint")
	return nil
}

package guesscmd

import (
	"strconv"
	"strings"
	"time"

	"github.com/parlorbot/parlor/bot/internal/router"
	"github.com/parlorbot/parlor/games/guess"
	"github.com/parlorbot/parlor/internal/view"
)

// redrawTime is the longest that Discord usually takes to show what a key has done.
const redrawTime = 2 * time.Second

// pressKey does what is no move, and so never costs a star. A key does what it did in its own drawing, and leaves
// the keypad in that drawing's mode.
func (s *lockState) pressKey(r *router.Request) error {
	switch verb, arg := r.Control.Verb, r.Control.Arg(); verb {
	case view.SetMode:
		s.Crossing = arg == view.CrossOut
		return nil
	case view.DraftCode:
		s.Crossing = false
		return s.typeKey(r)
	default:
		s.Crossing = true
		digit, err := strconv.Atoi(arg)
		if err != nil || s.Lock.CrossOut(digit, verb == view.CrossOut) != nil {
			return router.ErrUnknownControl
		}
		return nil
	}
}

// typeKey sets the draft that the key's id names. A key that follows another at once is the exception: it may have
// been pressed before the redraw, so that its id lacks what was just typed. It goes on from the stored draft.
func (s *lockState) typeKey(r *router.Request) error {
	named, quick := r.Control.Arg(), r.Interaction().Since(s.LastKey) < redrawTime
	s.LastKey = r.Interaction().ID
	if r.HasArg(view.TakeBack) {
		return s.takeBack(named, quick)
	}
	last := max(0, len(named)-1)
	drawn, digit := named[:last], named[last:]
	if digit == "" || !isDraft(drawn) || !isDraft(digit) {
		return router.ErrUnknownControl
	}
	if !quick {
		s.Draft = drawn
	}
	switch {
	case len(s.Draft) == guess.CodeLength:
		s.notice = view.Say("lock.notice.full")
	case strings.Contains(s.Draft, digit):
		s.notice = view.Say("lock.notice.repeated")
	default:
		s.Draft += digit
	}
	return nil
}

func (s *lockState) takeBack(named string, quick bool) error {
	switch {
	case !isDraft(named):
		return router.ErrUnknownControl
	case s.Draft == "":
		s.notice = view.Say("lock.notice.empty")
	case quick:
		s.Draft = s.Draft[:len(s.Draft)-1]
	default:
		s.Draft = named
	}
	return nil
}

// isDraft reports whether a code can begin with this text.
func isDraft(text string) bool {
	for i, digit := range text {
		if digit < '0' || digit > '9' || strings.ContainsRune(text[:i], digit) {
			return false
		}
	}
	return len(text) <= guess.CodeLength
}

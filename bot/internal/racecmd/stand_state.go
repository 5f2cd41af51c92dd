package racecmd

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/parlorbot/parlor/bot/internal/puzzle"
	"github.com/parlorbot/parlor/bot/internal/session"
	"github.com/parlorbot/parlor/games/racewars"
	"github.com/parlorbot/parlor/internal/view"
)

// stand is what is stored of a last stand.
type stand struct {
	Game  *racewars.Stand `json:"stand"`
	Began time.Time       `json:"began,omitzero"`
	// Hinted says that the last move was a hint, which then shows in place of an earlier mistake.
	Hinted bool `json:"hinted,omitempty"`
	// GivenUp says that no mistake has ended it, so that its ending blames none.
	GivenUp bool `json:"given_up,omitempty"`
}

func dealStand(t *session.Turn, level string) (*stand, error) {
	s := &stand{}
	err := t.Compute(func(context.Context) (err error) {
		s.Game, err = racewars.DealStand(racewars.Level(level), t.Random)
		return err
	})
	return s, err
}

func beginStand(s *stand, now time.Time) bool {
	s.Began = now
	return true
}

func (s *stand) level() string { return string(s.Game.Level()) }

func (s *stand) Valid() bool { return s != nil && s.Game != nil }

func (s *stand) Over() bool { return s.Game.Over() }

func (s *stand) GiveUp() {
	if !s.Over() {
		s.GivenUp = true
		s.Game.GiveUp()
	}
}

func (s *stand) Outcomes(p session.Progress) []session.Outcome {
	return p.Together(puzzle.Result(standCategory+s.level(), s.Game.Won(), s.Game.Tally(), p.Moved.Sub(s.Began)), "")
}

// A strike aims the next blow at an enemy, which counts from 1.
type strike struct{ enemy int }

func (m strike) String() string { return fmt.Sprint(view.Strike, " ", m.enemy) }

func (m strike) Apply(_ *session.Turn, _ int, s *stand) error {
	_, _, err := s.Game.Strike(m.enemy - 1)
	switch {
	case errors.Is(err, racewars.ErrSameMistake):
		return view.Refuse("stand.notice.same_mistake")
	case err != nil:
		return view.Refuse("stand.notice.no_target")
	}
	s.Hinted = false
	return nil
}

// A hint takes the next of its two steps.
type hint struct{}

func (hint) String() string { return view.GiveHint }

func (hint) Apply(_ *session.Turn, _ int, s *stand) error {
	shown := s.Game.ShownHint()
	if s.Hinted && shown != nil && shown.Blow != nil {
		return session.ErrNoEffect
	}
	s.Hinted = true
	_, err := s.Game.Hint()
	return err
}

package guesscmd

import (
	"time"

	"github.com/parlorbot/parlor/bot/internal/puzzle"
	"github.com/parlorbot/parlor/bot/internal/session"
	"github.com/parlorbot/parlor/games/guess"
	"github.com/parlorbot/parlor/internal/view"
)

// lockState is what is stored of a lock.
type lockState struct {
	Lock  *guess.Lock `json:"lock"`
	Began time.Time   `json:"began,omitzero"`
	// JustErred says that the last move was a mistake, which then shows in place of the last hint.
	JustErred bool `json:"just_erred,omitempty"`
	GivenUp   bool `json:"given_up,omitempty"`

	Draft    string `json:"draft,omitempty"`
	Crossing bool   `json:"crossing,omitempty"`
	// LastKey is the id of the interaction that last typed on the keypad. An id tells its time.
	LastKey uint64 `json:"last_key,omitempty"`

	// notice says why this request has changed nothing. It shows once, and is not stored.
	notice view.Text
}

func dealLock(t *session.Turn, level string) (*lockState, error) {
	lock, err := guess.NewLock(guess.LockLevel(level), t.Random)
	return &lockState{Lock: lock}, err
}

func (s *lockState) level() string { return string(s.Lock.Level()) }

func (s *lockState) Valid() bool { return s != nil && s.Lock != nil && isDraft(s.Draft) }

func (s *lockState) Over() bool { return s.Lock.Over() }

func (s *lockState) GiveUp() {
	if !s.Over() {
		s.GivenUp, s.JustErred = true, false
		s.Lock.GiveUp()
	}
}

func (s *lockState) Outcomes(p session.Progress) []session.Outcome {
	return p.Together(puzzle.Result(lockCategory+s.level(), s.Lock.Won(), s.Lock.Stars(), p.Moved.Sub(s.Began)), "")
}

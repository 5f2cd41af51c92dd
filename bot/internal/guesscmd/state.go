package guesscmd

import (
	"slices"
	"time"

	"github.com/parlorbot/parlor/bot/internal/router"
	"github.com/parlorbot/parlor/games/guess"
)

const (
	// A repeat of one of these costs nothing. No guess after so many can make a score worse.
	triesKept  = worstScore
	triesShown = 5
)

// state is what is stored of a game. It has either a Game or a Code.
type state struct {
	Game  *guess.Game `json:"game,omitempty"`
	Tries []try       `json:"tries,omitempty"` // the last few of a number
	// Practice is decided with the first guess, before anyone knows how the game goes.
	Practice bool `json:"practice,omitempty"`

	Code  *guess.Code `json:"code,omitempty"`
	Began time.Time   `json:"began,omitzero"` // of a code
}

type try struct {
	Number string       `json:"number"`
	Answer guess.Answer `json:"answer"`
	Seat   int          `json:"seat"`
}

func (s *state) Valid() bool {
	if s == nil || (s.Game == nil) == (s.Code == nil) {
		return false
	}
	return s.Code != nil || !slices.ContainsFunc(s.Tries, func(try try) bool {
		return try.Answer != guess.TooLow && try.Answer != guess.TooHigh && (try.Answer != guess.Hit || !s.Game.Won())
	})
}

// rules is what the number and the code have in common.
type rules interface {
	Over() bool
	Won() bool
	GiveUp()
}

func (s *state) rules() rules {
	if s.Code != nil {
		return s.Code
	}
	return s.Game
}

func (s *state) Over() bool { return s.rules().Over() }

func (s *state) GiveUp() { s.rules().GiveUp() }

// begin starts the clock of a code.
func begin(s *state, now time.Time) bool {
	if s.Code != nil {
		s.Began = now
	}
	return false
}

func again(r *router.Request, s *state) (*state, error) {
	if s.Code != nil {
		return newCode(r)
	}
	return &state{Game: guess.New(s.Game.Range(), r.Random)}, nil
}

// lastTry returns the zero try before the first.
func (s *state) lastTry() try {
	if len(s.Tries) == 0 {
		return try{}
	}
	return s.Tries[len(s.Tries)-1]
}

package guesscmd

import (
	"slices"

	"github.com/parlorbot/parlor/bot/internal/engine"
	"github.com/parlorbot/parlor/games/guess"
)

const triesKept = 5

// state is what is stored of a game.
type state struct {
	Game  *guess.Game `json:"game"`
	Tries []try       `json:"tries,omitempty"` // the last few
	// Practice is decided with the first guess, before anyone knows how the game goes.
	Practice bool `json:"practice,omitempty"`
}

type try struct {
	Number string       `json:"number"`
	Answer guess.Answer `json:"answer"`
	Seat   int          `json:"seat"`
}

func (s *state) Valid() bool {
	return s != nil && s.Game != nil && !slices.ContainsFunc(s.Tries, func(try try) bool {
		return try.Answer != guess.TooLow && try.Answer != guess.TooHigh && (try.Answer != guess.Hit || !s.Game.Won())
	})
}

func (s *state) Over() bool { return s.Game.Over() }

func (s *state) Begin(*engine.Turn) bool { return false }

func (s *state) GiveUp() { s.Game.GiveUp() }

func (s *state) Again(t *engine.Turn) (*state, error) {
	return &state{Game: guess.New(s.Game.Range(), t.Random)}, nil
}

// lastTry returns the zero try before the first.
func (s *state) lastTry() try {
	if len(s.Tries) == 0 {
		return try{}
	}
	return s.Tries[len(s.Tries)-1]
}

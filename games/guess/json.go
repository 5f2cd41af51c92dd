package guess

import (
	"encoding/json"
	"errors"
	"math/big"
	"slices"
)

type savedGame struct {
	Max    *big.Int `json:"max"`
	Digits int      `json:"digits,omitempty"`
	Secret *big.Int `json:"secret"`
	Low    *big.Int `json:"low"`
	High   *big.Int `json:"high"`
	Count  int      `json:"count"`
	Ending Answer   `json:"ending,omitempty"`
}

var errDamaged = errors.New("guess: not a possible game")

// MarshalJSON saves the whole game, the secret included.
func (g *Game) MarshalJSON() ([]byte, error) {
	return json.Marshal(savedGame{g.within.maximum(), g.within.digits, g.secret, g.low, g.high, g.count, g.ending})
}

// UnmarshalJSON restores a game, and refuses one that play cannot have led to.
func (g *Game) UnmarshalJSON(data []byte) error {
	var saved savedGame
	if err := json.Unmarshal(data, &saved); err != nil {
		return err
	}
	ascending := []*big.Int{one, saved.Low, saved.Secret, saved.High, saved.Max}
	if slices.Contains(ascending, nil) || !slices.IsSortedFunc(ascending, (*big.Int).Cmp) ||
		saved.Count < 0 || !slices.Contains([]Answer{"", Hit, Quit}, saved.Ending) {
		return errDamaged
	}
	within, err := UpTo(saved.Max.String())
	if saved.Digits != 0 {
		within, err = OfDigits(saved.Digits)
	}
	if err != nil || within.max.Cmp(saved.Max) != 0 {
		return errDamaged
	}
	*g = Game{within, saved.Secret, saved.Low, saved.High, saved.Count, saved.Ending}
	return nil
}

type savedCode struct {
	Secret  string   `json:"secret"`
	Guesses []string `json:"guesses,omitempty"`
	GivenUp bool     `json:"given_up,omitempty"`
}

// MarshalJSON saves the whole game, the secret included.
func (c *Code) MarshalJSON() ([]byte, error) {
	return json.Marshal(savedCode{c.secret, c.guesses, c.givenUp})
}

// UnmarshalJSON restores a game, and refuses one that play cannot have led to.
func (c *Code) UnmarshalJSON(data []byte) error {
	var saved savedCode
	if err := json.Unmarshal(data, &saved); err != nil {
		return err
	}
	isNoCode := func(code string) bool { return checkCode(code) != nil }
	if isNoCode(saved.Secret) || len(saved.Guesses) > CodeTries || slices.ContainsFunc(saved.Guesses, isNoCode) {
		return errDamaged
	}
	*c = Code{saved.Secret, saved.Guesses, saved.GivenUp}
	return nil
}

package racewars

import (
	"encoding/json"
	"errors"
	"slices"
)

// UnderdogTries is how many squads a player may send in.
const UnderdogTries = 3

// Reasons to refuse a try. A refused one is not counted.
var (
	ErrOver       = errors.New("racewars: the game is over")
	ErrNotAllowed = errors.New("racewars: the puzzle does not allow that race")
	ErrTried      = errors.New("racewars: that squad has been tried")
)

// An Underdog is a game of beating a given squad for as little money as one can.
type Underdog struct{ saved savedUnderdog }

type savedUnderdog struct {
	Enemy   Squad  `json:"enemy"`
	Allowed []Race `json:"allowed"`
	Seed    uint64 `json:"seed"`
	Par     Squad  `json:"par"`
	Tries   []Try  `json:"tries,omitempty"`
	Stopped bool   `json:"stopped,omitempty"`
}

// A Try is a squad that was sent in, and how it fared.
type Try struct {
	Squad Squad `json:"squad"`
	Won   bool  `json:"won"`
	// Standing is how many of the winner's creatures were left, and Left their hit points.
	Standing int `json:"standing"`
	Left     HP  `json:"left"`
}

// Enemy returns the squad to beat.
func (u *Underdog) Enemy() Squad { return u.saved.Enemy }

// Allowed returns the races that the player may recruit.
func (u *Underdog) Allowed() []Race { return slices.Clone(u.saved.Allowed) }

// Tries returns those that were made.
func (u *Underdog) Tries() []Try { return slices.Clone(u.saved.Tries) }

// Par returns the cheapest squad that wins at least half of all battles. It wins this puzzle's.
func (u *Underdog) Par() Squad { return u.saved.Par }

// Send fights one battle, on the puzzle's seed. The squad costs only what its creatures do.
func (u *Underdog) Send(squad Squad) (Try, error) {
	if u.Over() {
		return Try{}, ErrOver
	}
	if !u.allows(squad) {
		return Try{}, ErrNotAllowed
	}
	// The order of a line-up would change the dice, and so give more tries at one price.
	squad, err := Muster(u.saved.Allowed, squad.Count)
	if err != nil {
		return Try{}, err
	}
	isSame := func(t Try) bool { return slices.Equal(t.Squad.investments, squad.investments) }
	if slices.ContainsFunc(u.saved.Tries, isSame) {
		return Try{}, ErrTried
	}
	battle := u.Battle(squad)
	try := Try{Squad: squad, Won: battle.Winner == First}
	for _, hp := range battle.Rounds[len(battle.Rounds)-1].After[battle.Winner] {
		if hp > 0 {
			try.Standing, try.Left = try.Standing+1, try.Left+hp
		}
	}
	u.saved.Tries = append(u.saved.Tries, try)
	return try, nil
}

func (u *Underdog) allows(squad Squad) bool {
	isBarred := func(i Investment) bool { return !slices.Contains(u.saved.Allowed, i.Race) }
	return !slices.ContainsFunc(squad.investments, isBarred)
}

// Battle fights the squad of a Try again, or Par.
func (u *Underdog) Battle(squad Squad) Battle {
	battle, _ := Pairing{Squads: [2]Squad{squad, u.saved.Enemy}}.Fight(Seeded(u.saved.Seed))
	return battle
}

// Best returns the index of the cheapest try that won.
func (u *Underdog) Best() (index int, won bool) {
	for i, try := range u.saved.Tries {
		if try.Won && (!won || try.Squad.Cost() < u.saved.Tries[index].Squad.Cost()) {
			index, won = i, true
		}
	}
	return index, won
}

// Stop ends the game with the tries that were made.
func (u *Underdog) Stop() { u.saved.Stopped = true }

// Over reports whether the player has stopped, or has no try left.
func (u *Underdog) Over() bool { return u.saved.Stopped || len(u.saved.Tries) >= UnderdogTries }

// MarshalJSON saves the whole game, the seed and par included.
func (u *Underdog) MarshalJSON() ([]byte, error) { return json.Marshal(u.saved) }

// UnmarshalJSON restores a game, and refuses one whose squads may not meet.
func (u *Underdog) UnmarshalJSON(data []byte) error {
	var saved savedUnderdog
	if err := json.Unmarshal(data, &saved); err != nil {
		return err
	}
	if len(saved.Allowed) == 0 || slices.ContainsFunc(saved.Allowed, saved.Enemy.Has) {
		return ErrNotAllowed
	}
	for _, try := range append([]Try{{Squad: saved.Par}}, saved.Tries...) {
		if err := (Pairing{Squads: [2]Squad{try.Squad, saved.Enemy}}).Check(); err != nil {
			return err
		}
	}
	u.saved = saved
	return nil
}

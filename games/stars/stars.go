// Package stars scores a puzzle. The board, the lock and the last stand all use this one rule.
package stars

import "time"

// Most is how many stars a puzzle begins with.
const Most = 3

// Penalty is what each mistake and each hint adds to a puzzle's time.
const Penalty = time.Minute

// A Tally is what a player's mistakes and hints have cost. The zero Tally has all its stars.
type Tally struct {
	// Lost is how many stars are gone. It does not follow from the counts, since a hint never takes the last star.
	Lost     int `json:"lost,omitempty"`
	Mistakes int `json:"mistakes,omitempty"`
	Hints    int `json:"hints,omitempty"`
}

// Mistake takes a star.
func (t *Tally) Mistake() {
	t.Mistakes++
	t.Lost = min(t.Lost+1, Most)
}

// Hint takes a star, but never the last, so that hints always lead to the end.
func (t *Tally) Hint() {
	t.Hints++
	if t.Left() > 1 {
		t.Lost++
	}
}

// GiveUp takes all the stars.
func (t *Tally) GiveUp() { t.Lost = Most }

// Left returns how many stars are left. With none, the puzzle has ended unsolved.
func (t Tally) Left() int { return Most - t.Lost }

// Penalty returns what the mistakes and hints add to the time.
func (t Tally) Penalty() time.Duration { return time.Duration(t.Mistakes+t.Hints) * Penalty }

// Valid reports whether play can have led to this tally. It is for one that was loaded.
func (t Tally) Valid() bool {
	return t.Mistakes >= 0 && t.Hints >= 0 && t.Mistakes <= t.Lost && t.Lost <= Most
}

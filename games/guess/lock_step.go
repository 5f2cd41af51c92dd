package guess

import "slices"

// A Count is one of the four numbers that a clue gives.
type Count string

// The counts of a clue.
const (
	// CountIn is how many of the clue's digits are in the code: those in place and those elsewhere.
	CountIn Count = "in"
	// CountInPlace is how many of them stand where the clue has them.
	CountInPlace Count = "in_place"
	// CountElsewhere is how many of them stand at another place.
	CountElsewhere Count = "elsewhere"
	// CountOutside is how many of the code's digits are not in the clue: four less CountIn.
	CountOutside Count = "outside"
)

// A Reason is a kind of argument.
type Reason string

// The reasons of a Reading. A Step with one of the first three has that one reading.
const (
	// CountZero says that the count is 0, so no Open digit counts.
	CountZero Reason = "zero"
	// CountMet says that the Sure digits make the count already, so no Open digit counts.
	CountMet Reason = "met"
	// AllNeeded says that only the Sure and the Open digits are left to make the count, so every Open digit counts.
	AllNeeded Reason = "needed"
	// TooMany says that the Sure digits are more than the count. It ends a supposition.
	TooMany Reason = "too_many"
	// TooFew says that the Sure and the Open digits together are fewer than the count. It ends a supposition.
	TooFew Reason = "too_few"
)

// The other reasons of a Step.
//
// A supposition is about the step's Digit. Its last reading is TooMany or TooFew, so the opposite is true. At most
// one reading comes before that, and says what would follow from the supposition.
const (
	// Overlap has two readings, each of CountIn or CountOutside. The first is Missing so many of its Open digits that
	// it takes all that the second allows of those they share, and all its others too. So those others are In, and
	// the second's others are Out.
	Overlap Reason = "overlap"
	// SupposeIn shows that the digit is out.
	SupposeIn Reason = "suppose_in"
	// SupposeOut shows that the digit is in.
	SupposeOut Reason = "suppose_out"
	// SupposeAt shows that the digit does not stand at the step's Place.
	SupposeAt Reason = "suppose_at"
)

// A Reading holds one count of a clue against the notes.
type Reading struct {
	// Clue is an index into the lock's Clues.
	Clue  int   `json:"clue"`
	Count Count `json:"count"`
	// Want is the number that the clue gives.
	Want int `json:"want,omitempty"`
	// Sure has the digits that the notes show to count, and Open those that may or may not.
	Sure DigitSet `json:"sure,omitempty"`
	Open DigitSet `json:"open,omitempty"`
}

// Missing returns how many of the Open digits must count.
func (r Reading) Missing() int { return r.Want - r.Sure.Len() }

// Reason returns what follows from this reading alone, or "" if nothing does.
func (r Reading) Reason() Reason {
	switch missing := r.Missing(); {
	case missing < 0:
		return TooMany
	case missing > r.Open.Len():
		return TooFew
	case r.Open == 0:
		return ""
	case r.Want == 0:
		return CountZero
	case missing == 0:
		return CountMet
	case missing == r.Open.Len():
		return AllNeeded
	}
	return ""
}

// A Step is one argument on the way to a lock's code, short enough to follow without pen and paper.
type Step struct {
	Reason   Reason    `json:"reason"`
	Readings []Reading `json:"readings"`
	// In and Out are what an Overlap shows. One of them may be empty.
	In  DigitSet `json:"in,omitempty"`
	Out DigitSet `json:"out,omitempty"`
	// Digit is the one digit that a supposition is about. Place, from 0, is where SupposeAt puts it.
	Digit DigitSet `json:"digit,omitempty"`
	Place int      `json:"place,omitempty"`
	// Displaced has the other digits that can stand only at that place, and so would be out. The readings rely on it.
	Displaced DigitSet `json:"displaced,omitempty"`
	// Notes are the notes after the step. They also hold what then follows without a clue, because a code has four
	// digits and each has one place.
	Notes Notes `json:"notes"`
}

// Clues returns the one or two clues that the step reads, as ascending indexes into the lock's Clues.
func (s Step) Clues() (clues []int) {
	for _, reading := range s.Readings {
		clues = append(clues, reading.Clue)
	}
	slices.Sort(clues)
	return slices.Compact(clues)
}

func (s Step) clone() Step {
	s.Readings = slices.Clone(s.Readings)
	return s
}

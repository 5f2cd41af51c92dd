package guess

import (
	"encoding/json"
	"slices"

	"github.com/parlorbot/parlor/games/stars"
)

type savedLock struct {
	Level      LockLevel   `json:"level"`
	Secret     string      `json:"secret"`
	Guesses    []string    `json:"guesses"`
	Steps      []Step      `json:"steps"`
	Answers    []string    `json:"answers,omitempty"`
	CrossedOut DigitSet    `json:"crossed_out,omitempty"`
	Stars      stars.Tally `json:"stars,omitzero"`
	Asked      int         `json:"asked,omitempty"`
}

// MarshalJSON saves the whole game, the secret and the steps to it included.
func (l *Lock) MarshalJSON() ([]byte, error) {
	saved := savedLock{l.level, l.secret, nil, l.steps, l.answers, l.crossedOut, l.tally, l.asked}
	for _, clue := range l.clues {
		saved.Guesses = append(saved.Guesses, clue.Guess)
	}
	return json.Marshal(saved)
}

// UnmarshalJSON restores a game, and refuses one that cannot be played to its end. It solves nothing.
func (l *Lock) UnmarshalJSON(data []byte) error {
	var saved savedLock
	if err := json.Unmarshal(data, &saved); err != nil {
		return err
	}
	if !saved.validPuzzle() || !saved.validPlay() {
		return errDamaged
	}
	var clues []Clue
	for _, guess := range saved.Guesses {
		clues = append(clues, answer(guess, saved.Secret))
	}
	*l = Lock{saved.Level, saved.Secret, clues, saved.Steps, saved.Answers, saved.CrossedOut, saved.Stars, saved.Asked}
	return nil
}

func areCodes(codes ...string) bool {
	return !slices.ContainsFunc(codes, func(code string) bool { return checkCode(code) != nil })
}

func (s savedLock) validPuzzle() bool {
	_, known := grades[s.Level]
	if !known || !areCodes(s.Secret) || len(s.Guesses) > mostClues || !areCodes(s.Guesses...) || len(s.Steps) == 0 {
		return false
	}
	invalid := func(step Step) bool { return !step.valid(len(s.Guesses)) }
	return !slices.ContainsFunc(s.Steps, invalid) && s.Steps[len(s.Steps)-1].Notes == notesOf(s.Secret)
}

func (s savedLock) validPlay() bool {
	return areCodes(s.Answers...) && len(s.Answers) <= stars.Most && s.CrossedOut <= allDigits &&
		s.Stars.Valid() && s.Asked >= 0 && s.Asked <= 2*len(s.Steps)+1
}

// valid reports whether the step has the shape that its reason promises, and names only what a lock has.
func (s Step) valid(clues int) bool {
	digits := s.In | s.Out | s.Digit | s.Displaced | s.Notes.In | s.Notes.left()
	for _, reading := range s.Readings {
		knownCount := slices.Contains([]Count{CountIn, CountInPlace, CountElsewhere, CountOutside}, reading.Count)
		if !knownCount || reading.Clue < 0 || reading.Clue >= clues || reading.Want < 0 || reading.Want > CodeLength {
			return false
		}
		digits |= reading.Sure | reading.Open
	}
	if digits > allDigits || s.Place < 0 || s.Place >= CodeLength {
		return false
	}
	switch readings := len(s.Readings); s.Reason {
	case CountZero, CountMet, AllNeeded:
		return readings == 1 && s.Readings[0].Reason() == s.Reason
	case Overlap:
		return readings == 2
	case SupposeIn, SupposeOut, SupposeAt:
		return (readings == 1 || readings == 2) && s.Readings[readings-1].broken() && s.Digit.Len() == 1
	}
	return false
}

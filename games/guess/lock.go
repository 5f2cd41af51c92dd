package guess

import (
	"errors"
	"slices"

	"github.com/parlorbot/parlor/games/stars"
)

// Reasons to refuse a move at a lock, besides those of ParseCode and ErrOver. A refused move costs nothing.
var (
	ErrAlreadyGiven = errors.New("guess: that answer was already given")
	ErrNotADigit    = errors.New("guess: not a digit")
)

// A Lock is a puzzle: a secret code, and clues that only this code fits. It comes from NewLock, Copy or JSON.
type Lock struct {
	level  LockLevel
	secret string
	clues  []Clue
	// The steps are found once, at the deal. So loading solves nothing, and a copy has the same steps.
	steps []Step

	answers    []string
	crossedOut DigitSet
	tally      stars.Tally
	// asked counts the calls of Hint: two for each step, and one more once the code is in the notes.
	asked int
}

// Level returns the level that the lock was dealt at.
func (l *Lock) Level() LockLevel { return l.level }

// Clues returns the lock's clues, at most six.
func (l *Lock) Clues() []Clue { return slices.Clone(l.clues) }

// A Mistake is a wrong answer, and a clue that it contradicts.
type Mistake struct {
	Answer string
	// Clue is an index into the lock's Clues.
	Clue int
	// Would is what that clue would say if the answer were the code.
	Would Clue
}

// Answer tries what ParseCode reads. The right code wins and returns the zero Mistake; a wrong one takes a star.
func (l *Lock) Answer(text string) (Mistake, error) {
	if l.Over() {
		return Mistake{}, ErrOver
	}
	code, err := ParseCode(text)
	if err != nil {
		return Mistake{}, err
	}
	if slices.Contains(l.answers, code) {
		return Mistake{}, ErrAlreadyGiven
	}
	l.answers = append(l.answers, code)
	if code != l.secret {
		l.tally.Mistake()
	}
	return l.contradiction(code), nil
}

// contradiction prefers a clue of which the code has too many or too few digits, since that is the easiest to see.
func (l *Lock) contradiction(code string) (mistake Mistake) {
	for i, clue := range l.clues {
		would := answer(clue.Guess, code)
		if would.InPlace+would.Elsewhere != clue.InPlace+clue.Elsewhere {
			return Mistake{code, i, would}
		}
		if would != clue {
			mistake = Mistake{code, i, would}
		}
	}
	return mistake
}

// Mistakes returns the wrong answers so far, the oldest first.
func (l *Lock) Mistakes() (mistakes []Mistake) {
	for _, code := range l.answers {
		if code != l.secret {
			mistakes = append(mistakes, l.contradiction(code))
		}
	}
	return mistakes
}

// CrossOut crosses a digit out, or restores it. That is only a memory aid: no answer or hint depends on it.
func (l *Lock) CrossOut(digit int, out bool) error {
	switch {
	case l.Over():
		return ErrOver
	case !allDigits.Has(digit):
		return ErrNotADigit
	case out:
		l.crossedOut |= only(digit)
	default:
		l.crossedOut &^= only(digit)
	}
	return nil
}

// CrossedOut returns the digits that the player has crossed out.
func (l *Lock) CrossedOut() DigitSet { return l.crossedOut }

// GiveUp ends a running game.
func (l *Lock) GiveUp() {
	if !l.Over() {
		l.tally.GiveUp()
	}
}

// Stars returns the stars, and what the mistakes and hints have cost.
func (l *Lock) Stars() stars.Tally { return l.tally }

// Won reports whether the code was found.
func (l *Lock) Won() bool { return slices.Contains(l.answers, l.secret) }

// Over reports whether the code was found or the last star is gone.
func (l *Lock) Over() bool { return l.Won() || l.tally.Left() == 0 }

// Secret returns the code once the game is over, and "" before.
func (l *Lock) Secret() string {
	if !l.Over() {
		return ""
	}
	return l.secret
}

// Review returns all the steps from empty notes to the code once the game is over, and nil before.
func (l *Lock) Review() (steps []Step) {
	if !l.Over() {
		return nil
	}
	for _, step := range l.steps {
		steps = append(steps, step.clone())
	}
	return steps
}

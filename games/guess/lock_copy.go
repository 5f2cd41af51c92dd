package guess

import "math/rand/v2"

// Copy returns the same puzzle in disguise, and unplayed: its digits are renamed, and its places and clues shuffled.
// Its steps are the original's, renamed. Solving it afresh could find others, and so another level.
func (l *Lock) Copy(random *rand.Rand) *Lock {
	to := renaming{random.Perm(digitCount), random.Perm(CodeLength), random.Perm(len(l.clues))}
	copied := &Lock{level: l.level, secret: to.code(l.secret), clues: make([]Clue, len(l.clues))}
	for i, clue := range l.clues {
		copied.clues[to.clue[i]] = Clue{to.code(clue.Guess), clue.InPlace, clue.Elsewhere}
	}
	for _, step := range l.steps {
		copied.steps = append(copied.steps, to.step(step))
	}
	return copied
}

// A renaming says what each digit, place and clue becomes.
type renaming struct{ digit, place, clue []int }

func (to renaming) code(code string) string {
	renamed := make([]byte, CodeLength)
	for place, digit := range code {
		renamed[to.place[place]] = '0' + byte(to.digit[digit-'0'])
	}
	return string(renamed)
}

func (to renaming) digits(digits DigitSet) (renamed DigitSet) {
	for digit := range digits.each {
		renamed |= only(to.digit[digit])
	}
	return renamed
}

func (to renaming) step(step Step) Step {
	renamed := Step{
		Reason: step.Reason,
		In:     to.digits(step.In),
		Out:    to.digits(step.Out),
		Digit:  to.digits(step.Digit),
		Notes:  Notes{In: to.digits(step.Notes.In)},
	}
	if step.Reason == SupposeAt {
		renamed.Place, renamed.Displaced = to.place[step.Place], to.digits(step.Displaced)
	}
	for place, digits := range step.Notes.At {
		renamed.Notes.At[to.place[place]] = to.digits(digits)
	}
	for _, reading := range step.Readings {
		reading.Clue = to.clue[reading.Clue]
		reading.Sure, reading.Open = to.digits(reading.Sure), to.digits(reading.Open)
		renamed.Readings = append(renamed.Readings, reading)
	}
	return renamed
}

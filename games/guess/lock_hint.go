package guess

// A Hint is help with a lock. The zero Hint is none.
type Hint struct {
	// Clues says where to look: one or two ascending indexes into the lock's Clues.
	Clues []int
	// Step is nil in a hint's first half, and the step in its second.
	Step *Step
	// InNotes says that no step is left, because the notes hold the code. Such a hint has nothing else.
	InNotes bool
}

// Hint first says where to look, at the cost of a hint. The next call is free: it gives the step, and enters it in
// the notes. Once they hold the code, a hint says only that, and is free too.
func (l *Lock) Hint() (Hint, error) {
	if l.Over() {
		return Hint{}, ErrOver
	}
	l.asked = min(l.asked+1, 2*len(l.steps)+1)
	hint := l.LastHint()
	if hint.Step == nil && !hint.InNotes {
		l.tally.Hint()
	}
	return hint, nil
}

// LastHint returns what Hint last gave, or the zero Hint if none was asked for.
func (l *Lock) LastHint() Hint {
	if l.asked == 0 {
		return Hint{}
	}
	if l.asked > 2*len(l.steps) {
		return Hint{InNotes: true}
	}
	step := l.steps[(l.asked-1)/2].clone()
	if l.asked%2 == 1 {
		return Hint{Clues: step.Clues()}
	}
	return Hint{Clues: step.Clues(), Step: &step}
}

// Notes returns what the hints have shown so far.
func (l *Lock) Notes() Notes {
	entered := l.asked / 2
	if entered == 0 {
		return emptyNotes()
	}
	return l.steps[entered-1].Notes
}

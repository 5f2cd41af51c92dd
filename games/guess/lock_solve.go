package guess

// A demand is one count of a clue: exactly want digits of the code stand where at has them.
type demand struct {
	clue  int
	count Count
	want  int
	at    [CodeLength]DigitSet
}

// A solver finds steps the way that a person does. It has the demands of all clues, the simplest counts first.
type solver []demand

func newSolver(clues []Clue) solver {
	demands := make(solver, 4*len(clues))
	for i, clue := range clues {
		guess, found := notesOf(clue.Guess), clue.InPlace+clue.Elsewhere
		var in, elsewhere, outside [CodeLength]DigitSet
		for place, digit := range guess.At {
			in[place], elsewhere[place], outside[place] = guess.In, guess.In&^digit, allDigits&^guess.In
		}
		demands[i] = demand{i, CountIn, found, in}
		demands[i+len(clues)] = demand{i, CountInPlace, clue.InPlace, guess.At}
		demands[i+2*len(clues)] = demand{i, CountElsewhere, clue.Elsewhere, elsewhere}
		demands[i+3*len(clues)] = demand{i, CountOutside, CodeLength - found, outside}
	}
	return demands
}

func (d *demand) read(notes *Notes) Reading {
	var mayCount, mayNot DigitSet
	for place, digits := range &notes.At {
		mayCount |= digits & d.at[place]
		mayNot |= digits &^ d.at[place]
	}
	sure := notes.In & mayCount &^ mayNot
	return Reading{d.clue, d.count, d.want, sure, mayCount &^ sure}
}

// follow returns what the notes become by a reading that settles its open digits, and whether it does.
func (d *demand) follow(notes Notes) (Reading, Notes, bool) {
	reading := d.read(&notes)
	switch reading.Reason() {
	case CountZero, CountMet:
		for place := range notes.At {
			notes.At[place] &^= reading.Open & d.at[place]
		}
	case AllNeeded:
		notes.In |= reading.Open
		for place := range notes.At {
			notes.At[place] &^= reading.Open &^ d.at[place]
		}
	default:
		return reading, notes, false
	}
	return reading, notes, true
}

// next returns the simplest step that there is, if there is one.
func (s solver) next(notes Notes, maySuppose bool) (Step, bool) {
	step, found := s.zero(notes)
	if !found {
		step, found = s.direct(notes)
	}
	if !found && maySuppose {
		step, found = suppose(notes, s.breaksAtOnce)
	}
	if !found {
		step, found = s.overlap(notes)
	}
	if !found && maySuppose {
		step, found = suppose(notes, s.breaksAnotherClue)
	}
	step.Notes.tidy()
	return step, found
}

// zero reads a count of 0. That no digit is outside a clue is better said as all its digits being in.
func (s solver) zero(notes Notes) (Step, bool) {
	for i, d := range s {
		if d.want == 0 && d.count != CountOutside && d.read(&notes).Open != 0 {
			return s[i : i+1].direct(notes)
		}
	}
	return Step{}, false
}

func (s solver) direct(notes Notes) (Step, bool) {
	for i := range s {
		reading, after, follows := s[i].follow(notes)
		if follows {
			return Step{Reason: reading.Reason(), Readings: []Reading{reading}, Notes: after}, true
		}
	}
	return Step{}, false
}

// overlap compares two counts that say nothing of places. Of several, it takes the one that names the fewest digits.
func (s solver) overlap(notes Notes) (best Step, found bool) {
	var readings []Reading
	for _, d := range s {
		if d.count == CountIn || d.count == CountOutside {
			readings = append(readings, d.read(&notes))
		}
	}
	fewest := 0
	for _, first := range readings {
		for _, second := range readings {
			in, out := first.Open&^second.Open, second.Open&^first.Open
			// Two outsides show what the two clues' own digits show, but less plainly.
			bothOutside := first.Count == CountOutside && second.Count == CountOutside
			if bothOutside || in|out == 0 || first.Missing()-second.Missing() != in.Len() {
				continue
			}
			named := first.Open.Len() + second.Open.Len()
			if !found || named < fewest {
				best = Step{Reason: Overlap, Readings: []Reading{first, second}, In: in, Out: out, Notes: notes}
				best.Notes.In |= in
				best.Notes.strike(out)
				fewest, found = named, true
			}
		}
	}
	return best, found
}

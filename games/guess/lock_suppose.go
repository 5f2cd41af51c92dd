package guess

// suppose tries what the notes leave open, until refute returns the readings that show it to be false. Whole digits
// come before places, because they show more.
//
// Supposed notes are never tidied: a person could not follow what no reading says.
func suppose(notes Notes, refute func(supposed Notes) []Reading) (Step, bool) {
	for digit := range (notes.left() &^ notes.In).each {
		in, out := notes, notes
		in.In |= only(digit)
		out.strike(only(digit))
		if readings := refute(in); readings != nil {
			return Step{Reason: SupposeIn, Readings: readings, Digit: only(digit), Notes: out}, true
		}
		if readings := refute(out); readings != nil {
			return Step{Reason: SupposeOut, Readings: readings, Digit: only(digit), Notes: in}, true
		}
	}
	for place, digits := range notes.At {
		for digit := range digits.each {
			at, notAt := notes, notes
			at.put(only(digit), place)
			notAt.At[place] &^= only(digit)
			if readings := refute(at); readings != nil {
				step := Step{Reason: SupposeAt, Readings: readings, Digit: only(digit), Place: place, Notes: notAt}
				step.Displaced = notes.left() &^ at.left()
				return step, true
			}
		}
	}
	return Step{}, false
}

func (r Reading) broken() bool { return r.Missing() < 0 || r.Missing() > r.Open.Len() }

func (s solver) breaksAtOnce(supposed Notes) []Reading {
	for i := range s {
		if reading := s[i].read(&supposed); reading.broken() {
			return []Reading{reading}
		}
	}
	return nil
}

// breaksAnotherClue looks for a reading of one clue after which another clue cannot be met.
func (s solver) breaksAnotherClue(supposed Notes) []Reading {
	for i := range s {
		first, after, follows := s[i].follow(supposed)
		if !follows {
			continue
		}
		for j := range s {
			if second := s[j].read(&after); second.broken() && second.Clue != first.Clue {
				return []Reading{first, second}
			}
		}
	}
	return nil
}

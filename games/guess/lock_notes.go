package guess

import (
	"math/bits"
	"strings"
)

// A DigitSet is some of the digits 0 to 9. The zero DigitSet is empty.
type DigitSet uint16

const (
	digitCount          = 10
	allDigits  DigitSet = 1<<digitCount - 1
)

func only(digit int) DigitSet { return 1 << digit }

// Has reports whether the digit is in the set.
func (s DigitSet) Has(digit int) bool { return digit >= 0 && s&only(digit) != 0 }

// Len returns how many digits the set has.
func (s DigitSet) Len() int { return bits.OnesCount16(uint16(s)) }

// String returns the digits in ascending order, such as "047".
func (s DigitSet) String() string {
	var text strings.Builder
	for digit := range s.each {
		text.WriteByte('0' + byte(digit))
	}
	return text.String()
}

func (s DigitSet) each(yield func(digit int) bool) {
	for rest := uint16(s); rest != 0; rest &= rest - 1 {
		if !yield(bits.TrailingZeros16(rest)) {
			return
		}
	}
}

// Notes are what the hints have shown about a lock's code.
type Notes struct {
	// At has, for each place from the left, the digits that can still stand there.
	At [CodeLength]DigitSet `json:"at"`
	// In has the digits that are surely in the code.
	In DigitSet `json:"in,omitempty"`
}

func emptyNotes() Notes {
	return Notes{At: [CodeLength]DigitSet{allDigits, allDigits, allDigits, allDigits}}
}

// notesOf returns the notes that leave only this code.
func notesOf(code string) (notes Notes) {
	for place := range notes.At {
		notes.At[place] = only(int(code[place] - '0'))
	}
	notes.In = notes.left()
	return notes
}

// Out returns the digits that can stand nowhere.
func (n Notes) Out() DigitSet { return allDigits &^ n.left() }

func (n *Notes) left() DigitSet { return n.At[0] | n.At[1] | n.At[2] | n.At[3] }

func (n *Notes) solved() bool { return n.At[0].Len()*n.At[1].Len()*n.At[2].Len()*n.At[3].Len() == 1 }

func (n *Notes) strike(digits DigitSet) {
	for place := range n.At {
		n.At[place] &^= digits
	}
}

// put gives a place to one digit.
func (n *Notes) put(digit DigitSet, place int) {
	n.strike(digit)
	n.At[place] = digit
	n.In |= digit
}

// tidy enters what needs no clue, and so is not worth a hint: a code has four digits, and each has one place.
func (n *Notes) tidy() {
	for before := (Notes{}); before != *n; {
		before = *n
		if n.In.Len() == CodeLength {
			n.strike(^n.In)
		}
		if n.left().Len() == CodeLength {
			n.In = n.left()
		}
		for place := range n.At {
			others := *n
			others.At[place] = 0
			nowhereElse := n.In &^ others.left()
			if nowhereElse != 0 {
				n.put(nowhereElse, place)
			} else if n.At[place].Len() == 1 {
				n.put(n.At[place], place)
			}
		}
	}
}

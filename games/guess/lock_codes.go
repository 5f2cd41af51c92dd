package guess

import (
	"math/bits"
	"sync"
)

// A codeSet has a bit for each of the 5,040 codes. A deal tries many sets of clues, and this judges 64 codes at once.
type codeSet [(5040 + 63) / 64]uint64

// A codeIndex has all codes, the codes that have a digit, and those that have it at a place.
type codeIndex struct {
	all  codeSet
	with [digitCount]codeSet
	at   [CodeLength][digitCount]codeSet
}

var indexOfCodes = sync.OnceValue(func() *codeIndex {
	var index codeIndex
	for i, code := range allCodes() {
		word, bit := i/64, uint64(1)<<(i%64)
		index.all[word] |= bit
		for place, digit := range code {
			index.with[digit-'0'][word] |= bit
			index.at[place][digit-'0'][word] |= bit
		}
	}
	return &index
})

// fitting returns the codes that would have given this clue.
func fitting(clue Clue) codeSet {
	index := indexOfCodes()
	var with, at [CodeLength]*codeSet
	for place, digit := range clue.Guess {
		with[place], at[place] = &index.with[digit-'0'], &index.at[place][digit-'0']
	}
	codes := index.all
	codes.keepInExactly(clue.InPlace+clue.Elsewhere, with)
	codes.keepInExactly(clue.InPlace, at)
	return codes
}

// keepInExactly keeps the codes that are in exactly n of the four sets.
func (c *codeSet) keepInExactly(n int, sets [CodeLength]*codeSet) {
	// For each pair of sets: the codes that are in none of them, in one and in both.
	byPair := func(a, b uint64) (none, one, both uint64) { return ^(a | b), a ^ b, a & b }
	for word := range c {
		a0, a1, a2 := byPair(sets[0][word], sets[1][word])
		b0, b1, b2 := byPair(sets[2][word], sets[3][word])
		c[word] &= [...]uint64{a0 & b0, a0&b1 | a1&b0, a0&b2 | a1&b1 | a2&b0, a1&b2 | a2&b1, a2 & b2}[n]
	}
}

func (c *codeSet) keep(other *codeSet) {
	for word := range c {
		c[word] &= other[word]
	}
}

func (c *codeSet) drop(other *codeSet) {
	for word := range c {
		c[word] &^= other[word]
	}
}

func (c *codeSet) size() (size int) {
	for _, word := range c {
		size += bits.OnesCount64(word)
	}
	return size
}

// narrows reports whether the clue, read in full, shows anything that the notes lack.
func narrows(clue Clue, notes Notes) bool {
	index, codes := indexOfCodes(), fitting(clue)
	for digit := range notes.In.each {
		codes.keep(&index.with[digit])
	}
	for place, digits := range notes.At {
		for digit := range (allDigits &^ digits).each {
			codes.drop(&index.at[place][digit])
		}
	}
	var shown Notes
	for digit := range digitCount {
		without := codes
		without.drop(&index.with[digit])
		if without.size() == 0 {
			shown.In |= only(digit)
		}
		for place := range shown.At {
			there := codes
			there.keep(&index.at[place][digit])
			if there.size() > 0 {
				shown.At[place] |= only(digit)
			}
		}
	}
	return shown != notes
}

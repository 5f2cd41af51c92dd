package guess

import (
	"fmt"
	"math/bits"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/require"
)

// This file judges locks by trying every code. It shares nothing with the dealer but the exported types.

// A grid is notes, or one code: bit 10p+d of cells says that digit d can stand at place p.
type grid struct {
	cells uint64
	in    uint64
}

func cell(digit, place int) uint64 { return 1 << (10*place + digit) }

func anywhere(digit int) uint64 {
	return cell(digit, 0) | cell(digit, 1) | cell(digit, 2) | cell(digit, 3)
}

func gridOfCode(code string) (g grid) {
	for place, digit := range code {
		g.cells |= cell(int(digit-'0'), place)
		g.in |= 1 << (digit - '0')
	}
	return g
}

func gridOfNotes(notes Notes) grid {
	g := grid{in: uint64(notes.In)}
	for place, digits := range notes.At {
		g.cells |= uint64(digits) << (10 * place)
	}
	return g
}

// allows reports whether other, a code or notes, lies within these notes.
func (g grid) allows(other grid) bool { return other.cells&^g.cells == 0 && g.in&^other.in == 0 }

var everyCode = sync.OnceValue(func() (codes []grid) {
	for n := range 10_000 {
		if code := gridOfCode(fmt.Sprintf("%04d", n)); bits.OnesCount64(code.in) == 4 {
			codes = append(codes, code)
		}
	}
	return codes
})

func codesFitting(codes []grid, clues ...Clue) []grid {
	for _, clue := range clues {
		var fit []grid
		guess := gridOfCode(clue.Guess)
		for _, code := range codes {
			inPlace, in := bits.OnesCount64(code.cells&guess.cells), bits.OnesCount64(code.in&guess.in)
			if in == clue.InPlace+clue.Elsewhere && inPlace == clue.InPlace {
				fit = append(fit, code)
			}
		}
		codes = fit
	}
	return codes
}

// narrowedTo returns the notes without all that none of the codes within them has.
func (g grid) narrowedTo(codes []grid) grid {
	narrowed := grid{in: 1<<10 - 1}
	for _, code := range codes {
		if g.allows(code) {
			narrowed.cells |= code.cells
			narrowed.in &= code.in
		}
	}
	return narrowed
}

// counted returns where the digit must stand to add to this count of the clue, and the number that the clue gives.
func counted(clue Clue, count Count, digit int) (cells uint64, want int) {
	var inClue, inPlace uint64
	if place := strings.IndexByte(clue.Guess, byte('0'+digit)); place >= 0 {
		inClue, inPlace = anywhere(digit), cell(digit, place)
	}
	switch count {
	case CountIn:
		return inClue, clue.InPlace + clue.Elsewhere
	case CountInPlace:
		return inPlace, clue.InPlace
	case CountElsewhere:
		return inClue &^ inPlace, clue.Elsewhere
	}
	return anywhere(digit) &^ inClue, 4 - clue.InPlace - clue.Elsewhere
}

// read checks that a reading tells the truth about the notes, and returns them with what its reason says entered.
func (g grid) read(t *testing.T, clue Clue, reading Reading) grid {
	truth := Reading{Clue: reading.Clue, Count: reading.Count}
	for digit := range 10 {
		var cells uint64
		cells, truth.Want = counted(clue, reading.Count, digit)
		otherCells := anywhere(digit) &^ cells
		if g.cells&cells == 0 {
			continue
		}
		if g.in&(1<<digit) != 0 && g.cells&otherCells == 0 {
			truth.Sure |= 1 << digit
			continue
		}
		truth.Open |= 1 << digit
		switch reading.Reason() {
		case CountZero, CountMet:
			g.cells &^= cells
		case AllNeeded:
			g = grid{g.cells &^ otherCells, g.in | 1<<digit}
		}
	}
	require.Equal(t, truth, reading)
	return g
}

func (g grid) with(in, out DigitSet) grid {
	return grid{g.cells &^ (uint64(out) * anywhere(0)), g.in | uint64(in)}
}

// follow does what a player does who reads the step, and returns the notes with its conclusion entered.
func (g grid) follow(t *testing.T, clues []Clue, step Step) grid {
	first, last := step.Readings[0], step.Readings[len(step.Readings)-1]
	var supposed, concluded grid
	switch step.Reason {
	case Overlap:
		g.read(t, clues[first.Clue], first)
		g.read(t, clues[last.Clue], last)
		require.Equal(t, first.Open&^last.Open, step.In)
		require.Equal(t, last.Open&^first.Open, step.Out)
		require.Equal(t, first.Missing(), last.Missing()+step.In.Len())
		return g.with(step.In, step.Out)
	case SupposeIn:
		supposed, concluded = g.with(step.Digit, 0), g.with(0, step.Digit)
	case SupposeOut:
		supposed, concluded = g.with(0, step.Digit), g.with(step.Digit, 0)
	case SupposeAt:
		there, place := uint64(step.Digit)<<(10*step.Place), uint64(1<<10-1)<<(10*step.Place)
		supposed, concluded = g.with(step.Digit, step.Digit), grid{g.cells &^ there, g.in}
		supposed.cells = supposed.cells&^place | there
		for digit := range 10 {
			displaced := g.cells&anywhere(digit) != 0 && supposed.cells&anywhere(digit) == 0
			require.Equal(t, displaced, step.Displaced.Has(digit))
		}
	default:
		require.Equal(t, step.Reason, first.Reason())
		return g.read(t, clues[first.Clue], first)
	}
	for _, reading := range step.Readings {
		supposed = supposed.read(t, clues[reading.Clue], reading)
	}
	require.True(t, last.Sure.Len() > last.Want || (last.Sure|last.Open).Len() < last.Want, "the count can be met")
	require.Contains(t, []Reason{TooMany, TooFew}, last.Reason())
	return concluded
}

// judgeClues checks that only the secret fits the clues, and that each is needed for that.
func judgeClues(t *testing.T, clues []Clue, secret string) {
	require.LessOrEqual(t, len(clues), 6)
	require.Equal(t, []grid{gridOfCode(secret)}, codesFitting(everyCode(), clues...))
	for i, clue := range clues {
		require.Less(t, clue.InPlace, 3)
		others := slices.Delete(slices.Clone(clues), i, i+1)
		require.Greater(t, len(codesFitting(everyCode(), others...)), 1, "%v is not needed in %v", clue, clues)
	}
}

// judgeSteps checks every step from empty notes to the secret, and returns how many read two clues.
func judgeSteps(t *testing.T, clues []Clue, secret string, steps []Step) (pairs int) {
	var fit [][]grid
	for _, clue := range clues {
		fit = append(fit, codesFitting(everyCode(), clue))
	}
	notes := grid{cells: 1<<40 - 1}
	for _, step := range steps {
		read := step.Clues()
		codes := fit[read[0]]
		if len(read) > 1 {
			require.Len(t, read, 2)
			pairs++
			codes = codesFitting(codes, clues[read[1]])
			for _, alone := range fit {
				require.Equal(t, notes, notes.narrowedTo(alone), "one clue of %v shows more", clues)
			}
		}
		said, after := notes.follow(t, clues, step), gridOfNotes(step.Notes)
		require.NotEqual(t, notes, said, "the step says nothing new")
		require.True(t, said.allows(notes.narrowedTo(codes)), "the step does not follow from its clues")
		require.True(t, said.allows(after), "the notes lack what the step says")
		require.True(t, after.allows(said.narrowedTo(everyCode())), "the notes hold more than the step says")
		require.True(t, after.allows(gridOfCode(secret)), "the step strikes the secret")
		notes = after
	}
	require.Equal(t, gridOfCode(secret), notes)
	return pairs
}

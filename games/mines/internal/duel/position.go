// Package duel reasons about a duel from what its board shows: the odds of each
// cell, and the cell to open next. Its functions take a Position, which has no
// room for the hidden mines. Cells are indexes, row by row.
package duel

import (
	"iter"
	"math/bits"
	"math/rand/v2"
)

// The board of every duel, and the number of mines that win it.
const (
	Side   = 5
	Area   = Side * Side
	Mines  = 7
	Target = Mines/2 + 1
)

// A Set of cells has one bit for each.
type Set uint32

const everyCell Set = 1<<Area - 1

// Only returns the set of one cell.
func Only(cell int) Set { return 1 << cell }

// Has reports whether a cell is in the set.
func (s Set) Has(cell int) bool { return s&Only(cell) != 0 }

// Len returns the number of cells in the set.
func (s Set) Len() int { return bits.OnesCount32(uint32(s)) }

// All yields the cells in the set, row by row.
func (s Set) All() iter.Seq[int] {
	return func(yield func(int) bool) {
		for rest := s; rest != 0; rest &= rest - 1 {
			if !yield(rest.First()) {
				return
			}
		}
	}
}

// First returns the first cell of a set that is not empty.
func (s Set) First() int { return bits.TrailingZeros32(uint32(s)) }

// Around returns how many of a cell's neighbours are in the set.
func (s Set) Around(cell int) int { return (s & neighbours[cell]).Len() }

// any returns a random cell of a set that is not empty.
func (s Set) any(random *rand.Rand) int {
	for range random.IntN(s.Len()) {
		s &= s - 1
	}
	return s.First()
}

var neighbours = func() (near [Area]Set) {
	for cell := range Area {
		x, y := cell%Side, cell/Side
		for row := max(y-1, 0); row <= min(y+1, Side-1); row++ {
			for column := max(x-1, 0); column <= min(x+1, Side-1); column++ {
				near[cell] |= Only(row*Side + column)
			}
		}
		near[cell] &^= Only(cell)
	}
	return near
}()

// A Position is all that the board shows. The zero value is the start of a duel.
type Position struct {
	Open    Set        // the cells that show a number
	Numbers [Area]int8 // 0 for a cell that is not open
	Found   [2]Set     // each player's mines
	Turn    int        // the player who moves next, 0 or 1
}

// After returns the position that follows when the player on turn opens a hidden cell of a board with these mines.
func (p Position) After(cell int, mines Set) Position {
	if mines.Has(cell) {
		p.Found[p.Turn] |= Only(cell)
		return p
	}
	for flood := Only(cell); flood != 0; flood &^= p.Open {
		next := flood.First()
		p.Open |= Only(next)
		p.Numbers[next] = int8(mines.Around(next))
		if p.Numbers[next] == 0 {
			flood |= neighbours[next]
		}
	}
	p.Turn = 1 - p.Turn
	return p
}

// Hidden returns the cells that can still be opened.
func (p Position) Hidden() Set { return everyCell &^ p.Open &^ p.found() }

func (p Position) found() Set { return p.Found[0] | p.Found[1] }

// missing returns how many of an open cell's mines nobody has found yet.
func (p Position) missing(cell int) int { return int(p.Numbers[cell]) - p.found().Around(cell) }

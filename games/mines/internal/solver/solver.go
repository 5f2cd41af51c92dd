// Package solver reasons about minesweeper from what a player sees: the open
// numbers, the count of mines, and the mines that mistakes have shown. Cells are indexes, row by row.
//
// It is complete: unless it says that it gave up, it finds every cell that can be proved safe.
package solver

// Hidden marks a cell of a Position that is not open.
const Hidden = -1

// A Position is a board as a player sees it, without marks.
type Position struct {
	Width, Height, Mines int
	Numbers              []int8
	Known                []int // hidden cells that the player knows to be mines
}

// A clue says that so many of some cells are mines. A known mine is a clue too, about its own cell.
type clue struct {
	at    int // the number's own cell
	mines int
	cells []int
}

func (c clue) isKnownMine() bool { return c.cells[0] == c.at }

// Odds returns each cell's exact probability of being a mine, 0 for open ones.
// It reports false if the position is too tangled to count.
func (p Position) Odds() (odds []float64, ok bool) {
	c := newCounter(len(p.Numbers), oddsEffort)
	if !c.count(p.clues(), p.hidden(), p.Mines) {
		return nil, false
	}
	odds = make([]float64, len(p.Numbers))
	for cell, number := range p.Numbers {
		if number == Hidden {
			w := c.waysOf(cell)
			odds[cell] = w.mine / (w.mine + w.clear)
		}
	}
	return odds, true
}

func (p Position) hidden() (hidden int) {
	for _, number := range p.Numbers {
		if number == Hidden {
			hidden++
		}
	}
	return hidden
}

func (p Position) clues() (clues []clue) {
	for _, mine := range p.Known {
		clues = append(clues, clue{at: mine, mines: 1, cells: []int{mine}})
	}
	for at, number := range p.Numbers {
		if number == Hidden {
			continue
		}
		c := clue{at: at, mines: int(number)}
		x, y := at%p.Width, at/p.Width
		for row := max(y-1, 0); row <= min(y+1, p.Height-1); row++ {
			for column := max(x-1, 0); column <= min(x+1, p.Width-1); column++ {
				if cell := row*p.Width + column; p.Numbers[cell] == Hidden {
					c.cells = append(c.cells, cell)
				}
			}
		}
		if len(c.cells) > 0 {
			clues = append(clues, c)
		}
	}
	return clues
}

// distance is the square of the distance between two cells.
func (p Position) distance(a, b int) int {
	columns, rows := a%p.Width-b%p.Width, a/p.Width-b/p.Width
	return columns*columns + rows*rows
}

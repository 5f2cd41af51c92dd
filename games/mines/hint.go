package mines

import (
	"slices"

	"github.com/parlorbot/parlor/games/mines/internal/solver"
)

// A Rule is a kind of step in a proof.
type Rule string

// The rules. A hint's proof ends with Satisfied, Cases, Counted or Exhausted, which are about the hinted cell.
// A mistake's ends with Full, Overflow, Needed or NeededByCount, whose Mines include the cell.
const (
	// Known: an earlier mistake showed that Mines[0] is a mine. The step has no Numbers.
	Known = Rule(solver.Known)
	// Full: Numbers[0] has only as many hidden neighbours as mines, so they are Mines.
	Full = Rule(solver.Full)
	// Overflow: Numbers[0] has room for only Amount mines Among the cells that it
	// shares with Numbers[1], whose other neighbours must then be Mines.
	Overflow = Rule(solver.Overflow)
	// AtLeast: Numbers[0] needs at least Amount mines Among these cells.
	AtLeast = Rule(solver.AtLeast)
	// Satisfied: the steps before account for all mines of Numbers[0].
	Satisfied = Rule(solver.Satisfied)
	// Cases: every layout that fits the Numbers has these Mines and leaves the cell free.
	Cases = Rule(solver.Cases)
	// Counted is Cases for the layouts with the board's Amount of mines.
	Counted = Rule(solver.Counted)
	// Exhausted: the Numbers need all the board's Amount of mines, and the cell touches none of them.
	Exhausted = Rule(solver.Exhausted)
	// Needed: every layout that fits the Numbers and the steps before has a mine at Mines[0].
	Needed = Rule(solver.Needed)
	// NeededByCount is Needed for the layouts with the board's Amount of mines.
	NeededByCount = Rule(solver.NeededByCount)
)

// A Step is one sentence of a proof. Its Rule says which fields it uses.
type Step struct {
	Rule                  Rule
	Numbers, Mines, Among []Cell
	Amount                int
}

// A Hint is the best cell to open. It rests on the open cells, the count of mines
// and the mines that mistakes have shown, never on marks.
type Hint struct {
	Cell Cell
	// Proof says why the cell is safe. Before the first opening it is empty, as every cell is.
	Proof []Step
	// Risk is the cell's probability of being a mine, above 0 only if no cell is safe.
	Risk float64
	// GaveUp says that the position was too tangled to count: Risk is a guess.
	GaveUp bool
	// Pattern is the name of the deduction, if it has one.
	Pattern Pattern
}

// Hint returns the simplest deduction on the board, and of equally simple ones
// the nearest to a cell. After a loss it is about the position before the fatal move.
func (g *Game) Hint(near Cell) Hint {
	near = Cell{max(0, min(near.Column, g.size.Width-1)), max(0, min(near.Row, g.size.Height-1))}
	if g.opened == 0 {
		return Hint{Cell: near}
	}
	found := g.position().Hint(g.originalIndex(near))
	hint := Hint{Cell: g.turnedCell(found.Cell), Risk: found.Risk, GaveUp: found.GaveUp}
	hint.Proof = g.proofOf(found.Proof)
	hint.Pattern = g.patternOf(hint)
	return hint
}

func (g *Game) proofOf(steps []solver.Step) (proof []Step) {
	cells := func(indexes []int) (cells []Cell) {
		for _, index := range indexes {
			cells = append(cells, g.turnedCell(index))
		}
		return cells
	}
	for _, s := range steps {
		proof = append(proof, Step{Rule(s.Rule), cells(s.Numbers), cells(s.Mines), cells(s.Among), s.Amount})
	}
	return proof
}

// Risk returns the exact probability that a cell is a mine, from what a Hint rests on.
// It reports false for a cell off the board, and if the position is too tangled to count.
func (g *Game) Risk(cell Cell) (risk float64, ok bool) {
	if !g.size.Contains(cell) || g.opened == 0 {
		return 0, g.size.Contains(cell)
	}
	odds, ok := g.position().Odds()
	if !ok {
		return 0, false
	}
	return odds[g.originalIndex(cell)], true
}

// position is the original board as the player sees it. Its cells go in through originalIndex, and come out
// through turnedCell.
func (g *Game) position() solver.Position {
	p := solver.Position{Width: g.size.Width, Height: g.size.Height, Mines: g.size.Mines}
	p.Numbers = slices.Repeat([]int8{solver.Hidden}, g.size.area())
	for cell := range g.size.Cells() {
		if g.IsOpen(cell) {
			p.Numbers[g.originalIndex(cell)] = int8(g.around(cell, g.mine))
		}
	}
	for _, cell := range g.knownMines() {
		p.Known = append(p.Known, g.originalIndex(cell))
	}
	return p
}

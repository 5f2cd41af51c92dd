package solver

import (
	"cmp"
	"slices"
)

// A Rule is a kind of step in a proof. Package mines explains each.
type Rule string

// The rules.
const (
	Full      Rule = "full"
	Overflow  Rule = "overflow"
	AtLeast   Rule = "at_least"
	Satisfied Rule = "satisfied"
	Cases     Rule = "cases"
	Counted   Rule = "counted"
	Exhausted Rule = "exhausted"

	Known         Rule = "known"
	Needed        Rule = "needed"
	NeededByCount Rule = "needed_by_count"
)

// A Step is one sentence of a proof.
type Step struct {
	Rule    Rule
	Numbers []int // the open cells that it argues from
	Mines   []int // the cells that it proves to be mines
	Among   []int // the cells that Amount is about
	Amount  int
}

// A Hint is the best cell to open: a safe one with its Proof, or else the least risky.
type Hint struct {
	Cell   int
	Proof  []Step
	Risk   float64
	GaveUp bool // Risk is only a guess, and a safe cell may have been missed
}

// Hint returns the simplest deduction on the board, and of equally simple ones the nearest to a cell.
func (p Position) Hint(near int) Hint {
	clues := p.clues()
	if hint, found := p.simpleHint(clues, near); found {
		return hint
	}
	odds, exact := p.Odds()
	if !exact {
		odds = p.roughOdds(clues)
	}
	var hidden []int
	for cell, number := range p.Numbers {
		if number == Hidden {
			hidden = append(hidden, cell)
		}
	}
	slices.SortStableFunc(hidden, func(a, b int) int {
		return cmp.Or(cmp.Compare(odds[a], odds[b]), cmp.Compare(p.distance(a, near), p.distance(b, near)))
	})
	if best := hidden[0]; !exact || odds[best] > 0 {
		return Hint{Cell: best, Risk: odds[best], GaveUp: !exact}
	}
	return p.hintByCases(clues, slices.DeleteFunc(hidden, func(cell int) bool { return odds[cell] > 0 }))
}

// ProveMine returns the simplest proof that it finds that a hidden cell is a mine, and nil if there is none.
func (p Position) ProveMine(cell int) []Step {
	clues := p.clues()
	n := p.newNotebook(clues)
	pairs := n.pairs()
	for n.reasons[cell] == nil {
		if !n.noteOverflows(pairs) {
			return p.mineByCases(clues, cell)
		}
	}
	return n.factsFor([]int{cell})[0].steps(nil)
}

// roughOdds gives a cell the density of its most alarming clue.
func (p Position) roughOdds(clues []clue) []float64 {
	odds := make([]float64, len(p.Numbers))
	for _, c := range clues {
		for _, cell := range c.cells {
			odds[cell] = max(odds[cell], float64(c.mines)/float64(len(c.cells)))
		}
	}
	density := float64(p.Mines) / float64(p.hidden())
	for cell := range odds {
		odds[cell] = cmp.Or(odds[cell], density)
	}
	return odds
}

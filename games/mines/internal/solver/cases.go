package solver

import (
	"cmp"
	"slices"
)

const (
	// trimEffort bounds the search for a short proof. Past it a proof is only longer than need be.
	trimEffort = 200_000
	cellsTried = 8
)

// hintByCases explains one of the safe cells by the fewest numbers that it can
// find, and by the count of mines only if no safe cell does without.
func (p Position) hintByCases(clues []clue, safe []int) Hint {
	c, hidden, mines := newCounter(len(p.Numbers), oddsEffort), p.hidden(), p.Mines
	if c.count(clues, hidden, anyCount) {
		if local, _ := partition(safe, func(cell int) bool { return c.waysOf(cell).mine == 0 }); len(local) > 0 {
			safe, mines = local, anyCount
		}
	}
	c.effort = trimEffort
	cell, needed := safe[0], clues
	for _, candidate := range safe[:min(len(safe), cellsTried)] {
		proves := func(some []clue) bool {
			return c.effort > 0 && c.count(some, hidden, mines) && c.waysOf(candidate).mine == 0
		}
		trimmed := trim(p.nearestFirst(clues, candidate), proves)
		if len(trimmed) < len(needed) {
			cell, needed = candidate, trimmed
		}
	}
	return Hint{Cell: cell, Proof: proofFrom(needed, p.stepByCases(cell, needed, mines))}
}

// mineByCases explains a mine by the fewest numbers that it can find, and by the count
// of mines only if it must. It returns nil if the cell could be safe.
func (p Position) mineByCases(clues []clue, cell int) []Step {
	hidden := p.hidden()
	for _, mines := range []int{anyCount, p.Mines} {
		c := newCounter(len(p.Numbers), oddsEffort)
		proves := func(some []clue) bool {
			return c.effort > 0 && c.count(some, hidden, mines) && c.waysOf(cell).clear == 0
		}
		if !proves(clues) {
			continue
		}
		step := Step{Rule: Needed, Mines: []int{cell}}
		if mines != anyCount {
			step.Rule, step.Amount = NeededByCount, mines
		}
		c.effort = trimEffort
		return proofFrom(trim(p.nearestFirst(clues, cell), proves), step)
	}
	return nil
}

func (p Position) nearestFirst(clues []clue, cell int) []clue {
	return slices.SortedStableFunc(slices.Values(clues), func(a, b clue) int {
		return cmp.Compare(p.distance(a.at, cell), p.distance(b.at, cell))
	})
}

// trim drops the clues that a proof can do without, the last first, and many at once while it can.
func trim(clues []clue, proves func([]clue) bool) []clue {
	for size := (len(clues) + 1) / 2; size > 0; size /= 2 {
		for end := len(clues); end > 0; end -= size {
			if fewer := slices.Concat(clues[:max(end-size, 0)], clues[end:]); proves(fewer) {
				clues = fewer
			}
		}
	}
	return clues
}

// proofFrom names the clues that a step argues from: the known mines in steps before it, and the numbers in it.
func proofFrom(clues []clue, last Step) (proof []Step) {
	for _, c := range clues {
		if c.isKnownMine() {
			proof = append(proof, Step{Rule: Known, Mines: c.cells})
		} else {
			last.Numbers = append(last.Numbers, c.at)
		}
	}
	slices.Sort(last.Numbers)
	return append(proof, last)
}

func (p Position) stepByCases(cell int, clues []clue, mines int) Step {
	step := Step{Rule: Cases}
	if mines != anyCount {
		step.Rule, step.Amount = Exhausted, mines
		// Exhausted says that the numbers alone need all the mines, which is not so if a known one is elsewhere.
		if slices.ContainsFunc(clues, func(c clue) bool { return c.has(cell) || c.isKnownMine() }) {
			step.Rule = Counted
		}
	}
	c := newCounter(len(p.Numbers), oddsEffort)
	if c.count(clues, p.hidden(), mines) {
		step.Mines, _ = partition(slices.Concat(c.settled, c.cells), func(cell int) bool {
			return c.waysOf(cell).clear == 0 && !slices.Contains(p.Known, cell)
		})
		slices.Sort(step.Mines)
	}
	return step
}

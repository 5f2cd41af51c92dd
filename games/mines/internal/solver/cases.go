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
		proves := func(some []clue) bool { return c.count(some, hidden, mines) && c.waysOf(candidate).mine == 0 }
		nearestFirst := slices.SortedStableFunc(slices.Values(clues), func(a, b clue) int {
			return cmp.Compare(p.distance(a.at, candidate), p.distance(b.at, candidate))
		})
		if trimmed := trim(nearestFirst, func(some []clue) bool { return c.effort > 0 && proves(some) }); len(trimmed) < len(needed) {
			cell, needed = candidate, trimmed
		}
	}
	return Hint{Cell: cell, Proof: []Step{p.stepByCases(cell, needed, mines)}}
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

func (p Position) stepByCases(cell int, clues []clue, mines int) Step {
	step := Step{Rule: Cases}
	for _, c := range clues {
		step.Numbers = append(step.Numbers, c.at)
	}
	slices.Sort(step.Numbers)
	if mines != anyCount {
		step.Rule, step.Amount = Exhausted, mines
		if slices.ContainsFunc(clues, func(c clue) bool { return c.has(cell) }) {
			step.Rule = Counted
		}
	}
	if c := newCounter(len(p.Numbers), oddsEffort); c.count(clues, p.hidden(), mines) {
		step.Mines, _ = partition(slices.Concat(c.settled, c.cells), func(cell int) bool { return c.waysOf(cell).clear == 0 })
		slices.Sort(step.Mines)
	}
	return step
}

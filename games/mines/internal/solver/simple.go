package solver

import (
	"cmp"
	"slices"
)

// Comparing two numbers is harder than any chain of single ones.
const singleCost, pairCost = 1, 10

// A fact is a step, with the facts that it rests on.
type fact struct {
	Step
	rests []*fact
}

// A notebook holds the mines that a person can locate with one or two numbers at a time.
type notebook struct {
	Position
	clues   []clue
	reasons map[int][]*fact // by mine
}

// newNotebook begins with the mines that one clue locates.
func (p Position) newNotebook(clues []clue) notebook {
	n := notebook{p, clues, map[int][]*fact{}}
	for _, c := range clues {
		switch {
		case c.isKnownMine():
			n.note(&fact{Step: Step{Rule: Known, Mines: c.cells}})
		case c.mines == len(c.cells):
			n.note(&fact{Step: Step{Rule: Full, Numbers: []int{c.at}, Mines: c.cells}})
		}
	}
	return n
}

// simpleHint looks for a number whose mines are all accounted for.
func (p Position) simpleHint(clues []clue, near int) (hint Hint, found bool) {
	n := p.newNotebook(clues)
	consider := func(a clue, safe []int, rests []*fact) {
		proof := (&fact{Step{Rule: Satisfied, Numbers: []int{a.at}}, rests}).steps(nil)
		for _, cell := range safe {
			if !found || cmp.Or(cost(proof)-cost(hint.Proof), p.distance(cell, near)-p.distance(hint.Cell, near)) < 0 {
				hint, found = Hint{Cell: cell, Proof: proof}, true
			}
		}
	}
	alone := func() {
		for _, a := range clues {
			if mines, others := n.split(a.cells); len(mines) == a.mines && len(others) > 0 {
				consider(a, others, n.factsFor(mines))
			}
		}
	}
	if alone(); found {
		return hint, true
	}
	pairs := n.pairs()
	for n.noteOverflows(pairs) {
		alone()
	}
	for _, pair := range pairs {
		atLeast := pair.b.mines - len(pair.bOnly)
		if mines, others := n.split(pair.aOnly); atLeast > 0 && atLeast+len(mines) == pair.a.mines && len(others) > 0 {
			group := &fact{Step: Step{Rule: AtLeast, Numbers: []int{pair.b.at}, Among: pair.shared, Amount: atLeast}}
			consider(pair.a, others, append(n.factsFor(mines), group))
		}
	}
	return hint, found
}

func (n notebook) note(f *fact) {
	for _, mine := range f.Mines {
		n.reasons[mine] = append(n.reasons[mine], f)
	}
}

func (n notebook) split(cells []int) (mines, others []int) {
	return partition(cells, func(cell int) bool { return n.reasons[cell] != nil })
}

// A pair is two numbers that share cells.
type pair struct {
	a, b                 clue
	aOnly, shared, bOnly []int
}

func (n notebook) pairs() (pairs []pair) {
	for _, a := range n.clues {
		for _, b := range n.clues {
			if a.at == b.at || a.isKnownMine() || b.isKnownMine() || n.distance(a.at, b.at) > 8 {
				continue
			}
			if shared, aOnly := partition(a.cells, b.has); len(shared) > 0 {
				_, bOnly := partition(b.cells, a.has)
				pairs = append(pairs, pair{a, b, aOnly, shared, bOnly})
			}
		}
	}
	return pairs
}

// noteOverflows locates the mines that one number needs and its neighbour has no room for.
func (n notebook) noteOverflows(pairs []pair) (progress bool) {
	var found []*fact
	for _, pair := range pairs {
		mines, _ := n.split(pair.aOnly)
		room := pair.a.mines - len(mines)
		if _, news := n.split(pair.bOnly); len(news) > 0 && room > 0 && pair.b.mines-room == len(pair.bOnly) {
			step := Step{
				Rule: Overflow, Numbers: []int{pair.a.at, pair.b.at},
				Mines: pair.bOnly, Among: pair.shared, Amount: room,
			}
			found = append(found, &fact{step, n.factsFor(mines)})
		}
	}
	for _, f := range found {
		n.note(f)
	}
	return len(found) > 0
}

// factsFor picks few and cheap facts that locate the mines.
func (n notebook) factsFor(mines []int) (facts []*fact) {
	for len(mines) > 0 {
		var best *fact
		var bestValue float64
		var bestLeft []int
		for _, mine := range mines {
			for _, f := range n.reasons[mine] {
				covered, left := partition(mines, clue{cells: f.Mines}.has)
				if value := float64(len(covered)) / float64(cost(f.steps(nil))); value > bestValue {
					best, bestValue, bestLeft = f, value, left
				}
			}
		}
		facts, mines = append(facts, best), bestLeft
	}
	return facts
}

// steps appends the fact's proof, without the steps that are there already.
func (f *fact) steps(proof []Step) []Step {
	same := func(s Step) bool {
		return s.Rule == f.Rule && slices.Equal(s.Numbers, f.Numbers) && slices.Equal(s.Mines, f.Mines)
	}
	if slices.ContainsFunc(proof, same) {
		return proof
	}
	for _, earlier := range f.rests {
		proof = earlier.steps(proof)
	}
	return append(proof, f.Step)
}

func cost(proof []Step) (cost int) {
	for _, step := range proof {
		if step.Among == nil {
			cost += singleCost
		} else {
			cost += pairCost
		}
	}
	return cost
}

func (c clue) has(cell int) bool { return slices.Contains(c.cells, cell) }

func partition(cells []int, belongs func(int) bool) (in, out []int) {
	for _, cell := range cells {
		if belongs(cell) {
			in = append(in, cell)
		} else {
			out = append(out, cell)
		}
	}
	return in, out
}

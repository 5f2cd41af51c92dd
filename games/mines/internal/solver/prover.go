package solver

import "math/bits"

// A Prover plays boards of one size by logic alone, to see whether they can be won so.
// It reuses its memory, since a generator asks it about many.
//
// Two cheap rules do nearly all the work, and the counter finds what they miss.
type Prover struct {
	width, height int
	stride        int    // the board has a border, so that no step needs a bounds check
	steps         [8]int // from a cell to its neighbours
	blank         []square
	squares       []square
	hidden, mines int // not yet opened or located

	changed, stuck []int // open cells to try the first and the second rule on
	counter        *counter
	clues          []clue
	clueCells      []int
}

type square struct {
	// unknown holds the neighbours that are neither open nor located, as a 3 × 3
	// block of bits in rows of 8, which leaves room to shift a nearby block over it.
	unknown      uint32
	lacks        int8 // mines among them; read only once it is open
	mine, hidden bool
	open         bool
	queued       bool // in stuck
}

const border = 2

// neighbourBits are the bits of square.unknown in the order of Prover.steps; the opposite of i is 7-i.
var neighbourBits = [8]uint32{1 << 0, 1 << 1, 1 << 2, 1 << 8, 1 << 10, 1 << 16, 1 << 17, 1 << 18}

// NewProver returns a Prover that gives up, for good, after a bounded effort.
func NewProver(width, height int) *Prover {
	const effort = 40 * oddsEffort
	s := width + 2*border
	p := &Prover{width: width, height: height, stride: s, steps: [8]int{-s - 1, -s, -s + 1, -1, 1, s - 1, s, s + 1}}
	p.blank = make([]square, s*(height+2*border))
	for cell := range width * height {
		at := p.inside(cell)
		p.blank[at].hidden = true
		for i, step := range p.steps {
			p.blank[at+step].unknown |= neighbourBits[7-i]
		}
	}
	p.counter = newCounter(len(p.blank), effort)
	return p
}

func (p *Prover) inside(cell int) int { return (cell/p.width+border)*p.stride + cell%p.width + border }

// Solves reports whether logic wins the board with these mines, from its first cell.
func (p *Prover) Solves(mines []int, first int) bool {
	p.begin(mines, first)
	for p.hidden > p.mines {
		switch {
		case len(p.changed) > 0:
			p.tryAlone(pop(&p.changed))
		case len(p.stuck) > 0:
			p.tryPairs(pop(&p.stuck))
		case !p.tryEverything(true):
			return false
		}
	}
	return true
}

// Depth counts the stops of a board that plays by itself whatever one number settles.
// At each, every provably safe cell is opened. No mine is located then, as the board would not learn of it.
func (p *Prover) Depth(mines []int, first int) (depth int, solved bool) {
	p.begin(mines, first)
	for p.hidden > p.mines {
		switch {
		case len(p.changed) > 0:
			p.tryAlone(pop(&p.changed))
		case p.tryEverything(false):
			depth++
		default:
			return depth, false
		}
	}
	return depth, true
}

func (p *Prover) begin(mines []int, first int) {
	p.squares, p.changed, p.stuck = append(p.squares[:0], p.blank...), p.changed[:0], p.stuck[:0]
	p.hidden, p.mines = p.width*p.height, len(mines)
	for _, cell := range mines {
		at := p.inside(cell)
		p.squares[at].mine = true
		for _, step := range p.steps {
			p.squares[at+step].lacks++
		}
	}
	p.settle(p.inside(first))
}

func pop(stack *[]int) int {
	last := (*stack)[len(*stack)-1]
	*stack = (*stack)[:len(*stack)-1]
	return last
}

// settle opens or locates a cell whose content has been proved. Only here is a mine looked at.
func (p *Prover) settle(at int) {
	s := &p.squares[at]
	s.hidden, s.open = false, !s.mine
	p.hidden--
	var located int8
	if s.mine {
		located = 1
		p.mines--
	} else {
		p.changed = append(p.changed, at)
	}
	for i, step := range p.steps {
		near := &p.squares[at+step]
		near.unknown &^= neighbourBits[7-i]
		near.lacks -= located
		if near.open && near.unknown != 0 {
			p.changed = append(p.changed, at+step)
		}
	}
}

func (p *Prover) settleAround(at int, cells uint32) {
	for i, step := range p.steps {
		if cells&neighbourBits[i] != 0 {
			p.settle(at + step)
		}
	}
}

// tryAlone settles the neighbours of a number that lacks none of them, or all.
func (p *Prover) tryAlone(at int) {
	switch s := &p.squares[at]; {
	case s.unknown == 0:
	case s.lacks == 0 || int(s.lacks) == bits.OnesCount32(s.unknown):
		p.settleAround(at, s.unknown)
	case !s.queued:
		s.queued, p.stuck = true, append(p.stuck, at)
	}
}

// tryPairs looks for a nearby number such that one of the two exceeds the other by
// all the cells that it has to itself. Those are then mines, and the other's own are safe.
func (p *Prover) tryPairs(at int) {
	a := &p.squares[at]
	a.queued = false
	const centre = border*8 + border
	aCells := uint64(a.unknown) << centre
	for row := -border; row <= border && aCells != 0; row++ {
		for column := -border; column <= border; column++ {
			other := at + row*p.stride + column
			b, shift := &p.squares[other], centre+row*8+column
			bCells := uint64(b.unknown) << shift
			if !b.open || aCells&bCells == 0 || aCells == bCells {
				continue
			}
			aOnly, bOnly := aCells&^bCells, bCells&^aCells
			excess := int(a.lacks - b.lacks)
			if excess == bits.OnesCount64(aOnly) || -excess == bits.OnesCount64(bOnly) {
				p.settleAround(at, uint32(aOnly>>centre))
				p.settleAround(other, uint32(bOnly>>shift))
				p.changed = append(p.changed, at)
				return
			}
		}
	}
}

// tryEverything opens every cell that the numbers and the count of mines prove safe.
func (p *Prover) tryEverything(locateMines bool) (progress bool) {
	p.clues, p.clueCells = p.clues[:0], p.clueCells[:0]
	for at, s := range p.squares {
		if s.open && s.unknown != 0 {
			from := len(p.clueCells)
			for i, step := range p.steps {
				if s.unknown&neighbourBits[i] != 0 {
					p.clueCells = append(p.clueCells, at+step)
				}
			}
			p.clues = append(p.clues, clue{at, int(s.lacks), p.clueCells[from:]})
		}
	}
	if !p.counter.count(p.clues, p.hidden, p.mines) {
		return false
	}
	for at := range p.squares {
		if p.squares[at].hidden {
			if w := p.counter.waysOf(at); w.mine == 0 || w.clear == 0 && locateMines {
				p.settle(at)
				progress = progress || w.mine == 0
			}
		}
	}
	return progress
}

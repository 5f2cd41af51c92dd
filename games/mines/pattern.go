package mines

import "slices"

// A Pattern is a deduction that players know by name. Its numbers are what is left
// of them, once the mines that a single number proves, or a mistake has shown, are taken off.
type Pattern string

// The patterns.
const (
	OneTwoOne    Pattern = "121"   // the mines are beside the 1s
	OneTwoTwoOne Pattern = "1221"  // the mines are beside the 2s
	OneOne       Pattern = "11"    // from an edge: the first 1 has the second's mine
	MineCount    Pattern = "count" // it takes the board's number of mines
)

func (g *Game) patternOf(hint Hint) Pattern {
	takesThought := func(s Step) bool { return s.Rule != Known && s.Rule != Full && s.Rule != Satisfied }
	if !slices.ContainsFunc(hint.Proof, takesThought) {
		return ""
	}
	last := hint.Proof[len(hint.Proof)-1]
	if last.Rule == Counted || last.Rule == Exhausted {
		return MineCount
	}
	for _, pattern := range []Pattern{OneTwoTwoOne, OneTwoOne, OneOne} {
		for _, number := range last.Numbers {
			for _, step := range []Cell{{1, 0}, {-1, 0}, {0, 1}, {0, -1}} {
				if g.frees(pattern, number, step, hint.Cell) {
					return pattern
				}
			}
		}
	}
	return ""
}

// frees reports whether a pattern lies in a line that ends at a number, and proves a neighbour of that safe.
func (g *Game) frees(pattern Pattern, end, step, safe Cell) bool {
	var around [][]Cell // the unknown neighbours of each number, from the end on
	for i, digit := range pattern {
		lacks, unknown := g.reduce(Cell{end.Column + i*step.Column, end.Row + i*step.Row})
		if lacks != int(digit-'0') || digit == '2' && !isWall(unknown, step) {
			return false
		}
		around = append(around, unknown)
	}
	if pattern != OneOne {
		return slices.Contains(around[0], safe)
	}
	outside := func(c Cell) bool { return !slices.Contains(around[0], c) }
	return len(around[1]) == 2 && !slices.ContainsFunc(around[1], outside) &&
		!outside(safe) && !slices.Contains(around[1], safe)
}

// isWall reports whether three cells stand side by side, in the direction of step.
func isWall(cells []Cell, step Cell) bool {
	if len(cells) != 3 {
		return false
	}
	span := Cell{cells[2].Column - cells[0].Column, cells[2].Row - cells[0].Row}
	return span == Cell{2 * step.Column * step.Column, 2 * step.Row * step.Row} &&
		cells[0].near(cells[1]) && cells[1].near(cells[2]) &&
		(cells[1].Row == cells[0].Row || cells[1].Column == cells[0].Column)
}

// reduce returns the mines that a number still lacks, and the cells that they can be in.
// A cell that is no number lacks none.
func (g *Game) reduce(number Cell) (lacks int, unknown []Cell) {
	if !g.size.Contains(number) || !g.open[g.size.index(number)] {
		return 0, nil
	}
	lacks = g.around(number, g.mine)
	for near := range g.size.Neighbours(number) {
		switch {
		case g.open[g.size.index(near)]:
		case g.isObviousMine(near), slices.Contains(g.knownMines(), near):
			lacks--
		default:
			unknown = append(unknown, near)
		}
	}
	return lacks, unknown
}

func (g *Game) isObviousMine(cell Cell) bool {
	for number := range g.size.Neighbours(cell) {
		if g.open[g.size.index(number)] && g.hasOnlyMinesHidden(number) {
			return true
		}
	}
	return false
}

func (g *Game) hasOnlyMinesHidden(number Cell) bool {
	for near := range g.size.Neighbours(number) {
		if i := g.size.index(near); !g.open[i] && !g.mine[i] {
			return false
		}
	}
	return true
}

package mines

import "slices"

// NewAuto is New for a board that plays the obvious by itself. After each opening it
// marks every mine and opens every cell that one number settles. It never relies on a player's marks.
func NewAuto(size Size) (*Game, error) {
	g, err := New(size)
	if err == nil {
		g.auto = true
	}
	return g, err
}

// Auto reports whether the board plays the obvious by itself.
func (g *Game) Auto() bool { return g.auto }

// Restart returns a new game on the same mines, with one cell opened. It must be no mine.
// The same moves then play the same game again, given a new tally that is charged the same hints.
func (g *Game) Restart(first Cell) (*Game, error) {
	if err := g.allowsRestart(first); err != nil {
		return nil, err
	}
	again := g.covered()
	again.reveal(first)
	return again, nil
}

func (g *Game) allowsRestart(first Cell) error {
	if !g.size.Contains(first) || g.opened == 0 || g.mine[g.size.index(first)] {
		return ErrOffBoard
	}
	return nil
}

// covered returns the same board with nothing played on it.
func (g *Game) covered() *Game {
	again := blank(g.size)
	again.mine, again.symmetry = slices.Clone(g.mine), g.symmetry
	again.guessFree, again.auto, again.depth = g.guessFree, g.auto, g.depth
	return again
}

func (g *Game) playObvious() {
	for progress := true; progress; {
		progress = false
		for index, open := range g.open {
			progress = open && g.settleAround(g.size.cell(index)) || progress
		}
	}
}

// settleAround reports whether a number has settled any of its neighbours.
func (g *Game) settleAround(number Cell) bool {
	var hidden, proved, mines int
	for near := range g.size.Neighbours(number) {
		index := g.size.index(near)
		if !g.open[index] {
			hidden++
		}
		if g.proved[index] {
			proved++
		}
		if g.mine[index] {
			mines++
		}
	}
	if proved == hidden || mines != hidden && mines != proved {
		return false
	}
	for near := range g.size.Neighbours(number) {
		switch index := g.size.index(near); {
		case g.open[index], g.proved[index]:
		case mines == hidden:
			g.proved[index], g.marked[index] = true, true
		default:
			g.flood(near)
		}
	}
	return true
}

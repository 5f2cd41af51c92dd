package mines

import "math/rand/v2"

// Copy is Restart on a board that is turned or mirrored at random, and also returns where first has gone.
// The copy has the original's size and depth, and its hints and proofs are the original's, turned.
func (g *Game) Copy(first Cell, random *rand.Rand) (game *Game, turnedFirst Cell, err error) {
	if err := g.allowsRestart(first); err != nil {
		return nil, Cell{}, err
	}
	game = g.covered()
	game.symmetry = symmetry(random.UintN(uint(g.size.symmetries())))
	turned := func(cell Cell) Cell { return game.turnedCell(g.originalIndex(cell)) }
	for cell := range g.size.Cells() {
		game.mine[g.size.index(turned(cell))] = g.mine[g.size.index(cell)]
	}
	game.reveal(turned(first))
	return game, turned(first), nil
}

// A symmetry says how a board lies, compared with its original. Its bits apply from the lowest on.
//
// The solver picks among equally good proofs by the order of the cells. It is therefore always
// shown the original, so that no player's copy has easier hints than another's.
type symmetry uint8

const (
	mirrorColumns symmetry = 1 << iota
	mirrorRows
	transpose
)

// symmetries returns how many there are that keep the size. Only a square can be transposed.
func (s Size) symmetries() symmetry {
	if s.Width == s.Height {
		return 8
	}
	return 4
}

// turnedCell returns where a cell of the original is on this board.
func (g *Game) turnedCell(originalIndex int) Cell {
	return g.transposed(g.mirrored(g.size.cell(originalIndex)))
}

// originalIndex undoes turnedCell.
func (g *Game) originalIndex(cell Cell) int { return g.size.index(g.mirrored(g.transposed(cell))) }

func (g *Game) mirrored(cell Cell) Cell {
	if g.symmetry&mirrorColumns != 0 {
		cell.Column = g.size.Width - 1 - cell.Column
	}
	if g.symmetry&mirrorRows != 0 {
		cell.Row = g.size.Height - 1 - cell.Row
	}
	return cell
}

func (g *Game) transposed(cell Cell) Cell {
	if g.symmetry&transpose != 0 {
		return Cell{Column: cell.Row, Row: cell.Column}
	}
	return cell
}

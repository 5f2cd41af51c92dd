package mines

import (
	"errors"
	"math/rand/v2"

	"github.com/parlorbot/parlor/games/mines/internal/solver"
)

// ErrNoPuzzle means that Deal found no board of that size which logic wins.
var ErrNoPuzzle = errors.New("mines: the level is too dense for a puzzle")

// A Level is a kind of puzzle. Its Depth is the least number of times that play
// stops, if at each stop every provably safe cell is opened.
type Level struct {
	Size  Size
	Depth int
}

// EasyPuzzle returns 5 × 5 with 7 mines, at depth 3.
func EasyPuzzle() Level { return Level{Size{5, 5, 7}, 3} }

// MediumPuzzle returns 7 × 7 with 12 mines, at depth 4.
func MediumPuzzle() Level { return Level{Size{7, 7, 12}, 4} }

// HardPuzzle returns 10 × 10 with 20 mines, at depth 8.
func HardPuzzle() Level { return Level{Size{10, 10, 20}, 8} }

// EvilPuzzle returns 10 × 10 with 24 mines, at depth 12.
func EvilPuzzle() Level { return Level{Size{10, 10, 24}, 12} }

const (
	// dealEffort bounds a deal, in cells of the boards that it tries.
	dealEffort = 1_500_000
	// A search begins again after so many moves without a gain.
	patience = 400
)

// Deal returns an auto board that never needs a guess, with its first cell opened.
// Its effort is bounded, so on rare occasions the board's Depth is below the level's.
func Deal(level Level, random *rand.Rand) (game *Game, first Cell, err error) {
	if err := level.Size.check(); err != nil {
		return nil, first, err
	}
	size, best := level.Size, layout{depth: unsolvable}
	prover := solver.NewProver(size.Width, size.Height)
	d := dealer{Level: level, random: random, prover: prover, tries: dealEffort / size.area()}
	for d.tries > 0 && best.depth < level.Depth {
		if found := d.search(); found.depth > best.depth {
			best = found
		}
	}
	if best.depth == unsolvable {
		return nil, first, ErrNoPuzzle
	}
	game, first = blank(size), size.cell(best.first)
	game.auto, game.guessFree, game.depth = true, true, best.depth
	for _, index := range best.cells[:size.Mines] {
		game.mine[index] = true
	}
	game.reveal(first)
	return game, first, nil
}

// Depth returns that of a board from Deal, and 0 for any other.
func (g *Game) Depth() int { return g.depth }

const unsolvable = -1

// A layout lists the cells that may hold a mine, and those that do come first.
type layout struct {
	cells        []int
	first, depth int
}

type dealer struct {
	Level
	random *rand.Rand
	prover *solver.Prover
	tries  int
}

// search draws boards until logic wins one. Then it moves one mine at a time, and
// keeps each move that leaves the board no shallower.
func (d *dealer) search() layout {
	l := layout{first: d.random.IntN(d.Size.area()), depth: unsolvable}
	for cell := range d.Size.Cells() {
		if !cell.near(d.Size.cell(l.first)) {
			l.cells = append(l.cells, d.Size.index(cell))
		}
	}
	swap := func(i, j int) { l.cells[i], l.cells[j] = l.cells[j], l.cells[i] }
	for idle := 0; l.depth == unsolvable && idle < patience && d.tries > 0; idle++ {
		d.random.Shuffle(len(l.cells), swap)
		l.depth = d.depthOf(l)
	}
	spare := len(l.cells) - d.Size.Mines
	for idle := 0; l.depth != unsolvable && l.depth < d.Depth && spare > 0 && idle < patience && d.tries > 0; idle++ {
		from, to := d.random.IntN(d.Size.Mines), d.Size.Mines+d.random.IntN(spare)
		swap(from, to)
		switch depth := d.depthOf(l); {
		case depth < l.depth:
			swap(from, to)
		case depth > l.depth:
			l.depth, idle = depth, 0
		}
	}
	return l
}

func (d *dealer) depthOf(l layout) int {
	d.tries--
	if depth, solved := d.prover.Depth(l.cells[:d.Size.Mines], l.first); solved {
		return depth
	}
	return unsolvable
}

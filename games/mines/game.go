// Package mines holds the rules of minesweeper. It has no I/O, no clock and no
// words for people; randomness is passed in.
package mines

import (
	"errors"
	"math/rand/v2"
)

// Reasons to refuse a move. A move that is allowed but has nothing to do, such
// as opening an open cell, is no error.
var (
	ErrOffBoard = errors.New("mines: the cell is not on the board")
	ErrMarked   = errors.New("mines: a mark guards the cell")
	ErrProved   = errors.New("mines: the game's own mark cannot be cleared")
	ErrOver     = errors.New("mines: the game is over")
)

// A Status says whether and how a game has ended.
type Status string

// The statuses.
const (
	Running Status = "running"
	Won     Status = "won"
	Lost    Status = "lost"
	GivenUp Status = "given-up"
)

// A Face is what a cell shows: 0 to 8 for a number, or one of the constants.
type Face int8

// The faces that are not numbers. Mine shows only once the game is over.
const (
	Hidden Face = -1 - iota
	Marked
	Mine
)

// IsNumber reports whether the face counts neighbouring mines.
func (f Face) IsNumber() bool { return f >= 0 }

// A Game is a board's mines and what the players have opened and marked.
type Game struct {
	size               Size
	mine, open, marked []bool
	opened             int
	status             Status
	fatal              Cell
	guessFree          bool
	auto               bool
	// proved holds the marks that the game has set, by auto play or after a mistake. They are in marked too.
	proved   []bool
	depth    int // of a puzzle
	mistakes []Cell
	symmetry symmetry
}

// New returns a board with every cell hidden. The first opening lays its mines.
func New(size Size) (*Game, error) {
	if err := size.check(); err != nil {
		return nil, err
	}
	return blank(size), nil
}

func blank(size Size) *Game {
	cells := func() []bool { return make([]bool, size.area()) }
	return &Game{size: size, mine: cells(), open: cells(), marked: cells(), proved: cells(), status: Running}
}

// Open opens a hidden cell. Only the first opening uses random, to lay the mines
// so that this cell is a 0 and, with up to 22% mines, logic wins from there.
func (g *Game) Open(cell Cell, random *rand.Rand) error {
	if err := g.allows(cell); err != nil {
		return err
	}
	if g.IsMarked(cell) {
		return ErrMarked
	}
	if g.opened == 0 {
		g.mine, g.guessFree = generate(g.size, cell, random)
	}
	g.reveal(cell)
	return nil
}

// Mark marks a hidden cell.
func (g *Game) Mark(cell Cell) error { return g.setMark(cell, true) }

// Unmark clears a cell's mark.
func (g *Game) Unmark(cell Cell) error { return g.setMark(cell, false) }

// Chord opens the unmarked neighbours of an open number, if exactly that many are marked.
func (g *Game) Chord(cell Cell) error {
	if err := g.allows(cell); err != nil {
		return err
	}
	g.reveal(g.chorded(cell)...)
	return nil
}

// chorded returns the cells that a chord is to open. Some may be open already.
func (g *Game) chorded(cell Cell) (unmarked []Cell) {
	if !g.open[g.size.index(cell)] || g.around(cell, g.marked) != g.around(cell, g.mine) {
		return nil
	}
	for near := range g.size.Neighbours(cell) {
		if !g.IsMarked(near) {
			unmarked = append(unmarked, near)
		}
	}
	return unmarked
}

// GiveUp ends a running game.
func (g *Game) GiveUp() {
	if g.status == Running {
		g.status = GivenUp
	}
}

// Size returns the board's size.
func (g *Game) Size() Size { return g.size }

// Status returns whether and how the game has ended.
func (g *Game) Status() Status { return g.status }

// MayNeedLuck reports whether the board may come to a position without a safe move.
func (g *Game) MayNeedLuck() bool {
	return !g.guessFree && (g.opened > 0 || !g.size.guessFree())
}

// Opened returns the number of cells that the players have opened.
func (g *Game) Opened() int { return g.opened }

// Fatal returns the mine that lost the game, if one did.
func (g *Game) Fatal() (cell Cell, lost bool) { return g.fatal, g.status == Lost }

// IsMarked reports whether a cell has a mark, also after the end. A cell off the board has none.
func (g *Game) IsMarked(cell Cell) bool { return g.size.Contains(cell) && g.marked[g.size.index(cell)] }

// IsProved reports whether the game itself has marked a cell, by auto play or after a mistake. Such a mark stays.
func (g *Game) IsProved(cell Cell) bool { return g.size.Contains(cell) && g.proved[g.size.index(cell)] }

// IsOpen reports whether a cell was opened in play. At the end, Face shows the others too.
func (g *Game) IsOpen(cell Cell) bool { return g.size.Contains(cell) && g.open[g.size.index(cell)] }

// MinesLeft returns the mines less the marks, which can be negative.
func (g *Game) MinesLeft() int { return g.size.Mines - count(g.marked) }

// Face returns what a player sees of a cell. At the end, every number and mine
// shows, unless no mine was ever laid. A cell off the board is Hidden.
func (g *Game) Face(cell Cell) Face {
	if !g.size.Contains(cell) {
		return Hidden
	}
	index := g.size.index(cell)
	shown := g.open[index] || g.status != Running && g.opened > 0
	switch {
	case shown && g.mine[index]:
		return Mine
	case shown:
		return Face(g.around(cell, g.mine))
	case g.marked[index]:
		return Marked
	}
	return Hidden
}

func (g *Game) allows(cell Cell) error {
	if g.status != Running {
		return ErrOver
	}
	if !g.size.Contains(cell) {
		return ErrOffBoard
	}
	return nil
}

func (g *Game) setMark(cell Cell, marked bool) error {
	if err := g.allows(cell); err != nil {
		return err
	}
	index := g.size.index(cell)
	if g.proved[index] && !marked {
		return ErrProved
	}
	g.marked[index] = marked && !g.open[index]
	return nil
}

// reveal opens nothing if one of the cells is a mine, so that a lost game keeps
// the position in which the fatal move was chosen.
func (g *Game) reveal(cells ...Cell) {
	for _, cell := range cells {
		if g.mine[g.size.index(cell)] {
			g.status, g.fatal = Lost, cell
			return
		}
	}
	for _, cell := range cells {
		g.flood(cell)
	}
	if g.auto {
		g.playObvious()
	}
	if g.opened == g.size.area()-g.size.Mines {
		g.status = Won
	}
}

func (g *Game) flood(cell Cell) {
	index := g.size.index(cell)
	if g.open[index] {
		return
	}
	g.open[index], g.marked[index] = true, false
	g.opened++
	if g.around(cell, g.mine) == 0 {
		for near := range g.size.Neighbours(cell) {
			g.flood(near)
		}
	}
}

func (g *Game) around(cell Cell, set []bool) int {
	n := 0
	for near := range g.size.Neighbours(cell) {
		if set[g.size.index(near)] {
			n++
		}
	}
	return n
}

func count(set []bool) int {
	n := 0
	for _, in := range set {
		if in {
			n++
		}
	}
	return n
}

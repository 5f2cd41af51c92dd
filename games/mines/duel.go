package mines

import (
	"errors"
	"math/rand/v2"

	"github.com/parlorbot/parlor/games/mines/internal/duel"
)

// DuelTarget is the number of mines that win a duel. It is more than half of them, so there is no draw.
const DuelTarget = duel.Target

// Reasons to refuse something in a duel, beside ErrOver and ErrOffBoard.
var (
	ErrNotHidden = errors.New("mines: the cell has been opened already")
	ErrPlayer    = errors.New("mines: a duel's players are 0 and 1")
)

// DuelSize returns the board of every duel: 5 × 5 with 7 mines.
func DuelSize() Size { return Size{duel.Side, duel.Side, duel.Mines} }

// A Player is one side of a duel: 0 or 1.
type Player int

// Other returns the player's opponent.
func (p Player) Other() Player { return 1 - p }

func (p Player) valid() bool { return p == 0 || p == 1 }

// A Duel is two players' hunt for the mines of one board.
type Duel struct {
	mines    duel.Set
	position duel.Position
	history  []duelStep
	quitter  *Player
}

// A duelStep is a move, with the position in which it was chosen.
type duelStep struct {
	before duel.Position
	cell   int
}

// NewDuel lays the mines at random and gives the turn to first.
func NewDuel(first Player, random *rand.Rand) (*Duel, error) {
	if !first.valid() {
		return nil, ErrPlayer
	}
	d := &Duel{position: duel.Position{Turn: int(first)}}
	for _, cell := range random.Perm(duel.Area)[:duel.Mines] {
		d.mines |= duel.Only(cell)
	}
	return d, nil
}

// Open opens a hidden cell for the player on turn. A mine is theirs, and they go again. A number ends their turn.
func (d *Duel) Open(cell Cell) error {
	switch {
	case d.Over():
		return ErrOver
	case !DuelSize().Contains(cell):
		return ErrOffBoard
	case !holds(d.position.Hidden(), cell):
		return ErrNotHidden
	}
	index := DuelSize().index(cell)
	d.history = append(d.history, duelStep{d.position, index})
	d.position = d.position.After(index, d.mines)
	return nil
}

// GiveUp makes a player lose, whoever is on turn. It also serves for a forfeit.
func (d *Duel) GiveUp(player Player) error {
	switch {
	case d.Over():
		return ErrOver
	case !player.valid():
		return ErrPlayer
	}
	d.quitter = &player
	return nil
}

// Over reports whether the duel has a winner.
func (d *Duel) Over() bool {
	_, over := d.Winner()
	return over
}

// Winner returns who won, once the duel is over. A winner with a score below DuelTarget won by GiveUp.
func (d *Duel) Winner() (winner Player, over bool) {
	if d.quitter != nil {
		return d.quitter.Other(), true
	}
	// A mine keeps the turn, so only the player on turn can have reached the target.
	if d.Score(d.Turn()) == DuelTarget {
		return d.Turn(), true
	}
	return 0, false
}

// First returns the player who began.
func (d *Duel) First() Player { return Player(d.positionAt(0).Turn) }

// Turn returns the player whose turn it is, or was when the duel ended.
func (d *Duel) Turn() Player { return Player(d.position.Turn) }

// Moves returns how often a cell was opened. A flood is part of one move.
func (d *Duel) Moves() int { return len(d.history) }

// Score returns the number of mines that a player has found.
func (d *Duel) Score(player Player) int {
	if !player.valid() {
		return 0
	}
	return d.position.Found[player].Len()
}

// Face returns what both players see of a cell: Hidden, Mine or a number.
// At the end every number and mine shows. A cell off the board is Hidden.
func (d *Duel) Face(cell Cell) Face {
	switch {
	case !DuelSize().Contains(cell), holds(d.position.Hidden(), cell) && !d.Over():
		return Hidden
	case holds(d.mines, cell):
		return Mine
	}
	return Face(d.mines.Around(DuelSize().index(cell)))
}

// IsOpen reports whether a cell, be it a number or a mine, was opened in play. At the end, Face shows the others too.
func (d *Duel) IsOpen(cell Cell) bool {
	return DuelSize().Contains(cell) && !holds(d.position.Hidden(), cell)
}

// Finder returns who found the mine in a cell, if anybody did.
func (d *Duel) Finder(cell Cell) (finder Player, found bool) {
	for player, mines := range d.position.Found {
		if holds(mines, cell) {
			return Player(player), true
		}
	}
	return 0, false
}

// LastTurn returns the cells that a player chose, in order, in the latest turn in which they moved.
// That turn may still be running. The list is empty until the player has moved, and leaves out flooded cells.
func (d *Duel) LastTurn(player Player) []Cell {
	var cells []Cell
	for i, step := range d.history {
		if Player(step.before.Turn) != player {
			continue
		}
		if i > 0 && d.history[i-1].before.Turn != step.before.Turn {
			cells = nil
		}
		cells = append(cells, DuelSize().cell(step.cell))
	}
	return cells
}

// positionAt returns the position after so many moves.
func (d *Duel) positionAt(moves int) duel.Position {
	if moves == d.Moves() {
		return d.position
	}
	return d.history[moves].before
}

// holds reports whether a set has a cell, which may be off the board.
func holds(set duel.Set, cell Cell) bool {
	return DuelSize().Contains(cell) && set.Has(DuelSize().index(cell))
}

package session

import (
	"errors"
	"slices"
)

// A Move is something that a seat does to a game.
type Move[S State] interface {
	// Apply changes the state, or returns a refusal or ErrNoEffect.
	Apply(t *Turn, seat int, state S) error
	// String is the move in the log: one line, which later releases must still read.
	String() string
}

// ErrNoEffect is a move with nothing to do, such as the second of a double click. It does not count.
var ErrNoEffect = errors.New("the move changes nothing")

// Play makes a move for a player, who may be Parlor. One who has no seat yet gets one with their first move.
func Play[S State](g *Game, player string, move Move[S]) error {
	err := move.Apply(g.turn, g.seatFor(player), g.state.(S))
	if errors.Is(err, ErrNoEffect) {
		return nil
	}
	if err != nil {
		return err
	}
	g.AddMover(player)
	g.LogAction(player, move.String())
	return nil
}

// AddMover counts a player among those who have moved. It is for games in which to see the puzzle is to have played it.
func (g *Game) AddMover(player string) {
	seat := g.Seat(player)
	g.Moved, g.changed = g.turn.Now, true
	if !slices.Contains(g.Movers, seat) {
		g.Movers = append(g.Movers, seat)
	}
}

// LogAction logs what a player has just done to the state. If the game is now over, they are the one who ended it.
// Call it for what is no move, such as giving up: it makes nobody a mover, and adds nothing to the game's time.
func (g *Game) LogAction(player, action string) {
	seat := g.Seat(player)
	g.changed = true
	if g.Log != nil {
		g.Log.add(seat, g.turn.Now, action)
	}
	if g.state.Over() {
		g.Ender, g.Ended = &seat, g.turn.Now
	}
}

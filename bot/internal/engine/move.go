package engine

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"
)

// A Move is something that a player does to a game.
type Move[S State] interface {
	// Apply changes the state, or returns a refusal or ErrNoEffect.
	Apply(t *Turn, seat int, state S) error
	// String is the move in the log: one line, which later releases must still read.
	String() string
}

// ErrNoEffect is a move with nothing to do, such as the second of a double click. It does not count.
var ErrNoEffect = errors.New("the move changes nothing")

// Play makes the user's move, logs it and, if it ends the game, records the results.
func (g *Game[S]) Play(move Move[S]) error {
	t := g.turn
	if err := move.Apply(t, g.seatFor(t.User), g.State); errors.Is(err, ErrNoEffect) {
		return nil
	} else if err != nil {
		return err
	}
	g.log(move.String())
	g.addMover()
	return g.conclude()
}

func (g *Game[S]) addMover() {
	r, seat := g.record, g.Seat(g.turn.User)
	r.Moved, r.changed = g.turn.Now, true
	if !slices.Contains(r.Movers, seat) {
		r.Movers = append(r.Movers, seat)
		switch len(r.Movers) {
		case 1:
			g.placeStake()
		case 2:
			g.dropStake()
		}
	}
}

// longestLog holds about 900 presses on a board, which is four expert games.
const longestLog = 16 << 10

// A moveLog is text, because every press decodes and encodes it, and few read it.
type moveLog struct {
	Start time.Time `json:"start"`
	// Lines are "<seat> <milliseconds since Start> <move>".
	Lines string `json:"lines,omitempty"`
	// Full says that later moves were left out.
	Full bool `json:"full,omitempty"`
}

func (g *Game[S]) log(move string) {
	l := g.record.Log
	if l == nil {
		return
	}
	line := fmt.Sprintln(g.Seat(g.turn.User), g.turn.Now.Sub(l.Start).Milliseconds(), move)
	l.Full = l.Full || len(l.Lines)+len(line) > longestLog
	if !l.Full {
		l.Lines += line
	}
}

// A LoggedMove is a Move's String, with who made it and when.
type LoggedMove struct {
	Seat int
	At   time.Time
	Move string
}

// Log returns the moves from the first on, and whether that is all of them.
func (g *Game[S]) Log() (moves []LoggedMove, whole bool) {
	l := g.record.Log
	if l == nil {
		return nil, false
	}
	for line := range strings.Lines(l.Lines) {
		seat, rest, _ := strings.Cut(strings.TrimSuffix(line, "\n"), " ")
		after, move, _ := strings.Cut(rest, " ")
		logged := LoggedMove{Move: move}
		logged.Seat, _ = strconv.Atoi(seat)
		milliseconds, _ := strconv.Atoi(after)
		logged.At = l.Start.Add(time.Duration(milliseconds) * time.Millisecond)
		moves = append(moves, logged)
	}
	return moves, !l.Full
}

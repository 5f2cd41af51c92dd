package session

import (
	"fmt"
	"strconv"
	"strings"
	"time"
)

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

func (l *moveLog) add(seat int, at time.Time, move string) {
	line := fmt.Sprintln(seat, at.Sub(l.Start).Milliseconds(), move)
	l.Full = l.Full || len(l.Lines)+len(line) > longestLog
	if !l.Full {
		l.Lines += line
	}
}

// A LoggedMove is a Move's String, with the seat that made it, and when.
type LoggedMove struct {
	Seat int
	At   time.Time
	Move string
}

// Moves returns the game's log from the first move on, and whether that is all of them.
func (g *Game) Moves() (moves []LoggedMove, whole bool) {
	if g.Log == nil {
		return nil, false
	}
	for line := range strings.Lines(g.Log.Lines) {
		seatText, rest, _ := strings.Cut(strings.TrimSuffix(line, "\n"), " ")
		timeText, move, _ := strings.Cut(rest, " ")
		seat, _ := strconv.Atoi(seatText)
		milliseconds, _ := strconv.Atoi(timeText)
		at := g.Log.Start.Add(time.Duration(milliseconds) * time.Millisecond)
		moves = append(moves, LoggedMove{seat, at, move})
	}
	return moves, !g.Log.Full
}

package engine

import (
	"encoding/json"

	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/score"
)

// A Puzzle is what a game offers to contests: one problem that many players attempt in private.
type Puzzle interface {
	// Deal returns a new puzzle, to be stored.
	Deal(t *Turn) (string, error)
	// Enter shows the user's attempt, and begins it if it is their first sight.
	Enter(t *Turn, entry Entry) (discord.Reply, error)
}

// An Entry is one player's place in a round of a contest.
type Entry struct {
	Slot string
	Day  score.Day
	// Admit is called before an attempt begins. It returns what Deal did, or refuses.
	Admit func() (puzzle string, err error)
}

// A TablePuzzle makes a Puzzle of a table's games.
type TablePuzzle[S TableState[S]] struct {
	Table Table[S]
	// New returns the state that every attempt begins with.
	New func(*Turn) (S, error)
	// Typed checks a command's options, and returns those that hold moves, if any.
	Typed func(t *Turn, begun bool) (Options, error)
	// Begin starts an attempt's clock.
	Begin func(t *Turn, state S, day score.Day)
}

// Deal implements Puzzle.
func (p TablePuzzle[S]) Deal(t *Turn) (string, error) {
	state, err := p.New(t)
	if err != nil {
		return "", err
	}
	encoded, err := json.Marshal(state)
	return string(encoded), err
}

// Enter implements Puzzle.
func (p TablePuzzle[S]) Enter(t *Turn, entry Entry) (discord.Reply, error) {
	slot, err := p.Table.slotNamed(t, entry.Slot, Private)
	if err != nil {
		return discord.Reply{}, err
	}
	typed, err := p.Typed(t, slot.Game != nil)
	switch {
	case err != nil:
		return discord.Reply{}, err
	case slot.Running() != nil:
		return p.Table.playAndPost(t, slot.Game, typed)
	case slot.Game != nil:
		return p.Table.Post(t, slot.Game)
	}
	puzzle, err := entry.Admit()
	var state S
	if err == nil {
		err = json.Unmarshal([]byte(puzzle), &state)
	}
	if err != nil {
		return discord.Reply{}, err
	}
	p.Begin(t, state, entry.Day)
	g := Start(t, p.Table.Command, state)
	slot.put(g)
	g.addMover() // Having seen the puzzle is having played it.
	return p.Table.Post(t, g)
}

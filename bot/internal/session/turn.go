package session

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/parlorbot/parlor/internal/store"
)

// A Turn is one try at a piece of work, such as a press or a job. Nothing that it does is stored until it is committed.
type Turn struct {
	// ID is also the id of the game that the turn starts, so a press that is delivered twice starts no second game.
	ID string
	// Place is where figures belong: a server's id, a group DM's, or "" in a DM with the bot.
	Place   string
	Channel string
	Now     time.Time // in UTC
	Random  *rand.Rand

	core  *Core
	ctx   context.Context
	games []*Game
	// vacated are the damaged games whose slots have gone to new ones.
	vacated     []store.Game
	writes      []store.Write
	hasJobs     bool
	afterCommit []func()
	// read holds what ReadOnce has read, by its key.
	read map[any]any
}

// Context ends with the turn's deadline.
func (t *Turn) Context() context.Context { return t.ctx }

// Write adds to the turn's commit. A game cannot call it, since a game must not import the store.
func (t *Turn) Write(writes ...store.Write) { t.writes = append(t.writes, writes...) }

// AfterCommit has a function called if the turn is committed.
func (t *Turn) AfterCommit(then func()) { t.afterCommit = append(t.afterCommit, then) }

// ReadOnce calls read once in a turn for each key, and from then on returns what that gave. A second
// read would not show the turn's own writes anyway, since they are not committed yet.
// As with a context's values, the key's type must be the caller's own. What is returned must not be changed.
func ReadOnce[K comparable, V any](t *Turn, key K, read func() (V, error)) (V, error) {
	value, known := t.read[key].(V)
	if known {
		return value, nil
	}
	value, err := read()
	if err != nil {
		return value, err
	}
	if t.read == nil {
		t.read = map[any]any{}
	}
	t.read[key] = value
	return value, nil
}

// Changed returns the games that the turn has changed so far.
func (t *Turn) Changed() []*Game {
	return slices.DeleteFunc(slices.Clone(t.games), func(g *Game) bool { return !g.isChanged() })
}

// HasWrites reports whether the turn has anything to store besides its games.
func (t *Turn) HasWrites() bool { return len(t.writes) > 0 }

func (t *Turn) gameWrites() (writes []store.Write) {
	for _, row := range t.vacated {
		writes = append(writes, store.SaveGame(row))
	}
	// A game that gives up its slot is saved before the one that takes it.
	slices.SortStableFunc(t.games, func(a, b *Game) int { return cmp.Compare(a.row.Slot, b.row.Slot) })
	for _, g := range t.games {
		writes = append(writes, g.write())
	}
	return writes
}

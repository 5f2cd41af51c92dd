// Package session is the core of the bot: a stored game with its seats, moves, log, outcome and jobs.
// It must import nothing of Discord, of a game or of a contest.
//
// All work happens in a Turn. It loads or starts games, and plays moves in them. The Core then tells the
// listeners of each outcome, and commits all that has changed, or nothing.
package session

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"runtime/debug"
	"time"

	"github.com/jonboulle/clockwork"

	"github.com/parlorbot/parlor/internal/store"
)

// Config is what a Core runs with.
type Config struct {
	Store  *store.Store
	Shard  store.Shard
	Log    *slog.Logger
	Clock  clockwork.Clock
	Random *rand.Rand // It must be safe for concurrent use.
	// Kinds reads the stored games of each kind.
	Kinds map[string]Decoder
	// Listeners hear of outcomes, by the kind of a game's owner. The one under "" hears of games without an owner.
	Listeners map[string]Listener
}

// A Core is safe for concurrent use.
type Core struct {
	config Config
	pool   *pool
	lanes  []lane
}

// New returns a core that is ready for turns. RunJobs starts its jobs.
func New(config Config) *Core { return &Core{config, newPool(), newLanes(config.Shard)} }

// Begin starts a turn. The id is that of the interaction that caused it, by which a game recognises
// a second delivery. A job's turn has "".
func (c *Core) Begin(ctx context.Context, id, place, channel string) *Turn {
	now := c.config.Clock.Now().UTC()
	return &Turn{ID: id, Place: place, Channel: channel, Now: now, Random: c.config.Random, core: c, ctx: ctx}
}

// Commit stores all that a turn has changed. After store.ErrConflict, the turn's work must be done again.
func (c *Core) Commit(t *Turn) error {
	if err := t.Settle(); err != nil {
		return err
	}
	err := c.config.Store.Commit(t.ctx, t.Now, append(t.gameWrites(), t.writes...)...)
	if errors.Is(err, store.ErrUnconfirmed) {
		err = c.confirm(t, err)
	}
	if err != nil {
		return err
	}
	if t.hasJobs {
		c.wakeLanes()
	}
	for _, then := range t.afterCommit {
		then()
	}
	return nil
}

const confirmEvery, confirmWithin = 250 * time.Millisecond, 10 * time.Second

var errNotCommitted = errors.New("the connection broke before the commit")

// confirm finds out how an unconfirmed commit went, from whether one of its games now knows the turn's id.
func (c *Core) confirm(t *Turn, unconfirmed error) error {
	changed := t.Changed()
	if len(changed) == 0 || t.ID == "" {
		return unconfirmed
	}
	ctx, cancel := context.WithTimeout(context.Background(), confirmWithin)
	defer cancel()
	for ctx.Err() == nil {
		time.Sleep(confirmEvery) // The server may still be at it.
		_, err := c.Begin(ctx, t.ID, t.Place, t.Channel).Load(changed[0].ID())
		switch {
		case errors.Is(err, ErrHandled):
			return nil
		case err == nil, errors.Is(err, ErrGone):
			return errNotCommitted
		}
	}
	return unconfirmed
}

// mostTries ends a loop of conflicts. Processes that really share a game need far fewer.
const mostTries = 50

// Retry runs work again while it fails with store.ErrConflict, up to mostTries. It returns a panic as an error.
func Retry(work func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	for range mostTries {
		err = work()
		if !errors.Is(err, store.ErrConflict) {
			break
		}
	}
	return err
}

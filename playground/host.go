package playground

import (
	"context"
	"io"
	"log/slog"
	"sync"
	"time"

	"github.com/jonboulle/clockwork"

	"github.com/parlorbot/parlor/bot"
	"github.com/parlorbot/parlor/internal/standin"
	"github.com/parlorbot/parlor/internal/store"
)

// jobPatience is how long a skip waits for a job to end. One that has failed never does.
const jobPatience = 6 * time.Second

// A host runs the bot, and can restart it or put its clock forward.
type host struct {
	settings bot.Config
	log      *slog.Logger
	discord  *standin.Discord
	clock    *clock
	restarts chan struct{}
	// busy makes skips and restarts take turns.
	busy sync.Mutex
}

// run returns when ctx ends or the bot fails.
func (h *host) run(ctx context.Context) error {
	for ctx.Err() == nil {
		life, stop := context.WithCancel(clockwork.AddToContext(ctx, h.clock))
		go func() {
			select {
			case <-h.restarts:
				stop()
			case <-life.Done():
			}
		}()
		err := bot.Run(life, h.settings, io.Discard, h.log)
		stop()
		if err != nil {
			return err
		}
	}
	return nil
}

// restart returns once the bot is back.
func (h *host) restart(ctx context.Context) error {
	h.busy.Lock()
	defer h.busy.Unlock()
	before := h.discord.Gateway().Identifies
	select {
	case h.restarts <- struct{}{}:
	case <-ctx.Done():
	}
	return h.awaitStart(ctx, before)
}

// awaitStart waits until the bot has connected once more than before, and has its commands.
func (h *host) awaitStart(ctx context.Context, before int) error {
	for h.discord.Gateway().Identifies == before || len(h.discord.Commands()) == 0 {
		if err := pause(ctx, tick); err != nil {
			return err
		}
	}
	return nil
}

// skip stops at each job on the way, so that it runs at its time, and those that it schedules do too.
func (h *host) skip(ctx context.Context, by time.Duration) error {
	h.busy.Lock()
	defer h.busy.Unlock()
	db, err := store.Connect(h.settings.Database)
	if err != nil {
		return err
	}
	defer db.Close() //nolint:errcheck // It has only been read.
	for end := h.clock.Now().Add(by); ; {
		next, err := h.awaitJobs(ctx, db)
		if err != nil {
			return err
		}
		if next.IsZero() || next.After(end) {
			return h.clock.jump(end)
		}
		if err := h.clock.jump(next); err != nil {
			return err
		}
	}
}

// awaitJobs lets those that are due run, and returns when the next one is.
func (h *host) awaitJobs(ctx context.Context, db *store.Store) (time.Time, error) {
	for began := time.Now(); ; {
		// A job that has scheduled itself anew no longer shows as running, though its edit may still be on the way.
		if err := pause(ctx, 2*tick); err != nil {
			return time.Time{}, err
		}
		next, running, err := db.Upcoming(ctx)
		due := !next.IsZero() && !next.After(h.clock.Now())
		if err != nil || !due && (!running || time.Since(began) > jobPatience) {
			return next, err
		}
	}
}

package engine

import (
	"cmp"
	"context"
	"errors"
	"sync"
	"sync/atomic"
	"time"

	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/locale"
	"github.com/parlorbot/parlor/internal/store"
	"github.com/parlorbot/parlor/internal/view"
)

const (
	// This process wakes for the jobs that it schedules. It looks this often for those that another has.
	pollEvery                = time.Second
	jobsAtOnce, choresAtOnce = 64, 16
	jobTimeout               = store.Lease / 2
	maxAttempts              = 20
)

// A lane runs so many of its jobs at once.
type lane struct {
	store.Lane
	atOnce int
	// changed wakes the loop that waits for the next job.
	changed chan struct{}
}

func newLanes(shard store.Shard) []lane {
	return []lane{
		{store.Lane{Shard: shard}, jobsAtOnce, make(chan struct{}, 1)},
		{store.Lane{Shard: shard, Chores: true}, choresAtOnce, make(chan struct{}, 1)},
	}
}

func (l lane) wake() {
	select {
	case l.changed <- struct{}{}:
	default:
	}
}

func (e *Engine) wakeJobs() {
	for _, l := range e.lanes {
		l.wake()
	}
}

// RunJobs runs the shard's jobs as they come due, until ctx ends. Each takes its turn among its channel's presses.
func (e *Engine) RunJobs(ctx context.Context, client *discord.Client) {
	var lanes sync.WaitGroup
	for _, l := range e.lanes {
		lanes.Go(func() { e.runLane(ctx, l, client) })
	}
	lanes.Wait()
}

func (e *Engine) runLane(ctx context.Context, l lane, client *discord.Client) {
	var running atomic.Int32
	for ctx.Err() == nil {
		jobs, wait, err := e.claimDue(ctx, l.Lane, l.atOnce-int(running.Load()))
		if err != nil && ctx.Err() == nil {
			e.Log.Error("cannot look for jobs, and will again", "error", err)
			wait = store.Lease
		}
		for _, job := range jobs {
			running.Add(1)
			queued := client.Enqueue(cmp.Or(job.Channel, "chore:"+job.Subject), func() {
				e.runJob(job, client)
				if running.Add(-1) == int32(l.atOnce/2) {
					l.wake()
				}
			})
			if !queued { // It is due again after its lease.
				running.Add(-1)
			}
		}
		if wait > 0 {
			timer := e.Clock.NewTimer(wait)
			select {
			case <-timer.Chan():
			case <-l.changed:
			case <-ctx.Done():
			}
			timer.Stop()
		}
	}
}

// claimDue also returns how long to wait before looking again.
func (e *Engine) claimDue(ctx context.Context, lane store.Lane, most int) ([]store.Job, time.Duration, error) {
	ctx, cancel := context.WithTimeout(ctx, jobTimeout)
	defer cancel()
	next, err := e.Store.NextDue(ctx, lane)
	switch now := e.Clock.Now(); {
	case errors.Is(err, store.ErrNotFound), err == nil && most == 0:
		return nil, pollEvery, nil
	case err != nil:
		return nil, 0, err
	case next.After(now):
		return nil, min(next.Sub(now), pollEvery), nil
	default:
		jobs, err := e.Store.Claim(ctx, now, lane, most)
		return jobs, 0, err
	}
}

func (e *Engine) runJob(job store.Job, client *discord.Client) {
	ctx, cancel := context.WithTimeout(context.Background(), jobTimeout)
	defer cancel()
	err := retrying(func() error { return e.attemptJob(ctx, job, client) })
	switch _, refused := errors.AsType[view.Note](err); {
	case err == nil, errors.Is(err, store.ErrJobGone), errors.Is(err, errOverloaded):
	case refused: // Its game is gone or damaged.
		e.finishJob(store.Finish(job))
	case job.Attempts >= maxAttempts:
		e.Log.Error("a job keeps failing, and is dropped", "command", job.Command, "job", job.Name, "error", err)
		e.finishJob(store.Finish(job))
	default:
		e.Log.Error("a job failed, and will run again", "command", job.Command, "job", job.Name, "error", err)
	}
}

func (e *Engine) turnFor(ctx context.Context, job store.Job) *Turn {
	return &Turn{
		Language: locale.Default, Place: job.Server, Channel: job.Channel,
		Now: e.Clock.Now().UTC(), Random: e.Random, engine: e, ctx: ctx,
	}
}

func (e *Engine) attemptJob(ctx context.Context, job store.Job, client *discord.Client) error {
	t, run := e.turnFor(ctx, job), e.command(job.Command).Job
	if run == nil {
		return ErrUnknownControl
	}
	message, err := run(t, view.ID{Command: job.Command, Game: job.Subject, Verb: job.Name})
	if err != nil {
		return err
	}
	writes, err := t.changes(discord.Reply{})
	if err != nil {
		return err
	}
	writes = append([]store.Write{store.Hold(job)}, writes...)
	if t.post != nil {
		if err := t.commit(writes); err != nil {
			return err
		}
		return e.sendPost(ctx, job, t.post, client)
	}
	t.putNames(message)
	token, err := e.Store.Token(ctx, t.Now, job.Subject)
	if message == nil || errors.Is(err, store.ErrNotFound) {
		return t.commit(append(writes, store.Finish(job)))
	}
	if err == nil {
		err = t.commit(writes)
	}
	if err != nil {
		return err
	}
	client.Edit(discord.Token(token), message, func(err error) {
		switch {
		case discord.IsGone(err):
			e.finishJob(store.Finish(job), store.DropToken(job.Subject, token))
		case err == nil, discord.IsFinal(err):
			e.finishJob(store.Finish(job))
		}
	})
	return nil
}

func (e *Engine) finishJob(writes ...store.Write) {
	ctx, cancel := context.WithTimeout(context.Background(), jobTimeout)
	defer cancel()
	if err := e.Store.Commit(ctx, e.Clock.Now(), writes...); err != nil {
		e.Log.Warn("cannot finish a job, so it will run again", "error", err)
	}
}

package engine

import (
	"context"
	"errors"
	"sync/atomic"
	"time"

	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/locale"
	"github.com/parlorbot/parlor/internal/store"
	"github.com/parlorbot/parlor/internal/view"
)

const (
	// This process wakes for the jobs that it schedules. It looks this often for those that another has.
	pollEvery   = time.Second
	jobsAtOnce  = 64
	jobTimeout  = store.Lease / 2
	maxAttempts = 20
)

// Schedule has the command's Job run at a time, in place of any job of that name that the game has.
func (g *Game[S]) Schedule(name string, at time.Time) {
	g.record.writes = append(g.record.writes, store.Schedule(g.job(name, at)))
	g.turn.scheduled = true
}

// Cancel drops the game's job of that name, if it has one.
func (g *Game[S]) Cancel(name string) {
	g.record.writes = append(g.record.writes, store.Cancel(g.job(name, time.Time{})))
}

func (g *Game[S]) job(name string, at time.Time) store.Job {
	row := g.record.row
	return store.Job{Command: row.Kind, Subject: row.ID, Name: name, Server: row.Server, Channel: g.turn.Channel, Due: at}
}

// KeepMessage makes the message of this turn's reply the one that the game's jobs
// edit. They can for a quarter of an hour.
func (g *Game[S]) KeepMessage() {
	g.record.keepToken, g.record.Editable = true, g.turn.Now.Add(discord.TokenLife-tokenMargin)
}

// EditableFor returns how much longer the game's jobs can edit its message.
func (g *Game[S]) EditableFor() time.Duration { return g.record.Editable.Sub(g.turn.Now) }

func (e *Engine) wakeJobs() {
	select {
	case e.jobsChanged <- struct{}{}:
	default:
	}
}

// RunJobs runs the shard's jobs as they come due, until ctx ends. Each takes its turn among its channel's presses.
func (e *Engine) RunJobs(ctx context.Context, client *discord.Client) {
	var running atomic.Int32
	for ctx.Err() == nil {
		jobs, wait, err := e.claimDue(ctx, jobsAtOnce-int(running.Load()))
		if err != nil && ctx.Err() == nil {
			e.Log.Error("cannot look for jobs, and will again", "error", err)
			wait = store.Lease
		}
		for _, job := range jobs {
			running.Add(1)
			queued := client.Enqueue(job.Channel, func() {
				e.runJob(job, client)
				if running.Add(-1) == jobsAtOnce/2 {
					e.wakeJobs()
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
			case <-e.jobsChanged:
			case <-ctx.Done():
			}
			timer.Stop()
		}
	}
}

// claimDue also returns how long to wait before looking again.
func (e *Engine) claimDue(ctx context.Context, most int) ([]store.Job, time.Duration, error) {
	ctx, cancel := context.WithTimeout(ctx, jobTimeout)
	defer cancel()
	next, err := e.Store.NextDue(ctx, e.Shard)
	switch now := e.Clock.Now(); {
	case errors.Is(err, store.ErrNotFound), err == nil && most == 0:
		return nil, pollEvery, nil
	case err != nil:
		return nil, 0, err
	case next.After(now):
		return nil, min(next.Sub(now), pollEvery), nil
	default:
		jobs, err := e.Store.Claim(ctx, now, e.Shard, most)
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

func (e *Engine) attemptJob(ctx context.Context, job store.Job, client *discord.Client) error {
	t := &Turn{
		Language: locale.Default, Server: job.Server, Channel: job.Channel,
		Now: e.Clock.Now().UTC(), Random: e.Random, engine: e, ctx: ctx,
	}
	run := e.command(job.Command).Job
	if run == nil {
		return ErrUnknownControl
	}
	message, err := run(t, view.ID{Command: job.Command, Game: job.Subject, Verb: job.Name})
	if err != nil {
		return err
	}
	writes := append([]store.Write{store.Hold(job)}, t.changes(discord.Reply{})...)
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

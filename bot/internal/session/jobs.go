package session

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"
	"time"

	"github.com/parlorbot/parlor/internal/store"
)

// Schedule has a job run at its time, in place of any with its subject and name.
func (t *Turn) Schedule(job store.Job) {
	t.Write(store.Schedule(job))
	t.hasJobs = true
}

// Request asks for a job as store.Request does: many requests make one run, at the earliest of their times.
func (t *Turn) Request(job store.Job) {
	t.Write(store.Request(job))
	t.hasJobs = true
}

// Schedule has the game's job of that name run at a time, in place of any that it has.
func (g *Game) Schedule(name string, at time.Time) { g.turn.Schedule(g.job(name, at)) }

// Request asks for the game's job of that name, as Turn.Request does.
func (g *Game) Request(name string, by time.Time) { g.turn.Request(g.job(name, by)) }

// Cancel drops the game's job of that name, if it has one.
func (g *Game) Cancel(name string) { g.turn.Write(store.Cancel(g.job(name, time.Time{}))) }

func (g *Game) job(name string, due time.Time) store.Job {
	return store.Job{
		Command: g.Kind(), Subject: g.ID(), Name: name, Server: g.Place(), Channel: g.turn.Channel, Due: due,
	}
}

const (
	// A process wakes for the jobs that it schedules itself. It looks this often for those of another.
	pollEvery                = time.Second
	jobsAtOnce, choresAtOnce = 64, 16
)

// JobTimeout bounds one try at a job, well within its lease.
const JobTimeout = store.Lease / 2

// A lane claims the jobs of one store.Lane, and runs at most atOnce of them at a time.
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

func (c *Core) wakeLanes() {
	for _, l := range c.lanes {
		l.wake()
	}
}

// RunJobs claims the shard's jobs as they come due, until ctx ends. It gives each to start, which must not wait
// for the job, and must call done when it has run. A job that nothing finishes is due again after its lease.
func (c *Core) RunJobs(ctx context.Context, start func(job store.Job, done func())) {
	var lanes sync.WaitGroup
	for _, l := range c.lanes {
		lanes.Go(func() { c.runLane(ctx, l, start) })
	}
	lanes.Wait()
}

func (c *Core) runLane(ctx context.Context, l lane, start func(job store.Job, done func())) {
	var running atomic.Int32
	done := func() {
		// Waking for each job that ends would claim them one by one.
		if int(running.Add(-1)) == l.atOnce/2 {
			l.wake()
		}
	}
	for ctx.Err() == nil {
		jobs, wait, err := c.claimDue(ctx, l.Lane, l.atOnce-int(running.Load()))
		if err != nil && ctx.Err() == nil {
			c.config.Log.Error("cannot look for jobs, and will again", "error", err)
			wait = store.Lease
		}
		for _, job := range jobs {
			running.Add(1)
			start(job, done)
		}
		c.sleep(ctx, l, wait)
	}
}

func (c *Core) sleep(ctx context.Context, l lane, wait time.Duration) {
	if wait == 0 {
		return
	}
	timer := c.config.Clock.NewTimer(wait)
	defer timer.Stop()
	select {
	case <-timer.Chan():
	case <-l.changed:
	case <-ctx.Done():
	}
}

// claimDue claims up to most of the jobs that are due, and returns how long to wait before looking again.
func (c *Core) claimDue(ctx context.Context, lane store.Lane, most int) ([]store.Job, time.Duration, error) {
	ctx, cancel := context.WithTimeout(ctx, JobTimeout)
	defer cancel()
	next, err := c.config.Store.NextDue(ctx, lane)
	now := c.config.Clock.Now()
	switch {
	case errors.Is(err, store.ErrNotFound), err == nil && most == 0:
		return nil, pollEvery, nil
	case err != nil:
		return nil, 0, err
	case next.After(now):
		return nil, min(next.Sub(now), pollEvery), nil
	}
	jobs, err := c.config.Store.Claim(ctx, now, lane, most)
	return jobs, 0, err
}

// BeginJob starts a turn that can be committed only while its claim on a job stands.
func (c *Core) BeginJob(ctx context.Context, job store.Job) *Turn {
	t := c.Begin(ctx, "", job.Server, job.Channel)
	t.Write(store.Hold(job))
	return t
}

// Finish ends a claimed job with the turn's commit, so what the turn changes is changed once.
func (t *Turn) Finish(job store.Job) {
	t.Write(store.Finish(job))
	t.hasJobs = true // A job that was requested while it ran is now due again.
}

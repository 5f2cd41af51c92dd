package session

import (
	"context"
	"strconv"
	"sync"
	"testing"
	"time"

	"github.com/jonboulle/clockwork"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/parlorbot/parlor/internal/playtest"
	"github.com/parlorbot/parlor/internal/store"
)

// A run is a job that a core has started.
type run struct {
	store.Job
	done func()
}

// simulate runs a test in simulated time, which the rig's core then goes by.
func simulate(t *testing.T, test func(*testing.T, *rig)) {
	playtest.Simulate(t, func(t *testing.T) {
		r := newRigOn(t, playtest.SQLite(t))
		r.config.Clock = clockwork.NewRealClock()
		test(t, r)
	})
}

// runJobs runs a core's until the test ends. What it returns lets time pass, and gives the jobs begun meanwhile.
func runJobs(t *testing.T, core *Core) (after func(time.Duration) []run) {
	ctx, stop := context.WithCancel(t.Context())
	started := make(chan run, 1000)
	var running sync.WaitGroup
	running.Go(func() { core.RunJobs(ctx, func(job store.Job, done func()) { started <- run{job, done} }) })
	t.Cleanup(running.Wait)
	t.Cleanup(stop)
	playtest.Settle()
	return func(wait time.Duration) (runs []run) {
		time.Sleep(wait)
		playtest.Settle()
		for len(started) > 0 {
			runs = append(runs, <-started)
		}
		return runs
	}
}

func (r *rig) finish(job store.Job) {
	turn := r.BeginJob(r.t.Context(), job)
	turn.Finish(job)
	r.commit(turn)
}

func TestAGamesJobsRunWhenTheyAreDue(t *testing.T) {
	simulate(t, func(t *testing.T, r *rig) {
		after, g := runJobs(t, r.Core), r.begin()
		g.Schedule("tick", afterNoon(100*time.Millisecond))
		g.Schedule("tick", afterNoon(300*time.Millisecond))
		g.Schedule("tock", afterNoon(0))
		g.Cancel("tock")
		r.commit(g.turn)
		assert.Empty(t, after(299*time.Millisecond))
		runs := after(time.Millisecond)
		require.Len(t, runs, 1)
		job := runs[0].Job
		assert.Equal(t, []string{kind, g.ID(), "tick", "1", "lobby"},
			[]string{job.Command, job.Subject, job.Name, job.Server, job.Channel})
		r.finish(job)
		assert.Empty(t, after(time.Minute))
		assert.Empty(t, r.log.String())
	})
}

func TestRequestsMakeOneRunAndOneMoreIfTheyCameDuringIt(t *testing.T) {
	simulate(t, func(t *testing.T, r *rig) {
		after, id := runJobs(t, r.Core), r.start()
		request := func() {
			g := r.load(id)
			g.Request("draw", afterNoon(0))
			g.Request("draw", afterNoon(time.Hour))
			r.commit(g.turn)
		}
		request()
		runs := after(0)
		require.Len(t, runs, 1)
		request()
		assert.Empty(t, after(0))
		r.finish(runs[0].Job)
		assert.Len(t, after(0), 1)
	})
}

func TestAJobThatTwoProcessesTryChangesItsGameOnce(t *testing.T) {
	simulate(t, func(t *testing.T, r *rig) {
		here, there, g := runJobs(t, r.Core), runJobs(t, New(r.config)), r.begin()
		g.Schedule("tick", afterNoon(0))
		r.commit(g.turn)
		slow := append(here(pollEvery), there(0)...)
		require.Len(t, slow, 1, "one process has the claim")
		next := append(here(store.Lease), there(0)...)
		require.Len(t, next, 1, "the claim has lapsed")
		tick := func(job store.Job) error {
			turn := r.BeginJob(t.Context(), job)
			loaded, err := turn.Load(job.Subject)
			require.NoError(t, err)
			require.NoError(t, Play(loaded, Parlor, add(1)))
			turn.Finish(job)
			return r.Commit(turn)
		}
		require.ErrorIs(t, tick(slow[0].Job), store.ErrJobGone)
		require.NoError(t, tick(next[0].Job))
		require.ErrorIs(t, tick(next[0].Job), store.ErrJobGone)
		assert.Equal(t, 1, sumOf(r.load(g.ID())))
	})
}

func TestAnotherProcesssJobIsFoundWithinASecond(t *testing.T) {
	simulate(t, func(t *testing.T, r *rig) {
		after := runJobs(t, New(r.config))
		for _, name := range []string{"while it has none", "while it waits for a later one"} {
			g := r.begin()
			g.Schedule(name, afterNoon(0))
			r.commit(g.turn)
			assert.Len(t, after(pollEvery), 1, name)
		}
	})
}

func TestChoresAreBoundedAndHoldUpNoGame(t *testing.T) {
	simulate(t, func(t *testing.T, r *rig) {
		after, g := runJobs(t, r.Core), r.begin()
		for i := range 3 * choresAtOnce {
			g.turn.Schedule(store.Job{Subject: strconv.Itoa(i), Due: afterNoon(0)})
		}
		r.commit(g.turn)
		chores := after(0)
		require.Len(t, chores, choresAtOnce)
		g = r.load(g.ID())
		g.Schedule("tick", afterNoon(0))
		r.commit(g.turn)
		require.Len(t, after(0), 1)

		for _, chore := range chores[:choresAtOnce/2] {
			assert.Empty(t, after(0), "they are not claimed one by one")
			chore.done()
		}
		assert.Len(t, after(0), choresAtOnce/2)
	})
}

func TestJobsOutlastADatabaseThatCannotBeRead(t *testing.T) {
	simulate(t, func(t *testing.T, r *rig) {
		g := r.begin()
		g.Schedule("tick", afterNoon(0))
		r.commit(g.turn)
		r.exec(`ALTER TABLE jobs RENAME TO elsewhere`)
		after := runJobs(t, r.Core)
		assert.Contains(t, r.log.String(), "cannot look for jobs")
		r.exec(`ALTER TABLE elsewhere RENAME TO jobs`)
		assert.Empty(t, after(store.Lease/2), "it does not flood the log")
		assert.Len(t, after(store.Lease/2), 1)
	})
}

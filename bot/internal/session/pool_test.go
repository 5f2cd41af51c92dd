package session

import (
	"context"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
)

func TestThePoolBoundsWorkAndEndsItWithItsDeadline(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		core, start := New(Config{}), time.Now()
		workers := cap(core.pool.working)
		var begun, refusedAtOnce atomic.Int32
		var all sync.WaitGroup
		for range workers + mostWaiting + 10 {
			all.Go(func() {
				ctx, cancel := context.WithTimeout(t.Context(), time.Second)
				defer cancel()
				err := (&Turn{core: core, ctx: ctx}).Compute(func(ctx context.Context) error {
					begun.Add(1)
					<-ctx.Done()
					time.Sleep(time.Millisecond)
					return ctx.Err()
				})
				assert.ErrorIs(t, err, ErrOverloaded) //nolint:testifylint // Only the test's own goroutine may stop it.
				if time.Since(start) == 0 {
					refusedAtOnce.Add(1)
				}
			})
		}
		all.Wait()
		assert.EqualValues(t, workers, begun.Load(), "what has expired while it waited is not begun")
		assert.EqualValues(t, 10, refusedAtOnce.Load())
		assert.Equal(t, time.Second-timeToCommit+time.Millisecond, time.Since(start))
	})
}

func TestThePoolTakesWorkWithoutEndAndPassesItsErrorOn(t *testing.T) {
	turn := &Turn{core: New(Config{}), ctx: t.Context()}
	for range 2 * (mostWorkers + mostWaiting) {
		assert.Equal(t, assert.AnError, turn.Compute(func(context.Context) error { return assert.AnError }))
	}
}

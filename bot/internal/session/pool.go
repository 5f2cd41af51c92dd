package session

import (
	"context"
	"errors"
	"runtime"
	"time"
)

const (
	// A hint on a very tangled board holds some 20 MiB, so more cores get no more workers than this.
	mostWorkers = 4
	mostWaiting = 64
	// Work ends this long before the turn's deadline, which leaves time to store what it found.
	timeToCommit = 200 * time.Millisecond
)

// ErrOverloaded means that costly work could not be done in time. It refuses a press, and puts a job off.
var ErrOverloaded = errors.New("the pool is full")

// A pool bounds the costly work that runs at once, and the work that waits for it.
type pool struct{ admitted, working chan struct{} }

func newPool() *pool {
	workers := min(runtime.GOMAXPROCS(0), mostWorkers)
	return &pool{make(chan struct{}, workers+mostWaiting), make(chan struct{}, workers)}
}

// Compute runs work that may take more than a millisecond, such as dealing, odds and hints.
// It refuses if the pool is full or the time runs out. Long work must end when its context does.
func (t *Turn) Compute(work func(context.Context) error) error {
	ctx := t.ctx
	if deadline, ok := ctx.Deadline(); ok {
		var cancel func()
		ctx, cancel = context.WithDeadline(ctx, deadline.Add(-timeToCommit))
		defer cancel()
	}
	err := t.core.pool.run(ctx, work)
	if errors.Is(err, context.DeadlineExceeded) {
		return ErrOverloaded
	}
	return err
}

func (p *pool) run(ctx context.Context, work func(context.Context) error) error {
	select {
	case p.admitted <- struct{}{}:
		defer func() { <-p.admitted }()
	default:
		return ErrOverloaded
	}
	select {
	case p.working <- struct{}{}:
		defer func() { <-p.working }()
	case <-ctx.Done():
	}
	if ctx.Err() != nil {
		return ctx.Err()
	}
	return work(ctx)
}

package playground

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"
	"sync"
	"time"

	"github.com/jonboulle/clockwork"
)

// tick is how finely the clock follows the real one.
const tick = 20 * time.Millisecond

// A clock runs as the real one does, and can be put forward, which fires its timers too.
type clock struct {
	*clockwork.FakeClock
	// file keeps the lead for the next run, whose database must not be from the future.
	file string

	mu   sync.Mutex
	lead time.Duration // over the real clock
}

func openClock(file string) (*clock, error) {
	c := &clock{file: file}
	kept, err := os.ReadFile(file)
	if err == nil {
		c.lead, err = time.ParseDuration(strings.TrimSpace(string(kept)))
	}
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("cannot read %s (%w): delete it, and the clock is the real one again", file, err)
	}
	c.FakeClock = clockwork.NewFakeClockAt(time.Now().Add(c.lead))
	return c, nil
}

// run keeps the clock going until ctx ends.
func (c *clock) run(ctx context.Context) {
	for pause(ctx, tick) == nil {
		c.mu.Lock()
		c.catchUp()
		c.mu.Unlock()
	}
}

func (c *clock) catchUp() { c.Advance(max(0, c.Until(time.Now().Add(c.lead)))) }

// jump does nothing for a time that has passed.
func (c *clock) jump(to time.Time) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.lead = max(c.lead, time.Until(to))
	c.catchUp()
	return os.WriteFile(c.file, []byte(c.lead.String()+"\n"), 0o600)
}

// pause waits in real time.
func pause(ctx context.Context, d time.Duration) error {
	select {
	case <-time.After(d):
	case <-ctx.Done():
	}
	return ctx.Err()
}

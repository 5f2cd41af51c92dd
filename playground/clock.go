package playground

import (
	"cmp"
	"sync/atomic"
	"time"

	"github.com/jonboulle/clockwork"
)

// A clock runs as the real one does, and can be put forward. Its timers stay real:
// the bot looks for due jobs every second.
type clock struct {
	clockwork.Clock
	ahead atomic.Int64
}

func newClock() *clock { return &clock{Clock: clockwork.NewRealClock()} }

func (c *clock) Now() time.Time { return time.Now().Add(time.Duration(c.ahead.Load())) }

func (c *clock) Since(t time.Time) time.Duration { return c.Now().Sub(t) }

func (c *clock) Until(t time.Time) time.Duration { return t.Sub(c.Now()) }

// skip moves on by some minutes or, with none, to the next midnight UTC.
func (c *clock) skip(minutes uint8) {
	const day = 24 * time.Hour
	c.ahead.Add(int64(cmp.Or(time.Duration(minutes)*time.Minute, c.Until(c.Now().Truncate(day).Add(day)))))
}

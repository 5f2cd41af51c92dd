package discord

import (
	"sync"
	"time"
)

// discordEpoch is the time from which ids count.
var discordEpoch = time.Date(2015, 1, 1, 0, 0, 0, 0, time.UTC)

func sinceEpoch(id uint64) time.Duration { return time.Duration(id>>22) * time.Millisecond }

// ages tells when an interaction was made, on this process's monotonic clock.
//
// An id holds that time by Discord's clock, and the host's may be wrong by any
// amount. So the interaction that took the least time to arrive counts as having taken none.
type ages struct {
	mu sync.Mutex
	// epoch is discordEpoch on our clock.
	epoch time.Time
	// measured is false while epoch rests only on a Date header, which is cut to whole seconds.
	measured bool
}

// estimate serves until an interaction arrives that is no replay.
func (a *ages) estimate(discordTime time.Time) {
	a.mu.Lock()
	defer a.mu.Unlock()
	if !a.measured {
		a.epoch = time.Now().Add(-discordTime.Sub(discordEpoch))
	}
}

func (a *ages) created(in *Interaction, replayed bool) time.Time {
	a.mu.Lock()
	defer a.mu.Unlock()
	epoch := in.received.Add(-sinceEpoch(in.ID))
	if a.epoch.IsZero() || epoch.Before(a.epoch) || !a.measured && !replayed {
		a.epoch, a.measured = epoch, !replayed
	}
	return a.epoch.Add(sinceEpoch(in.ID))
}

// misjudged takes note that Discord accepted the answer to an interaction which
// seemed too old. The two clocks may have drifted apart.
func (a *ages) misjudged(in *Interaction) {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.epoch = in.received.Add(-sinceEpoch(in.ID))
}

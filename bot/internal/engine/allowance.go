package engine

import (
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/time/rate"

	"github.com/parlorbot/parlor/internal/view"
)

// What one user may do. It is far above real play.
const (
	interactionsAtOnce, interactionEvery = 200, 50 * time.Millisecond
	startsAtOnce, startEvery             = 60, 2 * time.Second
	// Whoever floods is always among the most recent users.
	usersWatched = 2048
)

// An allowance is how often each user may do something.
type allowance struct {
	atOnce int
	every  time.Duration
	users  *lru.Cache[string, *rate.Limiter]
}

func newAllowance(atOnce int, every time.Duration) *allowance {
	return &allowance{atOnce, every, newCache[string, *rate.Limiter]()}
}

func (a *allowance) spend(user string, now time.Time) bool {
	limiter, known := a.users.Get(user)
	if !known {
		limiter = rate.NewLimiter(rate.Every(a.every), a.atOnce)
		a.users.Add(user, limiter)
	}
	return limiter.AllowN(now, 1)
}

// CheckStart refuses a user who starts games in a loop. Call it before the work of dealing one.
func (t *Turn) CheckStart() error {
	if !t.engine.starts.spend(string(t.User), t.Now) {
		return view.Refuse("trouble.starts")
	}
	return nil
}

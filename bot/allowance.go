package bot

import (
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/time/rate"

	"github.com/parlorbot/parlor/internal/view"
)

const (
	interactionsAtOnce, interactionEvery = 200, 50 * time.Millisecond
	startsAtOnce, startEvery             = 60, 2 * time.Second
	// Whoever floods is always among the most recent users.
	usersWatched = 2048
)

var errTooFast = view.Refuse("trouble.fast")

// An allowance is how often each user may do something.
type allowance struct {
	atOnce int
	every  time.Duration
	users  *lru.Cache[string, *rate.Limiter]
}

func newAllowance(atOnce int, every time.Duration) *allowance {
	users, _ := lru.New[string, *rate.Limiter](usersWatched) // It only refuses a size below 1.
	return &allowance{atOnce, every, users}
}

func (a *allowance) spend(user string, now time.Time) bool {
	limiter, known := a.users.Get(user)
	if !known {
		limiter = rate.NewLimiter(rate.Every(a.every), a.atOnce)
		a.users.Add(user, limiter)
	}
	return limiter.AllowN(now, 1)
}

// mayStart is asked before the work of starting a game.
func (t *turn) mayStart() error {
	if !t.starts.spend(t.in.User, t.now) {
		return view.Refuse("trouble.starts")
	}
	return nil
}

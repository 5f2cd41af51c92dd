package router

import (
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"

	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/view"
)

const (
	// These allowances are far above real play.
	interactionsAtOnce, interactionEvery = 200, 50 * time.Millisecond
	startsAtOnce, startEvery             = 60, 2 * time.Second

	// Whoever floods is always among the most recent users.
	usersCached, userCachedFor = 2048, 15 * time.Minute

	// repeatWithin is how soon the same thing again is taken for a slip, or for impatience.
	repeatWithin = 5 * time.Second
)

// A user is what the router remembers of somebody who has been active lately. None of it is stored.
type user struct {
	interactions, starts *rate.Limiter
	lastAction           atomic.Pointer[action]
	refusedForm          atomic.Pointer[refusedForm]
}

func (rt *Router) user(id view.User) *user {
	u, known := rt.users.Get(id)
	if !known {
		u = &user{
			interactions: rate.NewLimiter(rate.Every(interactionEvery), interactionsAtOnce),
			starts:       rate.NewLimiter(rate.Every(startEvery), startsAtOnce),
		}
	}
	rt.users.Add(id, u) // Their time in the cache counts from now.
	return u
}

// CheckStart refuses a user who starts games in a loop. Call it before the work of dealing one.
func (r *Request) CheckStart() error {
	if !r.router.user(r.User).starts.AllowN(r.Now, 1) {
		return view.Refuse("trouble.starts")
	}
	return nil
}

// An action is an interaction that was not refused.
type action struct {
	interaction uint64
	gesture     discord.Gesture
	// played says that it changed what is stored, and sent that it sent a public message.
	played, sent bool
}

// repeats reports whether the request would do again what its user has just done. People press
// a button twice on purpose, so a press repeats only if it would send a second public message.
func (r *Request) repeats(reply discord.Reply, plays bool) bool {
	last := r.router.user(r.User).lastAction.Load()
	if last == nil || r.in.Since(last.interaction) >= repeatWithin || last.gesture != r.in.Gesture() {
		return false
	}
	if r.Is(discord.Press) {
		return last.sent && sendsInPublic(reply)
	}
	return last.played && plays
}

func (r *Request) remember(reply discord.Reply, played bool) {
	r.router.user(r.User).lastAction.Store(&action{r.in.ID, r.in.Gesture(), played, sendsInPublic(reply)})
}

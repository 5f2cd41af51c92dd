package engine

import (
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/view"
)

// repeatWithin is how soon the same thing again is taken for a slip, or for impatience.
const repeatWithin = 5 * time.Second

var errRepeated = view.Refuse("trouble.repeated")

// A deed is the last thing that a user did.
type deed struct {
	interaction uint64
	gesture     discord.Gesture
	// changed says that it changed what is stored, and posted that it posted in public.
	changed, posted bool
}

func newCache[K comparable, V any]() *lru.Cache[K, V] {
	cache, _ := lru.New[K, V](usersWatched) // It only refuses a size below 1.
	return cache
}

// repeats reports whether the turn would do again what its user has just done. People
// press a button twice on purpose, so a press repeats only if it would post twice.
func (t *Turn) repeats(reply discord.Reply, changes bool) bool {
	last, known := t.engine.deeds.Get(t.User)
	if !known || t.in.Since(last.interaction) >= repeatWithin || last.gesture != t.in.Gesture() {
		return false
	}
	if t.Is(discord.Press) {
		return last.posted && postsInPublic(reply)
	}
	return last.changed && changes
}

func (t *Turn) remember(reply discord.Reply, changed bool) {
	t.engine.deeds.Add(t.User, deed{t.in.ID, t.in.Gesture(), changed, postsInPublic(reply)})
}

func postsInPublic(reply discord.Reply) bool { return reply.Send != nil && !reply.Send.Private }

// Once reports whether the control is used for the first time. It is for those without a game that could remember, and forgets at a restart.
func (t *Turn) Once() bool {
	control := t.in.Control()
	t.committed = append(t.committed, func() { t.engine.used.Add(control, struct{}{}) })
	return !t.engine.used.Contains(control)
}

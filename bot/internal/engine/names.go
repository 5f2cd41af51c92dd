package engine

import (
	"slices"
	"time"

	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/store"
	"github.com/parlorbot/parlor/internal/view"
	"github.com/parlorbot/parlor/render"
)

// A name is stored again after this long, in case another shard has forgotten its user meanwhile.
const nameTrusted = 10 * time.Minute

// A storedName is one that this process has written.
type storedName struct {
	place, name string
	at          time.Time
}

// nameChanges stores the names of the user and of those whom they have seated. A
// turn that changes nothing else only refreshes a name that is stored already.
func (t *Turn) nameChanges(plays bool) (writes []store.Write) {
	for user, name := range t.in.Names {
		seated := slices.ContainsFunc(t.games, func(r *record) bool { return slices.Contains(r.row.Players, user) })
		last, _ := t.engine.names.Get(user)
		current := last.place == t.Place && last.name == name && t.Now.Sub(last.at) < nameTrusted
		if name == "" || current || user != string(t.User) && !seated {
			continue
		}
		if !plays {
			if stored, _ := t.engine.Store.Names(t.ctx, t.Place, user); stored[user] == "" || stored[user] == name {
				continue
			}
		}
		writes = append(writes, store.SetName(store.Member{Place: t.Place, User: user}, name))
		t.committed = append(t.committed, func() { t.engine.names.Add(user, storedName{t.Place, name, t.Now}) })
	}
	return writes
}

// Forget deletes all that is stored of the user.
func (t *Turn) Forget() {
	delete(t.in.Names, string(t.User))
	t.engine.names.Remove(string(t.User))
	t.Write(store.Forget(string(t.User)))
}

// putNames replaces mentions with names: Discord shows a raw id for a user whom the reader's client has not cached.
func (t *Turn) putNames(messages ...*discord.Message) {
	for _, message := range messages {
		render.PutNames(message, func(user view.User) string {
			if t.in != nil && t.in.Names[string(user)] != "" {
				return t.in.Names[string(user)]
			}
			names, _ := t.engine.Store.Names(t.ctx, t.Place, string(user)) // Without one, the mention stays.
			return names[string(user)]
		})
	}
}

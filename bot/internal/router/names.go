package router

import (
	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/store"
	"github.com/parlorbot/parlor/internal/view"
	"github.com/parlorbot/parlor/render"
)

// putNames replaces mentions with names: Discord shows a raw id for a user whom the reader's client has not cached.
func (r *Request) putNames(messages ...*discord.Message) {
	var mentioned []string
	for _, message := range messages {
		render.PutNames(message, func(user view.User) string {
			name := r.in.Names[string(user)]
			if name == "" {
				mentioned = append(mentioned, string(user))
			}
			return name
		})
	}
	if len(mentioned) == 0 {
		return
	}
	names := r.storedNames(mentioned)
	for _, message := range messages {
		render.PutNames(message, func(user view.User) string { return names[string(user)] })
	}
}

// storedNames takes one query at most. If that fails, the names are missing, and the mentions stay.
func (r *Request) storedNames(users []string) map[string]string {
	names := map[string]string{}
	var uncached []string
	for _, user := range users {
		name, cached := r.router.names.Get(store.Member{Place: r.Place, User: user})
		names[user] = name
		if !cached {
			uncached = append(uncached, user)
		}
	}
	if len(uncached) > 0 {
		stored, _ := r.router.config.Store.Names(r.Context(), r.Place, uncached...)
		for user, name := range stored {
			names[user] = name
			r.router.names.Add(store.Member{Place: r.Place, User: user}, name)
		}
	}
	return names
}

// storeName stores the user's own name, and nobody else's: one who was only challenged has not chosen to play.
// A request that plays nothing only refreshes a name that is stored already.
func (r *Request) storeName(plays bool) {
	user := string(r.User)
	member, name := store.Member{Place: r.Place, User: user}, r.in.Names[user]
	cached, _ := r.router.names.Get(member)
	if name == "" || name == cached {
		return
	}
	if !plays {
		stored := r.storedNames([]string{user})[user]
		if stored == "" || stored == name {
			return
		}
	}
	r.Write(store.SetName(member, name))
	if r.in.ServerInstalled && !r.in.BotInServer {
		r.Write(store.NoteCommandsOnly(r.Place))
	}
	r.AfterCommit(func() { r.router.names.Add(member, name) })
}

// ForgetName keeps the request from storing its user's name, and drops the copies that are cached.
func (r *Request) ForgetName() {
	delete(r.in.Names, string(r.User))
	r.AfterCommit(r.router.names.Clear) // The cache has the user under each of their places.
}

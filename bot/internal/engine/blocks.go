package engine

import (
	"slices"

	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/store"
	"github.com/parlorbot/parlor/internal/view"
)

// CheckBlock refuses a user whom a moderator has blocked here.
func (t *Turn) CheckBlock() error {
	if t.in == nil || t.in.Server == "" {
		return nil
	}
	member := store.Member{Place: t.Place, User: string(t.User)}
	blocked, known := t.engine.blocked.Get(member)
	if !known {
		all, err := t.engine.Store.Blocked(t.ctx, t.Place)
		if err != nil {
			return err
		}
		blocked = slices.Contains(all, member.User)
		t.engine.blocked.Add(member, blocked)
	}
	if blocked {
		return view.Refuse("trouble.player_blocked")
	}
	return nil
}

// SetBlock blocks a player from this server's shared games, matches and lists, or lifts that.
func (t *Turn) SetBlock(user view.User, blocked bool) {
	member := store.Member{Place: t.Place, User: string(user)}
	t.Write(store.SetBlock(member, blocked))
	t.committed = append(t.committed, func() { t.engine.blocked.Add(member, blocked) })
}

// checkShared keeps a blocked user from changing or posting what others see.
func (t *Turn) checkShared(reply discord.Reply) error {
	if postsInPublic(reply) || slices.ContainsFunc(t.games, func(r *record) bool { return r.changed && !r.row.Private }) {
		return t.CheckBlock()
	}
	return nil
}

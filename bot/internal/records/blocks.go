package records

import (
	"context"

	"github.com/parlorbot/parlor/bot/internal/session"
	"github.com/parlorbot/parlor/internal/store"
)

// Blocked returns the users who are blocked from a server's shared games, matches and lists.
// A change that another process has made shows within a minute.
func (r *Records) Blocked(ctx context.Context, server string) ([]string, error) {
	users, cached := r.blocked.Get(server)
	if cached || server == "" {
		return users, nil
	}
	users, err := r.db.Blocked(ctx, server)
	if err == nil {
		r.blocked.Add(server, users)
	}
	return users, err
}

// SetBlock blocks a user in the turn's place, or lifts that.
func (r *Records) SetBlock(t *session.Turn, user string, blocked bool) {
	t.Write(store.SetBlock(store.Member{Place: t.Place, User: user}, blocked))
	t.AfterCommit(func() { r.blocked.Remove(t.Place) })
}

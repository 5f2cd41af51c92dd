package records

import (
	"context"

	"github.com/parlorbot/parlor/bot/internal/session"
	"github.com/parlorbot/parlor/internal/store"
)

// A Place is where figures belong, with what its managers have set. Only a server has settings and blocks.
type Place struct {
	store.Settings
	// Blocked users are kept out of its shared games, matches and lists.
	Blocked []string
}

// Place returns a copy that must not be changed. A change that another process has made shows within a minute.
func (r *Records) Place(ctx context.Context, id string) (Place, error) {
	place, cached := r.places.Get(id)
	if cached || id == "" {
		return place, nil
	}
	place, err := r.FreshPlace(ctx, id)
	if err == nil {
		r.places.Add(id, place)
	}
	return place, err
}

// FreshPlace reads a place from the database, so that its settings can be changed and saved.
func (r *Records) FreshPlace(ctx context.Context, id string) (Place, error) {
	settings, blocked, err := r.db.Server(ctx, id)
	return Place{settings, blocked}, err
}

// Blocked returns the users who are blocked in a place.
func (r *Records) Blocked(ctx context.Context, id string) ([]string, error) {
	place, err := r.Place(ctx, id)
	return place.Blocked, err
}

// SetBlock blocks a user in the turn's place, or lifts that.
func (r *Records) SetBlock(t *session.Turn, user string, blocked bool) {
	r.changePlace(t, store.SetBlock(store.Member{Place: t.Place, User: user}, blocked))
}

// SaveSettings stores the settings of the turn's place.
func (r *Records) SaveSettings(t *session.Turn, place Place) {
	r.changePlace(t, store.SaveSettings(t.Place, place.Settings))
}

func (r *Records) changePlace(t *session.Turn, write store.Write) {
	t.Write(write)
	t.AfterCommit(func() { r.places.Remove(t.Place) })
}

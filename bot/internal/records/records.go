// Package records says what the outcome of a game is worth, and keeps the lists and the blocks.
// It knows no game and nothing of Discord.
package records

import (
	"context"

	"github.com/parlorbot/parlor/internal/cache"
	"github.com/parlorbot/parlor/internal/score"
	"github.com/parlorbot/parlor/internal/store"
)

const placesCached = 4096

// Records keeps the results, lists, settings and blocks of every place.
type Records struct {
	db *store.Store
	// rankings has an entry for each category. That of one without a leaderboard is zero.
	rankings map[string]score.Ranking
	places   cache.Cache[string, Place]
}

// New returns records that know no category yet. Recount names them.
func New(db *store.Store) *Records {
	return &Records{db: db, places: cache.New[string, Place](placesCached, cache.StoredFor)}
}

// Top returns the first few of a list, the best first.
func (r *Records) Top(ctx context.Context, list score.List, most int) ([]score.Standing, error) {
	top, err := r.db.Top(ctx, list, most)
	for i := range top {
		top[i].Value *= r.rankings[list.Category].Sign()
	}
	return top, err
}

// Standing returns where a player stands on a list. It has no Rank if they are not listed.
func (r *Records) Standing(ctx context.Context, list score.List, user string) (score.Standing, error) {
	own, err := r.db.Standing(ctx, list, user)
	own.Value *= r.rankings[list.Category].Sign()
	return own, err
}

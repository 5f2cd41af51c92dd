package bot

import (
	"context"
	"errors"
	"time"

	"github.com/parlorbot/parlor/internal/store"
)

const expireEvery, deleteGamesEvery = time.Minute, time.Hour

// deleteOldData runs until ctx ends. Every shard may do it, since deleting is safe to repeat.
func (b *bot) deleteOldData(ctx context.Context, db *store.Store) {
	ticker := b.clock.NewTicker(expireEvery)
	defer ticker.Stop()
	var deleted time.Time
	for {
		now := b.clock.Now()
		err := db.Commit(ctx, now, store.Expire())
		if now.Sub(deleted) >= deleteGamesEvery {
			deleted = now
			err = errors.Join(err, db.DeleteUntouched(ctx, now.AddDate(0, 0, -b.settings.KeepDays)))
		}
		if err != nil && ctx.Err() == nil {
			b.log.Error("cannot delete old data, and will try again", "error", err)
		}
		select {
		case <-ticker.Chan():
		case <-ctx.Done():
			return
		}
	}
}

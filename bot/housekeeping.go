package bot

import (
	"context"
	"errors"
	"time"

	"github.com/parlorbot/parlor/internal/discord"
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
		// A backup keeps the log in use for a while, which is no fault.
		if failure := db.Scrub(ctx, now); !errors.Is(failure, store.ErrLogInUse) {
			err = errors.Join(err, failure)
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

const (
	firstServerCheck, checkServersEvery = 10 * time.Minute, 6 * time.Hour
	keepDepartedServers                 = 30 * 24 * time.Hour
)

// forgetDepartedServers runs until ctx ends. It asks Discord for the list, which takes no intent.
func (b *bot) forgetDepartedServers(ctx context.Context, db *store.Store, client *discord.Client) {
	for wait := firstServerCheck; ; wait = checkServersEvery {
		select {
		case <-b.clock.After(wait):
		case <-ctx.Done():
			return
		}
		var departed []string
		joined, err := client.Servers(ctx)
		if now := b.clock.Now(); err == nil {
			departed, err = db.Departed(ctx, now, now.Add(-keepDepartedServers), joined)
		}
		for i := 0; err == nil && i < len(departed); i++ {
			b.log.Info("deleting the data of a server that the bot has left", "server", departed[i])
			_, err = db.ForgetServer(ctx, departed[i])
		}
		if err != nil && ctx.Err() == nil {
			b.log.Warn("cannot look for servers that the bot has left, and will again", "error", err)
		}
	}
}

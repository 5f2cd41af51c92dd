package bot

import (
	"context"
	"errors"
	"time"

	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/store"
	"github.com/parlorbot/parlor/internal/view"
)

const choresEvery, deletingEvery = time.Minute, time.Hour

// keepHouse does what no press sets off, until ctx ends. Every shard may do it:
// each chore is safe to repeat.
func (b *bot) keepHouse(ctx context.Context) {
	ticker := b.clock.NewTicker(choresEvery)
	defer ticker.Stop()
	var deleted time.Time
	for {
		now := b.clock.Now()
		err := errors.Join(b.moveDueGames(ctx, now), b.store.Expire(ctx, store.DayOf(now)))
		if now.Sub(deleted) >= deletingEvery {
			deleted, err = now, errors.Join(err, b.store.DeleteUntouched(ctx, now.AddDate(0, 0, -b.settings.KeepDays)))
		}
		if err != nil && ctx.Err() == nil {
			b.log.Error("housekeeping failed, and will run again", "error", err)
		}
		select {
		case <-ticker.Chan():
		case <-ctx.Done():
			return
		}
	}
}

// moveDueGames catches the games whose cue was lost, as it is in a restart.
func (b *bot) moveDueGames(ctx context.Context, now time.Time) error {
	due, err := b.store.DueGames(ctx, now)
	for _, row := range due {
		id := view.ID{Command: row.Kind, Game: row.ID, Verb: view.Due}
		_, failure := b.attempt(ctx, &discord.Interaction{Kind: discord.Cued, Name: id.String()})
		if errors.As(failure, new(view.Note)) { // It is damaged, and would be due for ever.
			row.Due = time.Time{}
			failure = b.store.Save(ctx, now, row)
		}
		if !errors.Is(failure, store.ErrConflict) {
			err = errors.Join(err, failure)
		}
	}
	return err
}

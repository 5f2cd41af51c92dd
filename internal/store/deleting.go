package store

import (
	"context"
	"errors"
	"time"

	"github.com/parlorbot/parlor/internal/score"
)

// deleteBatch keeps each deletion short enough that a press waiting behind it does not notice.
const deleteBatch = 100

// Strike deletes a player's results in one server.
func Strike(server, user string) Write {
	return func(tx transaction) error {
		return errors.Join(
			tx.exec(`DELETE FROM results WHERE user_id = $1 AND server_id = $2`, user, server),
			tx.exec(`DELETE FROM standings WHERE user_id = $1 AND place = $2`, user, server))
	}
}

// Forget deletes a user's results and their private and solo games, and empties their seats in
// the others. Only today's tries keep the id, until Expire runs tomorrow.
func Forget(user string) Write {
	const theirs = `id IN (SELECT game_id FROM players WHERE user_id = $1)`
	return func(tx transaction) error {
		for _, statement := range []string{
			// First, so that a move which has loaded the id must load its game again.
			`UPDATE games SET version = version + 1 WHERE ` + theirs,
			`DELETE FROM games WHERE (private OR slot LIKE 'solo:%') AND ` + theirs,
			`DELETE FROM focus WHERE user_id = $1`,
			`UPDATE players SET user_id = '' WHERE user_id = $1`,
			`DELETE FROM results WHERE user_id = $1`,
			`DELETE FROM standings WHERE user_id = $1`,
		} {
			if err := tx.exec(statement, user); err != nil {
				return err
			}
		}
		return tx.exec(`DELETE FROM tries WHERE user_id = $1 AND day < $2`, user, score.DayOf(tx.now))
	}
}

// Expire deletes the tokens that have expired, and the tries and the daily puzzles of past days.
func Expire() Write {
	return func(tx transaction) error {
		today := score.DayOf(tx.now)
		return errors.Join(
			tx.exec(`DELETE FROM tokens WHERE expires_at <= $1`, tx.now.UnixMilli()),
			tx.exec(`DELETE FROM tries WHERE day < $1`, today),
			tx.exec(`DELETE FROM standings WHERE day < $1`, today-1),
			tx.exec(`DELETE FROM dailies WHERE day < $1`, today-1)) // Another shard's clock may still say yesterday.
	}
}

// DeleteUntouched deletes the games that nobody has touched since a time, in small batches.
func (s *Store) DeleteUntouched(ctx context.Context, since time.Time) error {
	for {
		// An index on touched_at would cost every press a write, so the search scans, away from the presses.
		ids, err := collect(ctx, s.reports, scanValue[string],
			`SELECT id FROM games WHERE touched_at < $1 LIMIT $2`, since.UnixMilli(), deleteBatch)
		if err != nil || len(ids) == 0 {
			return err
		}
		err = s.Commit(ctx, since, func(tx transaction) (err error) {
			for i := 0; err == nil && i < len(ids); i++ {
				err = tx.exec(`DELETE FROM games WHERE id = $1 AND touched_at < $2`, ids[i], since.UnixMilli())
			}
			return err
		})
		if err != nil {
			return err
		}
	}
}

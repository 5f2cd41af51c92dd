package store

import (
	"context"
	"errors"
	"time"

	"github.com/parlorbot/parlor/internal/score"
)

// deleteBatch keeps each deletion short enough that a press waiting behind it does not notice.
const deleteBatch = 100

// Strike deletes a player's results in one server, and keeps today's from coming back.
func Strike(server, user string) Write {
	return func(tx transaction) error {
		return errors.Join(
			tx.exec(`DELETE FROM results WHERE user_id = $1 AND server_id = $2`, user, server),
			tx.exec(`UPDATE attempts SET struck = struck || $2 WHERE user_id = $1`, user, " "+server),
			tx.exec(`DELETE FROM standings WHERE user_id = $1 AND place = $2`, user, server))
	}
}

// Forget deletes a user's results, names and private and solo games, and empties their seats in
// the others. An attempt at a round that is still open keeps the bare id, until that closes.
func Forget(user string) Write {
	const theirs = `id IN (SELECT game_id FROM players WHERE user_id = $1)`
	return func(tx transaction) error {
		if err := vacateTitles(tx, user); err != nil {
			return err
		}
		for _, statement := range []string{
			// First, so that a move which has loaded the id must load its game again.
			`UPDATE games SET version = version + 1 WHERE ` + theirs,
			`DELETE FROM games WHERE (private OR slot LIKE 'solo:%') AND ` + theirs,
			`DELETE FROM focus WHERE user_id = $1`,
			`DELETE FROM names WHERE user_id = $1`,
			`UPDATE players SET user_id = '' WHERE user_id = $1`,
			`DELETE FROM results WHERE user_id = $1`,
			`DELETE FROM standings WHERE user_id = $1`,
		} {
			if err := tx.exec(statement, user); err != nil {
				return err
			}
		}
		return errors.Join(
			tx.exec(`UPDATE attempts SET game_id = '', score = NULL, solved = FALSE, struck = '' WHERE user_id = $1`, user), deleteForgottenAttempts(tx))
	}
}

func deleteForgottenAttempts(tx transaction) error {
	return tx.exec(`DELETE FROM attempts WHERE game_id = '' AND (kind, round_id) IN (SELECT kind, id FROM rounds WHERE closes_at <= $1)`, tx.now.UnixMilli())
}

// Expire deletes the tokens that have expired, and the rounds and the days' lists from before yesterday.
func Expire() Write {
	return func(tx transaction) error {
		today := score.DayOf(tx.now)
		return errors.Join(
			tx.exec(`DELETE FROM tokens WHERE expires_at <= $1`, tx.now.UnixMilli()),
			tx.exec(`DELETE FROM rounds WHERE closes_at <= $1`, (today-1).Start().UnixMilli()),
			tx.exec(`DELETE FROM standings WHERE day < $1`, today-1), deleteForgottenAttempts(tx))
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

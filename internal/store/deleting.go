package store

import (
	"context"
	"database/sql"
	"fmt"
	"time"
)

// deleteBatch keeps each deletion short enough that a press waiting behind it does not notice.
const deleteBatch = 100

// Strike deletes a player's results in one server.
func (s *Store) Strike(ctx context.Context, server, user string) error {
	if _, err := s.db.ExecContext(ctx, `DELETE FROM results WHERE user_id = $1 AND server_id = $2`, user, server); err != nil {
		return fmt.Errorf("striking results: %w", err)
	}
	return nil
}

// Forget deletes a user's results and private games, and empties their seats in
// the others. Only today's tries keep the id, until Expire runs tomorrow.
func (s *Store) Forget(ctx context.Context, now time.Time, user string) error {
	const theirs = `id IN (SELECT game_id FROM players WHERE user_id = $1)`
	err := s.inTransaction(ctx, func(tx transaction) error {
		for _, statement := range []string{
			// First, so that a move which has loaded the id must load its game again.
			`UPDATE games SET version = version + 1 WHERE ` + theirs,
			`DELETE FROM games WHERE private AND ` + theirs,
			`UPDATE players SET user_id = '' WHERE user_id = $1`,
			`DELETE FROM results WHERE user_id = $1`,
			fmt.Sprint(`DELETE FROM tries WHERE user_id = $1 AND day < `, DayOf(now)),
		} {
			if _, err := tx.ExecContext(ctx, statement, user); err != nil {
				return err
			}
		}
		return nil
	})
	if err != nil {
		return fmt.Errorf("forgetting a user: %w", err)
	}
	return nil
}

// Expire deletes the tries and the daily games' beginnings of past days.
func (s *Store) Expire(ctx context.Context, today Day) error {
	_, err := s.db.ExecContext(ctx, `DELETE FROM tries WHERE day < $1`, today)
	if err == nil {
		// Another shard's clock may still say yesterday.
		_, err = s.db.ExecContext(ctx, `DELETE FROM dailies WHERE day < $1`, today-1)
	}
	return err
}

// DeleteUntouched deletes the games that nobody has touched since a time, in small batches.
func (s *Store) DeleteUntouched(ctx context.Context, since time.Time) error {
	for {
		// An index on touched_at would cost every press a write, so the search scans, away from the presses.
		ids, err := collect(ctx, s.reports, `SELECT id FROM games WHERE touched_at < $1 LIMIT $2`, []any{since.UnixMilli(), deleteBatch},
			func(rows *sql.Rows) (id string, err error) {
				err = rows.Scan(&id)
				return id, err
			})
		if err != nil || len(ids) == 0 {
			return err
		}
		err = s.inTransaction(ctx, func(tx transaction) error {
			for _, id := range ids {
				if _, err := tx.ExecContext(ctx, `DELETE FROM games WHERE id = $1 AND touched_at < $2`, id, since.UnixMilli()); err != nil {
					return err
				}
			}
			return nil
		})
		if err != nil {
			return err
		}
	}
}

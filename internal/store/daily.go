package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"

	"github.com/parlorbot/parlor/internal/score"
)

// Daily returns a day's puzzle of a kind. It calls deal if there is none yet; of two
// processes that do so at once, the first one's counts.
func (s *Store) Daily(ctx context.Context, kind string, day score.Day, deal func() (string, error)) (string, error) {
	read := func() (string, error) {
		return scanValue[string](s.row(ctx, `SELECT state FROM dailies WHERE day = $1 AND kind = $2`, day, kind))
	}
	puzzle, err := read()
	if !errors.Is(err, sql.ErrNoRows) {
		return puzzle, err
	}
	if puzzle, err = deal(); err != nil {
		return "", err
	}
	_, err = s.db.ExecContext(ctx, `INSERT INTO dailies (day, kind, state) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING`, day, kind, puzzle)
	if err != nil {
		return "", fmt.Errorf("storing the daily puzzle: %w", err)
	}
	return read()
}

// HasTried reports whether a user has had their try at a day's puzzle.
func (s *Store) HasTried(ctx context.Context, kind string, day score.Day, user string) (bool, error) {
	return scanValue[bool](s.row(ctx, `SELECT EXISTS (SELECT 1 FROM tries WHERE day = $1 AND kind = $2 AND user_id = $3)`, day, kind, user))
}

// UseTry fails with ErrConflict the second time. A try is kept apart from its game, so that it outlasts Forget.
func UseTry(kind string, day score.Day, user string) Write {
	return func(tx transaction) error {
		return tx.execOne(`INSERT INTO tries (day, kind, user_id) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING`, day, kind, user)
	}
}

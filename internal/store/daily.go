package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"time"
)

// ErrTried means that the player has had their try at that day's game.
var ErrTried = errors.New("the day's try is used")

// A Day is a UTC day, counted from 1970.
type Day int

const dayLength = 24 * 60 * 60

// DayOf returns the day that a time is in.
func DayOf(t time.Time) Day { return Day(t.Unix() / dayLength) }

// Start returns the day's midnight.
func (d Day) Start() time.Time { return time.Unix(int64(d)*dayLength, 0).UTC() }

// Daily returns the state that all of a day's games of a kind begin with. It calls
// draw if there is none yet; of two processes that do so at once, the first one's counts.
func (s *Store) Daily(ctx context.Context, kind string, day Day, draw func() string) (state string, err error) {
	read := func() error {
		return s.db.QueryRowContext(ctx, `SELECT state FROM dailies WHERE day = $1 AND kind = $2`, day, kind).Scan(&state)
	}
	if err = read(); errors.Is(err, sql.ErrNoRows) {
		if _, err = s.db.ExecContext(ctx, `INSERT INTO dailies (day, kind, state) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING`, day, kind, draw()); err == nil {
			err = read()
		}
	}
	if err != nil {
		return "", fmt.Errorf("loading the daily game: %w", err)
	}
	return state, nil
}

// useTry is kept apart from the game, so that it outlasts Forget.
func useTry(ctx context.Context, tx transaction, g Game) error {
	err := wroteRow(tx.ExecContext(ctx, `INSERT INTO tries (day, kind, user_id) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING`, g.TryOf, g.Kind, g.Players[0]))
	if errors.Is(err, ErrConflict) {
		return ErrTried
	}
	return err
}

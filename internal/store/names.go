package store

import (
	"context"
	"database/sql"
	"errors"
)

const (
	selectName = `SELECT name FROM names WHERE user_id = $1 AND place = $2`
	putName    = `INSERT INTO names (user_id, place, name) VALUES ($1, $2, $3) ON CONFLICT (user_id, place) DO UPDATE SET name = $3`
)

// Name returns the name that a user last had in a place, or "".
func (s *Store) Name(ctx context.Context, place, user string) (string, error) {
	name, err := scanValue[string](s.row(ctx, selectName, user, place))
	if errors.Is(err, sql.ErrNoRows) {
		err = nil
	}
	return name, err
}

// SetName stores the name that a user has in a place.
func SetName(place, user, name string) Write {
	return func(tx transaction) error { return tx.exec(putName, user, place, name) }
}

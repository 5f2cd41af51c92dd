package store

import (
	"cmp"
	"context"
	"errors"
)

// A Member is a user in a server.
type Member struct{ Server, User string }

const thisBlock = ` FROM blocks WHERE server_id = $1 AND user_id = $2`

// IsBlocked reports what SetBlock last said.
func (s *Store) IsBlocked(ctx context.Context, m Member) (bool, error) {
	return scanValue[bool](s.row(ctx, `SELECT EXISTS (SELECT 1`+thisBlock+`)`, m.Server, m.User))
}

// Blocked returns a server's blocked users.
func (s *Store) Blocked(ctx context.Context, server string) ([]string, error) {
	return collect(ctx, s.db, scanValue[string], `SELECT user_id FROM blocks WHERE server_id = $1`, server)
}

// SetBlock takes a member off the server's lists, or puts them back. Their results stay.
func SetBlock(m Member, blocked bool) Write {
	return func(tx transaction) error {
		if blocked {
			return errors.Join(
				tx.exec(`INSERT INTO blocks (server_id, user_id) VALUES ($1, $2) ON CONFLICT DO NOTHING`, m.Server, m.User),
				tx.exec(`DELETE FROM standings WHERE user_id = $1 AND place = $2`, m.User, m.Server))
		}
		err := tx.exec(`DELETE`+thisBlock, m.Server, m.User)
		for board := range tx.store.rankings {
			err = cmp.Or(err, tx.rank(standing{m.Server, board, m.User}, true))
		}
		return err
	}
}

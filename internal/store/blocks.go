package store

import "context"

// Blocked returns a server's blocked users.
func (s *Store) Blocked(ctx context.Context, server string) ([]string, error) {
	return collectPlay(ctx, s, scanValue[string], `SELECT user_id FROM blocks WHERE server_id = $1`, server)
}

// SetBlock takes a member off the server's lists, or puts them back. Their results stay.
func SetBlock(m Member, blocked bool) Write {
	text := `DELETE FROM blocks WHERE server_id = $1 AND user_id = $2`
	if blocked {
		text = `INSERT INTO blocks (server_id, user_id) VALUES ($1, $2) ON CONFLICT DO NOTHING`
	}
	return func(b *batch) { b.add(blocks, text, m.Place, m.User) }
}

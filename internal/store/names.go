package store

import "context"

// Names returns the names that some users last had in a place, by their ids.
func (s *Store) Names(ctx context.Context, place string, users ...string) (map[string]string, error) {
	arguments := []any{place}
	query := `SELECT user_id, name FROM names WHERE place = $1 AND user_id IN ` + anyOf(users, &arguments)
	return collectMap[string](ctx, s, query, arguments...)
}

// SetName stores the name that a user has in a place.
func SetName(m Member, name string) Write {
	return func(b *batch) {
		b.add(names, `INSERT INTO names (user_id, place, name) VALUES ($1, $2, $3)
			ON CONFLICT (user_id, place) DO UPDATE SET name = $3 WHERE names.name <> $3`, m.User, m.Place, name)
	}
}

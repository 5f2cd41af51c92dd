package store

import (
	"cmp"
	"context"
)

// A Focus is where a user types the moves of one kind of game.
type Focus struct{ User, Channel, Kind string }

const (
	thisFocus   = ` FROM focus WHERE user_id = $1 AND channel_id = $2 AND kind = $3`
	deleteFocus = `DELETE` + thisFocus
	// focusKept is enough for a game to outlast the attempts of the longest match.
	focusKept = 16
)

// SetFocus puts a game before the others that such moves may go to. With "", there are none.
func SetFocus(f Focus, game string) Write {
	return func(tx transaction) error {
		if game == "" {
			return tx.exec(deleteFocus, f.User, f.Channel, f.Kind)
		}
		var last int
		if err := tx.row(`SELECT COALESCE(MAX(ordinal), 0)`+thisFocus, f.User, f.Channel, f.Kind).Scan(&last); err != nil {
			return err
		}
		return cmp.Or(
			tx.exec(`INSERT INTO focus (user_id, channel_id, kind, game_id, ordinal) VALUES ($1, $2, $3, $4, $5)
				ON CONFLICT (user_id, channel_id, kind, game_id) DO UPDATE SET ordinal = $5`, f.User, f.Channel, f.Kind, game, last+1),
			tx.exec(deleteFocus+` AND ordinal <= $4`, f.User, f.Channel, f.Kind, last+1-focusKept))
	}
}

// FocusedGames returns the games that SetFocus has named, the last first.
func (s *Store) FocusedGames(ctx context.Context, f Focus) ([]Game, error) {
	return collect(ctx, s.db, scanGame, selectGame+` JOIN (SELECT game_id AS focused, ordinal`+thisFocus+`) AS own ON focused = id
		ORDER BY ordinal DESC`, f.User, f.Channel, f.Kind)
}

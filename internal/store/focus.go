package store

import "context"

// A Focus is where a user types the moves of one kind of game.
type Focus struct{ User, Channel, Kind string }

const (
	thisFocus   = ` WHERE user_id = $1 AND channel_id = $2 AND kind = $3`
	deleteFocus = `DELETE FROM focus` + thisFocus
)

// SetFocus names the game that such moves go to. With "", there is none.
func SetFocus(f Focus, game string) Write {
	return func(tx transaction) error {
		if game == "" {
			return tx.exec(deleteFocus, f.User, f.Channel, f.Kind)
		}
		return tx.exec(`INSERT INTO focus (user_id, channel_id, kind, game_id) VALUES ($1, $2, $3, $4)
			ON CONFLICT (user_id, channel_id, kind) DO UPDATE SET game_id = $4`, f.User, f.Channel, f.Kind, game)
	}
}

// FocusedGame returns the game that SetFocus named, or ErrNotFound.
func (s *Store) FocusedGame(ctx context.Context, f Focus) (Game, error) {
	return scanGame(s.row(ctx, selectGame+` WHERE id = (SELECT game_id FROM focus`+thisFocus+`)`, f.User, f.Channel, f.Kind))
}

package store

import (
	"context"
)

// A Focus is where a user types the moves of one command's games.
type Focus struct{ User, Channel, Command string }

const (
	thisFocus   = ` FROM focus WHERE user_id = $1 AND channel_id = $2 AND kind = $3`
	deleteFocus = `DELETE` + thisFocus
	// focusKept is enough for a game to outlast the attempts of the longest match.
	focusKept = 16
)

// SetFocus puts a game before the others that such moves may go to.
func SetFocus(f Focus, game string) Write {
	const last = `(SELECT COALESCE(MAX(ordinal), 0)` + thisFocus + `)`
	return func(b *batch) {
		b.add(focus, `
			INSERT INTO focus (user_id, channel_id, kind, game_id, ordinal) VALUES ($1, $2, $3, $4, `+last+` + 1)
			ON CONFLICT (user_id, channel_id, kind, game_id) DO UPDATE SET ordinal = excluded.ordinal`,
			f.User, f.Channel, f.Command, game)
		b.add(focus, deleteFocus+` AND ordinal <= `+last+` - $4`, f.User, f.Channel, f.Command, focusKept)
	}
}

// FocusedGames returns the games that SetFocus has named, the last first.
func (s *Store) FocusedGames(ctx context.Context, f Focus) ([]Game, error) {
	return collectPlay(ctx, s, scanGame, selectGame+`
		JOIN (SELECT game_id AS focused, ordinal`+thisFocus+`) AS own ON focused = id ORDER BY ordinal DESC`,
		f.User, f.Channel, f.Command)
}

package store

import (
	"context"
	"time"
)

// A Token lets a game's jobs edit its message. It is an interaction's, and is deleted when it expires.
type Token struct{ Application, Secret, Message string }

// KeepToken stores a game's token, in place of any earlier one.
func KeepToken(game string, token Token, expires time.Time) Write {
	return func(b *batch) {
		b.add(tokens, `
			INSERT INTO tokens (game_id, application_id, token, message_key, expires_at) VALUES ($1, $2, $3, $4, $5)
			ON CONFLICT (game_id) DO UPDATE SET application_id = $2, token = $3, message_key = $4, expires_at = $5`,
			game, token.Application, token.Secret, token.Message, expires.UnixMilli())
	}
}

// DropToken deletes a token that Discord no longer takes.
func DropToken(game string, token Token) Write {
	return func(b *batch) {
		b.add(tokens, `DELETE FROM tokens WHERE game_id = $1 AND token = $2`, game, token.Secret)
	}
}

// Token returns a game's token, or ErrNotFound if it has none that still works.
func (s *Store) Token(ctx context.Context, now time.Time, game string) (token Token, err error) {
	err = s.row(ctx, `
		SELECT application_id, token, message_key FROM tokens WHERE game_id = $1 AND expires_at > $2`,
		game, now.UnixMilli()).Scan(&token.Application, &token.Secret, &token.Message)
	return token, orNotFound(err)
}

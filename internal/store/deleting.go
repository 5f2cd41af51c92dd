package store

import (
	"context"
	"time"

	"github.com/parlorbot/parlor/internal/score"
)

// deleteBatch keeps each deletion short enough that a press waiting behind it does not notice.
const deleteBatch = 100

// Strike deletes a player's results in one server, and keeps today's from coming back.
func Strike(m Member) Write {
	return func(b *batch) {
		b.add(attempts, `UPDATE attempts SET struck = struck || $2 WHERE user_id = $1`, m.User, " "+m.Place)
		b.add(results, `DELETE FROM results WHERE user_id = $1 AND server_id = $2`, m.User, m.Place)
		b.add(ratings, `DELETE FROM ratings WHERE user_id = $1 AND place = $2`, m.User, m.Place)
		b.add(pairs, `DELETE FROM pairs WHERE (user_id = $1 OR rival_id = $1) AND place = $2`, m.User, m.Place)
		b.add(stars, `DELETE FROM stars WHERE user_id = $1 AND place = $2`, m.User, m.Place)
		b.add(standings, `DELETE FROM standings WHERE user_id = $1 AND place = $2`, m.User, m.Place)
	}
}

// Forget returns the write that deletes a user's results, names and private and solo games, and empties their
// seats in the others. An attempt at a round that is still open keeps the user's id alone, until the round closes.
func (s *Store) Forget(ctx context.Context, now time.Time, user string) (Write, error) {
	endedSeasons, err := s.endedSeasonsOf(ctx, now, user)
	return forget(user, endedSeasons), err
}

func forget(user string, endedSeasons []string) Write {
	const theirs = `id IN (SELECT game_id FROM players WHERE user_id = $1)`
	return func(b *batch) {
		// A move that has already loaded the user's id must now load its game again.
		b.add(games, `UPDATE games SET version = version + 1 WHERE `+theirs, user)
		b.add(games, `DELETE FROM games WHERE (private OR solo) AND `+theirs, user)
		b.add(players, `UPDATE players SET user_id = '' WHERE user_id = $1`, user)
		b.add(attempts, `UPDATE attempts SET game_id = '', score = NULL, solved = FALSE, struck = ''
			WHERE user_id = $1`, user)
		deleteForgottenAttempts(b)
		b.add(focus, `DELETE FROM focus WHERE user_id = $1`, user)
		b.add(names, `DELETE FROM names WHERE user_id = $1`, user)
		b.add(results, `DELETE FROM results WHERE user_id = $1`, user)
		b.add(ratings, `DELETE FROM ratings WHERE user_id = $1`, user)
		b.add(pairs, `DELETE FROM pairs WHERE user_id = $1 OR rival_id = $1`, user)
		b.add(streaks, `DELETE FROM streaks WHERE user_id = $1`, user)
		b.add(stars, `DELETE FROM stars WHERE user_id = $1`, user)
		vacateTitles(b, user, endedSeasons)
		b.add(standings, `DELETE FROM standings WHERE user_id = $1`, user)
	}
}

func deleteForgottenAttempts(b *batch) {
	b.add(attempts, `DELETE FROM attempts
		WHERE game_id = '' AND (kind, round_id) IN (SELECT kind, id FROM rounds WHERE closes_at <= $1)`,
		b.now.UnixMilli())
}

// Expire deletes the tokens that have expired, and the rounds from before yesterday.
func Expire() Write {
	return func(b *batch) {
		yesterday := score.DayOf(b.now) - 1
		b.add(tokens, `DELETE FROM tokens WHERE expires_at <= $1`, b.now.UnixMilli())
		b.add(rounds, `DELETE FROM rounds WHERE closes_at <= $1`, yesterday.Start().UnixMilli())
		deleteForgottenAttempts(b)
	}
}

// DeleteUntouched deletes the games that nobody has touched since a time, in small batches.
// A game that has a job waiting stays, as a match must that is planned for days ahead.
func (s *Store) DeleteUntouched(ctx context.Context, since time.Time) error {
	const untouched = ` FROM games WHERE touched_at < $1
		AND NOT EXISTS (SELECT 1 FROM jobs WHERE command = games.kind AND subject = games.id)`
	for {
		// An index on touched_at would cost every press a write, so the search scans, away from the presses.
		ids, err := collect(ctx, s.reports, scanValue[string],
			`SELECT id`+untouched+` LIMIT $2`, since.UnixMilli(), deleteBatch)
		if err != nil || len(ids) == 0 {
			return err
		}
		arguments := []any{since.UnixMilli()}
		query := `DELETE` + untouched + ` AND id IN ` + anyOf(ids, &arguments)
		_, err = s.db.ExecContext(ctx, query, arguments...)
		if err != nil {
			return err
		}
	}
}

package store

import (
	"context"
	"slices"
	"strings"
	"time"
)

// An Attempt is one user's go at a round. It is kept apart from its game, so that it outlasts Forget.
type Attempt struct {
	User, Game string // Game is "" once they are forgotten
	Score      *int64 // nil until it is finished
	Solved     bool
	// Due is the midnight at which a daily's day was to end when the attempt began.
	Due, Finished time.Time
	// Peeked says that its player has seen the solution of an unfinished daily, as they once could.
	Peeked bool
	struck string
}

// StruckIn reports whether Strike has taken it off a server's list.
func (a Attempt) StruckIn(server string) bool {
	return slices.Contains(strings.Fields(a.struck), server)
}

const (
	ofThisRound = ` WHERE kind = $1 AND round_id = $2`
	// attemptColumns give the zero Attempt where a join finds none.
	attemptColumns = `COALESCE(user_id, ''), COALESCE(game_id, ''), score, COALESCE(solved, FALSE),
		COALESCE(due_at, 0), COALESCE(finished_at, 0), COALESCE(peeked, FALSE), COALESCE(struck, '')`
)

// scanAttemptAfter reads a row that has other columns before the attemptColumns.
func scanAttemptAfter(row scanner, others ...any) (a Attempt, err error) {
	var due, finished int64
	err = row.Scan(append(others, &a.User, &a.Game, &a.Score, &a.Solved, &due, &finished, &a.Peeked, &a.struck)...)
	a.Due, a.Finished = time.UnixMilli(due).UTC(), time.UnixMilli(finished).UTC()
	return a, err
}

// Attempts returns all attempts at a round, in the order in which they began.
func (s *Store) Attempts(ctx context.Context, key RoundKey) ([]Attempt, error) {
	scan := func(row scanner) (Attempt, error) { return scanAttemptAfter(row) }
	return collectPlay(ctx, s, scan, `SELECT `+attemptColumns+` FROM attempts`+ofThisRound+` ORDER BY game_id`,
		key.Kind, key.ID)
}

// BeginAttempt stores a user's attempt at a round. It fails with ErrConflict if they have one already.
func BeginAttempt(key RoundKey, user, game string, due time.Time) Write {
	return func(b *batch) {
		b.add(attempts, `INSERT INTO attempts (kind, round_id, user_id, game_id, due_at) VALUES ($1, $2, $3, $4, $5)`,
			key.Kind, key.ID, user, game, due.UnixMilli())
	}
}

// FinishAttempt stores the score of a user's attempt, and whether they solved the puzzle.
func FinishAttempt(key RoundKey, user string, score int64, solved bool) Write {
	return func(b *batch) {
		b.add(attempts, `UPDATE attempts SET score = $4, solved = $5, finished_at = $6`+ofThisRound+` AND user_id = $3`,
			key.Kind, key.ID, user, score, solved, b.now.UnixMilli())
	}
}

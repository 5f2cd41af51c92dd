package store

import (
	"context"
	"slices"
	"strings"
	"time"
)

// A RoundKey names a round. Its Kind is the name of a daily's puzzle, or "match".
type RoundKey struct{ Kind, ID string }

// A Round is one puzzle of a contest.
type Round struct {
	RoundKey
	Puzzle string
	Closes time.Time
	Closed bool // by CloseRound
	// Latecomers have taken a seat in a match by beginning an attempt.
	Latecomers int
	changes    int
}

// An Attempt is one user's at a round. It is kept apart from its game, so that it outlasts Forget.
type Attempt struct {
	User, Game string // Game is "" once they are forgotten
	Score      *int64 // nil until it is finished or, in a daily, solved
	Solved     bool
	Peeked     bool // they have seen the solution
	struck     string
}

// StruckIn reports whether Strike has taken it off a server's list.
func (a Attempt) StruckIn(server string) bool {
	return slices.Contains(strings.Fields(a.struck), server)
}

const (
	thisRound      = ` WHERE kind = $1 AND id = $2`
	ofThisRound    = ` WHERE kind = $1 AND round_id = $2`
	selectAttempts = `SELECT user_id, game_id, score, solved, peeked, struck FROM attempts` + ofThisRound
)

// Round returns a round, or ErrNotFound. With it comes a user's attempt, which is zero if they have had none.
func (s *Store) Round(ctx context.Context, key RoundKey, user string) (Round, Attempt, error) {
	r, a, closes := Round{RoundKey: key}, Attempt{}, int64(0)
	err := s.row(ctx, `
		SELECT puzzle, closes_at, closed, latecomers, changes, COALESCE(user_id, ''), COALESCE(game_id, ''), score,
			COALESCE(solved, FALSE), COALESCE(peeked, FALSE), COALESCE(struck, '')
		FROM rounds LEFT JOIN attempts ON attempts.kind = rounds.kind AND round_id = id AND user_id = $3
		WHERE rounds.kind = $1 AND id = $2`, key.Kind, key.ID, user).
		Scan(&r.Puzzle, &closes, &r.Closed, &r.Latecomers, &r.changes,
			&a.User, &a.Game, &a.Score, &a.Solved, &a.Peeked, &a.struck)
	r.Closes = time.UnixMilli(closes).UTC()
	return r, a, orNotFound(err)
}

// OpenRound fails with ErrConflict if another process has opened it first.
func OpenRound(r Round) Write {
	return func(b *batch) {
		b.add(rounds, `INSERT INTO rounds (kind, id, puzzle, closes_at) VALUES ($1, $2, $3, $4)`,
			r.Kind, r.ID, r.Puzzle, r.Closes.UnixMilli())
	}
}

// ChangeRound fails with ErrConflict if a round is closed, and otherwise fails a CloseRound that
// did not see this commit. It goes with each write to the attempts of a round that will be closed.
func ChangeRound(key RoundKey) Write {
	return func(b *batch) {
		b.require(rounds, ErrConflict, `UPDATE rounds SET changes = changes + 1`+thisRound+` AND NOT closed`,
			key.Kind, key.ID)
	}
}

// AddLatecomer fails with ErrConflict if a round already has so many.
func AddLatecomer(key RoundKey, most int) Write {
	return func(b *batch) {
		b.require(rounds, ErrConflict, `UPDATE rounds SET latecomers = latecomers + 1`+thisRound+` AND latecomers < $3`,
			key.Kind, key.ID, most)
	}
}

// CloseRound deletes its attempts, which must have been read after the round was.
func CloseRound(r Round) Write {
	return func(b *batch) {
		b.require(rounds, ErrConflict, `UPDATE rounds SET closed = TRUE`+thisRound+` AND changes = $3`,
			r.Kind, r.ID, r.changes)
		b.add(attempts, `DELETE FROM attempts`+ofThisRound, r.Kind, r.ID)
	}
}

func scanAttempt(row scanner) (a Attempt, err error) {
	err = row.Scan(&a.User, &a.Game, &a.Score, &a.Solved, &a.Peeked, &a.struck)
	return a, err
}

// Attempts returns all of a round's, in the order in which they began.
func (s *Store) Attempts(ctx context.Context, key RoundKey) ([]Attempt, error) {
	return collectPlay(ctx, s, scanAttempt, selectAttempts+` ORDER BY game_id`, key.Kind, key.ID)
}

// BeginAttempt fails with ErrConflict the second time.
func BeginAttempt(key RoundKey, user, game string) Write {
	return func(b *batch) {
		b.add(attempts, `INSERT INTO attempts (kind, round_id, user_id, game_id) VALUES ($1, $2, $3, $4)`,
			key.Kind, key.ID, user, game)
	}
}

// FinishAttempt notes how it went.
func FinishAttempt(key RoundKey, user string, score int64, solved bool) Write {
	return func(b *batch) {
		b.add(attempts, `UPDATE attempts SET score = $4, solved = $5`+ofThisRound+` AND user_id = $3`, key.Kind, key.ID, user, score, solved)
	}
}

// Peek notes that a user has seen a round's solution.
func Peek(key RoundKey, user string) Write {
	return func(b *batch) {
		b.add(attempts, `UPDATE attempts SET peeked = TRUE`+ofThisRound+` AND user_id = $3`, key.Kind, key.ID, user)
	}
}

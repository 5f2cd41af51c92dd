package store

import (
	"context"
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
	// Latecomers have taken a seat in a match while this round was open.
	Latecomers int
	// Own is the attempt of the user for whom the round was read. It is zero if they have had none.
	Own Attempt

	changes int
}

const (
	thisRound   = ` WHERE kind = $1 AND id = $2`
	selectRound = `
		SELECT rounds.kind, id, puzzle, closes_at, closed, latecomers, changes, ` + attemptColumns + `
		FROM rounds LEFT JOIN attempts ON attempts.kind = rounds.kind AND round_id = id AND user_id = $1 WHERE `
)

func scanRound(row scanner) (r Round, err error) {
	var closes int64
	r.Own, err = scanAttemptAfter(row, &r.Kind, &r.ID, &r.Puzzle, &closes, &r.Closed, &r.Latecomers, &r.changes)
	r.Closes = time.UnixMilli(closes).UTC()
	return r, err
}

// Round returns a round with a user's attempt, or ErrNotFound.
func (s *Store) Round(ctx context.Context, key RoundKey, user string) (Round, error) {
	r, err := scanRound(s.row(ctx, selectRound+`rounds.kind = $2 AND id = $3`, user, key.Kind, key.ID))
	return r, orNotFound(err)
}

// Rounds returns the rounds of every kind that have one of some ids, each with a user's attempt.
func (s *Store) Rounds(ctx context.Context, user string, ids ...string) ([]Round, error) {
	arguments := []any{user}
	query := selectRound + `id IN ` + anyOf(ids, &arguments)
	return collectPlay(ctx, s, scanRound, query, arguments...)
}

// OpenRound fails with ErrConflict if another process has opened it first.
func OpenRound(r Round) Write {
	return func(b *batch) {
		b.add(rounds, `INSERT INTO rounds (kind, id, puzzle, closes_at) VALUES ($1, $2, $3, $4)`,
			r.Kind, r.ID, r.Puzzle, r.Closes.UnixMilli())
	}
}

// ChangeRound must go with each write to the attempts of a match's round, so that none is lost to the round's close.
// If the round is closed, it fails with ErrConflict. If not, a CloseRound that read the round earlier will.
func ChangeRound(key RoundKey) Write {
	return func(b *batch) {
		b.require(rounds, ErrConflict, `UPDATE rounds SET changes = changes + 1`+thisRound+` AND NOT closed`,
			key.Kind, key.ID)
	}
}

// AddLatecomer counts one more in a round. It fails with ErrConflict if the round has reached the limit.
func AddLatecomer(key RoundKey, most int) Write {
	return func(b *batch) {
		b.require(rounds, ErrConflict, `UPDATE rounds SET latecomers = latecomers + 1`+thisRound+` AND latecomers < $3`,
			key.Kind, key.ID, most)
	}
}

// SetCloses changes when a round closes.
func SetCloses(key RoundKey, closes time.Time) Write {
	return func(b *batch) {
		b.add(rounds, `UPDATE rounds SET closes_at = $3`+thisRound, key.Kind, key.ID, closes.UnixMilli())
	}
}

// CloseRound closes a round and deletes its attempts. It fails with ErrConflict after any ChangeRound since
// the round was read, so read the round first and its attempts second.
func CloseRound(r Round) Write {
	return func(b *batch) {
		b.require(rounds, ErrConflict, `UPDATE rounds SET closed = TRUE`+thisRound+` AND changes = $3`,
			r.Kind, r.ID, r.changes)
		b.add(attempts, `DELETE FROM attempts`+ofThisRound, r.Kind, r.ID)
	}
}

package store

import (
	"context"
	"database/sql"
	"fmt"
	"time"
)

// A Result is how a finished game went for one player.
type Result struct {
	User, Board string
	Won         bool
	Score       *int64 // nil if it does not rank; lower is better
	// Effort is what a win took and Par what it had to take, where a game knows them.
	Effort, Par int
	// InStreak makes it extend or end the player's streak on the board: their
	// results in a row or, if it has a Day, their days in a row.
	InStreak bool
	Day      Day
	// ShownAt keeps it out of all figures until then; zero shows it at once.
	ShownAt time.Time
}

// A History is what stood before a result.
type History struct {
	PersonalBest, ServerBest *int64
	Streak                   int

	ordinal int // the result's own place in the sequence that streaks run over
}

const (
	ownResults  = ` FROM results WHERE server_id = $1 AND board = $2 AND user_id = $3`
	selectBests = `SELECT
		(SELECT MIN(CASE WHEN won THEN score END)` + ownResults + `),
		(SELECT MIN(score) FROM results WHERE server_id = $1 AND board = $2 AND won)`
	selectNextOrdinal = `SELECT COALESCE(MAX(ordinal), 0) + 1` + ownResults
	selectStreak      = `SELECT COALESCE(MAX(streak), 0)` + ownResults + ` AND ordinal = $4`

	insertResult = `
		INSERT INTO results (user_id, server_id, board, game_id, won, score, effort, par, ordinal, streak, shown_at)
		VALUES ($1, $2, $3, $4, $5, $6, NULLIF($7, 0), NULLIF($8, 0), NULLIF($9, 0), $10, $11) ON CONFLICT DO NOTHING`
)

// History returns what a result that is not yet saved will be measured against.
func (s *Store) History(ctx context.Context, server string, r Result) (History, error) {
	h, err := streakBefore(ctx, s.statement, server, r)
	if err == nil {
		err = s.statement(selectBests).QueryRowContext(ctx, server, r.Board, r.User).Scan(&h.PersonalBest, &h.ServerBest)
	}
	if err != nil {
		return History{}, fmt.Errorf("looking up records: %w", err)
	}
	return h, nil
}

func streakBefore(ctx context.Context, statement func(string) *sql.Stmt, server string, r Result) (h History, err error) {
	if h.ordinal = int(r.Day); h.ordinal == 0 {
		if err = statement(selectNextOrdinal).QueryRowContext(ctx, server, r.Board, r.User).Scan(&h.ordinal); err != nil {
			return h, err
		}
	}
	err = statement(selectStreak).QueryRowContext(ctx, server, r.Board, r.User, h.ordinal-1).Scan(&h.Streak)
	return h, err
}

// record stores each result's streak with it, so that no report has to walk a player's history.
func record(ctx context.Context, tx transaction, now time.Time, g Game, r Result) error {
	var ordinal, streak int
	if r.InStreak {
		before, err := streakBefore(ctx, tx.statement, g.Server, r)
		if err != nil {
			return err
		}
		if ordinal = before.ordinal; r.Won {
			streak = before.Streak + 1
		}
	}
	if r.ShownAt.IsZero() {
		r.ShownAt = now
	}
	_, err := tx.statement(insertResult).ExecContext(ctx,
		r.User, g.Server, r.Board, g.ID, r.Won, r.Score, r.Effort, r.Par, ordinal, streak, r.ShownAt.UnixMilli())
	if err == nil && r.Day != 0 && streak > 0 {
		// A day that is won late joins the streak that began the day after.
		_, err = tx.ExecContext(ctx, `
			UPDATE results SET streak = streak + $5
			WHERE server_id = $1 AND board = $2 AND user_id = $3 AND ordinal > $4 AND ordinal - streak = $4`,
			g.Server, r.Board, r.User, ordinal, streak)
	}
	return err
}

package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"

	"github.com/parlorbot/parlor/internal/score"
)

const inScope = ` FROM results WHERE server_id = $1 AND board = $2 AND ended_at BETWEEN $3 AND $4 AND NOT unfinished`

func scopeArguments(scope score.Scope, more ...any) []any {
	return append([]any{scope.Place, scope.Board, scope.From.UnixMilli(), scope.To.UnixMilli()}, more...)
}

// Tally sums up a user's results.
func (s *Store) Tally(ctx context.Context, scope score.Scope, user string) (t score.Tally, err error) {
	arguments := scopeArguments(scope, user)
	err = s.reports.QueryRowContext(ctx, `
		SELECT COUNT(*), COUNT(CASE WHEN won THEN 1 END), COUNT(CASE WHEN won THEN score END), MIN(CASE WHEN won THEN score END),
			AVG(effort), AVG(par), COALESCE(MAX(streak), 0)`+inScope+` AND user_id = $5`, arguments...).
		Scan(&t.Games, &t.Wins, &t.RankedWins, &t.Best, &t.Effort, &t.Par, &t.BestStreak)
	if err == nil && t.BestStreak > 0 {
		err = s.reports.QueryRowContext(ctx, `SELECT streak, COALESCE(day, 0)`+inScope+`
			AND user_id = $5 AND COALESCE(ordinal, day) IS NOT NULL ORDER BY ordinal DESC, day DESC LIMIT 1`, arguments...).
			Scan(&t.Streak, &t.LastDay)
	}
	if err != nil && !errors.Is(err, sql.ErrNoRows) {
		return score.Tally{}, fmt.Errorf("adding up results: %w", err)
	}
	return t, nil
}

package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"slices"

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

// A Record is how two players have fared against each other.
type Record struct{ Ahead, Level, Behind int }

// Against compares a user's Effort with another's, in the games of a scope that both have a result in.
func (s *Store) Against(ctx context.Context, scope score.Scope, user, other string) (r Record, err error) {
	const efforts = `SELECT game_id, COALESCE(effort, 0) AS effort` + inScope + ` AND user_id = `
	err = s.reports.QueryRowContext(ctx, `
		SELECT COUNT(CASE WHEN a.effort > b.effort THEN 1 END), COUNT(CASE WHEN a.effort = b.effort THEN 1 END), COUNT(CASE WHEN a.effort < b.effort THEN 1 END)
		FROM (`+efforts+`$5) AS a JOIN (`+efforts+`$6) AS b ON a.game_id = b.game_id`, scopeArguments(scope, user, other)...).
		Scan(&r.Ahead, &r.Level, &r.Behind)
	return r, err
}

// RecentScores returns those of a user's last few wins, the oldest first.
func (s *Store) RecentScores(ctx context.Context, scope score.Scope, user string, most int) ([]int64, error) {
	scores, err := collect(ctx, s.reports, scanValue[int64],
		`SELECT score`+inScope+` AND user_id = $5 AND won AND score IS NOT NULL ORDER BY game_id DESC LIMIT $6`, scopeArguments(scope, user, most)...)
	slices.Reverse(scores)
	return scores, err
}

// Days returns whether a user solved each daily of a scope that they finished.
func (s *Store) Days(ctx context.Context, scope score.Scope, user string) (map[score.Day]bool, error) {
	days := map[score.Day]bool{}
	_, err := collect(ctx, s.reports, func(row scanner) (day score.Day, err error) {
		var won bool
		err = row.Scan(&day, &won)
		days[day] = won
		return day, err
	}, `SELECT day, won`+inScope+` AND user_id = $5 AND day IS NOT NULL`, scopeArguments(scope, user)...)
	return days, err
}

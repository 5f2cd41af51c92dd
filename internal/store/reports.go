package store

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"slices"

	"github.com/parlorbot/parlor/internal/score"
)

const inScope = ` FROM results WHERE server_id = $1 AND board = $2 AND ended_at BETWEEN $3 AND $4`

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

// A measure is a score.Measure in SQL. A player whose value is NULL is not listed.
type measure struct {
	value, tieBreak, where string
	highFirst              bool
}

const rankedWins = `COUNT(CASE WHEN won THEN score END)`

func measureOf(by score.Measure, today score.Day) measure {
	switch by {
	case score.MeanScore:
		return measure{value: `AVG(score)`}
	case score.MostWins:
		return measure{value: `NULLIF(` + rankedWins + `, 0)`, highFirst: true}
	case score.TotalScore:
		return measure{value: `CASE WHEN SUM(score) > 0 THEN SUM(score) END`, highFirst: true}
	case score.DailyStreak:
		return measure{
			value:    fmt.Sprintf(`NULLIF(COALESCE(MAX(CASE WHEN day = %d THEN streak END), MAX(streak)), 0)`, today),
			tieBreak: fmt.Sprintf(`MIN(CASE WHEN day = %d THEN score END)`, today),
			where:    fmt.Sprint(`day >= `, today-1), highFirst: true,
		}
	}
	return measure{value: `MIN(CASE WHEN won THEN score END)`}
}

// Standings ranks all who qualify, the best first.
func (s *Store) Standings(ctx context.Context, scope score.Scope, ranking score.Ranking) ([]score.Standing, error) {
	m := measureOf(ranking.By, score.DayOf(scope.To))
	query := fmt.Sprintf(`SELECT user_id, %s, %s %s AND %s GROUP BY user_id HAVING %[1]s IS NOT NULL AND %[5]s >= $5`,
		m.value, cmp.Or(m.tieBreak, "NULL"), inScope, cmp.Or(m.where, "TRUE"), rankedWins)
	all, err := collect(ctx, s.reports, func(row scanner) (each score.Standing, err error) {
		err = row.Scan(&each.User, &each.Value, &each.TieBreak)
		return each, err
	}, query, scopeArguments(scope, ranking.LeastWins)...)
	if err != nil {
		return nil, fmt.Errorf("ranking results: %w", err)
	}
	slices.SortFunc(all, func(a, b score.Standing) int { return cmp.Or(m.compare(a, b), cmp.Compare(a.User, b.User)) })
	for i := range all {
		all[i].Rank = i + 1
		if i > 0 && m.compare(all[i-1], all[i]) == 0 {
			all[i].Rank = all[i-1].Rank
		}
	}
	return all, nil
}

func (m measure) compare(a, b score.Standing) int {
	order := cmp.Compare(a.Value, b.Value)
	if m.highFirst {
		order = -order
	}
	none := new(int64(1 << 62))
	return cmp.Or(order, cmp.Compare(*cmp.Or(a.TieBreak, none), *cmp.Or(b.TieBreak, none)))
}

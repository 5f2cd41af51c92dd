package store

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"slices"
	"time"
)

// A Tally sums up a player's results on one board of one server.
type Tally struct {
	Games, Wins, RankedWins int
	Best                    *int64   // the lowest score of a win
	Effort, Par             *float64 // means
	Streak, BestStreak      int
	// LastDay is the Day of the result that Streak ends with, on a daily board.
	LastDay Day
}

const shownResults = ` FROM results WHERE server_id = $1 AND board = $2 AND shown_at <= $3`

// Tally sums up the results that are shown by now.
func (s *Store) Tally(ctx context.Context, now time.Time, server, board, user string) (t Tally, err error) {
	arguments := []any{server, board, now.UnixMilli(), user}
	err = s.reports.QueryRowContext(ctx, `
		SELECT COUNT(*), COUNT(CASE WHEN won THEN 1 END), COUNT(CASE WHEN won THEN score END), MIN(CASE WHEN won THEN score END),
			AVG(effort), AVG(par), COALESCE(MAX(streak), 0)`+shownResults+` AND user_id = $4`, arguments...).
		Scan(&t.Games, &t.Wins, &t.RankedWins, &t.Best, &t.Effort, &t.Par, &t.BestStreak)
	if err == nil && t.BestStreak > 0 {
		err = s.reports.QueryRowContext(ctx, `SELECT streak, ordinal`+shownResults+` AND user_id = $4 AND ordinal IS NOT NULL ORDER BY ordinal DESC LIMIT 1`, arguments...).
			Scan(&t.Streak, &t.LastDay)
	}
	if err != nil && !errors.Is(err, sql.ErrNoRows) {
		return Tally{}, fmt.Errorf("adding up results: %w", err)
	}
	return t, nil
}

// A Ranking is a rule by which a board orders its players.
type Ranking struct {
	value, tieBreak, where, having string
	highFirst                      bool
}

// LowestScore ranks by a player's best win.
func LowestScore() *Ranking { return &Ranking{value: `MIN(CASE WHEN won THEN score END)`} }

// LowestMean ranks by the mean score of wins and losses, from a least number of wins.
func LowestMean(wins int) *Ranking {
	return &Ranking{value: `AVG(score)`, having: fmt.Sprint(`COUNT(CASE WHEN won THEN score END) >= `, wins)}
}

// MostWins ranks by the number of wins that have a score.
func MostWins() *Ranking {
	return &Ranking{value: `NULLIF(COUNT(CASE WHEN won THEN score END), 0)`, highFirst: true}
}

// WinsLessLosses ranks those who are ahead in the results that have a score, so that luck and numbers alone earn nothing.
func WinsLessLosses() *Ranking {
	const lead = `COUNT(CASE WHEN won THEN score END) - COUNT(CASE WHEN NOT won THEN score END)`
	return &Ranking{value: lead, having: lead + ` > 0`, highFirst: true}
}

// LongestDailyStreak ranks the streaks that are alive today, and equal ones by today's score.
func LongestDailyStreak(today Day) *Ranking {
	return &Ranking{
		value:    fmt.Sprintf(`NULLIF(COALESCE(MAX(CASE WHEN ordinal = %d THEN streak END), MAX(streak)), 0)`, today),
		tieBreak: fmt.Sprintf(`MIN(CASE WHEN ordinal = %d THEN score END)`, today),
		where:    fmt.Sprint(`ordinal >= `, today-1), highFirst: true,
	}
}

// A Standing is a player's place on a board. Equal players share one.
type Standing struct {
	Place    int
	User     string
	Value    float64
	TieBreak *int64
}

// Standings ranks all who qualify on a board of one server, the best first.
func (s *Store) Standings(ctx context.Context, now time.Time, server, board string, ranking *Ranking) (all []Standing, err error) {
	query := fmt.Sprintf(`SELECT user_id, %s, %s %s AND %s GROUP BY user_id HAVING %[1]s IS NOT NULL AND %[5]s`,
		ranking.value, cmp.Or(ranking.tieBreak, "NULL"), shownResults, cmp.Or(ranking.where, "TRUE"), cmp.Or(ranking.having, "TRUE"))
	all, err = collect(ctx, s.reports, query, []any{server, board, now.UnixMilli()}, func(rows *sql.Rows) (each Standing, err error) {
		err = rows.Scan(&each.User, &each.Value, &each.TieBreak)
		return each, err
	})
	if err != nil {
		return nil, fmt.Errorf("ranking results: %w", err)
	}
	slices.SortFunc(all, func(a, b Standing) int { return cmp.Or(ranking.compare(a, b), cmp.Compare(a.User, b.User)) })
	for i := range all {
		if all[i].Place = i + 1; i > 0 && ranking.compare(all[i-1], all[i]) == 0 {
			all[i].Place = all[i-1].Place
		}
	}
	return all, nil
}

func (r *Ranking) compare(a, b Standing) int {
	order := cmp.Compare(a.Value, b.Value)
	if r.highFirst {
		order = -order
	}
	none := new(int64(1 << 62))
	return cmp.Or(order, cmp.Compare(*cmp.Or(a.TieBreak, none), *cmp.Or(b.TieBreak, none)))
}

func collect[T any](ctx context.Context, db *sql.DB, query string, arguments []any, scan func(*sql.Rows) (T, error)) (all []T, err error) {
	rows, err := db.QueryContext(ctx, query, arguments...)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	for rows.Next() {
		each, err := scan(rows)
		if err != nil {
			return nil, err
		}
		all = append(all, each)
	}
	return all, rows.Err()
}

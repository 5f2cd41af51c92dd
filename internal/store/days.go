package store

import (
	"context"

	"github.com/parlorbot/parlor/internal/score"
)

// A DayResult is how a player's daily went.
type DayResult struct {
	Won    bool
	Streak int
}

// Days returns a user's results at a daily, from a day on.
func (s *Store) Days(ctx context.Context, category, user string, from score.Day) (map[score.Day]DayResult, error) {
	days := map[score.Day]DayResult{}
	_, err := collect(ctx, s.db, func(row scanner) (day score.Day, err error) {
		var result DayResult
		err = row.Scan(&day, &result.Won, &result.Streak)
		days[day] = result
		return day, err
	}, `SELECT day, won, streak`+ownResults+` AND day >= $4`, score.Everywhere, category, user, from)
	return days, err
}

// SetDayStreak notes the streak that a day's win has made.
func SetDayStreak(category, user string, day score.Day, streak int) Write {
	return func(b *batch) {
		b.add(results, `UPDATE results SET streak = $5
			WHERE server_id = $1 AND category = $2 AND user_id = $3 AND day = $4`,
			score.Everywhere, category, user, day, streak)
	}
}

// DayList returns the scores of a place's daily, ranked.
func (s *Store) DayList(ctx context.Context, place, category string, day score.Day) ([]score.Standing, error) {
	list, err := collect(ctx, s.reports, scanStanding, `SELECT user_id, score FROM results
		WHERE category = $1 AND server_id = $2 AND day = $3 AND score IS NOT NULL AND`+notBlocked+` ORDER BY user_id`,
		category, place, day)
	return score.Ranked(list), err
}

// Awarded counts the players who got a day's points for a reason.
func (s *Store) Awarded(ctx context.Context, place, reason string, day score.Day) (int, error) {
	return scanValue[int](s.reports.QueryRowContext(ctx, `SELECT COUNT(*) FROM results
		WHERE category = $1 AND server_id = $2 AND day = $3 AND game_id LIKE $4 AND`+notBlocked,
		score.PointsCategory, place, day, "%:"+reason))
}

// HasResult reports whether a game has given a user a result in a category.
func (s *Store) HasResult(ctx context.Context, key ResultKey, category string) (bool, error) {
	return scanValue[bool](s.row(ctx, `SELECT EXISTS (SELECT 1`+ownResults+` AND game_id = $4)`,
		key.Place, category, key.User, key.Game))
}

// PointsOn returns the points that users have earned in a place on a day, outside the dailies.
func (s *Store) PointsOn(ctx context.Context, place string, day score.Day, users []string) (map[string]int, error) {
	arguments := []any{place, score.PointsCategory, day.Start().UnixMilli()}
	query := `SELECT user_id, CAST(SUM(score) AS INTEGER) FROM results WHERE server_id = $1 AND category = $2
		AND day IS NULL AND ended_at >= $3 AND user_id IN ` + anyOf(users, &arguments) + ` GROUP BY user_id`
	return collectMap[int](ctx, s, query, arguments...)
}

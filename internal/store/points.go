package store

import (
	"context"

	"github.com/parlorbot/parlor/internal/score"
)

// Points are results on score.PointsBoard, each with its game and its reason for an id. So none is given twice.

// AddDailyPoints gives points that count for a daily's day.
func AddDailyPoints(o Owner, reason string, points int, day score.Day) Write {
	o.Game += ":" + reason
	return AddResult(o, score.Result{Board: score.PointsBoard, Score: new(int64(points)), Day: day, At: day.Start()})
}

// AddPoints gives those from outside the dailies, as far as the day's cap allows.
func AddPoints(o Owner, points int) Write {
	return func(tx transaction) error {
		var today int64
		err := tx.row(`SELECT COALESCE(SUM(score), 0)`+ownResults+` AND day IS NULL AND ended_at >= $4`,
			o.Place, score.PointsBoard, o.User, score.DayOf(tx.now).Start().UnixMilli()).Scan(&today)
		allowed := min(int64(points), score.PointsADay-today)
		if err != nil || allowed <= 0 || o.Place == "" {
			return err
		}
		return AddResult(o, score.Result{Board: score.PointsBoard, Score: &allowed, At: tx.now})(tx)
	}
}

const ofTheDay = ` FROM results WHERE server_id = $1 AND board = $2 AND day = $3 AND` + notBlocked

// Awarded counts the players who got a day's points for a reason.
func (s *Store) Awarded(ctx context.Context, place, reason string, day score.Day) (int, error) {
	return scanValue[int](s.reports.QueryRowContext(ctx, `SELECT COUNT(*)`+ofTheDay+` AND game_id LIKE $4`, place, score.PointsBoard, day, "%:"+reason))
}

// Solvers returns the scores of those who solved a place's daily, unranked.
func (s *Store) Solvers(ctx context.Context, place, board string, day score.Day) ([]score.Standing, error) {
	return collect(ctx, s.reports, func(row scanner) (each score.Standing, err error) {
		err = row.Scan(&each.User, &each.Value)
		return each, err
	}, `SELECT user_id, score`+ofTheDay+` AND won AND score IS NOT NULL`, place, board, day)
}

package records

import (
	"context"
	"maps"
	"slices"
	"time"

	"github.com/parlorbot/parlor/internal/score"
	"github.com/parlorbot/parlor/internal/store"
)

// pointsADay caps the points from outside the dailies.
const pointsADay = 10

// Points returns a game's points by user as results, as far as the day's cap allows.
func (r *Records) Points(
	ctx context.Context, now time.Time, place, game string, points map[string]int,
) (results []store.Result, err error) {
	if place == "" || len(points) == 0 {
		return nil, nil
	}
	earned, err := r.db.PointsOn(ctx, place, score.DayOf(now), slices.Collect(maps.Keys(points)))
	for user, wanted := range points {
		allowed := int64(min(wanted, pointsADay-earned[user]))
		if allowed > 0 {
			key := store.ResultKey{User: user, Place: place, Game: game}
			results = append(results,
				store.Result{ResultKey: key, Result: score.Result{Category: score.PointsCategory, Score: &allowed}, At: now})
		}
	}
	return results, err
}

func (r *Records) dayList(ctx context.Context, list score.List) ([]score.Standing, error) {
	date, _ := time.Parse(time.DateOnly, string(list.Period))
	return r.db.DayList(ctx, list.Place, list.Category, score.DayOf(date))
}

// DailyStreak returns the days in a row up to today or yesterday on which a user solved a daily.
func (r *Records) DailyStreak(ctx context.Context, today score.Day, category, user string) (int, error) {
	days, err := r.db.Days(ctx, category, user, today-1)
	if result, played := days[today]; played {
		return result.Streak, err
	}
	return days[today-1].Streak, err
}

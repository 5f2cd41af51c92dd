package records

import (
	"context"
	"slices"
	"time"

	"github.com/parlorbot/parlor/bot/internal/session"
	"github.com/parlorbot/parlor/internal/score"
	"github.com/parlorbot/parlor/internal/store"
)

// pointsADay caps the points from outside the dailies.
const pointsADay = 10

// pointsOf returns what a game's outcomes add to the season, as far as the day's cap allows.
func (r *Records) pointsOf(t *session.Turn, report session.Report) (points []store.Result, err error) {
	var users []string
	for _, result := range resultsOf(t, report.Game, report.Outcomes) {
		if result.Won && result.Unranked == "shared" && playedTogether(report.Game) {
			result.Points = 1
		}
		if result.Points > 0 && result.Place != "" {
			users, points = append(users, result.User), append(points, result)
		}
	}
	if len(points) == 0 {
		return nil, nil
	}
	earned, err := r.db.PointsOn(t.Context(), report.Game.Place(), score.DayOf(t.Now), users)
	for i, result := range points {
		allowed := int64(min(result.Points, pointsADay-earned[result.User]))
		points[i].Result = score.Result{Category: score.PointsCategory, Score: &allowed}
	}
	return slices.DeleteFunc(points, func(result store.Result) bool { return *result.Score <= 0 }), err
}

// playedTogether reports whether at least two made three moves each.
func playedTogether(g *session.Game) bool {
	const leastPlayers, leastMoves = 2, 3
	moves, _ := g.Moves()
	bySeat, players := map[int]int{}, 0
	for _, move := range moves {
		bySeat[move.Seat]++
		if bySeat[move.Seat] == leastMoves {
			players++
		}
	}
	return players >= leastPlayers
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

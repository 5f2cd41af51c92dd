package community

import (
	"errors"
	"maps"
	"slices"

	"github.com/parlorbot/parlor/bot/internal/router"
	"github.com/parlorbot/parlor/internal/score"
	"github.com/parlorbot/parlor/internal/store"
	"github.com/parlorbot/parlor/internal/view"
)

const trendsShown, trendLength = 4, 12

// figures gathers a user's in this place. Those of the dailies follow them everywhere.
func (c community) figures(r *router.Request, user view.User) (view.Stats, error) {
	stats := view.Stats{User: user, InDM: r.Place == "", Today: score.DayOf(r.Now)}
	here, hereErr := c.db.AllTimeTotals(r.Context(), store.Member{Place: r.Place, User: string(user)})
	everywhere, err := c.db.AllTimeTotals(r.Context(), store.Member{Place: score.Everywhere, User: string(user)})
	if err = errors.Join(hereErr, err); err != nil {
		return stats, err
	}
	maps.Copy(here, everywhere)
	for _, game := range c.games {
		for _, category := range game.Categories {
			if err := c.addCategory(r, &stats, game, category, here[category.Name]); err != nil {
				return stats, err
			}
		}
	}
	slices.SortStableFunc(stats.Trends, func(a, b view.Trend) int { return len(b.Recent) - len(a.Recent) })
	stats.Trends = stats.Trends[:min(len(stats.Trends), trendsShown)]
	season := score.List{Place: r.Place, Category: score.PointsCategory, Period: score.SeasonOf(r.Now)}
	var placeErr, trophiesErr error
	stats.Season, placeErr = c.place(r, pointsCategory(), season.Period, user)
	stats.Trophies, trophiesErr = c.db.SeasonsWon(r.Context(), season, string(user))
	return stats, errors.Join(placeErr, trophiesErr)
}

func (c community) addCategory(
	r *router.Request, stats *view.Stats, game router.Command, category router.Category, totals score.Totals,
) (err error) {
	ctx, user := r.Context(), string(stats.User)
	var against [][]view.Text
	switch by := category.Ranking.By; {
	case category.Ranking.Daily:
		days, daysErr := c.db.Days(ctx, category.Name, user, 0)
		totals.BestStreak = 0
		totals.Streak, err = c.records.DailyStreak(ctx, stats.Today, category.Name, user)
		daily := view.DailyStats{Title: game.Puzzles[0].Title, Streak: totals.Streak, Days: map[score.Day]bool{}}
		for day, result := range days {
			totals.BestStreak = max(totals.BestStreak, result.Streak)
			if day >= view.CalendarStart(stats.Today) {
				daily.Days[day] = result.Won
			}
		}
		stats.Dailies, err = append(stats.Dailies, daily), errors.Join(err, daysErr)
	case totals.Best != nil && (by == score.BestScore || by == score.RecentMedian):
		best := category.Score(score.Standing{Value: float64(*totals.Best)})[0]
		wins := slices.DeleteFunc(totals.RecentScores(trendLength), func(each int64) bool { return each >= score.Worst })
		if len(wins) > 0 {
			stats.Trends = append(stats.Trends, view.Trend{Title: category.Label(), Best: best, Recent: wins})
		}
	case category.Rivals && stats.User != r.User:
		var rivalry store.Rivalry
		rivalry, err = c.db.Against(ctx, store.Member{Place: r.Place, User: string(r.User)}, category.Name, user)
		against = [][]view.Text{{view.Say("stats.against", "Ahead", rivalry.Ahead, "Level", rivalry.Level, "Behind", rivalry.Behind)}}
	}
	if totals.Games > 0 {
		lines := append(category.Stats(totals), against...)
		stats.Categories = append(stats.Categories, view.CategoryStats{Title: category.Label(), Lines: lines})
	}
	return err
}

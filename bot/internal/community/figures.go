package community

import (
	"errors"
	"slices"

	"github.com/parlorbot/parlor/bot/internal/router"
	"github.com/parlorbot/parlor/internal/score"
	"github.com/parlorbot/parlor/internal/store"
	"github.com/parlorbot/parlor/internal/view"
)

const trendsShown, trendLength = 2, 12

// figures gathers a user's in this place. Those of the dailies follow them everywhere.
func (c community) figures(r *router.Request, user view.User) (view.Stats, error) {
	ctx := r.Context()
	place, err := c.records.Place(ctx, r.Place)
	if err != nil {
		return view.Stats{}, err
	}
	stats := view.Stats{User: user, InDM: r.Place == "", Today: place.DayAt(r.Now)}
	stats.Blocked = slices.Contains(place.Blocked, string(user))
	streak, streakErr := c.records.Streak(ctx, string(user), place)
	stats.Streak = streak.On(stats.Today)
	stats.BestStreak = max(streak.Best, stats.Streak) // The upgrade to one streak can have joined two.
	var seasonErr, trophiesErr error
	season := place.SeasonAt(r.Now)
	stats.Season, seasonErr = c.lineFor(r, seasonCategory(), season, user)
	stats.Trophies, trophiesErr = c.db.SeasonsWon(ctx, listOf(r, seasonCategory(), season), string(user))
	err = errors.Join(streakErr, seasonErr, trophiesErr, c.addDailies(r, &stats), c.addCategories(r, &stats))
	return stats, err
}

func (c community) addDailies(r *router.Request, stats *view.Stats) error {
	all, err := c.db.OwnStars(r.Context(), string(stats.User), view.CalendarStart(stats.Today), stats.Today)
	for _, game := range c.games {
		if game.Puzzles == nil || len(all) == 0 {
			continue
		}
		daily := view.DailyStats{Title: game.Puzzles[0].Title, Stars: map[score.Day]int{}}
		for _, earned := range all {
			if _, offered := game.Puzzle(earned.Puzzle); offered {
				daily.Stars[earned.Day] = earned.Stars
			}
		}
		stats.Dailies = append(stats.Dailies, daily)
	}
	return err
}

func (c community) addCategories(r *router.Request, stats *view.Stats) error {
	all, err := c.db.AllTimeTotals(r.Context(), store.Member{Place: r.Place, User: string(stats.User)})
	for _, category := range c.categories() {
		totals := all[category.Name]
		if totals.Games == 0 || err != nil {
			continue
		}
		lines := category.Stats(totals)
		if category.Rivals && stats.User != r.User {
			var against []view.Text
			against, err = c.against(r, category, stats.User)
			lines = append(lines, against)
		}
		shown := view.CategoryStats{Title: category.Label(), Games: totals.Games, Lines: lines}
		stats.Categories = append(stats.Categories, shown)
		stats.Trends = append(stats.Trends, trendOf(category, totals)...)
	}
	slices.SortStableFunc(stats.Trends, func(a, b view.Trend) int { return len(b.Recent) - len(a.Recent) })
	stats.Trends = stats.Trends[:min(len(stats.Trends), trendsShown)]
	return err
}

// against returns nothing if the two have never met.
func (c community) against(r *router.Request, category router.Category, other view.User) ([]view.Text, error) {
	own := store.Member{Place: r.Place, User: string(r.User)}
	rivalry, err := c.db.Against(r.Context(), own, category.Name, string(other))
	if rivalry == (store.Rivalry{}) {
		return nil, err
	}
	text := view.Say("stats.against", "Ahead", rivalry.Ahead, "Level", rivalry.Level, "Behind", rivalry.Behind)
	return []view.Text{text}, err
}

// trendOf returns one for a category whose wins are compared by their scores, and otherwise none.
func trendOf(category router.Category, totals score.Totals) []view.Trend {
	by := category.Ranking.By
	wins := slices.DeleteFunc(totals.RecentScores(trendLength), func(each int64) bool { return each >= score.Worst })
	if by != score.BestScore && by != score.RecentMedian || totals.Best == nil || len(wins) == 0 {
		return nil
	}
	best := category.Score(score.Standing{Value: float64(*totals.Best)})[0]
	return []view.Trend{{Title: category.Label(), Best: best, Recent: wins}}
}

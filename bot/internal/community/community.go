// Package community is what a place's games add up to: /stats, /leaderboard with its
// seasons, /settings and the daily post. It knows no game.
package community

import (
	"github.com/parlorbot/parlor/bot/internal/records"
	"github.com/parlorbot/parlor/bot/internal/router"
	"github.com/parlorbot/parlor/internal/score"
	"github.com/parlorbot/parlor/internal/store"
	"github.com/parlorbot/parlor/internal/view"
)

type community struct {
	db      *store.Store
	records *records.Records
	// games are the commands that have categories.
	games []router.Command
}

// Commands returns those that report on the categories of the others.
func Commands(db *store.Store, kept *records.Records, others []router.Command) []router.Command {
	c := community{db, kept, others}
	return []router.Command{c.statsCommand(), c.leaderboardCommand(), c.settingsCommand()}
}

func pointsCategory() router.Category {
	return router.Category{
		Name: score.PointsCategory, Ranking: score.Ranking{By: score.TotalScore},
		Score: func(s score.Standing) []view.Text { return []view.Text{view.Say("points", "Count", int(s.Value))} },
	}
}

func categoriesOf(games ...router.Command) (categories []router.Category) {
	for _, game := range games {
		categories = append(categories, game.Categories...)
	}
	return categories
}

func placeOf(category router.Category, period score.Period, s score.Standing) view.RankLine {
	if period.IsDay() {
		return view.DayLine(s, category.DayScore)
	}
	return view.RankLine{Number: s.Rank, User: view.User(s.User), Score: category.Score(s)}
}

func (c community) top(r *router.Request, category router.Category, period score.Period, most int) (places []view.RankLine, err error) {
	top, err := c.records.Top(r.Context(), score.List{Place: r.Place, Category: category.Name, Period: period}, most)
	for _, s := range top {
		places = append(places, placeOf(category, period, s))
	}
	return places, err
}

func (c community) place(r *router.Request, category router.Category, period score.Period, user view.User) (view.RankLine, error) {
	own, err := c.records.Standing(r.Context(), score.List{Place: r.Place, Category: category.Name, Period: period}, string(user))
	return placeOf(category, period, own), err
}

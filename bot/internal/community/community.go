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
	// games are the commands that have categories or puzzles.
	games []router.Command
}

// Commands returns those that report on the categories of the others.
func Commands(db *store.Store, kept *records.Records, others []router.Command) []router.Command {
	c := community{db, kept, others}
	return []router.Command{c.statsCommand(), c.leaderboardCommand(), c.settingsCommand()}
}

// seasonCategory has no results of its own. Its standings are summed up from the stars.
func seasonCategory() router.Category {
	return router.Category{Name: score.PointsCategory, Score: func(s score.Standing) []view.Text {
		return view.StarsAndTime(score.SplitSeason(s.Value))
	}}
}

func (c community) categories() (categories []router.Category) {
	for _, game := range c.games {
		categories = append(categories, game.Categories...)
	}
	return categories
}

func lineOf(category router.Category, s score.Standing) view.RankLine {
	return view.RankLine{Number: s.Rank, User: view.User(s.User), Score: category.Score(s)}
}

func listOf(r *router.Request, category router.Category, period score.Period) score.List {
	return score.List{Place: r.Place, Category: category.Name, Period: period}
}

func (c community) top(
	r *router.Request, category router.Category, period score.Period, most int,
) (lines []view.RankLine, err error) {
	top, err := c.records.Top(r.Context(), listOf(r, category, period), most)
	for _, s := range top {
		lines = append(lines, lineOf(category, s))
	}
	return lines, err
}

func (c community) lineFor(
	r *router.Request, category router.Category, period score.Period, user view.User,
) (view.RankLine, error) {
	own, err := c.records.Standing(r.Context(), listOf(r, category, period), string(user))
	return lineOf(category, own), err
}

func dayLine(line records.DayLine) view.RankLine {
	return view.StarsLine(line.Rank, view.User(line.User), line.Stars, line.Took)
}

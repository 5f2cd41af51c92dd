// Package puzzle is what the games' puzzles have in common: how stars become results, practice, and lessons.
package puzzle

import (
	"cmp"
	"slices"
	"time"

	"github.com/parlorbot/parlor/bot/internal/router"
	"github.com/parlorbot/parlor/bot/internal/session"
	"github.com/parlorbot/parlor/games/stars"
	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/score"
	"github.com/parlorbot/parlor/internal/view"
)

// Result is the same in practice and in a contest. A puzzle counts as unsolved for as long as it runs.
// took is the time from its first sight to its last move, without the penalties.
func Result(category string, solved bool, tally stars.Tally, took time.Duration) score.Result {
	if !solved {
		return score.Result{Category: category, Score: new(score.Worst)}
	}
	return score.Result{Category: category, Won: true, Score: new(score.OfStars(tally.Left(), took+tally.Penalty()))}
}

// Category returns the record list of one level of one puzzle.
func Category(name string, title view.Text) router.Category {
	return router.Category{
		Name: name, Title: title, Rule: view.Say("puzzle.rule"), Ranking: score.Ranking{By: score.RecentMedian},
		Score: func(s score.Standing) []view.Text { return []view.Text{view.StarScore(int64(s.Value))} },
		Stats: func(totals score.Totals) [][]view.Text {
			counts := view.GamesAndWins(totals)
			if totals.Best != nil {
				counts = append(counts, view.Say("puzzle.best", "Score", view.StarScore(*totals.Best)))
			}
			return [][]view.Text{counts, view.Streaks(totals)}
		},
	}
}

// Categories returns a record list for each of view.PuzzleLevels. The sentence titleKey takes the level.
func Categories(prefix, titleKey string) (categories []router.Category) {
	for _, level := range view.PuzzleLevels {
		categories = append(categories, Category(prefix+level, view.Say(titleKey, "Level", view.Say("level."+level))))
	}
	return categories
}

// Practise opens the user's private puzzle of one of view.PuzzleLevels, or an easy one for "".
// The table's variants must be its levels.
func Practise[S router.TableState](
	r *router.Request, table router.Table[S], level string, deal func(t *session.Turn, level string) (S, error),
) (discord.Reply, error) {
	level = cmp.Or(level, view.Easy)
	if !slices.Contains(view.PuzzleLevels, level) {
		return discord.Reply{}, router.ErrUnknownControl
	}
	return table.Offer(r, level, func(r *router.Request) (S, error) { return deal(r.Turn, level) })
}

// Package puzzle is what the games' puzzles have in common: how stars become results, and how a lesson goes.
package puzzle

import (
	"time"

	"github.com/parlorbot/parlor/bot/internal/router"
	"github.com/parlorbot/parlor/games/stars"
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

package guesscmd

import (
	"math"
	"slices"
	"time"

	"github.com/parlorbot/parlor/bot/internal/router"
	"github.com/parlorbot/parlor/bot/internal/session"
	"github.com/parlorbot/parlor/games/guess"
	"github.com/parlorbot/parlor/internal/score"
	"github.com/parlorbot/parlor/internal/view"
)

// The rule in the locale files repeats these.
const (
	winsToRank = 5
	// No game scores worse than one that is given up, so giving up never improves a mean.
	worstScore        = 20
	unsolvedCodeScore = 15
)

// A game that was left holds up its player's ranking no longer than this: its channel may be gone.
const leftGameCounts = 24 * time.Hour

const defaultRangeCategory, otherRangesCategory, codeCategory = "guess", "guess.other", "guess.code"

func (s *state) Outcomes(p session.Progress) []session.Outcome {
	if p.Owned {
		return p.Together(s.attemptResult(p.Moved), "")
	}
	return p.Together(s.result(), score.SharedCategory(name))
}

// result counts a code as not cracked for as long as it runs.
func (s *state) result() score.Result {
	switch {
	case s.Code != nil && s.Code.Won():
		return score.Result{Category: codeCategory, Won: true, Score: new(int64(len(s.Code.Clues())))}
	case s.Code != nil:
		return score.Result{Category: codeCategory, Score: new(int64(unsolvedCodeScore))}
	case !s.Over():
		return score.Result{}
	}
	result, guesses := score.Result{Category: otherRangesCategory, Won: s.Game.Won()}, worstScore
	if result.Won {
		result.Effort, result.Par, guesses = s.Game.Count(), s.Game.Range().Par(), min(s.Game.Count(), worstScore)
	}
	if s.onDefaultRange() {
		result.Category = defaultRangeCategory
	}
	switch {
	case !s.onDefaultRange():
		result.Unranked = "range"
	case s.Practice:
		result.Unranked = "practice"
	default:
		result.Score = new(int64(guesses))
	}
	return result
}

func (s *state) onDefaultRange() bool {
	if s.Game == nil {
		return false
	}
	_, high := s.Game.Range().Bounds()
	_, usual := guess.Range{}.Bounds()
	return high == usual
}

// walkedAway reports whether the user has left a ranked game running elsewhere in
// the server. Otherwise they could finish only the lucky ones.
func walkedAway(r *router.Request, g *game) (bool, error) {
	others, err := router.Running[*state](r, name)
	return slices.ContainsFunc(others, func(other *game) bool {
		alone := len(other.Movers) == 1 && other.User(other.Movers[0]) == r.User
		ranks := other.State.onDefaultRange() && !other.State.Practice
		// A game that the new one has just replaced is still stored as running.
		replaced := other.Audience() == g.Audience() && (other.Private() || other.Channel() == g.Channel())
		return alone && ranks && !replaced && r.Now.Sub(other.Moved) < leftGameCounts
	}), err
}

func categories() []router.Category {
	byMean := func(name string) router.Category {
		return router.Category{
			Name: name, Stats: stats, Ranking: score.Ranking{By: score.PaddedMean, LeastWins: winsToRank},
			Score: func(s score.Standing) []view.Text { return []view.Text{view.Say("guess.score", "Mean", s.Value)} },
		}
	}
	return []router.Category{
		byMean(defaultRangeCategory), byMean(codeCategory),
		{Name: otherRangesCategory, Stats: stats}, router.SharedCategory(name),
	}
}

func stats(totals score.Totals) [][]view.Text {
	lines := [][]view.Text{view.GamesAndWins(totals), view.Streaks(totals)}
	if totals.Effort.Count > 0 {
		par := int(math.Round(totals.Par.Value()))
		lines = append(lines, []view.Text{view.Say("guess.stats.mean", "Mean", totals.Effort.Value(), "Par", par)})
	}
	if totals.Best != nil && *totals.Best < worstScore {
		lines[0] = append(lines[0], view.Say("guess.stats.best", "Number", *totals.Best))
	}
	return lines
}

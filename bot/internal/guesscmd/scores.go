package guesscmd

import (
	"math"
	"slices"
	"time"

	"github.com/parlorbot/parlor/bot/internal/engine"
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

func (s *state) Stake() score.Result {
	if s.Code == nil {
		return score.Result{}
	}
	return score.Result{Category: codeCategory, Score: new(int64(unsolvedCodeScore))}
}

func (s *state) Result(time.Time) score.Result {
	if s.Code != nil && s.Code.Won() {
		return score.Result{Category: codeCategory, Won: true, Score: new(int64(len(s.Code.Clues())))}
	} else if s.Code != nil {
		return s.Stake()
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
func walkedAway(t *engine.Turn, g *game) (bool, error) {
	others, err := table().Unfinished(t, g)
	return slices.ContainsFunc(others, func(other *game) bool {
		return other.State.onDefaultRange() && !other.State.Practice && t.Now.Sub(other.LastMoved()) < leftGameCounts
	}), err
}

func categories() []engine.Category {
	byMean := func(name string) engine.Category {
		return engine.Category{
			Name: name, Stats: stats, Ranking: score.Ranking{By: score.PaddedMean, LeastWins: winsToRank},
			Score: func(s score.Standing) []view.Text { return []view.Text{view.Say("guess.score", "Mean", s.Value)} },
		}
	}
	return []engine.Category{byMean(defaultRangeCategory), byMean(codeCategory), {Name: otherRangesCategory, Stats: stats}, engine.SharedCategory(name)}
}

func stats(totals score.Totals) [][]view.Text {
	lines := [][]view.Text{engine.GamesAndWins(totals), engine.Streaks(totals)}
	if totals.Effort.Count > 0 {
		par := int(math.Round(totals.Par.Value()))
		lines = append(lines, []view.Text{view.Say("guess.stats.mean", "Mean", totals.Effort.Value(), "Par", par)})
	}
	if totals.Best != nil && *totals.Best < worstScore {
		lines[0] = append(lines[0], view.Say("guess.stats.best", "Number", *totals.Best))
	}
	return lines
}

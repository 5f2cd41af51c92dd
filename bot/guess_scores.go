package bot

import (
	"time"

	"github.com/parlorbot/parlor/games/guess"
	"github.com/parlorbot/parlor/internal/store"
	"github.com/parlorbot/parlor/internal/view"
)

// The rule in the locale files repeats these.
const (
	winsToRank = 5
	// No game scores worse than one that is given up, so giving up never improves a mean.
	worstGuessScore = 20
)

const defaultRangeBoard, otherRangesBoard = "guess", "guess.other"

func (g *guessState) result(time.Time) store.Result {
	within := g.Game.Range()
	result, score := store.Result{Board: otherRangesBoard, Won: g.Game.Won()}, worstGuessScore
	if result.Won {
		result.Effort, result.Par, score = g.Game.Count(), within.Par(), min(g.Game.Count(), worstGuessScore)
	}
	_, high := within.Bounds()
	if _, usual := (guess.Range{}).Bounds(); high == usual {
		result.Board, result.Score = defaultRangeBoard, new(int64(score))
	}
	return result
}

func guessBoards() []scoreboard {
	return []scoreboard{
		{
			name: defaultRangeBoard, stats: guessStats,
			ranking: func(*turn) *store.Ranking { return store.LowestMean(winsToRank) },
			score:   func(s store.Standing) []view.Text { return []view.Text{view.Say("guess.score", "Mean", s.Value)} },
		},
		{name: otherRangesBoard, stats: guessStats},
	}
}

func guessStats(_ *turn, tally store.Tally) [][]view.Text {
	lines := [][]view.Text{gamesAndWins(tally), streaks(tally)}
	if tally.Effort != nil {
		lines = append(lines, []view.Text{view.Say("guess.stats.mean", "Mean", *tally.Effort, "Par", *tally.Par)})
	}
	if tally.Best != nil {
		lines[0] = append(lines[0], view.Say("guess.stats.best", "Number", *tally.Best))
	}
	return lines
}

package bot

import (
	"math"
	"slices"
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

// A game that was left holds up its player's ranking no longer than this: its channel may be gone.
const leftGameCounts = 24 * time.Hour

const defaultRangeBoard, otherRangesBoard = "guess", "guess.other"

func (g *guessState) result(time.Time) store.Result {
	result, score := store.Result{Board: otherRangesBoard, Won: g.Game.Won()}, worstGuessScore
	if result.Won {
		result.Effort, result.Par, score = g.Game.Count(), g.Game.Range().Par(), min(g.Game.Count(), worstGuessScore)
	}
	if g.onDefaultRange() {
		if result.Board = defaultRangeBoard; !g.Practice {
			result.Score = new(int64(score))
		}
	}
	return result
}

func (g *guessState) onDefaultRange() bool {
	_, high := g.Game.Range().Bounds()
	_, usual := guess.Range{}.Bounds()
	return high == usual
}

// walkedAway reports whether the user has left a ranked game running elsewhere in
// the server. Otherwise they could finish only the lucky ones.
func walkedAway(t *turn, s *guessSession) (bool, error) {
	rows, err := t.store.SlottedGamesOf(t.ctx, s.row.Kind, s.row.Server, t.in.User)
	return slices.ContainsFunc(rows, func(row store.Game) bool {
		other, unreadable := parse[*guessState](row)
		if unreadable != nil || row.Slot == t.slotName(s.row.Private) {
			return false
		}
		return !other.State.over() && other.State.onDefaultRange() && !other.State.Practice && other.playedOnlyBy(t.user()) && t.now.Sub(other.Moved) < leftGameCounts
	}), err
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
		lines = append(lines, []view.Text{view.Say("guess.stats.mean", "Mean", *tally.Effort, "Par", int(math.Round(*tally.Par)))})
	}
	if tally.Best != nil && *tally.Best < worstGuessScore {
		lines[0] = append(lines[0], view.Say("guess.stats.best", "Number", *tally.Best))
	}
	return lines
}

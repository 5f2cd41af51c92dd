package minescmd

import (
	"time"

	"github.com/parlorbot/parlor/bot/internal/puzzle"
	"github.com/parlorbot/parlor/bot/internal/router"
	"github.com/parlorbot/parlor/bot/internal/session"
	"github.com/parlorbot/parlor/games/mines"
	"github.com/parlorbot/parlor/games/stars"
	"github.com/parlorbot/parlor/internal/score"
	"github.com/parlorbot/parlor/internal/view"
)

func categoryOf(size string) string { return "mines." + size }

// penalty is what hints, lucky guesses and mistakes add to a puzzle's time.
func (s *state) penalty() time.Duration {
	if !s.isPuzzle() {
		return 0
	}
	return time.Duration(s.Hints+s.Gambles+len(s.Game.Mistakes())) * stars.Penalty
}

// took is in tenths of a second, as shown, so that equal times share a place.
func (s *state) took(ended time.Time) time.Duration {
	return (ended.Sub(s.Began) + s.penalty()).Truncate(100 * time.Millisecond)
}

func (s *state) shallow() bool { return s.Game.Depth() < levelNamed(s.Level).Depth }

func (s *state) Outcomes(p session.Progress) []session.Outcome {
	switch {
	case p.Owned && s.Stars != nil:
		return p.Together(s.puzzleResult(p.Moved), "")
	case p.Owned:
		return p.Together(s.attemptResult(p.Moved), "")
	}
	return p.Together(s.result(p.Moved), score.SharedCategory(name))
}

// result counts a puzzle as unsolved for as long as it runs.
func (s *state) result(ended time.Time) score.Result {
	size := view.SizeName(s.Game.Size())
	result := score.Result{Category: categoryOf(size), Won: s.Game.Status() == mines.Won}
	switch {
	case !s.Over() && (s.Level == "" || s.Replay || s.shallow()):
		return score.Result{}
	case s.Replay:
		return score.Result{Unranked: "replay"}
	case s.shallow():
		return score.Result{Unranked: "shallow"}
	case s.Level != "":
		return s.puzzleResult(ended)
	case s.Game.Auto():
		result.Category, result.Unranked = categoryOf(view.AutoField), "auto"
	case size == view.Custom:
		result.Unranked = "size"
	case !result.Won:
		result.Unranked = "lost"
	case s.Hints > 0:
		result.Unranked = "hints"
	case s.Typed:
		result.Unranked = "typed"
	default:
		result.Score = new(s.took(ended).Milliseconds())
	}
	return result
}

// puzzleResult gives all three stars to a win from before there were any. Its time has its penalties.
func (s *state) puzzleResult(ended time.Time) score.Result {
	category, solved := categoryOf(view.PuzzlePrefix+s.Level), s.Game.Status() == mines.Won
	if s.Stars == nil {
		return puzzle.Result(category, solved, stars.Tally{}, s.took(ended))
	}
	return puzzle.Result(category, solved, *s.Stars, ended.Sub(s.Began))
}

func categories() (categories []router.Category) {
	bestTime := func(s score.Standing) []view.Text { return []view.Text{timeOf("mines.score", int64(s.Value))} }
	for _, preset := range view.Presets {
		categories = append(categories, router.Category{
			Name: categoryOf(preset.Name), Stats: stats, Ranking: score.Ranking{By: score.BestScore}, Score: bestTime,
		})
	}
	for _, level := range view.Levels {
		title := view.Say("mines.records", "Level", view.Say("level."+level.Name))
		categories = append(categories, puzzle.Category(categoryOf(view.PuzzlePrefix+level.Name), title))
	}
	return append(categories,
		router.Category{Name: categoryOf(view.AutoField), Stats: stats},
		router.Category{Name: categoryOf(view.Custom), Stats: stats},
		router.SharedCategory(name))
}

func timeOf(key string, milliseconds int64) view.Text {
	return view.Say(key, "Time", time.Duration(milliseconds)*time.Millisecond)
}

func stats(totals score.Totals) [][]view.Text {
	counts := view.GamesAndWins(totals)
	if totals.Best != nil {
		counts = append(counts, timeOf("mines.stats.best", *totals.Best))
	}
	return [][]view.Text{counts, view.Streaks(totals)}
}

package minescmd

import (
	"time"

	"github.com/parlorbot/parlor/bot/internal/router"
	"github.com/parlorbot/parlor/bot/internal/session"
	"github.com/parlorbot/parlor/games/mines"
	"github.com/parlorbot/parlor/internal/score"
	"github.com/parlorbot/parlor/internal/view"
)

func categoryOf(size string) string { return "mines." + size }

// A hint or a gamble adds this to a puzzle's time.
const penalty = time.Minute

func (s *state) penalty() time.Duration {
	if !s.isPuzzle() {
		return 0
	}
	return time.Duration(s.Hints+s.Gambles) * penalty
}

// took is in tenths of a second, as shown, so that equal times share a place.
func (s *state) took(ended time.Time) time.Duration {
	return (ended.Sub(s.Began) + s.penalty()).Truncate(100 * time.Millisecond)
}

func (s *state) shallow() bool { return s.Game.Depth() < levelNamed(s.Level).Depth }

func (s *state) Outcomes(p session.Progress) []session.Outcome {
	if p.Owned {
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
	case s.Level != "" && !result.Won:
		return score.Result{Category: categoryOf(view.PuzzlePrefix + s.Level), Score: new(score.Worst)}
	case s.Level != "":
		result.Category, result.Score = categoryOf(view.PuzzlePrefix+s.Level), new(s.took(ended).Milliseconds())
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

func categories() (categories []router.Category) {
	byTime := func(name string, by score.Measure) router.Category {
		return router.Category{
			Name: categoryOf(name), Stats: stats, Ranking: score.Ranking{By: by},
			Score: func(s score.Standing) []view.Text { return []view.Text{timeOf("mines.score", int64(s.Value))} },
		}
	}
	for _, preset := range view.Presets {
		categories = append(categories, byTime(preset.Name, score.BestScore))
	}
	for _, level := range view.Levels {
		categories = append(categories, byTime(view.PuzzlePrefix+level.Name, score.RecentMedian))
	}
	return append(categories,
		router.Category{Name: categoryOf(view.AutoField), Stats: stats}, router.Category{Name: categoryOf(view.Custom), Stats: stats}, router.SharedCategory(name))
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

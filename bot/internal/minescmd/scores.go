package minescmd

import (
	"time"

	"github.com/parlorbot/parlor/bot/internal/engine"
	"github.com/parlorbot/parlor/games/mines"
	"github.com/parlorbot/parlor/internal/score"
	"github.com/parlorbot/parlor/internal/view"
)

func boardName(size string) string { return "mines." + size }

func (s *state) Result(ended time.Time) score.Result {
	size := view.SizeName(s.Game.Size())
	result := score.Result{Board: boardName(size), Won: s.Game.Status() == mines.Won, Day: s.Day}
	switch {
	case size == view.Custom:
		result.Unranked = "size"
	case !result.Won:
		result.Unranked = "lost"
	case s.Hints > 0:
		result.Unranked = "hints"
	case s.Typed:
		result.Unranked = "typed"
	default:
		// In tenths of a second, as shown, so that equal times share a place.
		result.Score = new(ended.Sub(s.Began).Truncate(100 * time.Millisecond).Milliseconds())
	}
	if s.Day != 0 {
		result.Board = boardName(view.Daily)
	}
	return result
}

func boards() (boards []engine.Board) {
	for _, preset := range view.Presets {
		boards = append(boards, engine.Board{
			Name: boardName(preset.Name), Stats: stats,
			Ranking: score.Ranking{By: score.BestScore},
			Score:   func(s score.Standing) []view.Text { return []view.Text{timeOf("mines.score", int64(s.Value))} },
		})
	}
	return append(boards, engine.Board{Name: boardName(view.Custom), Stats: stats}, engine.SharedBoard(name), engine.Board{
		Name: boardName(view.Daily), Stats: dailyStats, Score: dailyScore,
		Ranking: score.Ranking{By: score.DailyStreak},
	})
}

func timeOf(key string, milliseconds int64) view.Text {
	return view.Say(key, "Time", time.Duration(milliseconds)*time.Millisecond)
}

func stats(_ *engine.Turn, tally score.Tally) [][]view.Text {
	totals := engine.GamesAndWins(tally)
	if tally.Best != nil {
		totals = append(totals, timeOf("mines.stats.best", *tally.Best))
	}
	return [][]view.Text{totals, engine.Streaks(tally)}
}

func dailyStats(t *engine.Turn, tally score.Tally) [][]view.Text {
	if tally.LastDay < score.DayOf(t.Now)-1 {
		tally.Streak = 0
	}
	return stats(t, tally)
}

func dailyScore(s score.Standing) []view.Text {
	texts := []view.Text{view.Say("mines.score.days", "Count", int(s.Value))}
	if s.TieBreak != nil {
		texts = append(texts, timeOf("mines.score", *s.TieBreak))
	}
	return texts
}

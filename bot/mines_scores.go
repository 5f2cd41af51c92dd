package bot

import (
	"time"

	"github.com/parlorbot/parlor/games/mines"
	"github.com/parlorbot/parlor/internal/store"
	"github.com/parlorbot/parlor/internal/view"
)

func minesScoreboard(size string) string { return "mines." + size }

func (b *board) result(ended time.Time) store.Result {
	size := view.SizeName(b.Game.Size())
	result := store.Result{Board: minesScoreboard(size), Won: b.Game.Status() == mines.Won, Day: b.Day}
	if result.Won && size != view.Custom && b.Hints == 0 && !b.Typed {
		// In tenths of a second, as shown, so that equal times share a place.
		result.Score = new(ended.Sub(b.Began).Truncate(100 * time.Millisecond).Milliseconds())
	}
	if b.Day != 0 {
		result.Board = minesScoreboard(view.Daily)
	}
	return result
}

func minesBoards() (boards []scoreboard) {
	for _, preset := range view.Presets {
		boards = append(boards, scoreboard{
			name: minesScoreboard(preset.Name), stats: minesStats,
			ranking: func(*turn) *store.Ranking { return store.LowestScore() },
			score:   func(s store.Standing) []view.Text { return []view.Text{timeOf("mines.score", int64(s.Value))} },
		})
	}
	return append(boards, scoreboard{name: minesScoreboard(view.Custom), stats: minesStats}, scoreboard{
		name: minesScoreboard(view.Daily), stats: dailyStats, score: dailyScore,
		ranking: func(t *turn) *store.Ranking { return store.LongestDailyStreak(store.DayOf(t.now)) },
	})
}

func timeOf(key string, score int64) view.Text {
	return view.Say(key, "Time", time.Duration(score)*time.Millisecond)
}

func minesStats(_ *turn, tally store.Tally) [][]view.Text {
	totals := gamesAndWins(tally)
	if tally.Best != nil {
		totals = append(totals, timeOf("mines.stats.best", *tally.Best))
	}
	return [][]view.Text{totals, streaks(tally)}
}

func dailyStats(t *turn, tally store.Tally) [][]view.Text {
	if tally.LastDay < store.DayOf(t.now)-1 {
		tally.Streak = 0
	}
	return minesStats(t, tally)
}

func dailyScore(s store.Standing) []view.Text {
	score := []view.Text{view.Say("mines.score.days", "Count", int(s.Value))}
	if s.TieBreak != nil {
		score = append(score, timeOf("mines.score", *s.TieBreak))
	}
	return score
}

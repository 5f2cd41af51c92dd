package minescmd

import (
	"time"

	"github.com/parlorbot/parlor/bot/internal/router"
	"github.com/parlorbot/parlor/bot/internal/session"
	"github.com/parlorbot/parlor/games/mines"
	"github.com/parlorbot/parlor/internal/score"
	"github.com/parlorbot/parlor/internal/view"
)

func retiredPuzzle() router.Puzzle {
	return router.Puzzle{
		Name: name, Kind: name, Title: view.Say("mines.contest"),
		Deal: deal, Describe: describe, Typed: typedForDaily,
	}
}

// deal returns a puzzle without stars, which the first mine loses.
func deal(t *session.Turn, level string) (session.State, error) {
	s, err := dealPuzzle(t, levelNamed(level))
	if err != nil {
		return nil, err
	}
	s.Level, s.Stars = "", nil
	return s, nil
}

// assisted is the score of a daily board from before puzzles, if it was cleared with hints or typed cells.
const assisted = score.WorstSolved

// attemptResult orders cleared boards by time, and the others after them by the cells that are open.
func (s *state) attemptResult(moved time.Time) score.Result {
	switch {
	case s.Game.Status() != mines.Won:
		return score.Result{Score: new(score.Worst - int64(s.Game.Opened()))}
	case !s.isPuzzle() && (s.Hints > 0 || s.Typed):
		return score.Result{Won: true, Score: new(assisted)}
	}
	return score.Result{Won: true, Score: new(s.took(moved).Milliseconds())}
}

func describe(points int64) view.Text {
	switch {
	case points < assisted:
		return timeOf("mines.score", points)
	case points == assisted:
		return view.Say("mines.score.assisted")
	case points == score.Worst:
		return view.Say("contest.unsolved")
	}
	return view.Say("mines.score.cells", "Count", int(score.Worst-points))
}

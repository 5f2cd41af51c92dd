package minescmd

import (
	"slices"
	"time"

	"github.com/parlorbot/parlor/bot/internal/engine"
	"github.com/parlorbot/parlor/games/mines"
	"github.com/parlorbot/parlor/internal/score"
	"github.com/parlorbot/parlor/internal/view"
	"github.com/parlorbot/parlor/render"
)

func puzzle() engine.Puzzle {
	return engine.TablePuzzle[*state]{Table: table(), Name: view.Say("mines.contest"), New: deal, Score: describe, Solve: solve, Typed: typedForDaily}
}

// dailyDepths are by time.Weekday, and so begin with Sunday.
var dailyDepths = [7]int{8, 3, 4, 4, 5, 6, 7}

// deal tries a few times for a daily board that is no deeper than its day's, so that the week does rise.
func deal(t *engine.Turn, day score.Day) (s *state, err error) {
	const tries = 20
	level := view.Level{Level: mines.MediumPuzzle()}
	if day != 0 {
		level.Level = mines.Level{Size: mines.Medium(), Depth: dailyDepths[day.Start().Weekday()]}
	}
	for range tries {
		s, err = dealPuzzle(t, level)
		if err != nil || s.Game.Depth() == level.Depth || day == 0 {
			break
		}
	}
	return s, err
}

func typedForDaily(options engine.Options) (engine.Options, error) {
	if slices.ContainsFunc(settingOptions, options.Has) {
		return nil, view.Refuse("mines.refuse.daily_size")
	}
	return typedCells(options), nil
}

// assisted is the score of a daily board from before puzzles, if it was cleared with hints or typed cells.
const assisted = score.WorstSolved

func (s *state) Outcome(moved time.Time) engine.Outcome {
	switch {
	case s.Game.Status() != mines.Won:
		return engine.Outcome{Score: score.Worst - int64(s.Game.Opened())}
	case !s.isPuzzle() && (s.Hints > 0 || s.Typed):
		return engine.Outcome{Score: assisted, Solved: true}
	}
	return engine.Outcome{Score: s.took(moved).Milliseconds(), Solved: true}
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

func solve(s *state) view.Solution {
	s.Game.GiveUp()
	board := view.BoardOf(s.Game)
	mined := slices.DeleteFunc(slices.Collect(board.Cells()), func(cell mines.Cell) bool { return board.Face(cell) != mines.Mine })
	return view.Solution{Text: view.Say("mines.solution", "Cells", mined), Picture: render.SolvedBoard(board)}
}

package guesscmd

import (
	"time"

	"github.com/parlorbot/parlor/bot/internal/router"
	"github.com/parlorbot/parlor/bot/internal/session"
	"github.com/parlorbot/parlor/games/guess"
	"github.com/parlorbot/parlor/internal/score"
	"github.com/parlorbot/parlor/internal/view"
)

func retiredPuzzle() router.Puzzle {
	return router.Puzzle{
		Name: name, Kind: name, Title: view.Say("code.contest"), Describe: describe, Typed: typedForDaily,
		Deal: func(t *session.Turn, _ string) (session.State, error) {
			return &state{Code: guess.NewCode(t.Random)}, nil
		},
	}
}

// attemptResult orders the attempts at a code by their guesses, and then by time.
func (s *state) attemptResult(moved time.Time) score.Result {
	if s.Code == nil || !s.Code.Won() {
		return score.Result{Score: new(score.Worst)}
	}
	return score.Result{Won: true, Score: new(score.ThenByTime(len(s.Code.Clues()), moved.Sub(s.Began)))}
}

func describe(points int64) view.Text {
	if points >= score.Worst {
		return view.Say("contest.unsolved")
	}
	guesses, took := score.SplitTime(points)
	return view.Say("code.score", "Count", guesses, "Time", took)
}

package guesscmd

import (
	"time"

	"github.com/parlorbot/parlor/bot/internal/engine"
	"github.com/parlorbot/parlor/internal/score"
	"github.com/parlorbot/parlor/internal/view"
)

func puzzle() engine.Puzzle {
	return engine.TablePuzzle[*state]{
		Table: table(), Name: view.Say("code.contest"), Score: describe, Typed: typedForDaily,
		New: func(t *engine.Turn, _ score.Day) (*state, error) { return newCode(t) },
		Solve: func(s *state) view.Solution {
			s.GiveUp()
			return view.Solution{Text: view.Say("code.secret", "Secret", s.Code.Secret())}
		},
	}
}

func typedForDaily(options engine.Options) (engine.Options, error) {
	if options.Has("max") || options.Has("digits") || options["code"] == "false" {
		return nil, view.Refuse("code.refuse.daily")
	}
	return typedGuess(options), nil
}

func (s *state) Outcome(moved time.Time) engine.Outcome {
	outcome := engine.Outcome{Score: score.Worst, Solved: s.Code.Won()}
	for _, clue := range s.Code.Clues() {
		outcome.Summary = append(outcome.Summary, view.Pegs(clue))
	}
	if outcome.Solved {
		outcome.Score = score.ThenByTime(len(s.Code.Clues()), moved.Sub(s.Began))
	}
	return outcome
}

func describe(points int64) view.Text {
	if points >= score.Worst {
		return view.Say("contest.unsolved")
	}
	guesses, took := score.SplitTime(points)
	return view.Say("code.score", "Count", guesses, "Time", took)
}

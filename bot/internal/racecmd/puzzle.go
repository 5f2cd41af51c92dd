package racecmd

import (
	"strings"
	"time"

	"github.com/parlorbot/parlor/bot/internal/engine"
	"github.com/parlorbot/parlor/games/racewars"
	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/score"
	"github.com/parlorbot/parlor/internal/view"
)

func puzzle() engine.Puzzle {
	return engine.TablePuzzle[*underdog]{
		Table: underdogTable(), Name: view.Say("underdog.contest"), Score: describe, Typed: typedSquad,
		New: func(t *engine.Turn, _ score.Day) (*underdog, error) { return dealUnderdog(t) },
		Solve: func(u *underdog) view.Solution {
			par := u.Game.Par()
			return view.Solution{Text: view.Say("underdog.solution", "Cost", par.Cost(), "Squad", par, "Enemy", u.Game.Enemy())}
		},
		Watch: func(t *engine.Turn, g *underdogGame) (discord.Reply, error) {
			best, _ := g.State.Game.Best()
			return watchTry(t, g, g.ID().To(view.WatchTry, view.TryArg(best+1)))
		},
	}
}

// Outcome orders by cost, then by the tries that were made, then by time.
func (u *underdog) Outcome(moved time.Time) engine.Outcome {
	outcome, tries := engine.Outcome{Score: score.Worst, Solved: u.cheapestWin() > 0}, u.Game.Tries()
	var marks strings.Builder
	for _, try := range tries {
		marks.WriteString(map[bool]string{true: "✅", false: "❌"}[try.Won])
	}
	if outcome.Solved {
		outcome.Score, outcome.Summary = score.ThenByTime(u.cheapestWin()*(racewars.UnderdogTries+1)+len(tries), moved.Sub(u.Began)), []string{marks.String()}
	}
	return outcome
}

func describe(points int64) view.Text {
	if points >= score.Worst {
		return view.Say("contest.unsolved")
	}
	costAndTries, _ := score.SplitTime(points)
	return view.Say("underdog.score.cost", "Cost", costAndTries/(racewars.UnderdogTries+1), "Count", costAndTries%(racewars.UnderdogTries+1))
}

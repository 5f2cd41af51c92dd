package racecmd

import (
	"time"

	"github.com/parlorbot/parlor/bot/internal/router"
	"github.com/parlorbot/parlor/bot/internal/session"
	"github.com/parlorbot/parlor/games/racewars"
	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/score"
	"github.com/parlorbot/parlor/internal/view"
)

func retiredPuzzle() router.Puzzle {
	return router.Puzzle{
		Name: name, Kind: underdogKind, Title: view.Say("underdog.contest"), Describe: describe, Typed: typedSquad,
		Deal: func(t *session.Turn, _ string) (session.State, error) { return dealUnderdog(t, racewars.Squad{}) },
		Watch: func(r *router.Request, copied *session.Game) (discord.Reply, error) {
			g := router.GameOf[*underdog](r, copied)
			best, _ := g.State.Game.Best()
			return watchTry(r, g, g.ControlID().To(view.WatchTry, view.TryArg(best+1)))
		},
	}
}

// attemptResult orders by cost, then by the tries that were made, then by time.
func (u *underdog) attemptResult(moved time.Time) score.Result {
	if u.cheapestWin() == 0 {
		return score.Result{Score: new(score.Worst)}
	}
	costAndTries := u.cheapestWin()*(racewars.UnderdogTries+1) + len(u.Game.Tries())
	return score.Result{Won: true, Score: new(score.ThenByTime(costAndTries, moved.Sub(u.Began)))}
}

func describe(points int64) view.Text {
	if points >= score.Worst {
		return view.Say("contest.unsolved")
	}
	costAndTries, _ := score.SplitTime(points)
	cost, tries := costAndTries/(racewars.UnderdogTries+1), costAndTries%(racewars.UnderdogTries+1)
	return view.Say("underdog.score.cost", "Cost", cost, "Count", tries)
}

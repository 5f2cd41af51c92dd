package racecmd

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/parlorbot/parlor/bot/internal/router"
	"github.com/parlorbot/parlor/bot/internal/session"
	"github.com/parlorbot/parlor/games/racewars"
	"github.com/parlorbot/parlor/internal/matchup"
	"github.com/parlorbot/parlor/internal/score"
	"github.com/parlorbot/parlor/internal/view"
)

// underdog is what is stored of a game of the underdog.
type underdog struct {
	Game *racewars.Underdog `json:"underdog"`
	// Counts are the squad that is being built.
	Counts map[racewars.Race]int `json:"counts,omitempty"`
	Began  time.Time             `json:"began,omitzero"`
}

func newUnderdog(r *router.Request) (*underdog, error) { return dealUnderdog(r.Turn, racewars.Squad{}) }

// dealUnderdog begins with a squad built, which may be the zero Squad.
func dealUnderdog(t *session.Turn, squad racewars.Squad) (u *underdog, err error) {
	err = t.Compute(func(context.Context) error {
		u = &underdog{Game: racewars.DealUnderdogFor(squad, t.Random)}
		u.setSquad(squad)
		return nil
	})
	return u, err
}

func (u *underdog) Valid() bool {
	if u == nil || u.Game == nil {
		return false
	}
	allowed := slices.DeleteFunc(racewars.Races(), func(race racewars.Race) bool {
		return !slices.Contains(u.Game.Allowed(), race)
	})
	if len(allowed) != underdogRaces || len(u.Game.Allowed()) != underdogRaces {
		return false
	}
	for race, count := range u.Counts {
		if count < 0 || count > 0 && !slices.Contains(allowed, race) {
			return false
		}
	}
	_, err := u.squad()
	tries := u.Game.Tries()
	return err == nil && u.allows(u.Game.Par()) &&
		len(tries) <= racewars.UnderdogTries && !slices.ContainsFunc(tries, u.isImpossible)
}

func (u *underdog) allows(squad racewars.Squad) bool {
	isBarred := func(each racewars.Investment) bool { return !slices.Contains(u.Game.Allowed(), each.Race) }
	return !slices.ContainsFunc(squad.Investments(), isBarred)
}

// isImpossible does not fight the battle again, since the rules may have changed since the try.
func (u *underdog) isImpossible(try racewars.Try) bool {
	winner := u.Game.Enemy()
	if try.Won {
		winner = try.Squad
	}
	return !u.allows(try.Squad) || try.Left <= 0 || try.Standing < 1 || try.Standing > len(winner.Creatures())
}

func (u *underdog) Over() bool { return u.Game.Over() }

func (u *underdog) GiveUp() { u.Game.Stop() }

func beginUnderdog(u *underdog, now time.Time) bool {
	u.Began = now
	return true
}

// squad returns the zero Squad while nobody is recruited.
func (u *underdog) squad() (racewars.Squad, error) {
	squad, err := racewars.Muster(u.Game.Allowed(), func(race racewars.Race) int { return u.Counts[race] })
	if errors.Is(err, racewars.ErrOverBudget) {
		return squad, view.Refuse("underdog.refuse.budget", "Budget", racewars.Budget)
	}
	return squad, nil
}

func (u *underdog) setCount(race racewars.Race, count int) {
	if u.Counts == nil {
		u.Counts = map[racewars.Race]int{}
	}
	u.Counts[race] = count
}

func (u *underdog) setSquad(squad racewars.Squad) {
	clear(u.Counts)
	for _, each := range squad.Investments() {
		u.setCount(each.Race, squad.Count(each.Race))
	}
}

// cheapestWin returns 0 if no try has won.
func (u *underdog) cheapestWin() (cost int) {
	best, won := u.Game.Best()
	if won {
		return u.Game.Tries()[best].Squad.Cost()
	}
	return 0
}

const underdogCategory = "race.underdog"

// A score is the cost in thousandths of par.
const parScore = 1000

func (u *underdog) Outcomes(p session.Progress) []session.Outcome {
	if p.Owned {
		return p.Together(u.attemptResult(p.Moved), "")
	}
	return p.Together(u.result(), "")
}

// result counts a game as lost for as long as it runs.
func (u *underdog) result() score.Result {
	if !u.Over() || u.cheapestWin() == 0 {
		return score.Result{Category: underdogCategory, Score: new(score.Worst)}
	}
	points := int64(u.cheapestWin() * parScore / u.Game.Par().Cost())
	return score.Result{Category: underdogCategory, Won: true, Score: &points}
}

func underdogScores() router.Category {
	return router.Category{
		Name: underdogCategory, Ranking: score.Ranking{By: score.RecentMedian},
		Score: func(s score.Standing) []view.Text {
			return []view.Text{view.Say("underdog.score", "Ratio", s.Value/parScore)}
		},
		Stats: func(totals score.Totals) [][]view.Text {
			lines := [][]view.Text{view.GamesAndWins(totals), view.Streaks(totals)}
			if totals.Best != nil {
				lines[0] = append(lines[0], view.Say("underdog.stats.best", "Ratio", float64(*totals.Best)/parScore))
				lines = append(lines, []view.Text{view.Say("underdog.par.meaning")})
			}
			return lines
		},
	}
}

// A try sends a squad in.
type try struct{ racewars.Squad }

func (t try) String() string { return view.SendIn + " " + matchup.Typed(t.Squad) }

func (t try) Apply(_ *session.Turn, _ int, u *underdog) error {
	_, err := u.Game.Send(t.Squad)
	switch {
	case errors.Is(err, racewars.ErrTried):
		return view.Refuse("underdog.refuse.tried")
	case err != nil:
		return router.ErrUnknownControl // No card and no form lets such a squad through.
	}
	u.setSquad(t.Squad)
	return nil
}

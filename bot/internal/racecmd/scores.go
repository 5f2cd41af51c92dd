package racecmd

import (
	"github.com/parlorbot/parlor/bot/internal/engine"
	"github.com/parlorbot/parlor/internal/score"
	"github.com/parlorbot/parlor/internal/view"
)

const battlesCategory, picksCategory, duelsCategory = "race.battles", "race.picks", "race.duels"

// recordIfPlayed records the results of a battle that would have played to its end by now.
func recordIfPlayed(t *engine.Turn, g *game) {
	if !t.Now.Before(g.State.ends()) {
		recordResults(t, g)
	}
}

// recordResults records them once. It must not come before somebody can have seen the result.
func recordResults(t *engine.Turn, g *game) {
	s := g.State
	if !s.Pending {
		return
	}
	s.Pending = false
	winner, match := s.Battle.outcome().Winner, s.Battle.match()
	award := func(category string, seat int, won, ranks bool, points int64) {
		result := score.Result{Category: category, Won: won}
		if ranks {
			result.Score = &points
		}
		g.Award(seat, result)
	}
	if c := s.Challenge; c != nil {
		fair := c.unranked() == ""
		award(duelsCategory, opponentSeat, c.Taken == winner, fair, 0)
		award(duelsCategory, engine.StarterSeat, c.Taken != winner, fair, 0)
	} else {
		award(battlesCategory, engine.StarterSeat, false, false, 0)
	}
	for seat, side := range s.Picks {
		award(picksCategory, seat, side == winner, match.Dealt(), payout(match.Odds(), side, winner))
	}
}

func categories() []engine.Category {
	ranked := func(name string, by score.Measure) engine.Category {
		return engine.Category{
			Name: name, Ranking: score.Ranking{By: by},
			Score: func(s score.Standing) []view.Text { return []view.Text{view.Say(name+".score", "Count", int(s.Value))} },
			Stats: func(totals score.Totals) [][]view.Text {
				return [][]view.Text{{
					view.Say(name+".stats", "Wins", totals.Wins, "Games", totals.Games), view.Say("race.stats.ranked", "Number", totals.RankedWins),
				}}
			},
		}
	}
	return []engine.Category{
		{Name: battlesCategory, Stats: func(totals score.Totals) [][]view.Text {
			return [][]view.Text{{view.Say("race.battles.stats", "Count", totals.Games)}}
		}},
		ranked(picksCategory, score.TotalScore), ranked(duelsCategory, score.MostWins), underdogScores(),
	}
}

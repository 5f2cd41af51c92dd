package racecmd

import (
	"github.com/parlorbot/parlor/bot/internal/engine"
	"github.com/parlorbot/parlor/internal/score"
	"github.com/parlorbot/parlor/internal/view"
)

const battlesBoard, picksBoard, duelsBoard = "race.battles", "race.picks", "race.duels"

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
	award := func(board string, seat int, won, ranks bool, points int64) {
		result := score.Result{Board: board, Won: won, At: t.Now}
		if ranks {
			result.Score = &points
		}
		g.Award(seat, result)
	}
	if c := s.Challenge; c != nil {
		fair := c.unranked() == ""
		award(duelsBoard, opponentSeat, c.Taken == winner, fair, 0)
		award(duelsBoard, engine.StarterSeat, c.Taken != winner, fair, 0)
	} else {
		award(battlesBoard, engine.StarterSeat, false, false, 0)
	}
	for seat, side := range s.Picks {
		award(picksBoard, seat, side == winner, match.Dealt(), payout(match.Odds(), side, winner))
	}
}

func boards() []engine.Board {
	ranked := func(name string, by score.Measure) engine.Board {
		return engine.Board{
			Name: name, Ranking: score.Ranking{By: by},
			Score: func(s score.Standing) []view.Text { return []view.Text{view.Say(name+".score", "Count", int(s.Value))} },
			Stats: func(_ *engine.Turn, tally score.Tally) [][]view.Text {
				return [][]view.Text{{
					view.Say(name+".stats", "Wins", tally.Wins, "Games", tally.Games), view.Say("race.stats.ranked", "Number", tally.RankedWins),
				}}
			},
		}
	}
	return []engine.Board{
		{Name: battlesBoard, Stats: func(_ *engine.Turn, tally score.Tally) [][]view.Text {
			return [][]view.Text{{view.Say("race.battles.stats", "Count", tally.Games)}}
		}},
		ranked(picksBoard, score.TotalScore), ranked(duelsBoard, score.MostWins), underdogScores(),
	}
}

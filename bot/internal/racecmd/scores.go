package racecmd

import (
	"time"

	"github.com/parlorbot/parlor/bot/internal/engine"
	"github.com/parlorbot/parlor/internal/score"
	"github.com/parlorbot/parlor/internal/view"
)

const battlesBoard, picksBoard, duelsBoard = "race.battles", "race.picks", "race.duels"

// recordResults records those of a battle that has begun, once. They show when it has played.
func recordResults(t *engine.Turn, g *game) {
	s := g.State
	if !s.Pending || !s.begun(t.Now) {
		return
	}
	s.Pending = false
	outcome := s.Battle.outcome()
	award := func(board string, seat int, won, ranks bool) {
		result := score.Result{Board: board, Won: won, At: s.Begins.Add(time.Duration(outcome.Rounds) * roundTime)}
		if ranks {
			result.Score = new(int64)
		}
		g.Award(seat, result)
	}
	if c := s.Challenge; c != nil {
		// With a seed of their own, the challenger could offer two squads whose weaker one wins.
		fair := c.Chose && s.Battle.Secret
		award(duelsBoard, opponentSeat, c.Taken == outcome.Winner, fair)
		award(duelsBoard, engine.StarterSeat, c.Taken != outcome.Winner, fair)
	} else {
		award(battlesBoard, engine.StarterSeat, false, false)
	}
	for seat, side := range s.Picks {
		award(picksBoard, seat, side == outcome.Winner, s.Battle.match().Dealt())
	}
}

func boards() []engine.Board {
	byWins := func(name string, by score.Measure) engine.Board {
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
		byWins(picksBoard, score.WinsLessLosses), byWins(duelsBoard, score.MostWins),
	}
}

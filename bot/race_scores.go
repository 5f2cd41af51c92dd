package bot

import (
	"time"

	"github.com/parlorbot/parlor/internal/store"
	"github.com/parlorbot/parlor/internal/view"
)

const battlesBoard, picksBoard, duelsBoard = "race.battles", "race.picks", "race.duels"

// closePicks records the results of a battle that has begun, once. They show when it has played.
func closePicks(t *turn, s *raceSession) error {
	b := s.State
	if s.row.Due.IsZero() || !b.begun(t) {
		return nil
	}
	fought, err := b.Match.Battle()
	if err != nil {
		return err
	}
	award := func(board string, seat int, won, ranks bool) {
		result := store.Result{User: string(s.user(seat)), Board: board, Won: won, ShownAt: b.Begins.Add(time.Duration(len(fought.Rounds)) * roundTime)}
		if ranks {
			result.Score = new(int64)
		}
		s.award(result)
	}
	if c := b.Challenge; c != nil {
		// With a seed of their own, the challenger could offer two squads whose weaker one wins.
		fair := c.Chose && b.Match.Secret
		award(duelsBoard, opponentSeat, c.Taken == fought.Winner, fair)
		award(duelsBoard, starterSeat, c.Taken != fought.Winner, fair)
	} else {
		award(battlesBoard, starterSeat, false, false)
	}
	for seat, side := range b.Picks {
		award(picksBoard, seat, side == fought.Winner, b.Match.Dealt())
	}
	s.row.Due = time.Time{}
	return t.save(s.encode(t))
}

func raceBoards() []scoreboard {
	byWins := func(name string, ranking *store.Ranking) scoreboard {
		return scoreboard{
			name: name, ranking: func(*turn) *store.Ranking { return ranking },
			score: func(s store.Standing) []view.Text { return []view.Text{view.Say(name+".score", "Count", int(s.Value))} },
			stats: func(_ *turn, tally store.Tally) [][]view.Text {
				return [][]view.Text{{view.Say(name+".stats", "Wins", tally.Wins, "Games", tally.Games), view.Say("race.stats.ranked", "Number", tally.RankedWins)}}
			},
		}
	}
	return []scoreboard{
		{name: battlesBoard, stats: func(_ *turn, tally store.Tally) [][]view.Text {
			return [][]view.Text{{view.Say("race.battles.stats", "Count", tally.Games)}}
		}},
		byWins(picksBoard, store.WinsLessLosses()), byWins(duelsBoard, store.MostWins()),
	}
}

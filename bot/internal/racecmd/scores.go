package racecmd

import (
	"maps"
	"slices"
	"time"

	"github.com/parlorbot/parlor/bot/internal/puzzle"
	"github.com/parlorbot/parlor/bot/internal/router"
	"github.com/parlorbot/parlor/bot/internal/session"
	"github.com/parlorbot/parlor/internal/score"
	"github.com/parlorbot/parlor/internal/view"
)

const battlesCategory, picksCategory, duelsCategory = "race.battles", "race.picks", "race.duels"

// endIfPlayed ends a battle that would have played to its result by now.
func (s *state) endIfPlayed(now time.Time) {
	if !now.Before(s.ends()) {
		s.Pending = false
	}
}

// Over is true of a battle only once somebody can have seen its result. Sooner, /stats would give the winner away.
func (s *state) Over() bool {
	if s.Battle == nil {
		return s.Challenge.Declined || s.Challenge.Withdrawn
	}
	return !s.Pending
}

// Outcomes gives one to the starter or to each duellist, and another to everybody who backed a side.
func (s *state) Outcomes(p session.Progress) (outcomes []session.Outcome) {
	if !p.Over || s.Battle == nil {
		return nil
	}
	winner, pair := s.Battle.ending().Winner, s.Battle.matchup()
	add := func(category string, seat int, won, ranks bool, points int64) {
		result := score.Result{Category: category, Won: won}
		if ranks {
			result.Score = &points
		}
		outcomes = append(outcomes, session.Outcome{Seat: seat, Result: result})
	}
	if c := s.Challenge; c != nil {
		fair := c.unranked() == ""
		add(duelsCategory, opponentSeat, c.Taken == winner, fair, 0)
		add(duelsCategory, session.StarterSeat, c.Taken != winner, fair, 0)
	} else {
		add(battlesCategory, session.StarterSeat, false, false, 0)
	}
	for _, seat := range slices.Sorted(maps.Keys(s.Picks)) {
		side := s.Picks[seat]
		add(picksCategory, seat, side == winner, pair.Dealt(), payout(pair.Odds(), side, winner))
	}
	return outcomes
}

func categories() []router.Category {
	ranked := func(name string, by score.Measure) router.Category {
		return router.Category{
			Name: name, Ranking: score.Ranking{By: by},
			Score: func(s score.Standing) []view.Text {
				return []view.Text{view.Say(name+".score", "Count", int(s.Value))}
			},
			Stats: func(totals score.Totals) [][]view.Text {
				return [][]view.Text{{
					view.Say(name+".stats", "Wins", totals.Wins, "Games", totals.Games),
					view.Say(name+".stats.ranked", "Number", totals.RankedWins),
				}}
			},
		}
	}
	return append([]router.Category{
		{Name: battlesCategory, Stats: func(totals score.Totals) [][]view.Text {
			return [][]view.Text{{view.Say("race.battles.stats", "Count", totals.Games)}}
		}},
		ranked(picksCategory, score.TotalScore), ranked(duelsCategory, score.MostWins), underdogScores(),
	}, puzzle.Categories(standCategory, "stand.category")...)
}

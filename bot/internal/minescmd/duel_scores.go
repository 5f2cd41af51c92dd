package minescmd

import (
	"cmp"

	"github.com/parlorbot/parlor/bot/internal/router"
	"github.com/parlorbot/parlor/bot/internal/session"
	"github.com/parlorbot/parlor/games/mines"
	"github.com/parlorbot/parlor/internal/score"
	"github.com/parlorbot/parlor/internal/view"
)

// duelCategory holds the results against Parlor at a level or, with "", those against people.
func duelCategory(level string) string { return "duel.with." + cmp.Or(level, "people") }

func (s *duelState) Outcomes(p session.Progress) (outcomes []session.Outcome) {
	if !s.decided() {
		return nil
	}
	for _, seat := range []int{session.StarterSeat, opponentSeat} {
		outcomes = append(outcomes, session.Outcome{Seat: seat, Result: s.result(mines.Player(seat), p)})
	}
	return outcomes
}

func (s *duelState) result(player mines.Player, p session.Progress) score.Result {
	winner, _ := s.Game.Winner()
	result := score.Result{Category: duelCategory(s.Level), Won: player == winner}
	if result.Won {
		result.Effort = 1 // Rivals are compared by it.
	}
	switch {
	case s.Level != "":
	case bothMoved(p.Movers):
		result.Rated = true
	default:
		result.Unranked = "unmoved"
	}
	return result
}

func duelCategories() []router.Category {
	all := []router.Category{
		{
			Name: score.DuelsCategory, Ranking: score.Ranking{By: score.HighestRating},
			Score: func(s score.Standing) []view.Text {
				return []view.Text{view.Say("duel.rating", "Rating", int(s.Value))}
			},
			Stats: func(totals score.Totals) [][]view.Text {
				rating := view.Say("duel.rating", "Rating", totals.Rating)
				return [][]view.Text{{rating, view.Say("duel.stats.rated", "Count", totals.Games)}}
			},
		},
		{Name: duelCategory(""), Stats: duelStats, Rivals: true},
	}
	for _, level := range view.PuzzleLevels {
		all = append(all, router.Category{Name: duelCategory(level), Stats: duelStats})
	}
	return all
}

func duelStats(totals score.Totals) [][]view.Text {
	return [][]view.Text{{view.Say("duel.stats", "Won", totals.Wins, "Lost", totals.Games-totals.Wins)}}
}

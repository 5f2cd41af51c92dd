package mines

import (
	"cmp"
	"slices"

	"github.com/parlorbot/parlor/games/mines/internal/duel"
)

// A DuelMove is a move of a duel, judged by what the board showed at the time. Chances run from 0 to 1.
type DuelMove struct {
	Player     Player
	Cell       Cell
	Hit        bool    // whether Cell was a mine
	Chance     float64 // of a mine in Cell
	Best       Cell    // the likeliest mine, which is Cell itself if none was likelier
	BestChance float64 // of a mine in Best
	SureAfter  int     // how many hidden cells were sure to be mines after the move
	BestAfter  float64 // the best chance on the board after the move
}

// A DuelReview looks back on a duel.
type DuelReview struct {
	Moves []DuelMove
	// Gift is the index of the move that most helped the other player, or -1 if every move hit. It is the miss
	// that left them the most sure mines; among equals, the one that left the best chance, and then the earliest.
	Gift int
}

// Review judges every move. While the duel runs it has none, for it would be a hint.
func (d *Duel) Review() DuelReview {
	review := DuelReview{Gift: -1}
	if !d.Over() {
		return review
	}
	var misses []int
	for i, step := range d.history {
		move := step.judge(d.positionAt(i + 1))
		review.Moves = append(review.Moves, move)
		if !move.Hit {
			misses = append(misses, i)
		}
	}
	if len(misses) > 0 {
		review.Gift = slices.MaxFunc(misses, func(i, j int) int {
			a, b := review.Moves[i], review.Moves[j]
			return cmp.Or(cmp.Compare(a.SureAfter, b.SureAfter), cmp.Compare(a.BestAfter, b.BestAfter))
		})
	}
	return review
}

func (s duelStep) judge(after duel.Position) DuelMove {
	odds, oddsAfter := s.before.Odds(), after.Odds()
	best := s.cell
	likeliest := odds.Likeliest(s.before.Hidden())
	if !likeliest.Has(best) {
		best = likeliest.First()
	}
	return DuelMove{
		Player:     Player(s.before.Turn),
		Cell:       DuelSize().cell(s.cell),
		Hit:        !after.Open.Has(s.cell),
		Chance:     odds.Chance(s.cell),
		Best:       DuelSize().cell(best),
		BestChance: odds.Chance(best),
		SureAfter:  oddsAfter.Sure().Len(),
		BestAfter:  oddsAfter.BestChance(),
	}
}

package mines

import (
	"context"
	"errors"
	"math/rand/v2"

	"github.com/parlorbot/parlor/games/mines/internal/duel"
)

// ErrOpponent refuses an Opponent that is none of the three.
var ErrOpponent = errors.New("mines: an opponent is easy, medium or hard")

// An Opponent is Parlor in a duel, at one of its levels.
type Opponent string

// The opponents.
const (
	EasyOpponent   Opponent = "easy"   // takes a mine that one number proves, or else any cell not so proved safe
	MediumOpponent Opponent = "medium" // takes the likeliest mine
	HardOpponent   Opponent = "hard"   // also weighs what a miss would show the other player
)

// Choose returns the cell that an opponent would open for the player on turn, and changes nothing.
// The choice depends only on what the board shows and on random.
//
// HardOpponent thinks for a fixed effort of some milliseconds. If ctx ends sooner, that is no error:
// it answers with the best cell so far, which is at worst MediumOpponent's.
func (d *Duel) Choose(ctx context.Context, opponent Opponent, random *rand.Rand) (Cell, error) {
	if d.Over() {
		return Cell{}, ErrOver
	}
	switch opponent {
	case EasyOpponent:
		return DuelSize().cell(duel.Easy(d.position, random)), nil
	case MediumOpponent:
		return DuelSize().cell(duel.Medium(d.position, random)), nil
	case HardOpponent:
		return DuelSize().cell(duel.Hard(ctx, d.position, random)), nil
	}
	return Cell{}, ErrOpponent
}

package mines

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestADuelsReviewJudgesEachMoveByWhatShowedThen(t *testing.T) {
	d := drawnDuel(t, "A1 C1 E5 A2")
	assert.Equal(t, DuelReview{Gift: -1}, d.Review(), "a running duel gives no hints")
	require.NoError(t, d.GiveUp(1))

	review := d.Review()
	require.Len(t, review.Moves, 4)
	assert.Equal(t, []DuelMove{
		{Player: 0, Cell: at("A1"), Hit: true, Chance: 0.28, Best: at("A1"), BestChance: 0.28, BestAfter: 0.25},
		{Player: 0, Cell: at("C1"), Chance: 0.25, Best: at("C1"), BestChance: 0.25, BestAfter: 0.4},
		{Player: 1, Cell: at("E5"), Chance: 4.0 / 18, Best: at("B1"), BestChance: 0.4, SureAfter: 6, BestAfter: 1},
	}, review.Moves[:3])
	assert.Equal(t, 2, review.Gift)
}

func TestADuelsGiftIsTheMissThatLeftMost(t *testing.T) {
	for moves, gift := range map[string]int{
		"A1 B1":    -1,
		"E5 C1":    0, // Both leave every mine sure, and the earlier counts.
		"B4 B2":    1, // Neither leaves a sure mine, but the 4 leaves better chances than the 1.
		"A1 B4 A2": 1,
	} {
		d := drawnDuel(t, moves)
		require.NoError(t, d.GiveUp(0))
		assert.Equal(t, gift, d.Review().Gift, moves)
	}
}

func TestADuelThatIsWonWithTheLastHiddenCellHasAReview(t *testing.T) {
	d := drawnDuel(t, "A1 B1 D1 C1 E1 A2 E2")
	for cell := range DuelSize().Cells() {
		if !d.IsOpen(cell) && cell != at("A3") {
			require.NoError(t, d.Open(cell))
		}
	}
	require.NoError(t, d.Open(at("A3")))

	want := DuelMove{Player: d.Turn(), Cell: at("A3"), Hit: true, Chance: 1, Best: at("A3"), BestChance: 1}
	assert.Equal(t, want, d.Review().Moves[d.Moves()-1])
}

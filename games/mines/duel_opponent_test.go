package mines

import (
	"context"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func choice(ctx context.Context, t *testing.T, d *Duel, opponent Opponent, seed int) Cell {
	cell, err := d.Choose(ctx, opponent, rand.New(rand.NewPCG(uint64(seed), 2)))
	require.NoError(t, err)
	return cell
}

// choices returns the names of all the cells that an opponent chooses with many seeds.
func choices(t *testing.T, d *Duel, opponent Opponent) string {
	chosen := map[string]bool{}
	for seed := range 300 {
		chosen[choice(t.Context(), t, d, opponent, seed).String()] = true
	}
	return strings.Join(slices.Sorted(maps.Keys(chosen)), " ")
}

func TestEasyTakesAMineThatOneNumberProves(t *testing.T) {
	// Every mine is sure here, but only these three by a single number.
	assert.Equal(t, "A2 A3 E2", choices(t, drawnDuel(t, "E5"), EasyOpponent))
}

func TestEasyOtherwiseTakesAnyCellNotProvedSafe(t *testing.T) {
	// The 1 in A4 has its mine, so A5, B3, B4 and B5 are safe.
	assert.Equal(t, "A1 A2 B1 B2 C1 C2 C3 C4 C5 D1 D2 D3 D4 D5 E1 E2 E3 E4 E5",
		choices(t, drawnDuel(t, "A3 A4"), EasyOpponent))
}

func TestMediumTakesAnyOfTheLikeliestMines(t *testing.T) {
	assert.Equal(t, "B1 B2 C2 D1 D2", choices(t, drawnDuel(t, "C1"), MediumOpponent))
	assert.Equal(t, "A1 A2 A3 B1 D1 E1 E2", choices(t, drawnDuel(t, "E5 C1"), MediumOpponent))
}

func TestDuelsThatLookTheSameGetTheSameMove(t *testing.T) {
	one, other := drawnDuel(t, "A1 C1"), duelOn(t, "A1 B2 C2 A5 B5 D4 E5", "A1 C1")
	require.Equal(t, seenDuel(one), seenDuel(other))
	for _, opponent := range []Opponent{EasyOpponent, MediumOpponent, HardOpponent} {
		for seed := range 5 {
			assert.Equal(t, choice(t.Context(), t, one, opponent, seed), choice(t.Context(), t, other, opponent, seed))
		}
	}
}

func TestHardWithoutTimePlaysMediumsMove(t *testing.T) {
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	for seed := range 20 {
		d := drawnDuel(t, "A1 C1")
		assert.Equal(t, choice(ended, t, d, MediumOpponent, seed), choice(ended, t, d, HardOpponent, seed))
	}
}

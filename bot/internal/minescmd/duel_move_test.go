package minescmd

import (
	"context"
	"math/rand/v2"
	"testing"

	"github.com/jonboulle/clockwork"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/parlorbot/parlor/bot/internal/session"
	"github.com/parlorbot/parlor/games/mines"
)

func TestWithoutTimeToLookAheadHardMakesTheMediumMove(t *testing.T) {
	late, cancel := context.WithTimeout(t.Context(), 0)
	defer cancel()
	for seed := range uint64(20) {
		seeded := func() *rand.Rand { return rand.New(rand.NewPCG(seed, 1)) }
		board, err := mines.NewDuel(0, seeded())
		require.NoError(t, err)
		require.NoError(t, board.Open(mines.Cell{Column: 2, Row: 2}))
		want, err := board.Choose(t.Context(), mines.MediumOpponent, seeded())
		require.NoError(t, err)

		core := session.New(session.Config{Clock: clockwork.NewFakeClock(), Random: seeded()})
		got, err := parlorsChoice(core.Begin(late, "", "", ""), board, mines.HardOpponent)
		require.NoError(t, err)
		assert.Equal(t, want, got)
	}
}

package store

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/parlorbot/parlor/internal/playtest"
)

func TestTwoDuelsThatEndAtOnceCannotBothChangeOneRating(t *testing.T) {
	s := open(t, playtest.Database(t))
	listed := func(Duellist) bool { return true }
	read := func(rival string) Pair {
		pair, err := s.Pair(t.Context(), "s", [2]string{rival, "ada"})
		require.NoError(t, err)
		return pair
	}
	for _, value := range []float64{1600.5, 1700.25} { // The first round adds her rating, and the second changes it.
		first, second := read("bob"), read("cy")
		first.Players[1].Value, first.Day, first.Duels = value, 7, 2
		require.NoError(t, s.Commit(t.Context(), noon, SavePair(first, listed)))
		require.ErrorIs(t, s.Commit(t.Context(), noon, SavePair(second, listed)), ErrConflict)
		assert.InDelta(t, value, read("cy").Players[1].Value, 0)
	}
	assert.Equal(t, 2, read("bob").Duels)
	assert.Zero(t, read("cy").Duels)

	_, err := s.ForgetServer(t.Context(), "s")
	require.NoError(t, err)
	rows, err := s.Rows(t.Context())
	require.NoError(t, err)
	assert.Zero(t, rows)
}

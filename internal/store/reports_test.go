package store

import (
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/parlorbot/parlor/internal/playtest"
)

func TestResultsAreWrittenWithTheirMoveOrNotAtAll(t *testing.T) {
	s := open(t, playtest.Database(t))
	require.NoError(t, s.Save(t.Context(), noon, chess("a", "", "ada")))
	first, second := get(t, s, "a"), get(t, s, "a")
	first.Results, second.Results = []Result{{User: "ada", Board: "b", Won: true}}, []Result{{User: "bob", Board: "b"}}
	require.NoError(t, s.Save(t.Context(), noon, first))
	require.ErrorIs(t, s.Save(t.Context(), noon, second), ErrConflict)
	for user, games := range map[string]int{"ada": 1, "bob": 0} {
		tally, err := s.Tally(t.Context(), noon, "s", "b", user)
		require.NoError(t, err)
		assert.Equal(t, Tally{Games: games, Wins: games}, tally)
	}
}

func TestDaysWonInAnyOrderMakeTheSameStreak(t *testing.T) {
	s := open(t, playtest.Database(t))
	for _, day := range []Day{14, 11, 15, 9, 13, 12} {
		game := chess(strconv.Itoa(int(day)), "", "ada")
		game.Results = []Result{{User: "ada", Board: "b", Won: true, InStreak: true, Day: day}}
		require.NoError(t, s.Save(t.Context(), noon, game))
	}
	tally, err := s.Tally(t.Context(), noon, "s", "b", "ada")
	require.NoError(t, err)
	assert.Equal(t, Tally{Games: 6, Wins: 6, Streak: 5, BestStreak: 5, LastDay: 15}, tally)
}

func TestAMoveLoadedBeforeForgetCannotBringTheUserBack(t *testing.T) {
	s := open(t, playtest.Database(t))
	require.NoError(t, s.Save(t.Context(), noon, chess("a", "", "ada", "bob")))
	loaded := get(t, s, "a")
	require.NoError(t, s.Forget(t.Context(), noon, "ada"))
	require.ErrorIs(t, s.Save(t.Context(), noon, loaded), ErrConflict)
	assert.Equal(t, []string{"", "bob"}, get(t, s, "a").Players)
}

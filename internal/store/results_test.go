package store

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/parlorbot/parlor/internal/playtest"
	"github.com/parlorbot/parlor/internal/score"
)

func TestAMoveLoadedBeforeForgetCannotBringTheUserBack(t *testing.T) {
	s := open(t, playtest.Database(t))
	require.NoError(t, save(t, s, noon, chess("a", "", "ada", "bob")))
	loaded := get(t, s, "a")
	require.NoError(t, s.Commit(t.Context(), noon, forget("ada", nil)))
	require.ErrorIs(t, save(t, s, noon, loaded), ErrConflict)
	assert.Equal(t, []string{"", "bob"}, get(t, s, "a").Players)
}

func TestResultsAreWrittenWithTheirMoveOrNotAtAll(t *testing.T) {
	s := open(t, playtest.Database(t))
	require.NoError(t, save(t, s, noon, chess("a", "", "ada", "bob")))
	first, second := get(t, s, "a"), get(t, s, "a")
	won := func(user string) Write {
		return SaveResult(Result{ResultKey{user, "s", "a"}, score.Result{Category: "c", Won: true}, noon})
	}
	require.NoError(t, s.Commit(t.Context(), noon, won("ada"), SaveGame(first)))
	require.ErrorIs(t, s.Commit(t.Context(), noon, won("bob"), SaveGame(second)), ErrConflict)
	winners, err := s.PlayersOf(t.Context(), "c", Member{}, 5)
	require.NoError(t, err)
	assert.Equal(t, []Member{{"s", "ada"}}, winners)
}

func TestAServersStreakBeginsAgainAfterAMissedDay(t *testing.T) {
	s := open(t, playtest.Database(t))
	for i, day := range []score.Day{10, 11, 11, 9, 12, 14, 15} {
		require.NoError(t, s.Commit(t.Context(), noon, NoteActivity("s", day)))
		_, streak, err := s.Activity(t.Context(), "s")
		require.NoError(t, err)
		assert.Equal(t, []int{1, 2, 2, 2, 3, 1, 2}[i], streak, "after day %d", day)
	}
}

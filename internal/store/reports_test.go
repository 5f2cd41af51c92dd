package store

import (
	"strconv"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/parlorbot/parlor/internal/playtest"
	"github.com/parlorbot/parlor/internal/score"
)

func TestResultsAreWrittenWithTheirMoveOrNotAtAll(t *testing.T) {
	s := open(t, playtest.Database(t))
	require.NoError(t, save(t, s, noon, chess("a", "", "ada", "bob")))
	first, second := get(t, s, "a"), get(t, s, "a")
	won := score.Result{Board: "b", Won: true, At: noon}
	require.NoError(t, s.Commit(t.Context(), noon, AddResult(first, 0, won), SaveGame(first)))
	require.ErrorIs(t, s.Commit(t.Context(), noon, AddResult(second, 1, won), SaveGame(second)), ErrConflict)
	for user, games := range map[string]int{"ada": 1, "bob": 0} {
		tally, err := s.Tally(t.Context(), score.Scope{Place: "s", Board: "b", To: noon}, user)
		require.NoError(t, err)
		assert.Equal(t, score.Tally{Games: games, Wins: games}, tally)
	}
}

func TestDaysWonInAnyOrderMakeTheSameStreak(t *testing.T) {
	s := open(t, playtest.Database(t))
	for _, day := range []score.Day{14, 11, 15, 9, 13, 12} {
		game := chess(strconv.Itoa(int(day)), "", "ada")
		require.NoError(t, s.Commit(t.Context(), noon, AddResult(game, 0, score.Result{Board: "b", Won: true, InStreak: true, Day: day, At: noon})))
	}
	tally, err := s.Tally(t.Context(), score.Scope{Place: "s", Board: "b", To: noon}, "ada")
	require.NoError(t, err)
	assert.Equal(t, score.Tally{Games: 6, Wins: 6, Streak: 5, BestStreak: 5, LastDay: 15}, tally)
}

func TestAMoveLoadedBeforeForgetCannotBringTheUserBack(t *testing.T) {
	s := open(t, playtest.Database(t))
	require.NoError(t, save(t, s, noon, chess("a", "", "ada", "bob")))
	loaded := get(t, s, "a")
	require.NoError(t, s.Commit(t.Context(), noon, Forget("ada")))
	require.ErrorIs(t, save(t, s, noon, loaded), ErrConflict)
	assert.Equal(t, []string{"", "bob"}, get(t, s, "a").Players)
}

func TestAReportHoldsOnlyItsScope(t *testing.T) {
	s := open(t, playtest.Database(t))
	for hours := range 5 {
		result := score.Result{Board: "b", Won: true, Score: new(int64(hours)), At: noon.Add(time.Duration(hours) * time.Hour)}
		require.NoError(t, s.Commit(t.Context(), noon, AddResult(chess(strconv.Itoa(hours), "", "ada"), 0, result)))
	}
	scope := score.Scope{Place: "s", Board: "b", From: noon.Add(time.Hour), To: noon.Add(3 * time.Hour)}
	tally, err := s.Tally(t.Context(), scope, "ada")
	require.NoError(t, err)
	assert.Equal(t, score.Tally{Games: 3, Wins: 3, RankedWins: 3, Best: new(int64(1))}, tally)
	standings, err := s.Standings(t.Context(), scope, score.Ranking{By: score.MeanScore})
	require.NoError(t, err)
	assert.Equal(t, []score.Standing{{Rank: 1, User: "ada", Value: 2}}, standings)
}

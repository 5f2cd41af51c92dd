package store

import (
	"fmt"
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
	require.NoError(t, s.Commit(t.Context(), noon, AddResult(Owner{"ada", "s", "a"}, won), SaveGame(first)))
	require.ErrorIs(t, s.Commit(t.Context(), noon, AddResult(Owner{"bob", "s", "a"}, won), SaveGame(second)), ErrConflict)
	for user, games := range map[string]int{"ada": 1, "bob": 0} {
		tally, err := s.Tally(t.Context(), score.Scope{Place: "s", Board: "b", To: noon}, user)
		require.NoError(t, err)
		assert.Equal(t, score.Tally{Games: games, Wins: games}, tally)
	}
}

func TestDaysWonInAnyOrderMakeTheSameStreak(t *testing.T) {
	s := open(t, playtest.Database(t))
	for _, day := range []score.Day{14, 11, 15, 9, 13, 12} {
		owner := Owner{"ada", "s", strconv.Itoa(int(day))}
		require.NoError(t, s.Commit(t.Context(), noon, AddResult(owner, score.Result{Board: "b", Won: true, InStreak: true, Day: day, At: noon})))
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
		require.NoError(t, s.Commit(t.Context(), noon, AddResult(Owner{"ada", "s", strconv.Itoa(hours)}, result)))
	}
	scope := score.Scope{Place: "s", Board: "b", From: noon.Add(time.Hour), To: noon.Add(3 * time.Hour)}
	tally, err := s.Tally(t.Context(), scope, "ada")
	require.NoError(t, err)
	assert.Equal(t, score.Tally{Games: 3, Wins: 3, RankedWins: 3, Best: new(int64(1))}, tally)
}

func TestStandingsAreMadeAgainWhenTheirRuleChanges(t *testing.T) {
	s := open(t, playtest.Database(t))
	for i, user := range []string{"ada", "bob", "ada", "cy", "cy"} {
		result := score.Result{Board: "b", Won: true, Score: new(int64(9 - i)), At: noon.AddDate(0, i-4, 0)}
		require.NoError(t, s.Commit(t.Context(), noon, AddResult(Owner{user, "s", strconv.Itoa(i)}, result)))
	}
	top := func(by score.Measure, period score.Period) string {
		require.NoError(t, s.Rank(t.Context(), noon, map[string]score.Ranking{"b": {By: by}}))
		top, err := s.Top(t.Context(), score.List{Place: "s", Board: "b", Period: period}, 10)
		require.NoError(t, err)
		return fmt.Sprint(top)
	}
	assert.Equal(t, "[{1 cy 5} {2 ada 7} {3 bob 8}]", top(score.BestScore, score.AllTime))
	assert.Equal(t, "[{1 ada 2} {1 cy 2} {3 bob 1}]", top(score.MostWins, score.AllTime))
	assert.Equal(t, "[{1 cy 1}]", top(score.MostWins, score.SeasonOf(noon)))
	own, err := s.Standing(t.Context(), score.List{Place: "s", Board: "b", Period: score.AllTime}, "bob")
	require.NoError(t, err)
	assert.Equal(t, score.Standing{Rank: 3, User: "bob", Value: 1}, own)
}

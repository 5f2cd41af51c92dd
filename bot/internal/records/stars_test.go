package records

import (
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/parlorbot/parlor/internal/score"
	"github.com/parlorbot/parlor/internal/store"
)

func earned(user, puzzle string, stars int, seconds, minutesPastNoon time.Duration) store.Stars {
	return store.Stars{
		Member: store.Member{User: user}, Day: itsEnd, Puzzle: puzzle, Stars: stars,
		Took: seconds * time.Second, Finished: noon.Add(minutesPastNoon * time.Minute),
	}
}

func TestADayRanksByStarsThenTimeAndListsEqualsByWhoCameFirst(t *testing.T) {
	list := RankDay([]store.Stars{
		earned("ada", "lock", 1, 10, 9), earned("ada", "board", 2, 20, 1),
		earned("bob", "lock", 3, 30, 5),
		earned("cy", "lock", 3, 31, 0),
		earned("dan", "lock", 0, 0, 0),
		earned("eve", "lock", 3, 500, 20), earned("eve", "board", 1, 500, 30),
	})
	var lines []string
	for _, line := range list {
		lines = append(lines, fmt.Sprint(line.Rank, " ", line.User, " ", line.Stars, " ", line.Took))
	}
	assert.Equal(t, []string{"1 eve 4 16m40s", "2 bob 3 30s", "2 ada 3 30s", "4 cy 3 31s", "5 dan 0 0s"}, lines)
	assert.Equal(t, map[string]int{"lock": 1, "board": 2}, list[2].ByPuzzle)
}

func TestEachSeasonSumsItsOwnStarsOnceAndARecountFindsTheSame(t *testing.T) {
	k := newKeeper(t)
	turn, inMay := k.begin(server), earned("ada", "lock", 2, 10, 0)
	inMay.Day++
	for _, stars := range []store.Stars{earned("ada", "lock", 3, 10, 0), earned("ada", "lock", 3, 10, 0), inMay} {
		Enter(turn, server, stars)
	}
	require.NoError(t, k.core.Commit(turn))
	points := func() (each []int) {
		for _, period := range []score.Period{april, "2026-05", score.AllTime} {
			list := score.List{Place: server, Category: score.PointsCategory, Period: period}
			own, err := k.Standing(t.Context(), list, "ada")
			require.NoError(t, err)
			stars, _ := score.SplitSeason(own.Value)
			each = append(each, stars)
		}
		return each
	}
	assert.Equal(t, []int{3, 2, 5}, points())
	k.exec(`DELETE FROM standings`)
	require.NoError(t, k.Recount(t.Context(), map[string]score.Ranking{score.PointsCategory: {}}))
	assert.Equal(t, []int{3, 2, 5}, points())
}

package score

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestTotalsCountWinsStreaksAndTheBest(t *testing.T) {
	totals := played(9, 7, 8, Worst, 12)
	totals.Add("unranked", Result{Won: true, Effort: 6, Par: 7})
	assert.Equal(t, []int{6, 5, 4}, []int{totals.Games, totals.Wins, totals.RankedWins})
	assert.Equal(t, []int{2, 3}, []int{totals.Streak, totals.BestStreak})
	assert.EqualValues(t, 7, *totals.Best)
	assert.Equal(t, []float64{6, 7}, []float64{totals.Effort.Value(), totals.Par.Value()})
}

func TestARunningGameCountsUntilItIsWithdrawnOrFinished(t *testing.T) {
	totals := played(4)
	totals.Add("100", Result{Score: new(int64(15)), Unfinished: true})
	totals.Add("101", Result{Score: new(int64(15)), Unfinished: true})
	assert.Equal(t, []int64{4, 15, 15}, totals.RecentScores(10))
	assert.Equal(t, []int{1, 1}, []int{totals.Games, totals.Streak})

	totals.Add("102", Result{Won: true, Score: new(int64(5))})
	totals.Add("100", Result{Won: true, Score: new(int64(6))})
	assert.True(t, totals.Withdraw("101"))
	assert.False(t, totals.Withdraw("100"), "it is finished")
	assert.Equal(t, []int64{4, 6, 5}, totals.RecentScores(10), "in the order in which they began")
	assert.Equal(t, Mean{15, 3}, totals.Scores)
}

func TestTotalsDoNotGrowWithTheGames(t *testing.T) {
	assert.Len(t, played(make([]int64, 500)...).Recent, recentKept)
}

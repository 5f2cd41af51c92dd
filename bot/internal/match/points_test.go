package match

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/parlorbot/parlor/bot/internal/session"
	"github.com/parlorbot/parlor/internal/score"
)

const unsolved = score.Worst

// resultOf returns a round in which each seat has one of the scores.
func resultOf(scores ...int64) roundResult {
	result := roundResult{OnlySolvers: true}
	for seat, value := range scores {
		result.add(line{Seat: seat, Score: value, Solved: value <= score.WorstSolved}, string(rune('a'+seat)))
	}
	return result
}

func TestARoundListsTheBestFirstAndEqualsAsTheyCame(t *testing.T) {
	result := resultOf(20, 10, unsolved, 10)
	assert.Equal(t, []line{{1, 10, true}, {3, 10, true}, {0, 20, true}, {2, unsolved, false}}, result.Lines)
	assert.Equal(t, "b", result.BestGame)
	assert.Empty(t, resultOf(unsolved).BestGame)
}

func TestASolverGetsAPointAndOneForEachPlayerBelow(t *testing.T) {
	assert.Equal(t, []total{
		{seat: 1, rank: 1, points: 4, solved: 1},
		{seat: 3, rank: 1, points: 4, solved: 1},
		{seat: 0, rank: 3, points: 3, solved: 1},
		{seat: 2, rank: 4},
		{seat: 4, rank: 4},
	}, totals([]roundResult{resultOf(20, 10, unsolved, 10, unsolved-1)}))
}

func TestEqualScoresShareARank(t *testing.T) {
	result := resultOf(10, 10, 20, unsolved, unsolved)
	var ranks []int
	for _, l := range result.Lines {
		rank, _ := result.rank(l)
		ranks = append(ranks, rank)
	}
	assert.Equal(t, []int{1, 1, 3, 4, 4}, ranks)
}

func TestARoundFromBeforeTheStarsAlsoPaysTheUnsolvedButMakesNoWinnerOfThem(t *testing.T) {
	result := resultOf(unsolved-1, unsolved)
	result.OnlySolvers = false
	leader := totals([]roundResult{result})[0]
	assert.Equal(t, total{seat: 0, rank: 1, points: 1}, leader)
	assert.False(t, leader.wins())
}

func TestOutcomes(t *testing.T) {
	winners := func(ending string, results ...roundResult) (won []bool) {
		s := state{Results: results, Ending: ending}
		for _, outcome := range s.Outcomes(session.Progress{Over: s.Over()}) {
			won = append(won, outcome.Won)
		}
		return won
	}
	assert.Equal(t, []bool{true, false}, winners(played, resultOf(1, 2)))
	assert.Equal(t, []bool{true, false}, winners(idle, resultOf(1, 2)))
	assert.Equal(t, []bool{true, true}, winners(played, resultOf(1, 2), resultOf(2, 1)), "a tie")
	assert.Equal(t, []bool{false, false}, winners(played, resultOf(unsolved, unsolved)))
	assert.Empty(t, winners("", resultOf(1, 2)), "it still runs")
	assert.Empty(t, winners(stopped, resultOf(1, 2)))
	assert.Empty(t, winners(played, resultOf(1)), "practice")
}

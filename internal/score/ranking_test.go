package score

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
)

// played takes Worst for a loss.
func played(scores ...int64) (totals Totals) {
	for i, score := range scores {
		totals.Add(fmt.Sprintf("%03d", i), Result{Won: score < Worst, Score: &score})
	}
	return totals
}

func TestTheMedianIsOfTheLastTenAndAnUnsolvedGameCountsWorst(t *testing.T) {
	for want, totals := range map[float64]Totals{
		-1: played(7, 7), 6: played(9, 3, 1, 20), 9: played(9, Worst, 3), 0: played(3, 3, Worst, Worst),
		25: played(1, 1, 1, 1, 1, 20, 20, 20, 20, 20, 30, 30, 30, Worst, 30),
	} {
		value, listed := Ranking{By: RecentMedian}.Value(totals)
		if assert.Equal(t, want > 0, listed, totals) && listed {
			assert.Equal(t, want, value)
		}
	}
}

func TestStoppingAfterFiveLuckyGamesDoesNotPay(t *testing.T) {
	halving := func(secret int) (guesses int64) {
		for low, high := 1, 100; ; {
			guesses++
			switch middle := (low + high) / 2; {
			case middle < secret:
				low = middle + 1
			case middle > secret:
				high = middle - 1
			default:
				return guesses
			}
		}
	}
	type player struct {
		games int
		value float64
	}
	random, stoppersOnTop := rand.New(rand.NewPCG(1, 2)), 0
	for range 100 {
		players := make([]player, 100)
		for i := range players {
			var scores []int64
			for range [2]int{5, 50}[i%2] {
				scores = append(scores, halving(1+random.IntN(100)))
			}
			value, _ := Ranking{By: PaddedMean, LeastWins: 5}.Value(played(scores...))
			players[i] = player{len(scores), value}
		}
		slices.SortFunc(players, func(a, b player) int { return cmp.Compare(a.value, b.value) })
		stoppersOnTop += len(slices.DeleteFunc(players[:10], func(p player) bool { return p.games > 5 }))
	}
	assert.Zero(t, stoppersOnTop)
}

func TestAMedianOfStarsIsNeverBetweenTwoCounts(t *testing.T) {
	for want, totals := range map[int64]Totals{
		OfStars(3, 20*time.Second): played(0, OfStars(3, 10*time.Second), OfStars(3, 30*time.Second), Worst),
		OfStars(2, 70*time.Second): played(0, OfStars(3, 10*time.Second), OfStars(2, 70*time.Second), Worst),
	} {
		value, _ := Ranking{By: RecentMedian}.Value(totals)
		assert.Equal(t, want, int64(value))
	}
	assert.Less(t, OfStars(3, time.Hour), OfStars(2, time.Second))
}

func TestASeasonsValueHasItsPointsAndItsTime(t *testing.T) {
	for _, took := range []time.Duration{0, 100 * time.Millisecond, 900 * time.Hour} {
		points, split := SplitSeason(float64(int64(took/(time.Second/10)) - 279*TenthsAPoint))
		assert.Equal(t, []any{279, took}, []any{points, split})
	}
	assert.Equal(t, Period("2025-12"), Period("2026-01").Before())
}

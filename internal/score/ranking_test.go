package score

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
)

func wins(scores ...int64) (entries []Entry) {
	for _, score := range scores {
		entries = append(entries, Entry{score < Worst, score})
	}
	return entries
}

func TestTheMedianIsOfTheLastTenAndAnUnsolvedGameCountsWorst(t *testing.T) {
	for want, entries := range map[float64][]Entry{
		7: wins(7), 6: wins(9, 3), 9: wins(9, Worst, 3), 0: wins(3, Worst),
		25: wins(1, 1, 1, 1, 1, 20, 20, 20, 20, 20, 30, 30, 30, Worst, 30),
	} {
		value, listed := Ranking{By: RecentMedian}.Value(entries)
		if assert.Equal(t, want > 0, listed, entries) && listed {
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
			var entries []Entry
			for range [2]int{5, 50}[i%2] {
				entries = append(entries, Entry{true, halving(1 + random.IntN(100))})
			}
			value, _ := Ranking{By: PaddedMean, LeastWins: 5}.Value(entries)
			players[i] = player{len(entries), value}
		}
		slices.SortFunc(players, func(a, b player) int { return cmp.Compare(a.value, b.value) })
		stoppersOnTop += len(slices.DeleteFunc(players[:10], func(p player) bool { return p.games > 5 }))
	}
	assert.Zero(t, stoppersOnTop)
}

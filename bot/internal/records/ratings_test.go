package records

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/parlorbot/parlor/internal/rating"
	"github.com/parlorbot/parlor/internal/score"
	"github.com/parlorbot/parlor/internal/store"
)

const today score.Day = 20_000

func newcomers() store.Pair {
	newcomer := store.Duellist{Rating: rating.Start()}
	return store.Pair{Players: [2]store.Duellist{newcomer, newcomer}}
}

func TestTheWinnerGainsWhatAnEqualLoserLoses(t *testing.T) {
	for winner := range 2 {
		pair, rated := afterDuel(newcomers(), winner, today)
		require.True(t, rated)
		assert.Equal(t, 1662, pair.Players[winner].Rounded())
		assert.Equal(t, 1338, pair.Players[1-winner].Rounded())
	}
}

func TestOnlyAPairsFirstThreeOfADayAreRated(t *testing.T) {
	pair := newcomers()
	for _, day := range []score.Day{today, today + 1} {
		for i, want := range []bool{true, true, true, false, false} {
			after, rated := afterDuel(pair, 0, day)
			assert.Equal(t, want, rated, "duel %d", i+1)
			assert.Equal(t, want, after.Players != pair.Players, "duel %d", i+1)
			pair = after
		}
	}
	assert.Equal(t, 6, pair.Players[1].Duels)
}

func TestADateThatComesAgainHasNoMoreRatedDuels(t *testing.T) {
	pair := newcomers()
	pair.Day, pair.Duels = today, ratedPerDay
	_, rated := afterDuel(pair, 0, today-1)
	assert.False(t, rated)
}

func TestARivalCountsOnce(t *testing.T) {
	pair := newcomers()
	pair.Players[0].Rivals = 4
	for _, day := range []score.Day{today, today, today + 1} {
		pair, _ = afterDuel(pair, 1, day)
		assert.Equal(t, 5, pair.Players[0].Rivals)
		assert.Equal(t, 1, pair.Players[1].Rivals)
	}
}

func TestAPlayerIsListedAfterFiveDuelsAgainstTwoOthers(t *testing.T) {
	assert.True(t, isListed(store.Duellist{Duels: 5, Rivals: 2}))
	assert.False(t, isListed(store.Duellist{Duels: 4, Rivals: 4}))
	assert.False(t, isListed(store.Duellist{Duels: 50, Rivals: 1}))
}

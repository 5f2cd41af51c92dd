package guess

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func seeded() *rand.Rand { return rand.New(rand.NewPCG(1, 2)) }

func hiding(secret string, within Range) *Game {
	game := New(within, seeded())
	game.secret = number(secret)
	return game
}

func try(t *testing.T, game *Game, text string) Try {
	t.Helper()
	answered, err := game.Guess(text)
	require.NoError(t, err)
	return answered
}

func Example() {
	within, _ := UpTo("1,000")
	game := New(within, rand.New(rand.NewPCG(1, 2)))
	try, _ := game.Guess("1000")
	low, high := game.Left()
	fmt.Println(try.Number, "is too", try.Answer, "and leaves", low, "to", high)
	// Output: 1000 is too high and leaves 1 to 999
}

func TestAnswersNarrowTheRange(t *testing.T) {
	game := hiding("42", Range{})
	assert.Equal(t, Try{"50", TooHigh}, try(t, game, "50"))
	assert.Equal(t, Try{"20", TooLow}, try(t, game, "+020"))
	assert.Equal(t, Try{"10", TooLow}, try(t, game, "10"))
	assert.Equal(t, Try{"100", TooHigh}, try(t, game, "100"))
	low, high := game.Left()
	assert.Equal(t, []string{"21", "49"}, []string{low, high}, "a wasted guess does not widen it")
	assert.Empty(t, game.Secret())

	assert.Equal(t, Try{"42", Hit}, try(t, game, "４２"))
	assert.True(t, game.Won())
	assert.Equal(t, 5, game.Count())
	_, err := game.Guess("42")
	require.ErrorIs(t, err, ErrOver)
	game.GiveUp()
	assert.True(t, game.Won())
}

func TestZeroQuitsAndIsNotCounted(t *testing.T) {
	game := hiding("42", Range{})
	try(t, game, "7")
	assert.Equal(t, Quit, try(t, game, "0").Answer)
	assert.True(t, game.Over())
	assert.False(t, game.Won())
	assert.Equal(t, 1, game.Count())
	assert.Equal(t, "42", game.Secret())
}

func TestUnsuitableGuessesAreNotCounted(t *testing.T) {
	game := hiding("42", Range{})
	for text, want := range map[string]error{
		"101": ErrOutOfRange, strings.Repeat("9", 6000): ErrOutOfRange,
		"-5": ErrNotANumber, "4.5": ErrNotANumber, "": ErrNotANumber,
	} {
		_, err := game.Guess(text)
		require.ErrorIs(t, err, want, text)
	}
	assert.Zero(t, game.Count())
}

func TestDigitsMode(t *testing.T) {
	within, err := OfDigits(4)
	require.NoError(t, err)
	game := hiding("42", within)
	assert.Equal(t, Try{"0007", TooLow}, try(t, game, "7"))
	for _, text := range []string{"12345", "00042"} {
		_, err = game.Guess(text)
		require.ErrorIs(t, err, ErrTooLong)
	}
	assert.Equal(t, Quit, try(t, game, "000000").Answer)
	assert.Equal(t, "0042", game.Secret())
}

func TestRangeLimits(t *testing.T) {
	for _, maximum := range []string{"1", "0", "-3", "ten", strings.Repeat("9", 501)} {
		_, err := UpTo(maximum)
		require.ErrorIs(t, err, ErrMaximum, maximum)
	}
	for _, digits := range []int{-1, 0, 501} {
		_, err := OfDigits(digits)
		require.ErrorIs(t, err, ErrDigits)
	}
	for maximum, par := range map[string]int{
		"2": 2, "100": 7, "127": 7, "128": 8, "1.000": 10, strings.Repeat("9", 500): 1661,
	} {
		within, err := UpTo(maximum)
		require.NoError(t, err)
		assert.Equal(t, par, within.Par())
	}
}

func TestEverySecretIsEquallyLikely(t *testing.T) {
	random, drawn := seeded(), map[int64]int{}
	for range 50_000 {
		drawn[New(Range{}, random).secret.Int64()]++
	}
	assert.Len(t, drawn, 100)
	for secret := range int64(100) {
		assert.InDelta(t, 500, drawn[secret+1], 90)
	}
}

func TestSavedGamePlaysOn(t *testing.T) {
	within, _ := OfDigits(MaxDigits)
	game := New(within, seeded())
	try(t, game, "5")
	saved, err := json.Marshal(game)
	require.NoError(t, err)
	var restored Game
	require.NoError(t, json.Unmarshal(saved, &restored))
	assert.Equal(t, Hit, try(t, &restored, game.secret.String()).Answer)
	assert.Equal(t, 2, restored.Count())
	assert.Len(t, restored.Secret(), MaxDigits)
}

func FuzzRestoredGameCanBeWon(f *testing.F) {
	f.Add(`{"max":100,"secret":42,"low":1,"high":100,"count":0}`)
	f.Add(`{"max":100,"secret":420,"low":1,"high":100}`)
	f.Add(`{"max":1000,"digits":2,"secret":420,"low":1,"high":1000}`)
	f.Add(`{}`)
	f.Fuzz(func(t *testing.T, saved string) {
		var game Game
		if game.UnmarshalJSON([]byte(saved)) == nil && !game.Over() {
			assert.Equal(t, Hit, try(t, &game, game.secret.String()).Answer)
		}
	})
}

package guess

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestThousandsMayBeWrittenShort(t *testing.T) {
	within, err := UpTo("10k")
	require.NoError(t, err)
	_, high := within.Bounds()
	assert.Equal(t, "10000", high)

	game := New(within, rand.New(rand.NewPCG(1, 2)))
	_, err = game.Guess("11k")
	require.ErrorIs(t, err, ErrOutOfRange)
	_, err = game.Guess("0k")
	require.ErrorIs(t, err, ErrNotANumber)
	try, err := game.Guess("1k")
	require.NoError(t, err)
	assert.Equal(t, "1000", try.Number)
}

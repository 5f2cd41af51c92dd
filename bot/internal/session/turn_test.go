package session

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestATurnReadsEachThingOnceUnlessThatFails(t *testing.T) {
	turn, reads := &Turn{}, 0
	read := func(key string, failure error) (int, error) {
		return ReadOnce(turn, key, func() (int, error) {
			reads++
			return reads, failure
		})
	}
	_, err := read("a", assert.AnError)
	require.ErrorIs(t, err, assert.AnError)
	var values []int
	for _, key := range []string{"a", "b", "a", "b"} {
		value, err := read(key, nil)
		require.NoError(t, err)
		values = append(values, value)
	}
	assert.Equal(t, []int{2, 3, 2, 3}, values)
}

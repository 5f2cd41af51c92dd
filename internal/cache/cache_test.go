package cache

import (
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
)

func knows(c Cache[string, int], key string) bool {
	_, known := c.Get(key)
	return known
}

func TestReadingKeepsAValueFromBeingCrowdedOutButNotFromAgeing(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := New[string, int](2, time.Minute)
		c.Add("a", 1)
		c.Add("b", 2)
		time.Sleep(59 * time.Second)
		assert.True(t, knows(c, "a"))
		c.Add("c", 3)
		assert.False(t, knows(c, "b"))

		time.Sleep(2 * time.Second)
		assert.False(t, knows(c, "a"))
		assert.True(t, knows(c, "c"))
	})
}

func TestExpiredValuesAreFreed(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := New[string, int](100, time.Minute)
		c.Add("a", 1)
		time.Sleep(2 * time.Minute)
		c.Add("b", 2)
		assert.EqualValues(t, 1, c.items.Metrics().Evictions)
	})
}

package stars

import (
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
)

func Example() {
	var tally Tally
	tally.Mistake()
	tally.Hint()
	tally.Hint()
	fmt.Println(tally.Left(), "star, and", tally.Penalty(), "more")
	// Output: 1 star, and 3m0s more
}

func TestMistakesAndHints(t *testing.T) {
	for play, left := range map[string]int{"": 3, "m": 2, "h": 2, "hh": 1, "hhhh": 1, "mmh": 1, "mmm": 0, "hhm": 0} {
		var tally Tally
		for _, letter := range play {
			if letter == 'm' {
				tally.Mistake()
			} else {
				tally.Hint()
			}
		}
		assert.Equal(t, left, tally.Left(), play)
		assert.Equal(t, time.Duration(len(play))*60*time.Second, tally.Penalty(), play)
		assert.True(t, tally.Valid(), play)
	}
}

func TestGivingUpLeavesNoStarAndAddsNoTime(t *testing.T) {
	var tally Tally
	tally.GiveUp()
	assert.Zero(t, tally.Left())
	assert.Zero(t, tally.Penalty())
}

func TestATallyThatPlayCannotReachIsNotValid(t *testing.T) {
	for _, tally := range []Tally{{Lost: 4}, {Lost: -1}, {Mistakes: 1}, {Mistakes: -1}, {Hints: -1}} {
		assert.False(t, tally.Valid(), "%+v", tally)
	}
}

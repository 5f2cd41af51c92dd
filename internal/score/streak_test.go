package score

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

// calendar has a letter for each day from day 100 on: x is solved, e is excused, and a dot is missed.
func calendar(days string) (s Streak, last Day) {
	for i, letter := range days {
		last = Day(100 + i)
		switch letter {
		case 'x':
			s.Solve(last)
			s.Solve(last)
		case 'e':
			s.Excuse(last, last)
		}
	}
	return s, last
}

func TestAStreakAfterMissedDays(t *testing.T) {
	for days, want := range map[string]int{
		".": 0, "x": 1, "xx.": 2, "xx..": 0, "xx.x": 1,
		"xxxxx.x": 1, "xxxxxx.x": 7, "xxxxxx..": 6, "xxxxxx...": 0, "xxxxxx..x": 1,
		"xxxxxx.xxxxx.x": 1, "xxxxxx.xxxxxx.x": 13,
		"xxex": 3, "xxee.": 2, "xxe.x": 1, "xxexxxxxx": 8,
	} {
		s, today := calendar(days)
		assert.Equal(t, want, s.On(today), days)
	}
}

func TestDatesMayComeOutOfOrder(t *testing.T) {
	s, _ := calendar("xx")
	for _, day := range []Day{105, 103, 102, 104} {
		s.Solve(day)
	}
	assert.Equal(t, []int{6, 6, 6}, []int{s.On(104), s.On(106), s.Best})
}

func TestTheBestStreakStaysAndAStreakDoesNotGrowInSize(t *testing.T) {
	s, today := calendar(strings.Repeat("x", 400) + "..x")
	assert.Equal(t, []int{1, 400}, []int{s.On(today), s.Best})
	assert.LessOrEqual(t, len(s.Recent), daysUnsettled+1)
}

package match

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/parlorbot/parlor/internal/store"
	"github.com/parlorbot/parlor/internal/view"
)

// progressFrom takes a sign for each player: a digit has solved it after so many seconds,
// x has failed, p is playing, w has not begun, and f has been forgotten.
func progressFrom(signs string) progress {
	var users []view.User
	var attempts []store.Attempt
	for i, sign := range signs {
		a := store.Attempt{User: string(rune('a' + i)), Game: "game"}
		users = append(users, view.User(a.User))
		switch sign {
		case 'w':
			continue
		case 'p':
		case 'f':
			a.Game = ""
		case 'x':
			a.Score = new(unsolved)
		default:
			a.Score, a.Solved, a.Finished = new(int64), true, noon.Add(time.Duration(sign-'0')*time.Second)
		}
		attempts = append(attempts, a)
	}
	return progressOf(users, attempts)
}

func TestProgressSortsThePlayers(t *testing.T) {
	assert.Equal(t, progress{
		done: []view.User{"a", "b"}, playing: []view.User{"c"}, waiting: []view.User{"d"}, solved: []time.Time{noon},
	}, progressFrom("0xpwf"))
}

func TestAllAreDoneOnceSomebodyIsAndNobodyIsLeft(t *testing.T) {
	for signs, done := range map[string]bool{"1": true, "1xf": true, "1p": false, "1w": false, "f": false, "": false} {
		assert.Equal(t, done, progressFrom(signs).allDone(), signs)
	}
}

func TestThreeQuartersOfAtLeastFourMustHaveSolvedIt(t *testing.T) {
	for _, signs := range []string{"123", "12w", "123f", "12xp", "123pw", "1234ww", "12345ppp"} {
		_, reached := progressFrom(signs).mostSolved()
		assert.False(t, reached, signs)
	}
	for signs, second := range map[string]time.Duration{"312w": 3, "123p": 3, "9123": 3, "1234w": 4, "123456xp": 6} {
		at, reached := progressFrom(signs).mostSolved()
		assert.True(t, reached, signs)
		assert.Equal(t, noon.Add(second*time.Second), at, signs)
	}
}

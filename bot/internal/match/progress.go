package match

import (
	"slices"
	"time"

	"github.com/parlorbot/parlor/internal/store"
	"github.com/parlorbot/parlor/internal/view"
)

// progress is how far the players of an open round are.
type progress struct {
	done, playing, waiting []view.User
	// solved has the time of each solve.
	solved []time.Time
}

func progressOf(expected []view.User, attempts []store.Attempt) progress {
	p := progress{waiting: expected}
	for _, a := range attempts {
		user := view.User(a.User)
		p.waiting = slices.DeleteFunc(p.waiting, func(other view.User) bool { return other == user })
		switch {
		case a.Game == "": // They have been forgotten.
		case a.Score != nil:
			p.done = append(p.done, user)
			if a.Solved {
				p.solved = append(p.solved, a.Finished)
			}
		default:
			p.playing = append(p.playing, user)
		}
	}
	return p
}

func (p progress) allDone() bool {
	return len(p.done) > 0 && len(p.playing) == 0 && len(p.waiting) == 0
}

// mostSolved returns when three quarters of at least four players had solved the round, if they have.
func (p progress) mostSolved() (at time.Time, reached bool) {
	const leastPlayers = 4
	players := len(p.done) + len(p.playing) + len(p.waiting)
	needed := (3*players + 3) / 4
	if players < leastPlayers || len(p.solved) < needed {
		return at, false
	}
	return slices.SortedFunc(slices.Values(p.solved), time.Time.Compare)[needed-1], true
}

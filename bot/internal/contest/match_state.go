package contest

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/parlorbot/parlor/bot/internal/engine"
	"github.com/parlorbot/parlor/internal/store"
	"github.com/parlorbot/parlor/internal/view"
)

const (
	mostPlayers = 200
	roundTime   = 5 * time.Minute
	// The others wait this long for the host.
	hostsTime = time.Minute
	idleTime  = 10 * time.Minute
	// An idle match ends this long before its message can no longer be edited, if that is sooner.
	lastEditTime = 15 * time.Second
	// The public message changes no oftener than this.
	redrawEvery = 2 * time.Second

	opponentSeat = 1
)

// How a match ended.
const (
	played    = "played"
	idle      = "idle"
	calledOff = "called_off"
)

type game = engine.Game[*match]

// match is what is stored of one. The attempts at its open round are stored apart, so that they never wait for each other.
type match struct {
	Games []string `json:"games"` // the command of each round
	Duel  bool     `json:"duel,omitempty"`
	Host  int      `json:"host,omitempty"`
	Left  []int    `json:"left,omitempty"` // the seats that left the lobby
	// Round is the last that began, from 1. It is open while it has no result.
	Round   int           `json:"round,omitempty"`
	Closes  time.Time     `json:"closes,omitzero"` // or when it did
	Results []roundResult `json:"results,omitempty"`
	Active  time.Time     `json:"active"` // when somebody last played or pressed
	Drawn   time.Time     `json:"drawn"`
	Ending  string        `json:"ending,omitempty"`
}

type roundResult struct {
	Lines    []line `json:"lines,omitempty"` // the best first
	BestGame string `json:"best,omitempty"`  // of the first, if that solved it
	Finished int    `json:"finished,omitempty"`
	Joined   []int  `json:"joined,omitempty"` // the seats that came after it, for the next
}

// A line is one player's in a round.
type line struct {
	Seat   int   `json:"s"`
	Score  int64 `json:"v"`
	Solved bool  `json:"w,omitempty"`
}

func (m *match) Valid() bool {
	return m != nil && len(m.Games) > 0 && m.Round <= len(m.Games) && (len(m.Results) == m.Round || len(m.Results) == m.Round-1)
}

func (m *match) Over() bool { return m.Ending != "" }

func (m *match) roundIsOpen() bool { return len(m.Results) < m.Round }

func roundKey(g *game, number int) store.RoundKey {
	return store.RoundKey{Kind: g.State.Games[number-1], ID: fmt.Sprint(matchName, ":", g.ID().Game, ":", number)}
}

// members returns those who have joined or played, and neither left nor been forgotten.
func members(g *game) (users []view.User) {
	for seat, user := range g.Users() {
		if user != "" && !slices.Contains(g.State.Left, seat) {
			users = append(users, user)
		}
	}
	return users
}

// expected returns whom the open round waits for: nobody who skipped the one before, unless they have joined since.
func expected(g *game) (users []view.User) {
	if len(g.State.Results) == 0 {
		return members(g)
	}
	last := g.State.Results[len(g.State.Results)-1]
	for _, l := range last.Lines {
		users = append(users, g.User(l.Seat))
	}
	for _, seat := range last.Joined {
		users = append(users, g.User(seat))
	}
	return slices.DeleteFunc(users, func(user view.User) bool { return user == "" })
}

// rank and points are of a line. Its points are one for solving, and one for each player ranked below.
func (r roundResult) rank(l line) (rank, points int) {
	rank = 1
	for _, other := range r.Lines {
		if other.Score < l.Score {
			rank++
		} else if other.Score > l.Score {
			points++
		}
	}
	if l.Solved {
		points++
	}
	return rank, points
}

// A total is one player's, over some rounds.
type total struct{ seat, rank, points, solved int }

// totals returns the best first.
func totals(results []roundResult) (all []total) {
	bySeat := map[int]total{}
	for _, r := range results {
		for _, l := range r.Lines {
			sum := bySeat[l.Seat]
			_, points := r.rank(l)
			sum.seat, sum.points = l.Seat, sum.points+points
			if l.Solved {
				sum.solved++
			}
			bySeat[l.Seat] = sum
		}
	}
	all = slices.SortedFunc(maps.Values(bySeat), func(a, b total) int { return cmp.Or(b.points-a.points, a.seat-b.seat) })
	for i := range all {
		all[i].rank = 1 + slices.IndexFunc(all, func(other total) bool { return other.points == all[i].points })
	}
	return all
}

// wins is false for everybody if the most points came with nothing solved.
func (t total) wins() bool { return t.rank == 1 && t.solved > 0 }

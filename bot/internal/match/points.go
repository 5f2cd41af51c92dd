package match

import (
	"cmp"
	"maps"
	"slices"

	"github.com/parlorbot/parlor/bot/internal/session"
	"github.com/parlorbot/parlor/internal/score"
)

type roundResult struct {
	Lines []line `json:"lines,omitempty"` // the best first
	// BestGame is the attempt of the first line, if that solved it.
	BestGame string `json:"best,omitempty"`
	// OnlySolvers get points. It is false in a match from before that rule.
	OnlySolvers bool `json:"only_solvers,omitempty"`
	// Joined are the seats that came after the round, for the next.
	Joined []int `json:"joined,omitempty"`
}

// A line is one player's in a round. A lower score is better.
type line struct {
	Seat   int   `json:"s"`
	Score  int64 `json:"v"`
	Solved bool  `json:"w,omitempty"`
}

// add puts a line after all that are as good.
func (r *roundResult) add(l line, game string) {
	at := slices.IndexFunc(r.Lines, func(other line) bool { return other.Score > l.Score })
	if at < 0 {
		at = len(r.Lines)
	}
	r.Lines = slices.Insert(r.Lines, at, l)
	if at == 0 && l.Solved {
		r.BestGame = game
	}
}

// rank returns a line's rank, and its points: one for solving, and one for each player ranked below.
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
		return rank, points + 1
	}
	if r.OnlySolvers {
		return rank, 0
	}
	return rank, points
}

// A total is one player's, over some rounds.
type total struct{ seat, rank, points, solved int }

// totals returns the best first. Equal players share a rank.
func totals(results []roundResult) []total {
	bySeat := map[int]total{}
	for _, result := range results {
		for _, l := range result.Lines {
			_, points := result.rank(l)
			sum := bySeat[l.Seat]
			sum.seat, sum.points = l.Seat, sum.points+points
			if l.Solved {
				sum.solved++
			}
			bySeat[l.Seat] = sum
		}
	}
	all := slices.SortedFunc(maps.Values(bySeat), func(a, b total) int {
		return cmp.Or(cmp.Compare(b.points, a.points), cmp.Compare(a.seat, b.seat))
	})
	for i := range all {
		all[i].rank = 1 + slices.IndexFunc(all, func(other total) bool { return other.points == all[i].points })
	}
	return all
}

// wins is false for everybody if the most points came with nothing solved.
func (t total) wins() bool { return t.rank == 1 && t.solved > 0 }

// Outcomes gives none for a match that was stopped, or that one person played for practice.
func (s *state) Outcomes(p session.Progress) (outcomes []session.Outcome) {
	if !p.Over || s.Ending == stopped {
		return nil
	}
	all := totals(s.Results)
	if len(all) < 2 {
		return nil
	}
	for _, sum := range all {
		// A result ranks only if it has a score, even where only wins are counted.
		result := score.Result{Category: name, Won: sum.wins(), Score: new(int64), Effort: sum.points}
		outcomes = append(outcomes, session.Outcome{Seat: sum.seat, Result: result})
	}
	return outcomes
}

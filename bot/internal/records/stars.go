package records

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"time"

	"github.com/parlorbot/parlor/bot/internal/session"
	"github.com/parlorbot/parlor/internal/score"
	"github.com/parlorbot/parlor/internal/store"
)

// Enter puts the stars of a daily on a place's list of their day, and adds them to its season.
func Enter(t *session.Turn, place string, earned store.Stars) {
	earned.Place = place
	t.Write(store.AddStars(earned), store.NoteActivity(place, earned.Day))
}

// A DayLine is one player's line on a day's list.
type DayLine struct {
	Rank int
	User string
	// ByPuzzle has the stars of each puzzle that they have finished, by its name.
	ByPuzzle map[string]int
	Stars    int
	Took     time.Duration
	// reached is when they finished the last of those.
	reached time.Time
}

// DayList returns all who have finished one of a day's puzzles in a place, the best first.
func (r *Records) DayList(ctx context.Context, place string, day score.Day) ([]DayLine, error) {
	all, err := r.db.StarsOfDay(ctx, place, day)
	return RankDay(all), err
}

// RankDay ranks players by the stars of all their puzzles, and then by their time.
// Equal players share a rank, and are listed by who came first.
func RankDay(all []store.Stars) []DayLine {
	byUser := map[string]DayLine{}
	for _, each := range all {
		line, known := byUser[each.User]
		if !known {
			line = DayLine{User: each.User, ByPuzzle: map[string]int{}}
		}
		line.ByPuzzle[each.Puzzle] = each.Stars
		line.Stars += each.Stars
		line.Took += each.Took
		if each.Finished.After(line.reached) {
			line.reached = each.Finished
		}
		byUser[each.User] = line
	}
	better := func(a, b DayLine) int { return cmp.Or(cmp.Compare(b.Stars, a.Stars), cmp.Compare(a.Took, b.Took)) }
	list := slices.SortedFunc(maps.Values(byUser), func(a, b DayLine) int {
		return cmp.Or(better(a, b), a.reached.Compare(b.reached), cmp.Compare(a.User, b.User))
	})
	for i := range list {
		list[i].Rank = i + 1
		if i > 0 && better(list[i-1], list[i]) == 0 {
			list[i].Rank = list[i-1].Rank
		}
	}
	return list
}

// Streak returns a user's streak as a place sees it. A date that a change of its time zone took away is not missed.
func (r *Records) Streak(ctx context.Context, user string, place Place) (store.Streak, error) {
	streak, err := r.db.Streak(ctx, user)
	streak.Excuse(place.CutShort...)
	return streak, err
}

// recountSeasons sums up every member's stars again.
func (r *Records) recountSeasons(ctx context.Context) error {
	var done store.Member
	for {
		careers, err := r.db.Careers(ctx, done, playersAtOnce)
		if err != nil || len(careers) == 0 {
			return err
		}
		var writes []store.Write
		for _, career := range careers {
			month := score.SeasonStart(career.First.Start())
			for ; score.DayOf(month) <= career.Last; month = month.AddDate(0, 1, 0) {
				writes = append(writes, store.SumSeason(career.Member, score.DayOf(month)))
			}
			done = career.Member
		}
		if err := r.db.Commit(ctx, time.Time{}, writes...); err != nil {
			return err
		}
	}
}

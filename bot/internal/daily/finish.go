package daily

import (
	"errors"
	"slices"
	"time"

	"github.com/parlorbot/parlor/bot/internal/records"
	"github.com/parlorbot/parlor/bot/internal/router"
	"github.com/parlorbot/parlor/bot/internal/session"
	"github.com/parlorbot/parlor/internal/score"
	"github.com/parlorbot/parlor/internal/store"
	"github.com/parlorbot/parlor/internal/view"
)

// A timing is how soon an attempt was finished.
type timing int

const (
	onItsDay timing = iota
	nextDay         // It counts for the streak alone.
	tooLate         // Missed days cannot be made up.
)

// unrankedLate is why an attempt that was finished tooLate counts for nothing.
const unrankedLate = "late"

// timingOf goes by the date where the attempt began. If a change of the time zone has ended
// that date early, the attempt still has the time that it was given.
func timingOf(day, today score.Day, due, now time.Time) timing {
	switch {
	case today <= day, now.Before(due):
		return onItsDay
	case today == day+1, now.Before(due.Add(24 * time.Hour)):
		return nextDay
	}
	return tooLate
}

// starsOf gives all of them to a solved puzzle that has no stars of its own.
func starsOf(puzzle router.Puzzle, outcome session.Outcome, played time.Duration) (stars int, took time.Duration) {
	if outcome.Won && puzzle.IsRetired() {
		return score.MostStars, played
	}
	return score.SplitStars(*outcome.Score)
}

// roundOfGame returns the round that a game is an attempt at, and all of that day's. It is zero if it has expired.
func (d *dailies) roundOfGame(t *session.Turn, g *session.Game) (own round, all []round, err error) {
	type roundsOfGame string
	all, err = session.ReadOnce(t, roundsOfGame(g.ID()), func() ([]round, error) {
		return d.rounds(t.Context(), g.Player(session.StarterSeat), parseDay(g.Owner().ID))
	})
	found := slices.IndexFunc(all, func(each round) bool { return each.Own.Game == g.ID() })
	if found >= 0 {
		own = all[found]
	}
	return own, all, err
}

// Hear takes each attempt that has ended. One that is solved but goes on, as an underdog can, counts at once.
func (d *dailies) Hear(t *session.Turn, reports []session.Report) error {
	for _, report := range reports {
		outcome := report.Outcomes[0]
		if outcome.Unfinished && !outcome.Won {
			continue
		}
		if err := d.finish(t, report.Game, outcome); err != nil {
			return err
		}
	}
	return nil
}

func (d *dailies) finish(t *session.Turn, g *session.Game, outcome session.Outcome) error {
	finished, _, roundErr := d.roundOfGame(t, g)
	place, err := d.records.Place(t.Context(), g.Place())
	if err = errors.Join(roundErr, err); err != nil {
		return err
	}
	user := finished.Own.User
	noteScore := store.FinishAttempt(finished.RoundKey, user, *outcome.Score, outcome.Won)
	if finished.isFinished() { // An underdog has earned all that it can with its first win.
		t.Write(noteScore)
		return nil
	}
	when := timingOf(finished.day, place.DayAt(t.Now), finished.Own.Due, t.Now)
	if when == tooLate {
		g.Honours = score.Honours{Unranked: unrankedLate}
		return nil
	}
	earned := store.Stars{
		Member: store.Member{Place: score.Everywhere, User: user},
		Day:    finished.day, Puzzle: finished.Kind, Late: when != onItsDay, Finished: t.Now,
	}
	earned.Stars, earned.Took = starsOf(finished.puzzle, outcome, g.Moved.Sub(g.Began()))
	t.Write(noteScore, store.AddStars(earned))
	g.Honours = score.Honours{}
	if earned.Late && outcome.Won {
		g.Honours.Unranked = "streak_only"
	}
	if mayEnter(earned, finished.Own, g.Place()) && !place.HasClosedSeasonOf(earned.Day) {
		records.Enter(t, g.Place(), earned)
		err = d.listChanged(t, g.Place())
	}
	if !outcome.Won {
		return err
	}
	streak, streakErr := d.records.Streak(t.Context(), user, place)
	streak.Solve(finished.day)
	g.Honours.Streak = streak.On(finished.day)
	t.Write(store.SaveStreak(streak))
	return errors.Join(err, streakErr)
}

// mayEnter is false for a DM with the bot, which has no list.
func mayEnter(earned store.Stars, attempt store.Attempt, place string) bool {
	return place != "" && !earned.Late && !attempt.StruckIn(place)
}

// Describe adds the way on and Share to an attempt that is over.
func (d *dailies) Describe(r *router.Request, g *session.Game) (view.Attempt, error) {
	described := view.Attempt{Day: parseDay(g.Owner().ID)}
	utcMidnight := (described.Day + 1).Start()
	if !g.State().Over() && r.Now.Before(utcMidnight) {
		return described, nil
	}
	own, all, roundErr := d.roundOfGame(r.Turn, g)
	place, err := d.records.Place(r.Context(), r.Place)
	// A retired puzzle is the same for everybody, so its solution waits for midnight.
	described.Closed, described.Sealed = own.Own.Peeked, own.puzzle.IsRetired() && r.Now.Before(utcMidnight)
	if described.Sealed {
		described.Notes = []view.Text{view.Say("daily.sealed", "Time", utcMidnight)}
	}
	onward, notes := wayOn(own, all, described.Day, place, r.Now)
	described.Buttons, described.Notes = onward, append(described.Notes, notes...)
	if g.Honours.Unranked != unrankedLate && !described.Closed {
		described.Buttons = slices.Insert(described.Buttons, 1, view.ShareDayButton(described.Day))
	}
	return described, errors.Join(roundErr, err)
}

// wayOn leads from an ended attempt to the next puzzle of its day. After the last, it leads to a duel, to practice,
// and to /daily, which has the list and a match.
func wayOn(ended round, all []round, day score.Day, place records.Place, now time.Time) ([]view.Button, []view.Text) {
	if day != place.DayAt(now) {
		return []view.Button{view.DailiesButton()}, nil
	}
	for _, other := range all {
		if other.command != ended.command && other.isOpen() {
			return []view.Button{view.DailyButton(other.command, other.puzzle.Title)}, nil
		}
	}
	buttons := []view.Button{view.DuelButton(), {ID: view.DailiesButton().ID, Label: "daily.results", Style: view.Grey}}
	if ended.puzzle.Practice != "" {
		practise := view.PractiseButton(ended.command, levelOf(day))
		practise.Style = view.Grey
		buttons = append(buttons, practise)
	}
	return buttons, []view.Text{view.Say("daily.done", "Time", place.Midnight(day+1))}
}

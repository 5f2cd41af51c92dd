package community

import (
	"cmp"
	"slices"
	"time"

	"github.com/parlorbot/parlor/bot/internal/records"
	"github.com/parlorbot/parlor/internal/score"
)

const (
	defaultHour = 9
	// postedDaysKept reaches further back than a change of the zone or of the host's clock plausibly does.
	postedDaysKept = 14
	// Every time zone's hours begin on a quarter of an hour of UTC.
	quarter = 15 * time.Minute
)

func hourOf(place records.Place) int { return *cmp.Or(place.Hour, new(defaultHour)) }

func postIsOn(place records.Place) bool { return place.Channel != "" && place.Stopped == "" }

// postIsDue is the one rule of when the post comes: the place's date has had none, and its hour has come.
// It holds whatever has happened to the clocks, the zone or the hour.
func postIsDue(place records.Place, moment time.Time) bool {
	day := place.DayAt(moment)
	posted := slices.Contains(place.PostedDays, day) || string(day.Period()) <= place.PostedUpTo
	return !posted && moment.In(place.Zone()).Hour() >= hourOf(place)
}

// nextPost returns the first moment from now on at which the post is due.
func nextPost(place records.Place, now time.Time) time.Time {
	moment := now
	for !postIsDue(place, moment) {
		moment = moment.Truncate(quarter).Add(quarter)
	}
	return moment
}

func notePosted(place *records.Place, day score.Day) {
	if !slices.Contains(place.PostedDays, day) {
		place.PostedDays = append(place.PostedDays[max(0, len(place.PostedDays)+1-postedDaysKept):], day)
	}
	place.Sending = time.Time{}
}

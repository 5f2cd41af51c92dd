package when

import (
	"regexp"
	"strconv"
	"strings"
	"time"
)

var (
	// Minutes need no unit after hours, as in 1h30, and 1:30 is the same.
	hoursAndMinutes = regexp.MustCompile(`(\d+)(?: hours (\d\d?)|:([0-5]\d)(?: hours)?)$`)
	wholeWait       = regexp.MustCompile(`^(?:\d+(?:[.,]\d+)? (?:minutes|hours|days|weeks) ?)+$`)
	bareNumber      = regexp.MustCompile(`^\d+$`)
	// Without "in", 20h and 20h30 are also how many people write a time of day.
	likeAClock = regexp.MustCompile(`^(?:[01]?\d|2[0-4]) hours(?: \d\d)?$`)

	units = map[string]time.Duration{"minutes": time.Minute, "hours": time.Hour, "days": day, "weeks": week}
)

// readWait reads terms such as "in 1 hours 30". The "in" may be left out where nothing else can be meant.
func readWait(terms []string) (wait time.Duration, err error) {
	text, hasIn := strings.CutPrefix(strings.Join(terms, " "), "in ")
	switch {
	case hasIn && bareNumber.MatchString(text), !hasIn && likeAClock.MatchString(text):
		return 0, ErrAmbiguous
	case hasIn:
		text = hoursAndMinutes.ReplaceAllString(text, "$1 hours $2$3 minutes")
	}
	if !wholeWait.MatchString(text) {
		return 0, ErrUnreadable
	}
	var seconds float64 // A Duration could overflow.
	parts := strings.Fields(text)
	for i := 0; i < len(parts); i += 2 {
		count, _ := strconv.ParseFloat(strings.Replace(parts[i], ",", ".", 1), 64)
		seconds += count * units[parts[i+1]].Seconds()
	}
	if seconds > week.Seconds() {
		return 0, ErrTooFar
	}
	return time.Duration(seconds * float64(time.Second)).Round(time.Second), nil
}

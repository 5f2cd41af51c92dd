package when

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
)

var daysFromToday = map[string]int{"yesterday": -1, "today": 0, "tomorrow": 1, "day_after_tomorrow": 2}

// takeDates returns the dates that the terms can mean, in order and as midnights in UTC, and the remaining terms.
func takeDates(terms []string, now time.Time) (dates []time.Time, rest []string, err error) {
	today := time.Date(now.Year(), now.Month(), now.Day(), 0, 0, 0, 0, time.UTC)
	for _, term := range terms {
		named := datesOf(term, today)
		switch {
		case named == nil:
			rest = append(rest, term)
		case dates == nil:
			dates = named
		default:
			return nil, nil, ErrUnreadable
		}
	}
	if dates == nil {
		dates = []time.Time{today, today.Add(day)}
	}
	return dates, rest, nil
}

// datesOf returns nil for a term that names no day.
func datesOf(term string, today time.Time) []time.Time {
	days, isRelative := daysFromToday[term]
	if isRelative {
		return []time.Time{today.AddDate(0, 0, days)}
	}
	weekday := slices.Index(weekdays, term)
	if weekday >= 0 {
		next := today.AddDate(0, 0, (weekday-int(today.Weekday())+7)%7)
		return []time.Time{next, next.Add(week)}
	}
	for _, layout := range []string{"2006-1-2", "2.1.2006"} {
		date, err := time.Parse(layout, term)
		if err == nil {
			return []time.Time{date}
		}
	}
	// A date without a year is the nearest such, so that yesterday's is past and not a year ahead.
	const halfAYear = 183 * day
	for year := today.Year() - 1; year <= today.Year()+1; year++ {
		date, err := time.Parse("2.1.2006", term+strconv.Itoa(year))
		if err == nil && date.Sub(today).Abs() <= halfAYear {
			return []time.Time{date}
		}
	}
	return nil
}

// The hour, the minutes as in 20:30 or 20 Uhr 30, and a word that says that the clock has 24 hours.
var clockPattern = regexp.MustCompile(`^(\d\d?)(?:(?:[:.]| oclock | hours )([0-5]\d))?( oclock| hours)?$`)

// readClock returns a time of day, as the time since midnight. That is a whole day for 24:00.
func readClock(terms []string) (time.Duration, error) {
	am, night := slices.Contains(terms, "am"), slices.Contains(terms, "night")
	pm := night || slices.Contains(terms, "pm")
	terms = slices.DeleteFunc(slices.Clone(terms), func(term string) bool {
		return term == "am" || term == "pm" || term == "night"
	})
	parts := clockPattern.FindStringSubmatch(strings.Join(terms, " "))
	if parts == nil {
		return 0, ErrUnreadable
	}
	hour, _ := strconv.Atoi(parts[1])
	minute, _ := strconv.Atoi(parts[2])
	isBare := !am && !pm && parts[2] == "" && parts[3] == ""
	switch {
	case hour*60+minute > 24*60, am && (pm || hour > 12), pm && hour == 0:
		return 0, ErrUnreadable
	case night && hour%12 < 6 && hour <= 12: // The small hours of Friday night may be Friday's or Saturday's.
		return 0, ErrAmbiguous
	case isBare && hour >= 1 && hour <= 12:
		return 0, ErrAmbiguous
	case am:
		hour %= 12
	case pm && hour < 12:
		hour += 12
	}
	return time.Duration(hour)*time.Hour + time.Duration(minute)*time.Minute, nil
}

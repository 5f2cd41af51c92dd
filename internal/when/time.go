package when

import (
	"errors"
	"time"

	"github.com/parlorbot/parlor/internal/locale"
)

// Reasons to refuse a time.
var (
	ErrUnreadable = errors.New("when: not a time")
	ErrAmbiguous  = errors.New("when: that could be two different times")
	ErrPast       = errors.New("when: that time has passed")
	ErrTooFar     = errors.New("when: more than a week ahead")
)

const (
	day  = 24 * time.Hour
	week = 7 * day
)

// ReadTime returns the next moment after now that a text means in a zone: a time of day such as "20:00" or "8pm",
// with or without a day such as "friday", "tomorrow" or "2026-05-02", or a wait such as "in 1h30".
// It understands every language that has files. The error is one of this package's four reasons to refuse a time.
func ReadTime(text string, now time.Time, zone *time.Location) (time.Time, error) {
	now = now.In(zone)
	at, err := readInAnyLanguage(text, now)
	switch {
	case err != nil:
		return time.Time{}, err
	case !at.After(now):
		return time.Time{}, ErrPast
	case at.Sub(now) > week && at.After(now.AddDate(0, 0, 7)): // The two differ when the clocks change.
		return time.Time{}, ErrTooFar
	}
	return at, nil
}

// readInAnyLanguage mixes languages only if no single one fits: the "am" of "12:00 am Freitag" is not the English one.
func readInAnyLanguage(text string, now time.Time) (time.Time, error) {
	for _, language := range locale.Languages() {
		at, err := read(termsOf(text, func(key string) []string { return locale.WordsIn(language, key) }), now)
		if !errors.Is(err, ErrUnreadable) {
			return at, err
		}
	}
	return read(termsOf(text, locale.Words), now)
}

func read(terms []string, now time.Time) (time.Time, error) {
	wait, err := readWait(terms)
	if !errors.Is(err, ErrUnreadable) {
		return now.Add(wait), err
	}
	dates, terms, err := takeDates(terms, now)
	if err != nil {
		return time.Time{}, err
	}
	clock, err := readClock(terms)
	if err != nil {
		return time.Time{}, err
	}
	for _, date := range dates {
		for _, at := range moments(date.Add(clock), now.Location()) {
			if at.After(now) {
				return at, nil
			}
		}
	}
	return time.Time{}, ErrPast
}

// moments returns when a zone's clocks show a date and time, which is given as if in UTC. In the hour that autumn
// repeats, that is twice. A time in the hour that spring skips is read by the clocks before the change.
func moments(shown time.Time, zone *time.Location) (all []time.Time) {
	byClocksOf := func(other time.Time) time.Time {
		_, offset := other.In(zone).Zone()
		return shown.Add(-time.Duration(offset) * time.Second).In(zone)
	}
	before, after := byClocksOf(shown.Add(-day)), byClocksOf(shown.Add(day))
	for _, at := range []time.Time{before, after} {
		if at.Format(time.DateTime) == shown.Format(time.DateTime) {
			all = append(all, at)
		}
	}
	if all == nil {
		return []time.Time{before}
	}
	return all
}

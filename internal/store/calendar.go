package store

import (
	"time"

	"github.com/parlorbot/parlor/internal/score"
	"github.com/parlorbot/parlor/internal/when"
)

// Zone returns the place's time zone, which is UTC unless it has been set.
func (s Settings) Zone() *time.Location { return when.Zone(s.TimeZone) }

// DayAt returns the place's date at a moment.
func (s Settings) DayAt(moment time.Time) score.Day {
	year, month, day := moment.In(s.Zone()).Date()
	return score.DayOf(time.Date(year, month, day, 0, 0, 0, 0, time.UTC))
}

// Midnight returns the moment at which a date begins in the place.
func (s Settings) Midnight(day score.Day) time.Time {
	year, month, date := day.Start().Date()
	midnight := time.Date(year, month, date, 0, 0, 0, 0, s.Zone())
	if s.DayAt(midnight) < day { // The clocks skip this midnight.
		return midnight.Add(time.Hour)
	}
	return midnight
}

// SeasonAt returns the season that is running at a moment. One that has ended stays so if the time zone is put back.
func (s Settings) SeasonAt(moment time.Time) score.Period {
	return max(s.DayAt(moment), s.Reached).Season()
}

// HasClosedSeasonOf reports whether a date's season had ended here before the time zone was put back to that date.
// Its champion is known by then, so it takes no more stars.
func (s Settings) HasClosedSeasonOf(day score.Day) bool { return day.Season() < s.Reached.Season() }

// cutShortKept is more dates than can lie between two solved ones and leave a streak standing.
const cutShortKept = 4

// SetZone changes the time zone, and notes the dates that this takes away from the place's players.
func (s *Settings) SetZone(name string, now time.Time) {
	before := s.DayAt(now)
	s.TimeZone, s.Reached = name, max(s.Reached, before)
	for day := before; day < s.DayAt(now); day++ {
		s.CutShort = append(s.CutShort, day)
	}
	s.CutShort = s.CutShort[max(0, len(s.CutShort)-cutShortKept):]
}

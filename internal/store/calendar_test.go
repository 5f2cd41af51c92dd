package store

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/parlorbot/parlor/internal/score"
)

// These zones are 25 hours apart. At noon in UTC, the first has the next date.
const east, west = "Pacific/Kiritimati", "Pacific/Pago_Pago"

// These are the last noon and the last date of a season.
var (
	lastNoon = time.Date(2026, time.April, 30, 12, 0, 0, 0, time.UTC)
	lastDay  = score.DayOf(lastNoon)
)

func TestADateBeginsAtItsMidnight(t *testing.T) {
	// All but the first three change their clocks at midnight.
	for _, zone := range []string{"", east, west, "America/Havana", "America/Santiago", "Asia/Beirut", "Africa/Cairo"} {
		place := Settings{TimeZone: zone}
		for day := lastDay; day < lastDay+366; day++ {
			midnight := place.Midnight(day)
			require.Equal(t, day, place.DayAt(midnight), "%s at %s", zone, midnight)
			require.Equal(t, day-1, place.DayAt(midnight.Add(-time.Second)), "%s before %s", zone, midnight)
		}
	}
	assert.Equal(t, lastDay+1, Settings{TimeZone: east}.DayAt(lastNoon))
}

func TestANewZoneNotesTheDatesThatItCutsShort(t *testing.T) {
	place, bothMidnights := Settings{TimeZone: west}, lastNoon.Add(-90*time.Minute)
	place.SetZone(east, bothMidnights)
	assert.Equal(t, []score.Day{lastDay - 1, lastDay}, place.CutShort)
	for days := range 10 {
		place.SetZone(west, lastNoon.AddDate(0, 0, 1+days))
		place.SetZone(east, lastNoon.AddDate(0, 0, 1+days))
	}
	assert.Equal(t, []score.Day{lastDay + 7, lastDay + 8, lastDay + 9, lastDay + 10}, place.CutShort)
}

func TestASeasonThatHasEndedStaysSoWhenTheZoneIsPutBack(t *testing.T) {
	place := Settings{TimeZone: west}
	assert.Equal(t, score.Period("2026-04"), place.SeasonAt(lastNoon))
	place.SetZone(east, lastNoon)
	assert.False(t, place.HasClosedSeasonOf(lastDay), "a running attempt keeps the time that it was given")
	place.SetZone(west, lastNoon)
	assert.Equal(t, score.Period("2026-05"), place.SeasonAt(lastNoon))
	assert.True(t, place.HasClosedSeasonOf(lastDay))
	assert.False(t, place.HasClosedSeasonOf(lastDay+1))
}

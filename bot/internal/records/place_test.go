package records

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/parlorbot/parlor/internal/score"
	"github.com/parlorbot/parlor/internal/store"
)

// These zones are 25 hours apart. At noon in UTC, the first has the next date.
const east, west = "Pacific/Kiritimati", "Pacific/Pago_Pago"

var (
	noon   = time.Date(2026, time.April, 30, 12, 0, 0, 0, time.UTC)
	april  = score.SeasonOf(noon)
	itsEnd = score.DayOf(noon)
)

func placeIn(zone string) Place { return Place{Settings: store.Settings{TimeZone: zone}} }

func TestADateBeginsAtItsMidnight(t *testing.T) {
	// All but the first three change their clocks at midnight.
	for _, zone := range []string{"", east, west, "America/Havana", "America/Santiago", "Asia/Beirut", "Africa/Cairo"} {
		place := placeIn(zone)
		for day := itsEnd; day < itsEnd+366; day++ {
			midnight := place.Midnight(day)
			require.Equal(t, day, place.DayAt(midnight), "%s at %s", zone, midnight)
			require.Equal(t, day-1, place.DayAt(midnight.Add(-time.Second)), "%s before %s", zone, midnight)
		}
	}
	assert.Equal(t, itsEnd+1, placeIn(east).DayAt(noon))
}

func TestANewZoneNotesTheDatesThatItCutsShort(t *testing.T) {
	place, bothMidnights := placeIn(west), noon.Add(-90*time.Minute)
	place.SetZone(east, bothMidnights)
	assert.Equal(t, []score.Day{itsEnd - 1, itsEnd}, place.CutShort)
	for days := range 10 {
		place.SetZone(west, noon.AddDate(0, 0, 1+days))
		place.SetZone(east, noon.AddDate(0, 0, 1+days))
	}
	assert.Equal(t, []score.Day{itsEnd + 7, itsEnd + 8, itsEnd + 9, itsEnd + 10}, place.CutShort)
}

func TestASeasonThatHasEndedStaysSoWhenTheZoneIsPutBack(t *testing.T) {
	place := placeIn(west)
	assert.Equal(t, april, place.SeasonAt(noon))
	place.SetZone(east, noon)
	assert.False(t, place.HasClosedSeasonOf(itsEnd), "a running attempt keeps the time that it was given")
	place.SetZone(west, noon)
	assert.Equal(t, score.Period("2026-05"), place.SeasonAt(noon))
	assert.True(t, place.HasClosedSeasonOf(itsEnd))
	assert.False(t, place.HasClosedSeasonOf(itsEnd+1))
}

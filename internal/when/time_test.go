package when

import (
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const layout = "2006-01-02 15:04 -07"

func moment(t testing.TB, text string) time.Time {
	at, err := time.Parse(layout, text)
	require.NoError(t, err)
	return at
}

// It is a Wednesday in Berlin.
const wednesday = "2026-04-29 14:00 +02"

var typedTimes = map[string][]string{
	"2026-04-29 20:00 +02": {
		"20:00", "8pm", "8 P.M.", "20 Uhr", "20.00", "20", "um 20:00 Uhr", "today at 8pm", "tonight at 8", "２０：００",
		"heute Abend 8 Uhr", "wed 20:00", "`20:00`", "in 6h", "8 o'clock pm",
	},
	"2026-04-29 20:30 +02": {"8:30 pm", "8.30pm", "20 Uhr 30", "heute 20h30"},
	"2026-04-29 16:00 +02": {"in 2h", "in 2 hours", "in 2 Std.", "120 min"},
	"2026-04-29 15:30 +02": {
		"in 90 min", "in 1h30", "in 1h 30m", "in 1,5 Stunden", "in 1:30", "in 1 hour and 30 minutes",
	},
	"2026-04-29 15:00 +02": {"in an hour", "in einer Stunde"},
	"2026-04-30 00:00 +02": {"midnight", "12am", "0:00", "24:00", "heute 24 Uhr"},
	"2026-04-30 08:00 +02": {"8am", "8:00", "8 Uhr", "morgen früh um 8"},
	"2026-04-30 12:00 +02": {"noon", "12pm"},
	"2026-04-30 14:00 +02": {"14:00", "in 1 day"},
	"2026-04-30 20:00 +02": {"tomorrow 8pm", "morgen 20:00", "8pm tomorrow", "morgen 8pm"},
	"2026-05-01 00:00 +02": {"12:00 am friday"},
	"2026-05-01 12:00 +02": {"12:00 am Freitag"},
	"2026-05-01 20:00 +02": {"friday 20:00", "Fr 20 Uhr", "Fr., 20:00", "am Freitag um 20 Uhr", "übermorgen 20:00"},
	"2026-05-02 20:00 +02": {"2026-05-02 20:00", "2.5. 20:00", "02.05.2026, 20 Uhr"},
	"2026-05-06 13:00 +02": {"wednesday 13:00"},
	"2026-05-06 14:00 +02": {"Mi 14:00", "in a week"},
}

func TestTimesAsPeopleTypeThem(t *testing.T) {
	for want, texts := range typedTimes {
		for _, text := range texts {
			at, err := ReadTime(text, moment(t, wednesday), Zone("Europe/Berlin"))
			require.NoError(t, err, text)
			assert.Equal(t, want, at.Format(layout), text)
		}
	}
}

func TestRefusedTimes(t *testing.T) {
	for want, texts := range map[error][]string{
		ErrUnreadable: {
			"", "soon", "friday", "in", "25:00", "24:30", "20:60", "20:5", "0pm", "8 am pm", "2000", "in -5 min",
			"friday saturday 20:00", "2026-02-30 20:00", "20:00 EST", "20:00 21:00", "tomorrow in 2h",
		},
		ErrAmbiguous: {"8", "12", "friday 8", "8 o'clock", "morgen um 8", "in 2", "2h", "20h30", "tonight at 1"},
		ErrPast:      {"today 13:00", "heute 14:00", "yesterday 8pm", "2026-04-28 20:00", "28.4. 20:00", "in 0 min"},
		ErrTooFar:    {"2026-05-06 14:01", "in 8 days", "in 169h", "1.6. 20:00", strings.Repeat("9", 400) + "h"},
	} {
		for _, text := range texts {
			_, err := ReadTime(text, moment(t, wednesday), Zone("Europe/Berlin"))
			require.ErrorIs(t, err, want, text)
		}
	}
}

func TestTheZonesOwnDateAndItsChangesOfTheClocks(t *testing.T) {
	for _, c := range []struct{ why, zone, now, text, want string }{
		{"it is Thursday there", "Asia/Tokyo", "2026-04-29 20:00 +00", "tomorrow 8pm", "2026-05-01 20:00 +09"},
		{"a new year", "UTC", "2026-12-30 12:00 +00", "2.1. 20:00", "2027-01-02 20:00 +00"},
		{"a short day", "America/New_York", "2027-03-13 21:00 -05", "20:00", "2027-03-14 20:00 -04"},
		{"a skipped hour", "America/New_York", "2027-03-13 21:00 -05", "2:30", "2027-03-14 03:30 -04"},
		{"a skipped hour", "Europe/Berlin", "2027-03-27 21:00 +01", "2:30", "2027-03-28 03:30 +02"},
		{"a repeated hour", "Europe/Berlin", "2026-10-25 01:00 +02", "2:30", "2026-10-25 02:30 +02"},
		{"its second time", "Europe/Berlin", "2026-10-25 02:45 +02", "2:30", "2026-10-25 02:30 +01"},
		{"a long week", "Europe/Berlin", "2026-10-23 20:00 +02", "friday 19:30", "2026-10-30 19:30 +01"},
		{"a short week", "Europe/Berlin", "2027-03-26 20:00 +01", "in 7 days", "2027-04-02 21:00 +02"},
	} {
		at, err := ReadTime(c.text, moment(t, c.now), Zone(c.zone))
		require.NoError(t, err, c.why)
		assert.Equal(t, c.want, at.Format(layout), c.why)
	}
}

func TestAMomentOfTheComingWeekIsFoundByItsWeekdayAndTime(t *testing.T) {
	random, zones := rand.New(rand.NewPCG(1, 2)), strings.Fields(zoneList)
	for range 2000 {
		zone := Zone(zones[random.IntN(len(zones))])
		now := moment(t, wednesday).Add(time.Duration(random.IntN(365*24*60)) * time.Minute)
		meant := now.Add(time.Duration(1+random.IntN(6*24*60)) * time.Minute).In(zone)
		text := meant.Format("Monday 3:04pm")
		at, err := ReadTime(text, now, zone)
		require.NoError(t, err, text)
		assert.Equal(t, meant.Format(time.DateTime), at.Format(time.DateTime), "%s in %s", text, zone)
	}
}

func FuzzReadTime(f *testing.F) {
	for _, texts := range typedTimes {
		f.Add(texts[0])
	}
	now := moment(f, wednesday)
	f.Fuzz(func(t *testing.T, text string) {
		at, err := ReadTime(text, now, Zone("Europe/Berlin"))
		if err == nil {
			assert.WithinRange(t, at, now.Add(time.Second), now.Add(week))
		}
	})
}

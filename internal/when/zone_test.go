package when

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var summerNoon = time.Date(2026, 7, 1, 12, 0, 0, 0, time.UTC)

func TestZonesAsPeopleTypeThem(t *testing.T) {
	for want, texts := range map[string][]string{
		"Europe/Zurich":       {"Zürich", "zurich", "Zu\u0308rich", "Zuerich", "Genf"},
		"America/Sao_Paulo":   {"São Paulo", "america/sao paulo", "Rio de Janeiro"},
		"Europe/Berlin":       {"Europe/Berlin (14:05)", "`Europe/Berlin`", " BERLIN ", "München", "CET", "MESZ"},
		"America/New_York":    {"EST", "edt", "New York", "Washington, D.C.", "Eastern Time"},
		"America/Chicago":     {"CST"},
		"America/Denver":      {"MST"},
		"America/Los_Angeles": {"PDT", "San Francisco"},
		"Asia/Kolkata":        {"Mumbai"},
		"Europe/Warsaw":       {"Lodz"},
		"Europe/Istanbul":     {"İstanbul"},
		"US/Eastern":          {"us/eastern"},
		"UTC":                 {"utc", "GMT", "UTC+0", "GMT-00:00", "UTC±0"},
		"UTC+02:00":           {"UTC+2", "utc + 2", "+02", "+0200", "ＵＴＣ＋２"},
		"UTC-05:00":           {"GMT-5", "UTC−5", "-5"},
		"UTC+05:30":           {"+05:30", "GMT+5.5", "UTC+530", "UTC+5.30"},
		"UTC-03:30":           {"-3:30"},
	} {
		for _, text := range texts {
			name, err := ReadZone(text)
			require.NoError(t, err, text)
			assert.Equal(t, want, name, text)
		}
	}
}

func TestWhatIsNoZone(t *testing.T) {
	for _, text := range []string{
		"", "Factory", "localtime", "Local", "posixrules", "Mars/Olympus", "Europe", "zone.tab",
		"Etc/GMT+5", "UTC+15", "UTC-13", "+5:61", "±3", "5", "UTC 2",
	} {
		_, err := ReadZone(text)
		require.ErrorIs(t, err, ErrNoZone, text)
	}
}

func TestAnAmbiguousNameGivesItsCandidates(t *testing.T) {
	for text, want := range map[string][]string{
		"IST":      {"Asia/Kolkata", "Europe/Dublin", "Asia/Jerusalem"},
		"San Jose": {"America/Los_Angeles", "America/Costa_Rica"},
		"Córdoba":  {"Europe/Madrid", "America/Argentina/Cordoba"},
	} {
		_, err := ReadZone(text)
		assert.Equal(t, AmbiguousZoneError{want}, err, text)
	}
}

func TestEveryListedZoneExistsAndIsReadAsItself(t *testing.T) {
	for _, name := range zoneNames() {
		require.Equal(t, name.zone, Zone(name.zone).String())
		require.NotEmpty(t, name.simple, name.zone)
	}
	for zone := range strings.FieldsSeq(zoneList) {
		read, err := ReadZone(zone)
		require.NoError(t, err, zone)
		assert.True(t, sameClock(zone, read), "%s is read as %s", zone, read)
	}
}

func TestStoredNamesLoad(t *testing.T) {
	for name, want := range map[string]string{
		"": "12:00", "gone": "12:00", "Europe/Berlin": "14:00", "UTC+05:30": "17:30", "UTC-03:30": "08:30",
		// Earlier releases stored any name of the zone database, and those keep their meaning.
		"EST": "07:00", "US/Pacific": "05:00", "GMT+0": "12:00", "Factory": "12:00",
	} {
		assert.Equal(t, want, summerNoon.In(Zone(name)).Format("15:04"), name)
	}
	first := Zone("Asia/Tokyo")
	assert.Same(t, first, Zone("Asia/Tokyo"), "it is loaded once")
}

func TestSuggestions(t *testing.T) {
	for text, want := range map[string]string{
		"":                      "UTC (12:00)",
		"new y":                 "America/New_York (08:00)",
		"zür":                   "Europe/Zurich (14:00)",
		"mumb":                  "Asia/Kolkata (17:30, Mumbai)",
		"est":                   "America/New_York (08:00, EST)",
		"gmt-5":                 "UTC-05:00 (07:00)",
		"Europe/Berlin (14:05)": "Europe/Berlin (14:00)",
	} {
		suggestions := SuggestZones(text, summerNoon, 25)
		require.NotEmpty(t, suggestions, text)
		assert.Equal(t, want, suggestions[0].Label, text)
		for _, suggestion := range suggestions {
			name, err := ReadZone(suggestion.Label)
			require.NoError(t, err, suggestion.Label)
			assert.True(t, sameClock(suggestion.Zone, name), suggestion.Label)
		}
	}
	assert.Len(t, SuggestZones("a", summerNoon, 25), 25)
	assert.Empty(t, SuggestZones("Factory", summerNoon, 25))
}

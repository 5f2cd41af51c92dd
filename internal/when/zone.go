// Package when reads time zones and times of day as people type them. It knows nothing of Discord, and has no clock.
package when

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
	_ "time/tzdata" // A host may have no zone files.

	"github.com/parlorbot/parlor/internal/cache"
	"github.com/parlorbot/parlor/internal/typed"
)

// ErrNoZone refuses a text that names no time zone.
var ErrNoZone = errors.New("when: no such time zone")

// An AmbiguousZoneError refuses a name that places with different clocks share.
type AmbiguousZoneError struct {
	// Candidates are the names of their zones.
	Candidates []string
}

func (e AmbiguousZoneError) Error() string {
	return "when: that could be " + strings.Join(e.Candidates, " or ")
}

// ReadZone returns the name to store for a zone, a city, an abbreviation or an offset from UTC.
// An abbreviation such as EST means its region, with the summer time. The error is ErrNoZone or an AmbiguousZoneError.
func ReadZone(text string) (string, error) {
	text = withoutRemark(text)
	offset, isOffset := readOffset(text)
	if isOffset {
		return offsetName(offset), nil
	}
	wanted := simplify(text)
	var candidates []string
	for _, each := range zoneNames() {
		isTwin := func(candidate string) bool { return sameClock(candidate, each.zone) }
		if each.simple == wanted && !slices.ContainsFunc(candidates, isTwin) {
			candidates = append(candidates, each.zone)
		}
	}
	switch len(candidates) {
	case 0:
		return "", ErrNoZone
	case 1:
		return candidates[0], nil
	}
	return "", AmbiguousZoneError{candidates}
}

// withoutRemark drops what a Suggestion's label has in brackets. People send that label if they edit it.
func withoutRemark(text string) string {
	zone, _, _ := strings.Cut(typed.Fold(text), "(")
	return strings.TrimSpace(strings.TrimFunc(zone, typed.IsQuote))
}

// sameClock reports whether two zones agree in winter and in summer, under the latest rules that are known.
func sameClock(a, b string) bool {
	const yearAfterAllRules = 2100
	for _, month := range []time.Month{time.January, time.July} {
		noon := time.Date(yearAfterAllRules, month, 15, 12, 0, 0, 0, Zone(a))
		if noon.In(Zone(b)).Format(time.DateTime) != noon.Format(time.DateTime) {
			return false
		}
	}
	return true
}

// loadedZones has room for every zone that exists. Loading one reads a file.
var loadedZones = cache.New[string, *time.Location](1024, 24*time.Hour)

// Zone returns the zone of a stored name. It is UTC for an empty name, and for one that is not known.
func Zone(name string) *time.Location {
	zone, known := loadedZones.Get(name)
	if !known {
		zone = loadZone(name)
		loadedZones.Add(name, zone)
	}
	return zone
}

func loadZone(name string) *time.Location {
	offset, isOffset := readOffset(strings.ToLower(name))
	if isOffset {
		return time.FixedZone(name, int(offset.Seconds()))
	}
	zone, err := time.LoadLocation(name)
	if err != nil {
		return time.UTC
	}
	return zone
}

// The sign, the hours, and then minutes or a fraction of an hour.
var offsetPattern = regexp.MustCompile(`^(?:utc|gmt)? ?([-+−–±]) ?(\d\d?)(?:[:.]?(00|30|45)|[.,](5|75))?$`)

// readOffset takes the offsets that clocks can have, from -12:00 to +14:00.
func readOffset(text string) (offset time.Duration, ok bool) {
	parts := offsetPattern.FindStringSubmatch(text)
	if parts == nil {
		return 0, false
	}
	minutes := map[string]time.Duration{"30": 30, "5": 30, "45": 45, "75": 45}[parts[3]+parts[4]]
	hours, _ := strconv.Atoi(parts[2])
	offset = time.Duration(hours)*time.Hour + minutes*time.Minute
	switch parts[1] {
	case "+":
		return offset, offset <= 14*time.Hour
	case "±":
		return offset, offset == 0
	}
	return -offset, offset <= 12*time.Hour
}

func offsetName(offset time.Duration) string {
	if offset == 0 {
		return "UTC"
	}
	sign, minutes := "+", int(offset.Abs().Minutes())
	if offset < 0 {
		sign = "-"
	}
	return fmt.Sprintf("UTC%s%02d:%02d", sign, minutes/60, minutes%60)
}

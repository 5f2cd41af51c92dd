package community

import (
	_ "embed"
	"strings"
	"time"
	_ "time/tzdata" // A host may have no zone files.

	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/store"
	"github.com/parlorbot/parlor/internal/typed"
)

// zoneNames are those of Go's own zone database, which cannot list them.
//
//go:generate sh -c "unzip -Z1 $(go env GOROOT)/lib/time/zoneinfo.zip | grep -E '^(Africa|America|Antarctica|Arctic|Asia|Atlantic|Australia|Europe|Indian|Pacific)/|^UTC' | sort > zones.txt"
//go:embed zones.txt
var zoneNames string

func zoneOf(s store.Settings) *time.Location {
	if zone, err := time.LoadLocation(s.TimeZone); err == nil {
		return zone
	}
	return time.UTC
}

func simplify(name string) string { return strings.ReplaceAll(typed.Fold(name), "_", " ") }

// zoneNamed takes a zone's name or just its city, in any case. It returns "" for anything else.
func zoneNamed(text string) string {
	text, _, _ = strings.Cut(text, " (") // A suggestion's name has the time after it.
	wanted := simplify(strings.TrimFunc(text, typed.IsQuote))
	for name := range strings.FieldsSeq(zoneNames) {
		if simplify(name) == wanted || strings.HasSuffix(simplify(name), "/"+wanted) {
			return name
		}
	}
	if _, err := time.LoadLocation(text); err == nil && text != "Local" && !strings.HasPrefix(text, "Etc/GMT") { // Its signs are the wrong way round.
		return text
	}
	return ""
}

// suggestZones shows each with its time of day, by which people know theirs.
func suggestZones(text string, now time.Time) (choices []discord.OptionChoice) {
	const most = 25
	names := strings.Fields("UTC Europe/London Europe/Berlin America/New_York America/Chicago America/Los_Angeles America/Sao_Paulo Asia/Kolkata Asia/Tokyo Australia/Sydney")
	wanted := simplify(text)
	if wanted != "" {
		names = strings.Fields(zoneNames)
	}
	for _, name := range names {
		if len(choices) < most && strings.Contains(simplify(name), wanted) {
			there := now.In(zoneOf(store.Settings{TimeZone: name}))
			choices = append(choices, discord.OptionChoice{Name: name + there.Format(" (15:04)"), Value: name})
		}
	}
	return choices
}

package community

import (
	"errors"
	"strings"
	"time"

	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/view"
	"github.com/parlorbot/parlor/internal/when"
)

// readZone returns the name to store. Its errors are Notes.
func readZone(text string) (string, error) {
	name, err := when.ReadZone(text)
	ambiguous, ok := errors.AsType[when.AmbiguousZoneError](err)
	if ok {
		zones := "`" + strings.Join(ambiguous.Candidates, "`, `") + "`"
		return "", view.Refuse("settings.refuse.timezone.ambiguous", "Typed", view.Typed(text), "Zones", zones)
	}
	if err != nil {
		return "", view.Refuse("settings.refuse.timezone", "Typed", view.Typed(text))
	}
	return name, nil
}

func suggestZones(text string, now time.Time) (choices []discord.OptionChoice) {
	const mostChoices = 25
	for _, suggestion := range when.SuggestZones(text, now, mostChoices) {
		choices = append(choices, discord.OptionChoice{Name: suggestion.Label, Value: suggestion.Zone})
	}
	return choices
}

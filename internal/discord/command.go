package discord

import (
	"maps"
	"slices"

	"github.com/bwmarrin/discordgo"
)

// A Command is a slash command. It has only the fields that we set, so that it can be compared with Discord's copy.
//
// discordgo: its commands lack contexts and integration_types.
type Command struct {
	Name             string            `json:"name"`
	Description      string            `json:"description"`
	Descriptions     map[string]string `json:"description_localizations,omitempty"`
	Options          []CommandOption   `json:"options,omitempty"`
	Contexts         []int             `json:"contexts"`
	IntegrationTypes []int             `json:"integration_types"`
}

// A CommandOption is a command's parameter.
type CommandOption struct {
	Type         int               `json:"type"`
	Name         string            `json:"name"`
	Description  string            `json:"description"`
	Descriptions map[string]string `json:"description_localizations,omitempty"`
	Choices      []OptionChoice    `json:"choices,omitempty"`
	Autocomplete bool              `json:"autocomplete,omitempty"`
}

// An OptionChoice is one of the values that an option allows.
type OptionChoice struct {
	Name  string            `json:"name"`
	Names map[string]string `json:"name_localizations,omitempty"`
	Value string            `json:"value"`
}

// Locales returns the locales that Discord has.
func Locales() []string {
	locales := []string{"id"} // discordgo: its list lacks Indonesian, and has an empty entry.
	for _, locale := range slices.Sorted(maps.Keys(discordgo.Locales)) {
		if locale != discordgo.Unknown {
			locales = append(locales, string(locale))
		}
	}
	return locales
}

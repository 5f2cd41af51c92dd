package discord

import (
	"encoding/json"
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
	// Permissions are those that a member needs. A command that has any is for servers with the bot alone.
	Permissions json.Number `json:"default_member_permissions,omitempty"`
}

// Where a command can be used, and who has installed the application for that.
const (
	inServers, inBotsDMs, inOtherDMs = 0, 1, 2
	serverInstall, userInstall       = 0, 1
)

// offered returns the command for every place that the application can reach.
func (c Command) offered(userInstalls bool) Command {
	switch {
	case c.Permissions != "":
		c.Contexts, c.IntegrationTypes = []int{inServers}, []int{serverInstall}
	case userInstalls:
		c.Contexts, c.IntegrationTypes = []int{inServers, inBotsDMs, inOtherDMs}, []int{serverInstall, userInstall}
	default:
		c.Contexts, c.IntegrationTypes = []int{inServers, inBotsDMs}, []int{serverInstall}
	}
	return c
}

// A CommandOption is a command's parameter.
type CommandOption struct {
	Type         int                     `json:"type"`
	Name         string                  `json:"name"`
	Description  string                  `json:"description"`
	Descriptions map[string]string       `json:"description_localizations,omitempty"`
	Choices      []OptionChoice          `json:"choices,omitempty"`
	ChannelTypes []discordgo.ChannelType `json:"channel_types,omitempty"`
	Autocomplete bool                    `json:"autocomplete,omitempty"`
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

package standin

import (
	"encoding/json"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"unicode/utf8"
)

// A Command is a registered slash command.
type Command struct {
	Type             int               `json:"type,omitempty"`
	Name             string            `json:"name"`
	Description      string            `json:"description"`
	Descriptions     map[string]string `json:"description_localizations"`
	Options          []CommandOption   `json:"options"`
	Contexts         []int             `json:"contexts"`
	IntegrationTypes []int             `json:"integration_types"`
	// Permissions are those that a member needs by default. Discord writes them as text, and takes a number too.
	Permissions json.Number `json:"default_member_permissions,omitempty"`
}

// The option types that the stand-in knows.
const (
	stringOption  = 3
	integerOption = 4
	booleanOption = 5
	userOption    = 6
	channelOption = 7
	roleOption    = 8
)

const largestInteger = 1<<53 - 1

// A CommandOption is a command's parameter.
type CommandOption struct {
	Type         int               `json:"type"`
	Name         string            `json:"name"`
	Description  string            `json:"description"`
	Descriptions map[string]string `json:"description_localizations"`
	Required     bool              `json:"required"`
	Choices      []Choice          `json:"choices"`
	Autocomplete bool              `json:"autocomplete"`
	ChannelTypes []int             `json:"channel_types"`
	Options      []CommandOption   `json:"options"`
}

// A Choice is one of the values that an option allows.
type Choice struct {
	Name  string            `json:"name"`
	Names map[string]string `json:"name_localizations"`
	Value string            `json:"value"`
}

var commandName = regexp.MustCompile(`^[-_'\p{Ll}\p{Lo}\p{N}]+$`)

func checkCommands(commands []Command, application Application) error {
	var r rules
	var names []string
	for _, command := range commands {
		names = append(names, command.Name)
		size := r.named(command.Name, command.Description, command.Descriptions)
		r.count("options of a command", len(command.Options), 0, 25)
		r.require(application.UserInstalls || !slices.Contains(command.IntegrationTypes, 1),
			"user installs are not switched on for the application")
		r.require(!application.NoServerInstalls || !slices.Contains(command.IntegrationTypes, 0),
			"server installs are not switched on for the application")
		r.require(slices.Contains(command.IntegrationTypes, 1) || !slices.Contains(command.Contexts, 2),
			"other people's DMs take a user install")
		var options []string
		for i, option := range command.Options {
			options = append(options, option.Name)
			size += r.named(option.Name, option.Description, option.Descriptions)
			r.count("option type", option.Type, stringOption, roleOption)
			r.require(i == 0 || !option.Required || command.Options[i-1].Required, "required options come first")
			r.require(!option.Autocomplete || len(option.Choices) == 0,
				"an option has autocomplete or choices, not both")
			size += r.choices(option.Choices)
		}
		r.distinct("option names", options)
		r.count("characters of a command", size, 0, 8000)
	}
	r.count("commands", len(commands), 0, 100)
	r.distinct("command names", names)
	return r.err()
}

func (r *rules) choices(choices []Choice) (size int) {
	r.count("choices", len(choices), 0, 25)
	for _, choice := range choices {
		size += r.localized("choice name", choice.Name, choice.Names) + r.localized("choice value", choice.Value, nil)
	}
	return size
}

func (r *rules) named(name, description string, localizations map[string]string) (size int) {
	r.require(commandName.MatchString(name) && utf8.RuneCountInString(name) <= 32,
		fmt.Sprintf("name %q must be 1 to 32 lower-case letters", name))
	return utf8.RuneCountInString(name) + r.localized("description", description, localizations)
}

// localized returns the longest length, which is the one that counts toward a command's size.
func (r *rules) localized(what, text string, localizations map[string]string) (size int) {
	for _, each := range append(slices.Collect(maps.Values(localizations)), text) {
		r.length(what, each, 1, 100)
		size = max(size, utf8.RuneCountInString(each))
	}
	return size
}

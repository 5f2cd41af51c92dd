package standin

import (
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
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
}

// The option types that the stand-in knows.
const (
	stringOption  = 3
	integerOption = 4
	booleanOption = 5
	userOption    = 6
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

func checkCommands(commands []Command) error {
	var r rules
	var names []string
	for _, command := range commands {
		names = append(names, command.Name)
		size := r.named(command.Name, command.Description, command.Descriptions)
		r.count("options of a command", len(command.Options), 0, 25)
		r.require(!slices.Contains(command.IntegrationTypes, 1), "user installs are not switched on for the application")
		var options []string
		for i, option := range command.Options {
			options = append(options, option.Name)
			size += r.named(option.Name, option.Description, option.Descriptions)
			r.count("option type", option.Type, stringOption, userOption)
			r.require(i == 0 || !option.Required || command.Options[i-1].Required, "required options come first")
			r.count("choices", len(option.Choices), 0, 25)
			for _, choice := range option.Choices {
				size += r.localized("choice name", choice.Name, choice.Names) + r.localized("choice value", choice.Value, nil)
			}
		}
		r.distinct("option names", options)
		r.count("characters of a command", size, 0, 8000)
	}
	r.count("commands", len(commands), 0, 100)
	r.distinct("command names", names)
	return r.err()
}

func (r *rules) named(name, description string, localizations map[string]string) (size int) {
	r.require(commandName.MatchString(name) && utf8.RuneCountInString(name) <= 32, fmt.Sprintf("name %q must be 1 to 32 lower-case letters", name))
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

var optionName = regexp.MustCompile(`\s(\w+):`)

// parseLine reads "/name option:value …" as Discord's client does when it is pasted.
func (d *Discord) parseLine(line string) (name string, data object, err error) {
	name, rest, _ := strings.Cut(strings.TrimPrefix(strings.TrimSpace(line), "/"), " ")
	index := slices.IndexFunc(d.commands, func(c Command) bool { return strings.EqualFold(c.Name, name) })
	if index < 0 {
		return "", nil, fmt.Errorf("there is no command /%.32s", name)
	}
	command, rest := d.commands[index], " "+rest
	options, resolved, seen := []object{}, object{}, map[string]bool{}
	for _, match := range slices.Backward(optionName.FindAllStringSubmatchIndex(rest, -1)) {
		known := slices.IndexFunc(command.Options, func(o CommandOption) bool { return strings.EqualFold(o.Name, rest[match[2]:match[3]]) })
		if known < 0 {
			continue
		}
		option, text := command.Options[known], strings.TrimSpace(rest[match[1]:])
		rest = rest[:match[0]]
		if text == "" {
			continue
		} else if seen[option.Name] {
			return "", nil, fmt.Errorf("%s is given twice", option.Name)
		}
		seen[option.Name] = true
		value, err := d.optionValue(option, text)
		if err != nil {
			return "", nil, fmt.Errorf("%s: %w", option.Name, err)
		}
		if option.Type == userOption {
			resolved[value.(string)] = d.users[value.(string)]
		}
		options = append(options, object{"name": option.Name, "type": option.Type, "value": value})
	}
	if rest = strings.TrimSpace(rest); rest != "" {
		return "", nil, fmt.Errorf("%.40q is no option of /%s: write option:value", rest, command.Name)
	}
	return command.Name, object{"id": "1", "type": 1, "name": command.Name, "options": options, "resolved": object{"users": resolved}}, nil
}

func (d *Discord) optionValue(option CommandOption, text string) (any, error) {
	switch option.Type {
	case integerOption:
		n, err := strconv.ParseInt(text, 10, 64)
		if err != nil || n > largestInteger || n < -largestInteger {
			return nil, errors.New("give a whole number within ±(2^53 − 1)")
		}
		return n, nil
	case booleanOption:
		on, err := strconv.ParseBool(text)
		if err != nil {
			return nil, errors.New("give true or false")
		}
		return on, nil
	case userOption:
		for id, user := range d.users {
			if text == "<@"+id+">" || strings.EqualFold(strings.TrimPrefix(text, "@"), user.Name) {
				return id, nil
			}
		}
		return nil, errors.New("give a member, as @name")
	}
	var allowed []string
	for _, choice := range option.Choices {
		names := append(slices.Collect(maps.Values(choice.Names)), choice.Name, choice.Value)
		if slices.ContainsFunc(names, func(name string) bool { return strings.EqualFold(name, text) }) {
			return choice.Value, nil
		}
		allowed = append(allowed, choice.Value)
	}
	if len(allowed) > 0 {
		return nil, fmt.Errorf("choose one of %s", strings.Join(allowed, ", "))
	}
	if utf8.RuneCountInString(text) > 6000 {
		return nil, errors.New("give 6000 characters at most")
	}
	return text, nil
}

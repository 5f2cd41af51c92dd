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

// A Rejection is input that Discord's client would not send. Its Reason and Details let a page word it.
type Rejection struct {
	Reason  string
	Details map[string]any
}

func (r *Rejection) Error() string { return fmt.Sprint(r.Reason, " ", r.Details) }

func reject(reason string, namesAndValues ...any) *Rejection {
	r := &Rejection{reason, map[string]any{}}
	for pair := range slices.Chunk(namesAndValues, 2) {
		r.Details[pair[0].(string)] = pair[1]
	}
	return r
}

func (c Command) offeredIn(channel Channel) bool {
	installed := !channel.byUserInstall() || slices.Contains(c.IntegrationTypes, 1)
	return c.Contexts == nil || slices.Contains(c.Contexts, channel.context()) && installed
}

var optionName = regexp.MustCompile(`\s(\w+):`)

// parseLine reads "/name option:value …" as Discord's client does when it is pasted.
// If the line is still being typed, its last option has the focus.
func (d *Discord) parseLine(channel Channel, line string, typing bool) (name string, data object, err error) {
	name, rest, _ := strings.Cut(strings.TrimPrefix(strings.TrimSpace(line), "/"), " ")
	index := slices.IndexFunc(d.commands, func(c Command) bool {
		return strings.EqualFold(c.Name, name) && c.offeredIn(channel)
	})
	if index < 0 {
		return "", nil, reject("command", "Name", fmt.Sprintf("%.32s", name))
	}
	command, rest := d.commands[index], " "+rest
	options, seen := []object{}, map[string]bool{}
	resolved := map[string]object{"users": {}, "channels": {}, "roles": {}}
	for _, match := range slices.Backward(optionName.FindAllStringSubmatchIndex(rest, -1)) {
		known := slices.IndexFunc(command.Options, func(o CommandOption) bool {
			return strings.EqualFold(o.Name, rest[match[2]:match[3]])
		})
		if known < 0 {
			continue
		}
		option, text := command.Options[known], strings.TrimSpace(rest[match[1]:])
		rest = rest[:match[0]]
		focused := typing && len(seen) == 0
		switch {
		case focused && !option.Autocomplete:
			return "", nil, errors.New("the option has no autocomplete")
		case text == "" && !focused:
			continue
		case seen[option.Name]:
			return "", nil, reject("twice", "Option", option.Name)
		}
		seen[option.Name] = true
		value, rejection := d.optionValue(option, text, channel.Server, resolved)
		if rejection != nil {
			rejection.Details["Option"] = option.Name
			return "", nil, rejection
		}
		options = append(options, object{"name": option.Name, "type": option.Type, "value": value})
		if focused {
			options[0]["focused"] = true
		}
	}
	rest = strings.TrimSpace(rest)
	switch {
	case rest != "" && len(command.Options) == 0:
		return "", nil, reject("no_options", "Name", command.Name)
	case rest != "":
		return "", nil, reject("unnamed", "Line",
			fmt.Sprintf("/%s %s:%.40s", command.Name, command.Options[0].Name, rest))
	case typing && len(options) == 0:
		return "", nil, errors.New("no option has the focus")
	}
	return command.Name, object{
		"id": "1", "type": 1, "name": command.Name, "options": options, "resolved": resolved,
	}, nil
}

// optionValue adds whatever the option names to resolved.
func (d *Discord) optionValue(option CommandOption, text, server string, resolved map[string]object) (any, *Rejection) {
	names := func(markup, sign, name string) bool {
		return text == markup || name != "" && strings.EqualFold(strings.TrimPrefix(text, sign), name)
	}
	switch option.Type {
	case integerOption:
		n, err := strconv.ParseInt(text, 10, 64)
		if err != nil || n > largestInteger || n < -largestInteger {
			return nil, reject("integer")
		}
		return n, nil
	case booleanOption:
		on, err := strconv.ParseBool(text)
		if err != nil {
			return nil, reject("choice", "Choices", "true, false")
		}
		return on, nil
	case userOption:
		for id, user := range d.users {
			if names("<@"+id+">", "@", user.Name) {
				resolved["users"][id] = user
				return id, nil
			}
		}
		return nil, reject("pick")
	case channelOption:
		for id, c := range d.channels {
			if c.Server == server && names("<#"+id+">", "#", c.Name) &&
				(option.ChannelTypes == nil || slices.Contains(option.ChannelTypes, c.kind())) {
				resolved["channels"][id] = d.resolve(c)
				return id, nil
			}
		}
		return nil, reject("pick")
	case roleOption:
		for _, role := range append([]Role{{ID: server, Name: "everyone"}}, d.roles...) {
			if names("<@&"+role.ID+">", "@", role.Name) {
				resolved["roles"][role.ID] = role
				return role.ID, nil
			}
		}
		return nil, reject("pick")
	}
	return stringValue(option, text)
}

func (d *Discord) resolve(c Channel) object {
	resolved := object{"id": c.ID, "name": c.Name, "type": c.kind()}
	if !c.WithoutBot {
		resolved["app_permissions"] = strconv.FormatInt(d.botPermissions(c), 10)
	}
	return resolved
}

func stringValue(option CommandOption, text string) (any, *Rejection) {
	const longest = 6000
	var allowed []string
	for _, choice := range option.Choices {
		names := append(slices.Collect(maps.Values(choice.Names)), choice.Name, choice.Value)
		if slices.ContainsFunc(names, func(name string) bool { return strings.EqualFold(name, text) }) {
			return choice.Value, nil
		}
		allowed = append(allowed, choice.Value)
	}
	switch {
	case len(allowed) > 0:
		return nil, reject("choice", "Choices", strings.Join(allowed, ", "))
	case utf8.RuneCountInString(text) > longest:
		return nil, reject("long", "Limit", longest)
	}
	return text, nil
}

// CommandsFor returns the commands that a user's picker lists. A server can
// override their permissions, so Command sends the others too.
func (d *Discord) CommandsFor(user User, channel Channel) []Command {
	return slices.DeleteFunc(slices.Clone(d.Commands()), func(c Command) bool {
		needed, _ := c.Permissions.Int64()
		return !c.offeredIn(channel) || user.permissions()&needed != needed
	})
}

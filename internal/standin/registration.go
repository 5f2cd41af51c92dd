package standin

import (
	"encoding/json"
	"maps"
	"slices"
)

const entryPointType = 4

// SwitchOnActivities gives the application the command of type 4 that comes with them.
func (d *Discord) SwitchOnActivities() {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.entryPoint = true
}

// listCommands adds the fields that Discord does, and has localizations only if asked.
func (d *Discord) listCommands(c call) (any, error) {
	if c.PathValue("application") != d.Bot.ID {
		return nil, errMissingAccess
	}
	listed := []object{}
	encoded, _ := json.Marshal(append([]Command{}, d.commands...))
	_ = json.Unmarshal(encoded, &listed)
	if d.entryPoint {
		listed = append(listed, object{
			"type": entryPointType, "name": "launch", "description": "Launch an activity", "handler": 2,
		})
	}
	for _, command := range listed {
		command["id"], command["application_id"], command["version"], command["nsfw"] = "1", d.Bot.ID, "1", false
		if command["type"] == nil {
			command["type"] = 1
		}
		if c.FormValue("with_localizations") != "true" {
			delete(command, "description_localizations")
		}
	}
	slices.Reverse(listed) // Discord promises no order.
	return listed, nil
}

func (d *Discord) register(c call) (any, error) {
	if c.PathValue("application") != d.Bot.ID {
		return nil, errMissingAccess
	}
	var list []json.RawMessage
	if err := decode(c.payload, &list); err != nil {
		return nil, err
	}
	var commands []Command
	for _, raw := range list {
		var command Command
		if err := decode(raw, &command); command.Type != entryPointType && err != nil {
			return nil, err
		}
		commands = append(commands, command)
	}
	commands = slices.DeleteFunc(commands, func(c Command) bool { return c.Type == entryPointType })
	if d.entryPoint && len(commands) == len(list) {
		return nil, errEntryPoint
	}
	if err := checkCommands(commands, d.application); err != nil {
		return nil, err
	}
	for _, command := range commands {
		command.dropRepeatedText()
	}
	d.commands = commands
	d.options.OnChange()
	return commands, nil
}

// dropRepeatedText drops each localization that equals the default text, as Discord does.
func (c Command) dropRepeatedText() {
	drop := func(localizations map[string]string, byDefault string) {
		maps.DeleteFunc(localizations, func(_, text string) bool { return text == byDefault })
	}
	drop(c.Descriptions, c.Description)
	for _, option := range c.Options {
		drop(option.Descriptions, option.Description)
		for _, choice := range option.Choices {
			drop(choice.Names, choice.Name)
		}
	}
}

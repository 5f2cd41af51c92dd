package render

import (
	"encoding/json"
	"strconv"

	"github.com/bwmarrin/discordgo"

	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/locale"
	"github.com/parlorbot/parlor/internal/view"
)

// Command renders a command for registration, with its descriptions in every language.
func Command(command view.Command) discord.Command {
	rendered := discord.Command{Name: command.Name}
	rendered.Description, rendered.Descriptions = translated(view.Say(command.Name + ".about"))
	if command.ForManagers {
		rendered.Permissions = json.Number(strconv.Itoa(discordgo.PermissionManageServer))
	}
	for _, option := range command.Options {
		o := discord.CommandOption{Type: int(option.Type), Name: option.Name, Autocomplete: option.Autocomplete}
		o.Description, o.Descriptions = translated(view.Say(command.Name + ".option." + option.Name))
		if option.Type == view.ChannelOption {
			o.ChannelTypes = []discordgo.ChannelType{discordgo.ChannelTypeGuildText, discordgo.ChannelTypeGuildNews}
		}
		if option.Threads {
			o.ChannelTypes = append(o.ChannelTypes, discordgo.ChannelTypeGuildNewsThread,
				discordgo.ChannelTypeGuildPublicThread, discordgo.ChannelTypeGuildPrivateThread)
		}
		for _, choice := range option.Choices {
			c := discord.OptionChoice{Value: choice.Value}
			c.Name, c.Names = translated(choice.Label)
			o.Choices = append(o.Choices, c)
		}
		rendered.Options = append(rendered.Options, o)
	}
	return rendered
}

// translated returns a text in the default language, and for each of Discord's locales that has another.
// Discord drops a translation that equals the default, so a command that had one would seem changed at each start.
func translated(text view.Text) (string, map[string]string) {
	byDefault, byLocale := Plain(locale.Default, text), map[string]string{}
	for _, name := range discord.Locales() {
		translation := Plain(locale.Of(name), text)
		if translation != byDefault {
			byLocale[name] = translation
		}
	}
	return byDefault, byLocale
}

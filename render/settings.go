package render

import (
	"github.com/bwmarrin/discordgo"

	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/view"
)

// Settings renders /settings.
func Settings(language view.Language, s view.Settings) *discord.Message {
	w := wordsIn(language)
	var text lines
	clearing := discord.Component{
		Type: discord.Select, CustomID: s.ID.To(view.ClearSetting).String(), Placeholder: w.say("settings.clear"),
	}
	for _, line := range s.Lines {
		text.add("`" + line.Name + "` " + w.text(line.Value))
		if line.Set {
			clearing.Options = append(clearing.Options, discord.Option{Value: line.Name, Label: line.Name})
		}
	}
	text.add("", w.text(s.Status))
	for _, note := range s.Notes {
		text.add(small(w.text(note)))
	}
	setUp, post := view.SetUpButton(), w.button(s.ID.To(view.PostNow), "settings.post", view.Blue)
	post.Disabled = !s.CanPost
	title := "⚙️ " + w.say("settings.title")
	embed := &discordgo.MessageEmbed{Title: title, Description: text.join(), Color: colourParlor}
	message := &discord.Message{
		Embeds:     []*discordgo.MessageEmbed{embed},
		Components: []discord.Component{row(w.button(setUp.ID, setUp.Label, setUp.Style), post)},
		Private:    true,
	}
	if len(clearing.Options) > 0 {
		message.Components = append(message.Components, row(clearing))
	}
	return message
}

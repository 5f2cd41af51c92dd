// Package render turns what a player may see into messages, pictures and
// transcripts, in the reader's language. It decides nothing about a game, and must
// not import bot or store.
//
// Other programs have a use for Transcript; the rest draws the bot's internal views.
package render

import (
	"fmt"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/view"
)

// The colours of embeds.
const (
	colourParlor = 0x5b6cf0
	colourGold   = 0xf2b632
)

// Note renders a private note.
func Note(language view.Language, note view.Note) *discord.Message {
	w := wordsIn(language)
	return &discord.Message{Content: w.text(note.Text), Components: w.buttonRows(note.Buttons), Private: true}
}

// Form renders a modal.
func Form(language view.Language, form view.Form) *discord.Modal {
	w := wordsIn(language).plain()
	modal := &discord.Modal{CustomID: form.ID.String(), Title: w.text(form.Title)}
	var text lines
	for _, line := range form.Text {
		text.add(wordsIn(language).text(line))
	}
	if len(text) > 0 {
		modal.Components = []discord.Component{{Type: discord.Text, Content: text.join()}}
	}
	for _, field := range form.Fields {
		input := discord.Component{CustomID: field.Name, Required: new(!field.Optional)}
		switch {
		case field.Menu:
			input.Type, input.Options = discord.Select, w.options(field.Choices, field.Value)
		case field.Choices == nil:
			input.Type, input.Style = discord.TextInput, int(discordgo.TextInputShort)
			input.Value, input.MaxLength = field.Value, field.MaxLength
		default:
			input.Type, input.Options = discord.RadioGroup, w.options(field.Choices, field.Value)
		}
		modal.Components = append(modal.Components,
			discord.Component{
				Type: discord.Label, Label: w.text(field.Label), Description: w.text(field.Help), Component: &input,
			})
	}
	return modal
}

func (w words) button(id view.ID, label string, style view.Style) discord.Component {
	return discord.Component{Type: discord.Button, CustomID: id.String(), Label: w.say(label), Style: int(style)}
}

func emojiButton(id view.ID, emoji string, style view.Style, disabled bool) discord.Component {
	return discord.Component{
		Type: discord.Button, CustomID: id.String(), Emoji: discord.Emoji{Name: emoji},
		Style: int(style), Disabled: disabled,
	}
}

func feeling(feel discord.Feel, control discord.Component) discord.Component {
	control.Feel = feel
	return control
}

func row(controls ...discord.Component) discord.Component {
	return discord.Component{Type: discord.Row, Components: controls}
}

// buttonRows puts no more in a row than fit a phone.
func (w words) buttonRows(buttons []view.Button) (rows []discord.Component) {
	const perRow = 3
	for some := range slices.Chunk(buttons, perRow) {
		var controls []discord.Component
		for _, b := range some {
			button := w.button(b.ID, b.Label, b.Style)
			button.Label += w.plain().text(b.Title)
			controls = append(controls, button)
		}
		rows = append(rows, row(controls...))
	}
	return rows
}

func (w words) options(choices []view.Choice, chosen string) (options []discord.Option) {
	for _, choice := range choices {
		options = append(options, discord.Option{
			Value: choice.Value, Label: w.plain().text(choice.Label), Default: choice.Value == chosen,
		})
	}
	return options
}

// lines is a message's text as it is put together.
type lines []string

func (l *lines) add(more ...string) { *l = append(*l, more...) }

func (l *lines) join() string { return strings.Join(*l, "\n") }

func small(line string) string { return "-# " + line }

// facts sets whole phrases side by side.
func facts(phrases ...string) string {
	return strings.Join(slices.DeleteFunc(phrases, func(phrase string) bool { return phrase == "" }), " · ")
}

// addEmbed takes a nil picture for none.
func addEmbed(message *discord.Message, embed *discordgo.MessageEmbed, picture []byte, altText string) {
	if picture != nil {
		name := fmt.Sprint("picture", len(message.Files), ".png")
		file := discord.File{Name: name, ContentType: "image/png", Description: altText, Data: picture}
		message.Files, embed.Image = append(message.Files, file), &discordgo.MessageEmbedImage{URL: file.URL()}
	}
	message.Embeds = append(message.Embeds, embed)
}

package discord

import (
	"slices"
	"unicode/utf8"

	"github.com/bwmarrin/discordgo"
)

// Discord refuses all of a request if one text in it is too long, as a translation's may be. So texts are cut to
// these lengths, in characters, on their way out. Ids and values are never cut, because they come back to us.
const (
	longestContent     = 2000
	longestTexts       = 4000 // all text displays of a message or a modal together
	longestEmbeds      = 6000 // all embeds of a message together
	longestTitle       = 256  // also of an embed's author and of a field's name
	longestDescription = 4096
	longestFooter      = 2048
	longestField       = 1024
	longestAltText     = 1024
	longestButton      = 80
	longestPlaceholder = 150 // of a select
	longestModalLabel  = 45  // also of its title
	longestLine        = 100 // of an option, a choice, and what describes a command or a modal's field
)

// cut ends a text that is too long with an ellipsis.
func cut(text string, longest int) string {
	if utf8.RuneCountInString(text) <= longest {
		return text
	}
	return string([]rune(text)[:longest-1]) + "…"
}

// cutTogether cuts the longest of some texts, until all fit into the room that they share.
func cutTogether(texts []*string, room int) {
	slices.SortFunc(texts, func(a, b *string) int { return utf8.RuneCountInString(*a) - utf8.RuneCountInString(*b) })
	for i, text := range texts {
		*text = cut(*text, room/(len(texts)-i))
		room -= utf8.RuneCountInString(*text)
	}
}

// fitted returns a copy that keeps to the limits. The original may be sent again, or be read meanwhile.
func (m *Message) fitted() *Message {
	fitted := *m
	fitted.Content = cut(m.Content, longestContent)
	fitted.Embeds = fittedEmbeds(m.Embeds)
	fitted.Components = fittedComponents(m.Components)
	fitted.Files = slices.Clone(m.Files)
	for i, file := range m.Files {
		fitted.Files[i].Description = cut(file.Description, longestAltText)
	}
	return &fitted
}

func (m Modal) fitted() Modal {
	m.Title, m.Components = cut(m.Title, longestModalLabel), fittedComponents(m.Components)
	return m
}

func fittedEmbeds(embeds []*discordgo.MessageEmbed) (fitted []*discordgo.MessageEmbed) {
	var texts []*string
	fit := func(text *string, longest int) {
		*text = cut(*text, longest)
		texts = append(texts, text)
	}
	for _, original := range embeds {
		embed := *original
		fit(&embed.Title, longestTitle)
		fit(&embed.Description, longestDescription)
		if embed.Author != nil {
			embed.Author = new(*embed.Author)
			fit(&embed.Author.Name, longestTitle)
		}
		if embed.Footer != nil {
			embed.Footer = new(*embed.Footer)
			fit(&embed.Footer.Text, longestFooter)
		}
		embed.Fields = nil
		for _, field := range original.Fields {
			field = new(*field)
			fit(&field.Name, longestTitle)
			fit(&field.Value, longestField)
			embed.Fields = append(embed.Fields, field)
		}
		fitted = append(fitted, &embed)
	}
	cutTogether(texts, longestEmbeds)
	return fitted
}

func fittedComponents(components []Component) []Component {
	components = slices.Clone(components)
	var texts []*string
	for i, component := range components {
		components[i] = component.fitted()
		if component.Type == Text {
			texts = append(texts, &components[i].Content)
		}
	}
	cutTogether(texts, longestTexts)
	return components
}

func (c Component) fitted() Component {
	switch c.Type {
	case Row:
		c.Components = fittedComponents(c.Components)
	case Button:
		c.Label = cut(c.Label, longestButton)
	case Select:
		c.Placeholder = cut(c.Placeholder, longestPlaceholder)
	case TextInput:
		c.Placeholder = cut(c.Placeholder, longestLine)
	case Label:
		c.Label, c.Description = cut(c.Label, longestModalLabel), cut(c.Description, longestLine)
		c.Component = new(c.Component.fitted())
	}
	c.Options, c.Items = slices.Clone(c.Options), slices.Clone(c.Items)
	for i, option := range c.Options {
		c.Options[i].Label = cut(option.Label, longestLine)
	}
	for i, item := range c.Items {
		c.Items[i].Description = cut(item.Description, longestAltText)
	}
	return c
}

func (c Command) fitted() Command {
	c.Description, c.Descriptions = cut(c.Description, longestLine), fittedTranslations(c.Descriptions)
	c.Options = slices.Clone(c.Options)
	for i := range c.Options {
		o := &c.Options[i]
		o.Description, o.Descriptions = cut(o.Description, longestLine), fittedTranslations(o.Descriptions)
		o.Choices = fittedChoices(o.Choices)
	}
	return c
}

// fittedChoices never returns nil: an answer without suggestions needs its empty list.
func fittedChoices(choices []OptionChoice) []OptionChoice {
	fitted := make([]OptionChoice, len(choices))
	for i, choice := range choices {
		choice.Name, choice.Names = cut(choice.Name, longestLine), fittedTranslations(choice.Names)
		fitted[i] = choice
	}
	return fitted
}

func fittedTranslations(byLocale map[string]string) map[string]string {
	fitted := make(map[string]string, len(byLocale))
	for locale, text := range byLocale {
		fitted[locale] = cut(text, longestLine)
	}
	return fitted
}

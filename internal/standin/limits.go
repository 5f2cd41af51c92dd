package standin

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"
)

// rules collects the limits that a request breaks.
type rules struct{ broken []error }

func (r *rules) require(holds bool, rule string) {
	if !holds {
		r.broken = append(r.broken, errors.New(rule))
	}
}

func (r *rules) count(what string, n, least, most int) {
	if n < least || n > most {
		r.broken = append(r.broken, fmt.Errorf("%s: %d, but %d to %d are allowed", what, n, least, most))
	}
}

func (r *rules) length(what, text string, least, most int) {
	r.count(what, utf8.RuneCountInString(text), least, most)
}

func (r *rules) distinct(what string, values []string) {
	slices.Sort(values)
	r.require(len(values) == len(slices.Compact(slices.Clone(values))), what+" must be distinct")
}

func (r *rules) err() error { return errors.Join(r.broken...) }

func (m *Message) check() error {
	var r rules
	count, text := 0, 0
	for component := range flatten(m.Components) {
		count, text = count+1, text+utf8.RuneCountInString(component.Content)
	}
	r.require(m.Flags&^(flagEphemeral|flagV2|1<<2|1<<12) == 0, "flags: one of them cannot be set")
	r.require(strings.TrimSpace(m.Content) != "" || len(m.Embeds)+len(m.Components)+len(m.Files) > 0,
		"a message cannot be empty")
	if m.Flags&flagV2 == 0 {
		r.length("content", m.Content, 0, 2000)
		r.count("action rows", len(m.Components), 0, 5)
		r.require(!slices.ContainsFunc(m.Components, func(c Component) bool { return c.Type != Row }),
			"only action rows go without the Components V2 flag")
	} else {
		r.require(m.Content == "" && len(m.Embeds) == 0, "a Components V2 message takes no content or embeds")
		r.count("components", count, 1, 40)
	}
	r.count("text displays together", text, 0, 4000)
	for _, component := range m.Components {
		r.topLevel(component, m.Files)
	}
	r.customIDs(m.Components)
	r.embeds(m.Embeds, m.Files)
	r.count("files", len(m.Files), 0, 10)
	for _, file := range m.Files {
		r.count("bytes of a file", len(file.Data), 0, 10<<20)
		r.length("alt text", file.Description, 0, 1024)
	}
	return r.err()
}

func (r *rules) topLevel(c Component, files []File) {
	switch c.Type {
	case Row:
		r.count("components of a row", len(c.Components), 1, 5)
		for _, control := range c.Components {
			r.control(control)
			r.require(control.Type != Select || len(c.Components) == 1, "a select cannot share its row")
		}
	case Text:
		r.length("text display", c.Content, 1, 4000)
	case Gallery:
		r.count("gallery items", len(c.Items), 1, 10)
		for _, item := range c.Items {
			r.media(item.Media, files)
			r.length("alt text", item.Description, 0, 1024)
		}
	default:
		r.require(false, fmt.Sprintf("component type %d cannot stand by itself", c.Type))
	}
}

func (r *rules) control(c Component) {
	switch c.Type {
	case Button:
		r.count("button style", c.Style, 1, 4)
		r.length("button label", c.Caption(), 0, 80)
		r.require(c.Caption() != "" || c.Emoji.Name != "", "a button needs a label or an emoji")
	case Select:
		r.length("select placeholder", c.Placeholder, 0, 150)
		r.options(c.Options, 1, 25)
	default:
		r.require(false, fmt.Sprintf("component type %d cannot be in a row", c.Type))
	}
}

func (r *rules) options(options []Option, least, most int) {
	r.count("options", len(options), least, most)
	var values []string
	for _, option := range options {
		r.length("option label", option.Label, 1, 100)
		r.length("option value", option.Value, 1, 100)
		r.length("option description", option.Description, 0, 100)
		values = append(values, option.Value)
	}
	r.distinct("option values", values)
}

func (r *rules) customIDs(components []Component) {
	var ids []string
	for c := range flatten(components) {
		if slices.Contains([]int{Button, Select, TextInput, RadioGroup}, c.Type) {
			r.length("custom_id", c.CustomID, 1, 100)
			ids = append(ids, c.CustomID)
		}
	}
	r.distinct("custom ids", ids)
}

func (r *rules) media(media Media, files []File) {
	if name, uploaded := strings.CutPrefix(media.URL, "attachment://"); uploaded {
		r.require(slices.ContainsFunc(files, func(f File) bool { return f.Name == name }), media.URL+" is not attached")
	}
}

func (r *rules) embeds(embeds []Embed, files []File) {
	r.count("embeds", len(embeds), 0, 10)
	total := 0
	for _, embed := range embeds {
		r.length("embed title", embed.Title, 0, 256)
		r.length("embed description", embed.Description, 0, 4096)
		r.length("embed author", embed.Author.Name, 0, 256)
		r.length("embed footer", embed.Footer.Text, 0, 2048)
		r.count("embed fields", len(embed.Fields), 0, 25)
		for _, field := range embed.Fields {
			r.length("field name", field.Name, 1, 256)
			r.length("field value", field.Value, 1, 1024)
		}
		r.media(embed.Image, files)
		total += utf8.RuneCountInString(strings.Join(embed.texts(), ""))
	}
	r.count("embeds together", total, 0, 6000)
}

func (m *Modal) check() error {
	var r rules
	r.length("custom_id", m.CustomID, 1, 100)
	r.length("modal title", m.Title, 1, 45)
	r.count("components of a modal", len(m.Components), 1, 5)
	r.customIDs(m.Components)
	for _, c := range m.Components {
		switch {
		case c.Type == Text:
			r.length("text display", c.Content, 1, 4000)
		case c.Type == Label && c.Component != nil:
			r.length("field label", c.Caption(), 1, 45)
			r.length("field description", c.Description, 0, 100)
			r.field(*c.Component)
		default:
			r.require(false, "a modal holds labels and text displays")
		}
	}
	return r.err()
}

func (r *rules) field(c Component) {
	switch c.Type {
	case TextInput:
		r.require(c.Label == nil, "a text input inside a label has no label of its own")
		r.count("text input style", c.Style, 1, 2)
		r.count("text input max_length", c.MaxLength, 0, 4000)
		r.length("text input placeholder", c.Placeholder, 0, 100)
		r.length("text input value", c.Value, 0, c.longestInput())
	case RadioGroup:
		r.options(c.Options, 2, 10)
	case Select:
		r.control(c)
		r.require(!c.Disabled, "a modal cannot have a disabled select")
	default:
		r.require(false, "a label holds a text input, a radio group or a select")
	}
}

func (c Component) longestInput() int {
	if c.MaxLength == 0 {
		return 4000
	}
	return c.MaxLength
}

package standin

import (
	"iter"
	"slices"
	"strings"
	"time"
)

const (
	flagEphemeral = 1 << 6
	flagV2        = 1 << 15
)

// A Message is one version of a message: an edit makes a new one.
type Message struct {
	ID         string      `json:"id"`
	Channel    string      `json:"channel_id"`
	Author     User        `json:"author"`
	Time       time.Time   `json:"timestamp"`
	Flags      int         `json:"flags"`
	Content    string      `json:"content"`
	Embeds     []Embed     `json:"embeds"`
	Components []Component `json:"components"`
	Files      []File      `json:"attachments"`
	Origin     *Origin     `json:"interaction_metadata,omitempty"`

	ReplyTo   string   `json:"-"` // a message's id
	Pinged    []string `json:"-"` // user ids, and "everyone" or "role"
	Edits     int      `json:"-"`
	Reactions []string `json:"-"` // the bot's
}

// An Origin is the interaction that a message answered.
type Origin struct {
	ID      string `json:"id"`
	User    User   `json:"user"`
	Command string `json:"name,omitempty"`
}

// A File is an attachment.
type File struct {
	ID          string `json:"id"`
	Name        string `json:"filename"`
	Description string `json:"description,omitempty"`
	Data        []byte `json:"-"`
}

// An Embed is a card in a classic message.
type Embed struct {
	Title       string `json:"title,omitempty"`
	Description string `json:"description,omitempty"`
	Color       int    `json:"color,omitempty"`
	Author      struct {
		Name string `json:"name"`
	} `json:"author,omitzero"`
	Fields []Field `json:"fields,omitempty"`
	Image  Media   `json:"image,omitzero"`
	Footer struct {
		Text string `json:"text"`
	} `json:"footer,omitzero"`
}

// A Field is a titled part of an embed.
type Field struct {
	Name   string `json:"name"`
	Value  string `json:"value"`
	Inline bool   `json:"inline,omitempty"`
}

// Media points to a picture.
type Media struct {
	URL string `json:"url"`
}

// The component types that the stand-in knows.
const (
	Row        = 1
	Button     = 2
	Select     = 3
	TextInput  = 4
	Text       = 10
	Gallery    = 12
	Label      = 18
	RadioGroup = 21
)

// A Component is a part of a message or a modal.
type Component struct {
	Type        int         `json:"type"`
	CustomID    string      `json:"custom_id,omitempty"`
	Style       int         `json:"style,omitempty"`
	Label       *string     `json:"label,omitempty"`
	Emoji       Emoji       `json:"emoji,omitzero"`
	Disabled    bool        `json:"disabled,omitempty"`
	Content     string      `json:"content,omitempty"`
	Description string      `json:"description,omitempty"`
	Placeholder string      `json:"placeholder,omitempty"`
	Value       string      `json:"value,omitempty"`
	MaxLength   int         `json:"max_length,omitempty"`
	Required    *bool       `json:"required,omitempty"`
	Options     []Option    `json:"options,omitempty"`
	Items       []Item      `json:"items,omitempty"`
	Component   *Component  `json:"component,omitempty"`
	Components  []Component `json:"components,omitempty"`
}

// An Emoji is a control's picture.
type Emoji struct {
	Name string `json:"name"`
}

// An Option is a choice of a select or a radio group.
type Option struct {
	Value       string `json:"value"`
	Label       string `json:"label"`
	Description string `json:"description,omitempty"`
	Emoji       Emoji  `json:"emoji,omitzero"`
	Default     bool   `json:"default,omitempty"`
}

// An Item is a picture in a gallery.
type Item struct {
	Media       Media  `json:"media"`
	Description string `json:"description,omitempty"`
}

// A Modal is a form that the bot opened.
type Modal struct {
	CustomID   string      `json:"custom_id"`
	Title      string      `json:"title"`
	Components []Component `json:"components"`
}

// Private reports whether only the user of the message's Origin sees it.
func (m *Message) Private() bool { return m.Flags&flagEphemeral != 0 }

// Controls returns the buttons and selects in reading order.
func (m *Message) Controls() []Component {
	controls := make([]Component, 0, 5*len(m.Components))
	for c := range flatten(m.Components) {
		if c.Type == Button || c.Type == Select {
			controls = append(controls, c)
		}
	}
	return controls
}

// Text returns the markup of all that the message says, outside its controls.
func (m *Message) Text() string {
	parts := []string{m.Content}
	for component := range flatten(m.Components) {
		parts = append(parts, component.Content)
	}
	for _, embed := range m.Embeds {
		parts = append(parts, embed.texts()...)
	}
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), "\n")
}

// Caption returns a component's label, or "".
func (c Component) Caption() string {
	if c.Label == nil {
		return ""
	}
	return *c.Label
}

func (e Embed) texts() []string {
	texts := []string{e.Author.Name, e.Title, e.Description}
	for _, field := range e.Fields {
		texts = append(texts, field.Name, field.Value)
	}
	return append(texts, e.Footer.Text)
}

// flatten yields each component, and then those inside it.
func flatten(components []Component) iter.Seq[Component] {
	var walk func([]Component, func(Component) bool) bool
	walk = func(components []Component, yield func(Component) bool) bool {
		for _, c := range components {
			if !yield(c) || c.Component != nil && !yield(*c.Component) || !walk(c.Components, yield) {
				return false
			}
		}
		return true
	}
	return func(yield func(Component) bool) { walk(components, yield) }
}

package discord

import (
	"bytes"
	"slices"
	"strconv"
	"time"

	"github.com/bwmarrin/discordgo"
)

// A Reply is one of a new message, an update or a modal. The zero Reply sends nothing.
type Reply struct {
	Post   *Message
	Update *Message // replaces the message of the control that was used
	Modal  *Modal
	// Then lets the posted or updated message play on by itself.
	Then *Cue
	// Outcome labels the interaction for Options.OnAnswer.
	Outcome string
}

// A Cue hands the handler a Cued interaction later, unless the message is updated
// before then. Its Update goes out as an edit, and if that fails the playing stops.
type Cue struct {
	After time.Duration
	Name  string
}

// A Message is a classic message, or with V2 set, one of components alone.
type Message struct {
	Content    string
	Embeds     []*discordgo.MessageEmbed
	Components []Component
	Files      []File
	V2         bool
	Private    bool   // only the user sees it; this cannot change in an update
	Ping       string // the one user who is notified of a mention
}

// A File is an upload. Components and embeds point to it with URL.
type File struct {
	Name, ContentType, Description string
	Data                           []byte
}

// URL returns the address of the file within its message.
func (f File) URL() string { return "attachment://" + f.Name }

// A Modal is a form of labelled fields.
type Modal struct {
	CustomID   string      `json:"custom_id"`
	Title      string      `json:"title"`
	Components []Component `json:"components"`
}

// A ComponentType says which fields of a Component count.
type ComponentType int

// The component types that we send.
const (
	Row        ComponentType = 1
	Button     ComponentType = 2
	Select     ComponentType = 3
	TextInput  ComponentType = 4
	Text       ComponentType = 10
	Gallery    ComponentType = 12
	Label      ComponentType = 18
	RadioGroup ComponentType = 21
)

// A Component is a part of a message or a modal.
//
// discordgo: its components end before V2, and always write keys that Discord
// refuses there, such as a text input's label.
type Component struct {
	Type        ComponentType `json:"type"`
	CustomID    string        `json:"custom_id,omitempty"`
	Style       int           `json:"style,omitempty"`
	Label       string        `json:"label,omitempty"`
	Emoji       Emoji         `json:"emoji,omitzero"`
	Disabled    bool          `json:"disabled,omitempty"`
	Content     string        `json:"content,omitempty"`
	Description string        `json:"description,omitempty"`
	Placeholder string        `json:"placeholder,omitempty"`
	Value       string        `json:"value,omitempty"`
	MaxLength   int           `json:"max_length,omitempty"`
	Required    *bool         `json:"required,omitempty"`
	Options     []Option      `json:"options,omitempty"`
	Items       []Picture     `json:"items,omitempty"`
	Component   *Component    `json:"component,omitempty"`
	Components  []Component   `json:"components,omitempty"`
}

// An Emoji is a Unicode emoji on a control.
type Emoji struct {
	Name string `json:"name"`
}

// An Option is a choice in a select or a radio group.
type Option struct {
	Value   string `json:"value"`
	Label   string `json:"label"`
	Emoji   Emoji  `json:"emoji,omitzero"`
	Default bool   `json:"default,omitempty"`
}

// A Picture is an item of a gallery.
type Picture struct {
	Media struct {
		URL string `json:"url"`
	} `json:"media"`
	Description string `json:"description"`
}

// GalleryOf returns a gallery that shows one uploaded picture.
func GalleryOf(file File) Component {
	picture := Picture{Description: file.Description}
	picture.Media.URL = file.URL()
	return Component{Type: Gallery, Items: []Picture{picture}}
}

// A Command is a slash command.
//
// discordgo: its commands lack contexts and integration_types.
type Command struct {
	discordgo.ApplicationCommand
	Contexts         []int `json:"contexts"`
	IntegrationTypes []int `json:"integration_types"`
}

const (
	flagPrivate = 1 << 6
	flagV2      = 1 << 15
)

// A body is a message on the wire.
//
// discordgo: its types always write content and embeds, which V2 forbids, and its
// edits have no flags.
type body struct {
	Content         *string                   `json:"content,omitempty"`
	Embeds          []*discordgo.MessageEmbed `json:"embeds,omitzero"`
	Components      []Component               `json:"components"`
	Attachments     []attachment              `json:"attachments"`
	Flags           int                       `json:"flags,omitempty"`
	AllowedMentions allowedMentions           `json:"allowed_mentions"`
	ReplyTo         *reference                `json:"message_reference,omitempty"`

	files []File
}

type attachment struct {
	ID          string `json:"id"`
	Filename    string `json:"filename"`
	Description string `json:"description,omitempty"`
}

type allowedMentions struct {
	Parse [0]string `json:"parse"`
	Users []string  `json:"users,omitempty"`
}

type reference struct {
	Message         string `json:"message_id"`
	FailIfNotExists bool   `json:"fail_if_not_exists"`
}

// body writes empty lists too: an update keeps whatever it leaves out.
func (m *Message) body() *body {
	b := &body{Components: append([]Component{}, m.Components...), Attachments: []attachment{}, files: m.Files}
	if m.V2 {
		b.Flags = flagV2
	} else {
		b.Content, b.Embeds = &m.Content, append([]*discordgo.MessageEmbed{}, m.Embeds...)
	}
	for i, file := range m.Files {
		b.Attachments = append(b.Attachments, attachment{strconv.Itoa(i), file.Name, file.Description})
	}
	if m.Ping != "" {
		b.AllowedMentions.Users = []string{m.Ping}
	}
	return b
}

func (m *Message) withoutPictures() *Message {
	plain := *m
	plain.Files, plain.Embeds = nil, nil
	plain.Components = slices.DeleteFunc(slices.Clone(m.Components), func(c Component) bool { return c.Type == Gallery })
	for _, embed := range m.Embeds {
		bare := *embed
		bare.Image = nil
		plain.Embeds = append(plain.Embeds, &bare)
	}
	return &plain
}

func (b *body) uploads() []*discordgo.File {
	uploads := make([]*discordgo.File, len(b.files))
	for i, file := range b.files {
		uploads[i] = &discordgo.File{Name: file.Name, ContentType: file.ContentType, Reader: bytes.NewReader(file.Data)}
	}
	return uploads
}

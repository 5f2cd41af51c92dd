package discord

import (
	"github.com/bwmarrin/discordgo"
)

// A Message is a classic message, or with V2 set, one of components alone.
type Message struct {
	Content    string
	Embeds     []*discordgo.MessageEmbed
	Components []Component
	Files      []File
	V2         bool
	Private    bool     // only the user sees it; this cannot change in an update
	Ping       string   // a user who is notified of a mention
	PingAll    []string // more of them; only the first MostPings in all are
	PingRole   string
}

// MostPings is how many users Discord lets one message name to be notified.
const MostPings = 100

// A File is an upload. Components and embeds point to it with URL.
type File struct {
	Name, ContentType, Description string
	Data                           []byte
}

// URL returns the address of the file within its message.
func (f File) URL() string { return "attachment://" + f.Name }

// A Modal is a form of labelled fields, and of text displays among them.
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
	Feel        Feel          `json:"-"`
}

// An Emoji is a Unicode emoji on a control.
type Emoji struct {
	Name string `json:"name"`
}

// An Option is a choice in a select or a radio group.
type Option struct {
	Value       string `json:"value"`
	Label       string `json:"label"`
	Description string `json:"description,omitempty"`
	Emoji       Emoji  `json:"emoji,omitzero"`
	Default     bool   `json:"default,omitempty"`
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

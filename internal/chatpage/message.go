// Package chatpage puts the stand-in's messages into the form that the playground's page draws, which
// playground/web/types.js mirrors. Fields named HTML have been through markdown, and every other string is plain text.
package chatpage

import (
	"bytes"
	"image"
	_ "image/gif" // registers the format
	_ "image/png" // registers the format
	"net/url"
	"time"

	"github.com/parlorbot/parlor/internal/standin"
)

// Names are all that a mention can name.
type Names struct {
	Users    []standin.User
	Channels []standin.Channel
	Roles    []standin.Role
}

// A Message is one version of a message.
type Message struct {
	ID         string          `json:"id"`
	Version    string          `json:"version"`
	Author     standin.User    `json:"author"`
	Time       time.Time       `json:"time"`
	Private    bool            `json:"private"`
	Origin     *standin.Origin `json:"origin,omitempty"`
	ReplyTo    string          `json:"replyTo,omitempty"`
	Pinged     []string        `json:"pinged,omitzero"`
	Reactions  []string        `json:"reactions,omitzero"`
	HTML       string          `json:"html"`
	Embeds     []Embed         `json:"embeds,omitzero"`
	Components []Component     `json:"components,omitzero"`
	Files      []File          `json:"files,omitzero"`

	Source *standin.Message `json:"-"`
}

// An Embed is a card in a message.
type Embed struct {
	Author    string  `json:"author"`
	TitleHTML string  `json:"titleHtml"`
	HTML      string  `json:"html"`
	Color     int     `json:"color"`
	Fields    []Field `json:"fields,omitzero"`
	Image     string  `json:"image"`
	Footer    string  `json:"footer"`
}

// A Field is a titled part of an embed.
type Field struct {
	NameHTML string `json:"nameHtml"`
	HTML     string `json:"html"`
	Inline   bool   `json:"inline"`
}

// A Component is a part of a message or a form.
type Component struct {
	standin.Component
	HTML string `json:"html,omitempty"`
}

// A File is an attachment.
type File struct {
	standin.File
	URL    string `json:"url"`
	Bytes  int    `json:"bytes"`
	Width  int    `json:"width"` // 0 unless it is a picture
	Height int    `json:"height"`
}

// Show converts a message. The page asks for its files at /files/<version>/<name>.
func (n Names) Show(m *standin.Message, version string) *Message {
	shown := &Message{
		ID: m.ID, Version: version, Author: m.Author, Time: m.Time, Private: m.Private(), Origin: m.Origin,
		ReplyTo: m.ReplyTo, Pinged: m.Pinged, Reactions: m.Reactions, HTML: n.html(m.Content),
		Components: n.Components(m.Components), Source: m,
	}
	for _, e := range m.Embeds {
		embed := Embed{
			Author: e.Author.Name, TitleHTML: n.html(e.Title), HTML: n.html(e.Description), Color: e.Color,
			Image: e.Image.URL, Footer: e.Footer.Text,
		}
		for _, field := range e.Fields {
			embed.Fields = append(embed.Fields, Field{n.html(field.Name), n.html(field.Value), field.Inline})
		}
		shown.Embeds = append(shown.Embeds, embed)
	}
	for _, file := range m.Files {
		picture, _, _ := image.DecodeConfig(bytes.NewReader(file.Data))
		address := "/files/" + version + "/" + url.PathEscape(file.Name)
		shown.Files = append(shown.Files, File{file, address, len(file.Data), picture.Width, picture.Height})
	}
	return shown
}

// Components converts those of a message or a form.
func (n Names) Components(components []standin.Component) (shown []Component) {
	for _, component := range components {
		shown = append(shown, Component{component, n.html(component.Content)})
	}
	return shown
}

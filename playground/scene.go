package playground

import (
	"bytes"
	"fmt"
	"image"
	_ "image/gif" // registers the format
	_ "image/png" // registers the format
	"net/url"
	"slices"
	"time"

	"github.com/parlorbot/parlor/internal/standin"
)

// The types here are what the page gets; web/types.js mirrors them. Fields
// named HTML have been through markdown, and every other string is plain text.

type scene struct {
	Viewer   string            `json:"viewer"`
	Channel  string            `json:"channel"`
	Now      time.Time         `json:"now"`
	Channels []shownChannel    `json:"channels"`
	Roles    []standin.Role    `json:"roles"`
	Players  []shownPlayer     `json:"players"`
	Commands []standin.Command `json:"commands"`
	Messages []*shownMessage   `json:"messages"`
}

type shownChannel struct {
	ID   string `json:"id"`
	Name string `json:"name"` // "" for the group DM
}

type shownPlayer struct {
	standin.User
	Moderator bool `json:"moderator"`
}

type shownMessage struct {
	ID         string           `json:"id"`
	Version    string           `json:"version"`
	Author     standin.User     `json:"author"`
	Time       time.Time        `json:"time"`
	Private    bool             `json:"private"`
	Origin     *standin.Origin  `json:"origin,omitempty"`
	ReplyTo    string           `json:"replyTo,omitempty"`
	Pinged     []string         `json:"pinged,omitzero"`
	Reactions  []string         `json:"reactions,omitzero"`
	HTML       string           `json:"html"`
	Embeds     []shownEmbed     `json:"embeds,omitzero"`
	Components []shownComponent `json:"components,omitzero"`
	Files      []shownFile      `json:"files,omitzero"`

	source *standin.Message
}

type shownEmbed struct {
	Author    string       `json:"author"`
	TitleHTML string       `json:"titleHtml"`
	HTML      string       `json:"html"`
	Color     int          `json:"color"`
	Fields    []shownField `json:"fields,omitzero"`
	Image     string       `json:"image"`
	Footer    string       `json:"footer"`
}

type shownField struct {
	NameHTML string `json:"nameHtml"`
	HTML     string `json:"html"`
	Inline   bool   `json:"inline"`
}

type shownComponent struct {
	standin.Component
	HTML string `json:"html,omitempty"`
}

type shownFile struct {
	standin.File
	URL    string `json:"url"`
	Bytes  int    `json:"bytes"`
	Width  int    `json:"width"` // 0 unless it is a picture
	Height int    `json:"height"`
}

type shownModal struct {
	Handle     string           `json:"handle"`
	Title      string           `json:"title"`
	Components []shownComponent `json:"components"`
}

func (c *chat) scene(viewer seat) scene {
	s := scene{
		Viewer: viewer.user.ID, Channel: viewer.channel.ID, Now: c.host.clock.Now(), Roles: []standin.Role{role},
		Commands: c.discord.CommandsFor(viewer.user, viewer.channel), Messages: []*shownMessage{},
	}
	for _, channel := range channels {
		s.Channels = append(s.Channels, shownChannel{channel.ID, channel.Name})
	}
	for _, p := range players {
		s.Players = append(s.Players, shownPlayer{p, p.Permissions != 0})
	}
	for _, m := range c.discord.Messages(viewer.user, viewer.channel) {
		version := fmt.Sprintf("%s-%d", m.ID, m.Edits)
		shown, ok := c.versions.Get(version)
		if !ok {
			shown = c.show(m, version)
			c.versions.Add(version, shown)
		}
		s.Messages = append(s.Messages, shown)
	}
	return s
}

func (c *chat) show(m *standin.Message, version string) *shownMessage {
	shown := &shownMessage{
		ID: m.ID, Version: version, Author: m.Author, Time: m.Time, Private: m.Private(), Origin: m.Origin, ReplyTo: m.ReplyTo,
		Pinged: m.Pinged, Reactions: m.Reactions, HTML: c.html(m.Content), Components: c.components(m.Components), source: m,
	}
	for _, e := range m.Embeds {
		embed := shownEmbed{Author: e.Author.Name, TitleHTML: c.html(e.Title), HTML: c.html(e.Description), Color: e.Color, Image: e.Image.URL, Footer: e.Footer.Text}
		for _, field := range e.Fields {
			embed.Fields = append(embed.Fields, shownField{c.html(field.Name), c.html(field.Value), field.Inline})
		}
		shown.Embeds = append(shown.Embeds, embed)
	}
	for _, file := range m.Files {
		picture, _, _ := image.DecodeConfig(bytes.NewReader(file.Data))
		shown.Files = append(shown.Files, shownFile{file, "/files/" + version + "/" + url.PathEscape(file.Name), len(file.Data), picture.Width, picture.Height})
	}
	return shown
}

func (c *chat) components(components []standin.Component) (shown []shownComponent) {
	for _, component := range components {
		shown = append(shown, shownComponent{component, c.html(component.Content)})
	}
	return shown
}

func (c *chat) html(markup string) string {
	return toHTML(markup, append(slices.Clone(players), c.discord.Bot))
}

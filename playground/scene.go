package playground

import (
	"fmt"
	"slices"
	"time"

	"github.com/parlorbot/parlor/internal/chatpage"
	"github.com/parlorbot/parlor/internal/standin"
)

// The types here are what the page gets; web/types.js mirrors them.

type scene struct {
	Viewer   string              `json:"viewer"`
	Channel  string              `json:"channel"`
	Now      time.Time           `json:"now"`
	Channels []shownChannel      `json:"channels"`
	Roles    []standin.Role      `json:"roles"`
	Players  []shownPlayer       `json:"players"`
	Commands []standin.Command   `json:"commands"`
	Messages []*chatpage.Message `json:"messages"`
}

type shownChannel struct {
	ID   string `json:"id"`
	Name string `json:"name"` // "" for the group DM
}

type shownPlayer struct {
	standin.User
	Moderator bool `json:"moderator"`
}

type shownModal struct {
	Handle     string               `json:"handle"`
	Title      string               `json:"title"`
	Components []chatpage.Component `json:"components"`
}

func (c *chat) scene(viewer seat) scene {
	s := scene{
		Viewer: viewer.user.ID, Channel: viewer.channel.ID, Now: c.host.clock.Now(), Roles: []standin.Role{role},
		Commands: c.discord.CommandsFor(viewer.user, viewer.channel), Messages: []*chatpage.Message{},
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
			shown = c.names().Show(m, version)
			c.versions.Add(version, shown)
		}
		s.Messages = append(s.Messages, shown)
	}
	return s
}

func (c *chat) names() chatpage.Names {
	users := append(slices.Clone(players), c.discord.Bot)
	return chatpage.Names{Users: users, Channels: channels, Roles: []standin.Role{role}}
}

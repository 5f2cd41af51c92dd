package discord

import (
	"context"
	"testing"

	"github.com/bwmarrin/discordgo"

	. "github.com/parlorbot/parlor/internal/playtest"
	"github.com/parlorbot/parlor/internal/standin"
)

// A script is a rig whose test decides each reply. Its one command is /do.
type script struct {
	*rig
	reply func(*Interaction) Reply
	last  *Interaction
}

func (s *script) Handle(_ context.Context, in *Interaction) Reply {
	s.last = in
	return s.reply(in)
}

func playScript(t *testing.T, test func(*testing.T, *script)) {
	prepare(t, standin.Options{}, func(t *testing.T, r *rig) {
		s := &script{rig: r}
		s.replies(Reply{Send: withButtons("hello", "a", "b")})
		r.discord.SetApplication(standin.Application{UserInstalls: true})
		r.client.Handler, r.client.ReadChat = s, true
		r.client.Commands = []Command{{Name: "do", Description: "Do", Options: []CommandOption{
			{Type: 7, Name: "channel", Description: "Any channel"},
			{Type: 7, Name: "text", Description: "No thread", ChannelTypes: []discordgo.ChannelType{0}},
			{Type: 8, Name: "role", Description: "A role"},
		}}}
		Eventually(t, "it is connected", r.launch().connected)
		test(t, s)
	})
}

func (s *script) replies(reply Reply) { s.reply = func(*Interaction) Reply { return reply } }

// decoded returns what the handler gets for a line.
func (s *script) decoded(player Player, line string) *Interaction {
	player.Type(line)
	return s.last
}

func withButtons(content string, names ...string) *Message {
	row := Component{Type: Row}
	for _, name := range names {
		row.Components = append(row.Components, Component{Type: Button, Style: 1, Label: name, CustomID: "do:" + name})
	}
	return &Message{Content: content, Components: []Component{row}}
}

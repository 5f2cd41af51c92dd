package discord

import (
	"strings"
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/stretchr/testify/assert"

	. "github.com/parlorbot/parlor/internal/playtest"
	"github.com/parlorbot/parlor/internal/standin"
)

// takes reports whether a press reaches the handler.
func (s *script) takes(player Player, on *standin.Message, name string) bool {
	s.last = nil
	player.Tap(s.discord.Current(on), name).Wait()
	return s.last != nil
}

func TestAQuickTapCountsUnlessItsUserHasMovedTheChat(t *testing.T) {
	kinds := map[string]func(text string) *Message{
		"classic": func(text string) *Message { return withButtons(text, "a", "b") },
		"embed": func(text string) *Message {
			m := withButtons("", "a", "b")
			m.Embeds = []*discordgo.MessageEmbed{{Description: text}}
			return m
		},
		"V2": func(text string) *Message {
			m := withButtons("", "a", "b")
			m.V2, m.Components = true, append([]Component{{Type: Text, Content: text}}, m.Components...)
			return m
		},
	}
	for kind, draw := range kinds {
		t.Run(kind, func(t *testing.T) {
			playScript(t, func(t *testing.T, s *script) {
				bob := s.ada
				bob.User = Bob
				same, taller := draw("9 left"), draw("10 left\nand a line")
				note := &Message{Content: "no", Private: true}
				for name, first := range map[string]struct {
					reply Reply
					moves bool
				}{
					"as tall":     {Reply{Update: same}, false},
					"a line more": {Reply{Update: taller}, true},
					"wrapped":     {Reply{Update: draw(strings.Repeat("word ", 12))}, true},
					"a note":      {Reply{Send: note}, true},
					"a follow-up": {Reply{Update: same, Send: note}, true},
					"later":       {Reply{Update: same, Later: func() Reply { return Reply{Update: taller} }}, true},
				} {
					s.replies(Reply{Send: draw("10 left")})
					m := s.ada.Type("/do")
					s.replies(first.reply)
					s.ada.Tap(m, "a").Wait()
					time.Sleep(200 * time.Millisecond)
					s.replies(Reply{Acknowledge: true})
					assert.Equal(t, !first.moves, s.takes(s.ada, m, "b"), name)
					assert.True(t, s.takes(bob, m, "b"), name)
					time.Sleep(tapWindow + time.Millisecond)
					assert.True(t, s.takes(s.ada, m, "b"), name)
				}
			})
		})
	}
}

package discord

import (
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	. "github.com/parlorbot/parlor/internal/playtest"
	"github.com/parlorbot/parlor/internal/standin"
)

func TestAMessageRetiresOnlyOnceItsSuccessorIsThere(t *testing.T) {
	successor := &Message{Content: "round 1"}
	for carrier, reply := range map[standin.Route]Reply{
		standin.Callback: {Send: successor},
		standin.FollowUp: {Send: successor, Update: withButtons("hello", "a", "b")},
	} {
		t.Run(string(carrier), func(t *testing.T) {
			playScript(t, func(t *testing.T, s *script) {
				old := s.ada.Type("/do")
				token := s.last.TokenFor(Reply{Send: successor})
				reply.Retire = &Retirement{Token: token, Message: &Message{Content: "further down"}}
				s.replies(reply)
				s.discord.Inject(func(r standin.Request) (fault standin.Fault) {
					if r.Route == carrier {
						fault.Status = http.StatusBadGateway
					}
					return fault
				})
				s.ada.Tap(old, "a").Wait()
				time.Sleep(time.Minute)
				Says(t, s.discord.Current(old), "hello")

				s.discord.Inject(nil)
				Says(t, s.ada.Press(old, "a"), "round 1")
				Says(t, s.discord.Current(old), "further down")
			})
		})
	}
}

func TestAControlLinksToItsMessage(t *testing.T) {
	playScript(t, func(t *testing.T, s *script) {
		for channel, path := range map[standin.Channel]string{Lobby: Lobby.Server + "/100/", DM: "@me/300/"} {
			m := s.ada.In(channel).Type("/do")
			assert.Empty(t, s.last.MessageLink())
			s.ada.Press(m, "a")
			assert.Equal(t, "https://discord.com/channels/"+path+m.ID, s.last.MessageLink())
		}
	})
}

func TestAReactionAloneNeverBecomesAMessage(t *testing.T) {
	playScript(t, func(t *testing.T, s *script) {
		s.replies(Reply{Reaction: "❓"})
		reactions := func() []string {
			said, err := s.discord.Say(Ada, Lobby, "7")
			require.NoError(t, err)
			time.Sleep(time.Second)
			return s.discord.Current(said).Reactions
		}
		assert.Equal(t, []string{"❓"}, reactions())
		s.discord.Grant(^standin.AddReactions)
		assert.Empty(t, reactions())
		assert.Zero(t, s.discord.Requests(standin.ChatMessage))
	})
}

func TestAFormCanHoldText(t *testing.T) {
	playScript(t, func(t *testing.T, s *script) {
		m := s.ada.Type("/do")
		s.replies(Reply{Modal: &Modal{CustomID: "form", Title: "Guess", Components: []Component{
			{Type: Text, Content: "50 is too low\n75 is too high"},
			{Type: Label, Label: "Number", Component: &Component{Type: TextInput, Style: 1, CustomID: "n", Value: "6"}},
		}}})
		form := s.ada.Tap(m, "a")
		form.Wait()
		s.replies(Reply{Update: withButtons("guessed", "a")})
		untouched, err := s.discord.Submit(form, nil)
		require.NoError(t, err)
		assert.Equal(t, standin.Acknowledged, untouched.Wait().Answer, "it was the second of a double tap")

		Says(t, s.ada.Submit(form, "n", "60"), "guessed")
		assert.Equal(t, map[string]string{"n": "60"}, s.last.Values)
	})
}

package discord

import (
	"testing"

	"github.com/bwmarrin/discordgo"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	. "github.com/parlorbot/parlor/internal/playtest"
	"github.com/parlorbot/parlor/internal/standin"
)

func TestAnInteractionTellsWhereTheBotIs(t *testing.T) {
	playScript(t, func(t *testing.T, s *script) {
		type presence struct{ installed, member, reads bool }
		for channel, want := range map[standin.Channel]presence{
			Lobby: {true, true, true}, Thread: {true, true, true}, Botless: {installed: true},
			Foreign: {}, Group: {}, DM: {reads: true},
		} {
			in := s.decoded(s.ada.In(channel), "/do")
			assert.Equal(t, want, presence{in.ServerInstalled, in.BotInServer, in.BotReadsChannel()}, channel.ID)
			missing, _ := in.MissingToPost(channel.ID)
			_, err := s.client.Send(t.Context(), channel.ID, "key", &Message{Content: "hi"})
			assert.Equal(t, err == nil, missing == nil, channel.ID)
		}

		missing, link := s.decoded(s.ada.In(Botless), "/do channel:#botless").MissingToPost(Botless.ID)
		assert.Equal(t, []string{MissingBot}, missing)
		assert.Regexp(t, `scope=bot\+.*guild_id=`+Botless.Server, link)
	})
}

func TestEachMissingPermissionIsNamed(t *testing.T) {
	playScript(t, func(t *testing.T, s *script) {
		s.discord.Furnish([]standin.Channel{Thread})
		for _, c := range []struct {
			channel standin.Channel
			lacks   int64
			missing []string
			reads   bool
		}{
			{Garden, standin.ViewChannel, []string{"view"}, false},
			{Garden, standin.SendMessages | standin.EmbedLinks, []string{"send", "embed"}, false},
			{Garden, standin.ReadHistory, nil, false},
			{Garden, standin.SendInThreads, nil, true},
			{Thread, standin.SendInThreads, []string{"threads"}, false},
			{Thread, standin.SendMessages, nil, true},
		} {
			s.discord.GrantIn(c.channel, ^c.lacks)
			inside := s.decoded(s.ada.In(c.channel), "/do")
			outside := s.decoded(s.ada, "/do channel:<#"+c.channel.ID+">")
			for _, in := range []*Interaction{inside, outside} {
				missing, _ := in.MissingToPost(c.channel.ID)
				assert.Equal(t, c.missing, missing)
			}
			assert.Equal(t, c.reads, inside.BotReadsChannel(), c)
		}
		_, err := s.discord.Command(Ada, Lobby, "/do text:<#"+Thread.ID+">")
		require.Error(t, err, "the option takes no thread")
	})
}

func TestWouldHideForeseesWhatTurnsPrivate(t *testing.T) {
	playScript(t, func(t *testing.T, s *script) {
		thread := Foreign
		thread.ID, thread.Thread = "501", true
		hidden := 0
		for _, channel := range []standin.Channel{Foreign, thread, Botless, Group, Lobby} {
			for _, lacks := range []int64{
				0, standin.UseExternalApps, standin.SendMessages, standin.SendInThreads,
				standin.EmbedLinks, standin.AttachFiles,
			} {
				for _, m := range []*Message{
					{Content: "text"},
					{Embeds: []*discordgo.MessageEmbed{{Title: "embed"}}},
					{Files: []File{{Name: "a.txt", Data: []byte("file")}}},
				} {
					ada := s.ada.In(channel)
					ada.Lacks = lacks
					s.replies(Reply{Send: m})
					private := ada.Type("/do").Private()
					assert.Equal(t, private, s.last.WouldHide(m), "%v lacks %b", channel, lacks)
					if private {
						hidden++
					}
				}
			}
		}
		assert.Equal(t, 2*(3+3+1+1), hidden)
	})
}

func TestAnUpdateStaysPublicWhoeverCausesIt(t *testing.T) {
	playScript(t, func(t *testing.T, s *script) {
		m, bob := s.ada.In(Foreign).Type("/do"), s.ada.In(Foreign)
		bob.User, bob.Lacks = Bob, standin.UseExternalApps
		s.replies(Reply{Update: withButtons("accepted", "a")})
		assert.False(t, bob.Press(m, "a").Private())
		assert.True(t, s.last.OnlyPrivate)
	})
}

func TestWouldPingForeseesWhetherARoleIsPinged(t *testing.T) {
	playScript(t, func(t *testing.T, s *script) {
		s.discord.Furnish(nil, standin.Role{ID: "601", Name: "open", Mentionable: true})
		s.discord.GrantIn(Garden, ^standin.MentionEveryone)
		for _, c := range []struct {
			role    string
			channel standin.Channel
			pinged  bool
		}{{"600", Lobby, true}, {"600", Garden, false}, {"601", Garden, true}} {
			mention := "<@&" + c.role + ">"
			in := s.decoded(s.ada, "/do role:"+mention+" channel:#"+c.channel.Name)
			assert.Equal(t, c.pinged, in.WouldPing(c.role, c.channel.ID))
			_, err := s.client.Send(t.Context(), c.channel.ID, c.role, &Message{Content: mention, PingRole: c.role})
			require.NoError(t, err)
			seen := s.ada.In(c.channel).Sees()
			assert.Equal(t, c.pinged, seen[len(seen)-1].Pinged != nil)
		}
	})
}

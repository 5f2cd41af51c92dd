package bot

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	. "github.com/parlorbot/parlor/internal/playtest"
	"github.com/parlorbot/parlor/internal/standin"
)

// posts returns what the bot has posted by itself in a channel.
func (p *parlor) posts(channel standin.Channel) []*message {
	time.Sleep(time.Second)
	return slices.DeleteFunc(p.discord.Messages(Ada, channel), func(m *message) bool {
		return m.Origin != nil || !m.Author.Bot
	})
}

// pass lets time go by in steps, so that each job runs when it is due.
func (p *parlor) pass(d, step time.Duration) {
	for range d / step {
		p.clock.Advance(step)
		time.Sleep(time.Second)
	}
}

func TestSettingsAreCheckedAtOnce(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		Refused(t, p.ada.Type("/settings hour:5"), "Manage Server")
		assert.Len(t, p.discord.CommandsFor(Ada, Lobby), len(p.discord.CommandsFor(Moderator, Lobby))-1)
		p.discord.GrantIn(Garden, mayReply)
		for options, says := range map[string]string{
			"hour:24": "0 to 23", "hour:-1": "0 to 23", "timezone:Mars/Olympus": "no time zone",
			"timezone:Local": "no time zone", "role:@everyone": "do not ping everyone",
			"channel:#garden": fmt.Sprintf("without **Embed Links**. [Grant that](<https://discord.com/oauth2/"+
				"authorize?client_id=%s&scope=bot+applications.commands&permissions=%d&guild_id=%s>)",
				p.discord.Bot.ID, mayReply|1<<14, Lobby.Server),
		} {
			Refused(t, p.moderator.Type("/settings language:de "+options), says)
		}
		assert.Zero(t, p.count("settings"))
		assert.False(t, Offers(p.moderator.Type("/settings"), "Post now"))

		x, err := p.discord.Complete(Moderator, Lobby, "/settings timezone:new y")
		require.NoError(t, err)
		newYork := standin.Choice{Name: "America/New_York (08:00)", Value: "America/New_York"}
		assert.Equal(t, []standin.Choice{newYork}, x.Wait().Choices)
		shown := p.moderator.Type("/settings channel:#lobby timezone:berlin role:@players language:de")
		Refused(t, shown, "Europe/Berlin", "<#100>", "09:00 (default)", "Deutsch", "Today's post is on its way")
		post := p.posts(Lobby)[0]
		Says(t, post, "<@&600>", "Tagesrätsel")
		assert.Equal(t, []string{"role"}, post.Pinged)
		assert.Len(t, post.Controls(), 3)
		assert.True(t, p.ada.Press(post, post.Controls()[0].Caption()).Private())

		cleared := p.moderator.Press(p.moderator.Press(shown, "role"), "channel")
		Says(t, cleared, "nobody is pinged", "There is no daily post")
		p.pass(2*day, time.Hour)
		assert.Len(t, p.posts(Lobby), 1)
	})
}

func TestChatGuessesKeepToTheChosenChannels(t *testing.T) {
	playInChat(t, func(t *testing.T, p *parlor) {
		p.moderator.Type("/settings chat_channel:#garden")
		for channel, counts := range map[standin.Channel]bool{Lobby: false, Garden: true, Abroad: true} {
			ada := p.ada.In(channel)
			assert.Equal(t, counts, strings.Contains(ada.Type("/guess max:1000000").Text(), "in chat"))
			p.say(ada, "1")
			assert.Equal(t, counts, strings.Contains(ada.Type("/guess").Text(), "1 guess"))
		}
	})
}

func TestThePostComesOnceADayThroughBothChangesOfTheClocks(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ zone, hour, from, want string }{
		{"Europe/Berlin", "2", "2026-10-23", "23 14, 24 02, 25 02, 26 02, 27 02"},
		{"Europe/Berlin", "2", "2027-03-26", "26 13, 27 02, 28 03, 29 02, 30 02"},
		{"America/New_York", "19", "2027-03-12", "12 19, 13 19, 14 19, 15 19"},
		{"America/New_York", "19", "2026-10-30", "30 19, 31 19, 01 19, 02 19"},
		{"America/Santiago", "0", "2026-09-04", "04 08, 05 00, 06 01, 07 00, 08 00"},
	} {
		t.Run(c.zone+c.from, func(t *testing.T) {
			prepare(t, standin.Options{Schema: NoSchema}, func(t *testing.T, p *parlor) {
				from, _ := time.Parse(time.DateOnly, c.from)
				p.clock.Advance(from.Add(12 * time.Hour).Sub(Noon))
				p.start().moderator.Type("/settings channel:#garden hour:" + c.hour + " timezone:" + c.zone)
				for range 4 {
					p.pass(day, time.Hour)
					p.restart()
				}
				zone, err := time.LoadLocation(c.zone)
				require.NoError(t, err)
				var times []string
				for _, post := range p.posts(Garden) {
					times = append(times, post.Time.In(zone).Format("02 15"))
				}
				assert.Equal(t, c.want, strings.Join(times, ", "))
			})
		})
	}
}

func TestAFailedPostIsSentAgainAndShowsOnce(t *testing.T) {
	t.Parallel()
	faults := []standin.Fault{{Status: 500}, {Status: 429, RetryAfter: 30}, {LoseResponse: true}, {Hang: true}}
	for _, fault := range faults {
		t.Run(fmt.Sprint(fault), func(t *testing.T) {
			play(t, func(t *testing.T, p *parlor) {
				p.moderator.Type("/settings channel:#lobby hour:13")
				p.nth(standin.ChatMessage, func(n int, _ standin.Request) standin.Fault {
					return map[int]standin.Fault{1: fault}[n]
				})
				p.clock.Advance(time.Hour)
				for range 10 {
					time.Sleep(10 * time.Second)
					p.clock.Advance(10 * time.Second)
				}
				p.moderator.Type("/settings hour:14")
				p.pass(3*time.Hour, time.Hour)
				assert.Len(t, p.posts(Lobby), 1)
			})
		})
	}
}

func TestAnOutageNeitherLosesThePostNorRepeatsOneThatWentUnanswered(t *testing.T) {
	t.Parallel()
	for _, first := range []standin.Fault{{Status: 500}, {LoseResponse: true}} {
		t.Run(fmt.Sprint(first), func(t *testing.T) {
			play(t, func(t *testing.T, p *parlor) {
				p.moderator.Type("/settings channel:#lobby hour:13")
				p.nth(standin.ChatMessage, func(n int, _ standin.Request) standin.Fault {
					if n > 1 && p.clock.Since(Noon) < 70*time.Minute {
						return standin.Fault{Status: 500}
					}
					return map[int]standin.Fault{1: first}[n]
				})
				p.clock.Advance(time.Hour)
				p.pass(20*time.Minute, 10*time.Second)
				assert.Len(t, p.posts(Lobby), 1)
			})
		})
	}
}

func TestAnEarlierHourSkipsNoDay(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		p.moderator.Type("/settings channel:#lobby hour:15")
		p.pass(day, time.Hour)
		p.moderator.Type("/settings hour:11")
		p.pass(11*time.Hour, time.Hour)
		assert.Len(t, p.posts(Lobby), 2)
	})
}

func TestPostNowPostsOnceUntilSomethingChanges(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		shown := p.moderator.Press(p.moderator.Type("/settings channel:#lobby hour:18"), "Post now")
		p.pass(2*time.Second, time.Second)
		Refused(t, p.moderator.Press(shown, "Post now"), "just posted")
		p.moderator.Press(p.moderator.Type("/settings language:de"), "Post now")
		assert.Len(t, p.posts(Lobby), 2)
	})
}

func TestDowntimeLeavesNoBacklogAndACrashNoRepeat(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		p.moderator.Type("/settings channel:#lobby hour:13")
		p.stop()
		p.clock.Advance(3*day + 2*time.Hour)
		p.start().pass(2*time.Hour, time.Hour)
		assert.Len(t, p.posts(Lobby), 1)

		p.stop()
		p.clock.Advance(day)
		sending := p.clock.Now().Add(-time.Hour).Format(time.RFC3339)
		p.exec(`UPDATE settings SET state = replace(state, '{', '{"sending":"` + sending + `",')`)
		assert.Len(t, p.start().posts(Lobby), 1)
		p.pass(day, time.Hour)
		assert.Len(t, p.posts(Lobby), 2)
	})
}

func TestALostChannelOrPermissionStopsThePostAndSettingsSaysWhy(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		for says, lose := range map[string]func(){
			"is gone":           func() { p.discord.Remove(Garden) },
			"lost a permission": func() { p.discord.GrantIn(Garden, 0) },
		} {
			p.discord.Furnish([]standin.Channel{Garden})
			p.discord.GrantIn(Garden, -1)
			p.moderator.Type("/settings channel:#garden hour:13")
			before := p.discord.Requests(standin.ChatMessage)
			lose()
			p.pass(3*day, 6*time.Hour)
			assert.Equal(t, before+1, p.discord.Requests(standin.ChatMessage))
			Says(t, p.moderator.Type("/settings"), "has stopped", says)
		}
	})
}

func TestTwoShardsPostOnceForEachServer(t *testing.T) {
	prepare(t, standin.Options{}, func(t *testing.T, p *parlor) {
		if !IsPostgres(p.settings.Database) {
			t.Skip("shards can share only PostgreSQL")
		}
		p.settings.ShardCount = 2
		p.discord.SetGatewayPolicy(standin.GatewayPolicy{MaxConcurrency: 2})
		for p.settings.ShardID = range 2 {
			p.start()
		}
		p.moderator.Type("/settings channel:#" + Lobby.Name)
		p.moderator.In(Abroad).Type("/settings channel:<#" + Abroad.ID + ">")
		p.pass(2*day, time.Hour)
		assert.Len(t, p.posts(Lobby), 3, "at once, since the hour has passed, and on the next two days")
		assert.Len(t, p.posts(Abroad), 3)
	})
}

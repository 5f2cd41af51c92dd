package bot

import (
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	. "github.com/parlorbot/parlor/internal/playtest"
	"github.com/parlorbot/parlor/internal/standin"
)

func (p *parlor) check(channel string) (string, error) {
	var out strings.Builder
	err := p.bot().check(p.t.Context(), channel, &out)
	assert.NotContains(p.t, out.String(), p.discord.Token)
	return out.String(), err
}

func TestCheckFindsEachFaultAndSpendsNoLogIn(t *testing.T) {
	prepare(t, standin.Options{Skew: 90 * time.Second}, func(t *testing.T, p *parlor) {
		p.discord.SetApplication(standin.Application{EndpointURL: "https://old.example/interactions"})
		p.discord.SetGatewayPolicy(standin.GatewayPolicy{RefuseMessageContent: true})
		p.settings.ChatGuesses, p.settings.Database = true, filepath.Join(t.TempDir(), "missing", "parlor.db")
		out, err := p.check("")
		require.ErrorContains(t, err, "4 of the checks failed")
		for _, line := range []string{
			"FAIL  database: .*a folder that this user can write", "ok    token",
			"FAIL  interactions: .*clear it", "FAIL  intents: .*Message Content",
			"warn  user installs: .*tick User Install", "FAIL  clock: .*1m30s.*NTP",
		} {
			assert.Regexp(t, line, out)
		}
		p.settings.Token = "standin.WRONGWRONG"
		out, _ = p.check("")
		assert.Contains(t, out, "FAIL  token: the token was rejected: reset it")
		assert.Zero(t, p.discord.Requests(standin.GatewayInfo)+p.discord.Requests(standin.Registration))
	})
}

func components(all []standin.Component) (count int) {
	for _, component := range all {
		count += 1 + components(component.Components)
	}
	return count
}

func TestCheckPostsEveryKindOfScreenBesideTheRunningBot(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		began := time.Now()
		out, err := p.check(Lobby.ID)
		require.NoError(t, err, out)
		assert.Less(t, time.Since(began), time.Minute, "in simulated time, within the channel's rate limit")
		posted := p.discord.Messages(Ada, Lobby)
		require.Len(t, posted, len(tour())+1)
		var most int
		var files []string
		for _, m := range posted {
			most = max(most, components(m.Components))
			for _, file := range m.Files {
				files = append(files, filepath.Ext(file.Name))
			}
			for _, control := range m.Controls() {
				assert.True(t, control.Disabled, control.CustomID)
			}
		}
		assert.Equal(t, 40, most)
		assert.Subset(t, files, []string{".png", ".gif", ".txt"})
		assert.Zero(t, p.count("games"))
	})
}

func TestCheckReportsWhatAChannelRefuses(t *testing.T) {
	prepare(t, standin.Options{}, func(t *testing.T, p *parlor) {
		out, err := p.check("404")
		require.Error(t, err)
		assert.Contains(t, out, "FAIL  channel: there is none with that id")

		var posts atomic.Int32
		p.discord.Inject(func(r standin.Request) standin.Fault {
			if r.Route != standin.ChatMessage {
				return standin.Fault{}
			}
			return map[int32]standin.Fault{2: {Status: 400, Code: 50035}, 4: {Status: 403, Code: 50013}}[posts.Add(1)]
		})
		out, _ = p.check(Lobby.ID)
		assert.Regexp(t, "ok    help: posted\nFAIL  number: not posted .*50035.*\nok    code: "+
			"posted\nFAIL  small board: .*this link grants them", out)
	})
}

func TestCheckSaysInOneLineThatAChannelTakesNoMessages(t *testing.T) {
	prepare(t, standin.Options{}, func(t *testing.T, p *parlor) {
		failsOnce := func(channel, says string) {
			t.Helper()
			out, err := p.check(channel)
			require.ErrorContains(t, err, "1 of the checks failed", out)
			assert.Regexp(t, "FAIL  channel: .*"+says, out)
		}
		for holder, says := range map[int]string{
			standin.Forum: "a forum", standin.MediaChannel: "a media channel",
			standin.Category: "a category", standin.Directory: "a directory",
		} {
			p.discord.Furnish([]standin.Channel{{ID: "77", Server: Lobby.Server, Holder: holder}})
			failsOnce("77", says+", which takes no messages")
		}
		p.discord.Furnish([]standin.Channel{Foreign})
		failsOnce(Foreign.ID, "must be in the channel's server")

		const archived, locked, paused = 50083, 160005, 40004
		for _, fault := range []standin.Fault{
			{Status: 400, Code: archived}, {Status: 403, Code: locked}, {Status: 403, Code: paused}, {Status: 500},
		} {
			p.discord.Inject(func(r standin.Request) standin.Fault {
				return map[standin.Route]standin.Fault{standin.ChatMessage: fault}[r.Route]
			})
			failsOnce(Lobby.ID, "it takes no message now")
		}
	})
}

func TestCheckFindsWhatKeepsTheInviteLinkFromWorking(t *testing.T) {
	prepare(t, standin.Options{}, func(t *testing.T, p *parlor) {
		for application, line := range map[standin.Application]string{
			{}: "ok    invite",
			{UserInstalls: true, NoServerInstalls: true}: "FAIL  invite: .*tick Guild Install",
			{CodeGrant: true}:  "FAIL  invite: .*switch off Requires OAuth2 Code Grant",
			{PrivateBot: true}: "warn  invite: .*switch on Public Bot",
		} {
			p.discord.SetApplication(application)
			out, err := p.check("")
			assert.Regexp(t, line, out)
			assert.Equal(t, 1, strings.Count(out, " invite: "), out)
			assert.Equal(t, strings.HasPrefix(line, "FAIL"), err != nil, out)
		}
	})
}

func TestAStartSaysWhatKeepsTheInviteLinkFromWorking(t *testing.T) {
	prepare(t, standin.Options{}, func(t *testing.T, p *parlor) {
		p.discord.SetApplication(standin.Application{UserInstalls: true, CodeGrant: true})
		p.start().stop()
		assert.Regexp(t, "WARN.*Requires OAuth2 Code Grant", p.output.String())

		p.discord.SetApplication(standin.Application{UserInstalls: true, NoServerInstalls: true})
		p.start().stop() // The commands are there already, so the servers that have the bot play on.
		assert.Regexp(t, "WARN.*tick Guild Install", p.output.String())
	})
}

func TestARestartDoesNotWriteTheCommandsAgain(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		p.restart()
		assert.Equal(t, 1, p.discord.Requests(standin.Registration))
	})
}

func TestCheckAsksForAPrivacyPolicy(t *testing.T) {
	prepare(t, standin.Options{}, func(t *testing.T, p *parlor) {
		for address, line := range map[string]string{
			"": "warn  privacy policy", "https://example.org/privacy": "ok    privacy policy",
		} {
			p.settings.PrivacyPolicy = address
			out, err := p.check("")
			require.NoError(t, err)
			assert.Contains(t, out, line)
		}
	})
}

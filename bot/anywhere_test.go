package bot

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	. "github.com/parlorbot/parlor/internal/playtest"
	"github.com/parlorbot/parlor/internal/standin"
)

func playAnywhere(t *testing.T, test func(*testing.T, *parlor)) {
	prepare(t, standin.Options{}, func(t *testing.T, p *parlor) {
		p.discord.SetApplication(standin.Application{UserInstalls: true})
		test(t, p.start())
	})
}

func TestWithoutUserInstallsTheHostIsToldHowToSwitchThemOn(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		assert.Contains(t, p.output.String(), "tick User Install under Installation")
		_, err := p.discord.Command(Ada, Group, "/guess")
		require.Error(t, err)
	})
}

func TestEverythingPlaysWhereTheBotIsNot(t *testing.T) {
	playAnywhere(t, func(t *testing.T, p *parlor) {
		assert.Contains(t, p.output.String(), "scope=applications.commands&integration_type=1")
		for _, channel := range []standin.Channel{Group, Foreign} {
			ada, bob := p.ada.In(channel), p.bob.In(channel)
			p.clock.Advance(day)
			ada.PlayEverything()
			round := bob.Press(ada.Type("/match opponent:@Bob rounds:1"), "Accept")
			p.playRound(ada, round, 1)
			p.playRound(bob, round, 2)
			Says(t, p.settled(round), "Ada wins!")
			Says(t, bob.Type("/leaderboard game:match"), "🥇 Ada · **1** win")
		}
		other := Group
		other.ID = "401"
		Says(t, p.bob.In(other).Type("/stats"), "No finished games")
		Says(t, p.bob.In(DM).Type("/stats"), "No finished games")
		p.restart()
		assert.Equal(t, 1, p.discord.Requests(standin.Registration))
		assert.NotRegexp(t, "WARN|ERROR", p.output.String())
	})
}

func TestWhereAPublicAnswerWouldTurnPrivateThePrivateGameIsOffered(t *testing.T) {
	playAnywhere(t, func(t *testing.T, p *parlor) {
		ada := p.ada.In(Foreign)
		ada.Lacks = standin.UseExternalApps
		Refused(t, ada.Press(ada.Type("/mines size:large"), "Play a private game"), "Large")
		for line, offer := range map[string]string{"/race": "The underdog", "/match": "Dailies", "/guess": "Play a private game"} {
			note := ada.Type(line)
			Refused(t, note, "to you alone")
			assert.NotEmpty(t, ada.Press(note, offer).Controls())
		}
		assert.Zero(t, p.count("games WHERE kind = 'match' OR slot LIKE 'channel:%'"))
		assert.False(t, ada.In(Lobby).Type("/mines").Private(), "where the bot is a member, it needs no such permission")
	})
}

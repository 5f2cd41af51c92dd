package bot

import (
	"strings"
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
		Says(t, p.bob.In(other).Stats(), "No finished games")
		Says(t, p.bob.In(DM).Stats(), "No finished games")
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
		for line, offer := range map[string]string{
			"/race": "The underdog", "/match": "Today's puzzles", "/guess": "Play a private game",
		} {
			note := ada.Type(line)
			Refused(t, note, "to you alone")
			assert.NotEmpty(t, ada.Press(note, offer).Controls())
		}
		assert.Zero(t, p.count("games WHERE kind = 'match' OR slot LIKE 'channel:%'"))
		assert.False(t, ada.In(Lobby).Type("/mines").Private(),
			"where the bot is a member, it needs no such permission")
	})
}

func TestAnAnswerThatWouldLoseItsEmbedOrPictureStartsNothingShared(t *testing.T) {
	playAnywhere(t, func(t *testing.T, p *parlor) {
		ada := p.ada.In(Foreign)
		for line, lacks := range map[string]int64{
			"/match": standin.EmbedLinks, "/race opponent:@Bob": standin.EmbedLinks,
			"/mines size:large": standin.AttachFiles,
		} {
			ada.Lacks = lacks
			Refused(t, ada.Type(line), "to you alone")
		}
		assert.Zero(t, p.count("games WHERE NOT private"))
	})
}

func TestAServerWithTheCommandsAloneKeepsItsDataAndIsPromisedNoPost(t *testing.T) {
	prepare(t, standin.Options{Schema: NoSchema}, func(t *testing.T, p *parlor) {
		p.discord.Furnish([]standin.Channel{Botless})
		p.start().guessIn(p.ada.In(Botless), 1)
		Refused(t, p.moderator.In(Botless).Type("/settings channel:<#"+Botless.ID+">"), "my bot user", "scope=bot")
		p.pass(40*day, day)
		assert.Equal(t, 1, p.count("results"))
	})
}

func TestWhoeverWasOnlyChallengedHasNoNameStored(t *testing.T) {
	playAnywhere(t, func(t *testing.T, p *parlor) {
		p.ada.In(Group).Type("/race opponent:@Bob")
		p.ada.In(Group).Type("/match opponent:@Bob")
		assert.Zero(t, p.count("names WHERE user_id = $1", Bob.ID))
	})
}

func TestChatIsOfferedOnlyWhereTheBotReadsIt(t *testing.T) {
	prepare(t, standin.Options{}, func(t *testing.T, p *parlor) {
		p.settings.ChatGuesses = true
		p.discord.SetApplication(standin.Application{UserInstalls: true})
		p.start().discord.GrantIn(Garden, 0)
		for channel, offered := range map[standin.Channel]bool{
			Lobby: true, Garden: false, Group: false, Foreign: false,
		} {
			assert.Equal(t, offered, strings.Contains(p.ada.In(channel).Type("/guess").Text(), "in chat"), channel.ID)
		}
	})
}

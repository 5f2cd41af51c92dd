package bot

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	. "github.com/parlorbot/parlor/internal/playtest"
	"github.com/parlorbot/parlor/internal/standin"
)

func TestEachPlaceHasItsOwnGames(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		games := map[string]bool{}
		for _, channel := range []standin.Channel{Lobby, Thread, Abroad, DM} {
			started := p.ada.In(channel).Type("/mines")
			assert.Equal(t, gameOf(started), gameOf(p.ada.In(channel).Type("/mines")))
			games[gameOf(started)] = true
		}
		assert.Len(t, games, 4)
	})
}

func TestPrivateGames(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		shared, own := p.ada.Type("/guess"), p.ada.Type("/guess private:true")
		assert.True(t, own.Private())
		assert.NotEqual(t, gameOf(shared), gameOf(own))
		assert.NotEqual(t, gameOf(own), gameOf(p.bob.Type("/guess private:true")))
		assert.Equal(t, gameOf(own), gameOf(p.ada.In(DM).Type("/guess private:true")), "it follows its player")
		Refused(t, p.bob.Press(withButton(shared, "guess:"+gameOf(own)+":giveup"), "it"), "no longer there")
		assert.True(t, p.ada.Press(p.ada.FindNumber(own), "Play again").Private())
		assert.Len(t, p.moderator.Sees(), 1)
	})
}

func TestSettingsAskBeforeTheyEndAGameWithMoves(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		p.ada.Type("/guess")
		old := p.ada.Type("/guess max:1000000")
		Says(t, old, "**1000000**")
		p.ada.Type("/guess number:1")

		question := p.ada.Type("/guess digits:200")
		Refused(t, question, "under way")
		assert.Equal(t, gameOf(old), gameOf(p.ada.Type("/guess")))
		next := p.ada.Press(question, "Give it up and start anew")
		assert.False(t, next.Private())
		Says(t, next, "200 digits")
		Says(t, p.ada.Press(old, "Guess"), "given up")

		p.ada.Type("/guess number:" + p.secret(next))
		Says(t, p.ada.Press(question, "Give it up and start anew"), "You found my number.")
	})
}

func TestConsentHoldsOnlyForTheGameThatItWasAskedFor(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		p.ada.Press(p.ada.Type("/mines size:large"), "H8")
		question := p.ada.Type("/mines size:small")
		p.ada.Press(p.ada.Press(p.ada.Type("/mines size:medium"), "Give it up and start anew"), "E5")
		Refused(t, p.ada.Press(question, "Give it up and start anew"), "under way")
	})
}

func TestWhoMayEndAGame(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		m := p.ada.Type("/mines")
		Refused(t, p.bob.GiveUp(m), p.ada.Name, "five minutes")
		Refused(t, p.bob.Fill(m, "New game", "size", "medium"), "five minutes")
		own := p.bob.Press(p.bob.Type("/mines size:large"), "Play a private game")
		Refused(t, own, "Large")
		Says(t, p.moderator.GiveUp(m), "given up")

		m = p.ada.Type("/mines size:large")
		p.clock.Advance(4 * time.Minute)
		p.ada.Press(m, "H8")
		p.clock.Advance(5*time.Minute - time.Second)
		Refused(t, p.bob.GiveUp(m), "five minutes")
		p.clock.Advance(time.Second)
		Says(t, p.bob.GiveUp(m), "given up")
	})
}

func TestALostMessageDoesNotLockTheChannel(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		p.discord.Inject(func(standin.Request) standin.Fault { return standin.Fault{Status: 404, Code: 10062} })
		p.ada.Send("/mines size:medium")
		Eventually(t, "the first send fails", func() bool { return p.discord.Requests(standin.Callback) == 1 })
		p.discord.Inject(nil)
		m := p.bob.Type("/mines")
		Says(t, m, "Medium")
		p.discord.Delete(m)
		assert.Equal(t, gameOf(m), gameOf(p.bob.Type("/mines")))
	})
}

func TestOldMessagesWorkAfterARestartAndADay(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		board := p.ada.Press(p.ada.Type("/mines size:large"), "H8")
		round := p.ada.Press(p.ada.Type("/race squad:orc enemy:undead"), "Fight")
		p.restart()
		p.clock.Advance(24 * time.Hour)
		shown := p.bob.Press(p.bob.Press(board, "Mark"), "Open")
		assert.Equal(t, board.Components[2:], shown.Components[2:])
		assert.Equal(t, board.Files[0].Data, shown.Files[0].Data)
		Says(t, p.bob.Press(round, "▶️"), "Round 2")
	})
}

func TestUnknownButtonsExplainThemselves(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		m := p.ada.Type("/mines")
		for customID, says := range map[string]string{
			"mines:gone:open:A1": "Type `/mines`", "race:gone:last": "Type `/race`",
			"guess": "Type `/guess`", "chess:1:e4": "/help", "help:1": "/help",
			"mines:" + gameOf(m) + ":dance": "/help", "mines:" + gameOf(m) + ":open:Z9": "A1 to E5",
			"mines:" + gameOf(m) + ":view": "A1 to E5",
		} {
			Refused(t, p.ada.Press(withButton(m, customID), "it"), says)
		}
	})
}

func TestThePrivateGameThatIsOfferedHasTheWantedSettings(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		p.bob.Type("/guess private:true")
		p.ada.Type("/guess")
		Refused(t, p.bob.Press(p.bob.Type("/guess digits:4"), "Play a private game"), "4 digits")
	})
}

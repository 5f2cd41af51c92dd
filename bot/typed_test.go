package bot

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	. "github.com/parlorbot/parlor/internal/playtest"
)

func TestATypedMoveIsNotPlayedOnAGameThatItsPlayerNeverSaw(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		p.ada.Type("/mines size:large")
		replaced := p.ada.Type("/mines size:medium open:E5")
		before := p.stored(replaced)
		Refused(t, p.bob.Type("/mines mark:A1"), "not played")
		assert.Equal(t, before, p.stored(replaced))
		assert.Equal(t, gameOf(replaced), gameOf(p.bob.Type("/mines mark:J10")), "he has been told")

		p.ada.Press(p.ada.GiveUp(p.ada.Type("/guess max:1000000")), "Play again")
		Refused(t, p.bob.Type("/guess number:7"), "not played")
		p.clock.Advance(typingTime + time.Second)
		assert.False(t, p.german.Type("/guess number:7").Private())
	})
}

func TestATypedMoveFindsTheSoloGame(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		solo := p.ada.Type("/mines solo:true size:large")
		shared := p.ada.Type("/mines private:false size:medium")
		Refused(t, p.ada.Fill(solo, "type", "open", "Z99"), "Z99")
		assert.Equal(t, gameOf(solo), gameOf(p.ada.Type("/mines mark:A1")), "after a refusal")

		p.ada.Press(shared, "Mark")
		p.moderator.GiveUp(shared)
		Refused(t, p.ada.Type("/mines mark:A2"), "just ended")
		p.clock.Advance(typingTime + time.Second)
		assert.Equal(t, gameOf(solo), gameOf(p.ada.Type("/mines mark:A3")), "once the shared game has ended")
	})
}

func TestANumberInChatThatDoesNotCountGetsAQuestionMark(t *testing.T) {
	playInChat(t, func(t *testing.T, p *parlor) {
		p.ada.Type("/guess")
		said := p.say(p.bob, "101")
		time.Sleep(time.Second)
		assert.Equal(t, []string{"❓"}, p.discord.Current(said).Reactions)
	})
}

func TestABlockedPlayerShowsNothingInPublicAndHoldsNoRecord(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		p.clearIn(p.bob, 5)
		p.ada.Type("/mines size:large")
		p.moderator.Press(p.moderator.Type("/stats player:@Bob"), "Block")
		assert.True(t, p.bob.Type("/mines").Private())
		assert.True(t, p.bob.Type("/leaderboard").Private())
		Says(t, p.clearIn(p.ada.In(Garden), 9), "A new server record")

		p.exec(`DELETE FROM blocks`) // As parlor forget --server does.
		time.Sleep(time.Minute)
		assert.False(t, p.bob.Type("/mines").Private())
	})
}

package bot

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	. "github.com/parlorbot/parlor/internal/playtest"
)

func TestAMatchForTwoHoldsNoChannel(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		Refused(t, p.ada.Type("/match opponent:@Ada"), "yourself")
		Refused(t, p.ada.Type("/match opponent:@Parlor"), "A bot")
		Refused(t, p.ada.Type("/match opponent:@Bob at:20:00"), "takes no `at`")
		Refused(t, p.ada.Type("/match opponent:@Bob rounds:0"), "1 to 10")
		challenge := p.ada.Type("/match opponent:@Bob rounds:1 game:guess")
		assert.Equal(t, []string{Bob.ID}, challenge.Pinged)
		Says(t, p.moderator.Type("/match"), "Joined (1):** Mod")
		Refused(t, p.ada.Press(challenge, "Accept"), "Only "+p.bob.Mention())
		p.discord.Delete(p.bob.Press(challenge, "Accept"))
		round := p.bob.Type("/match")
		Refused(t, p.moderator.Press(round, "Play"), "between two other people")
		p.ada.GiveUp(p.ada.Press(round, "Play"))
		p.bob.GiveUp(p.bob.Press(round, "Play"))
		end := p.settled(round)
		Says(t, end, "Ada against Bob", "Nobody wins with nothing solved")

		Refused(t, p.moderator.Press(end, "Rematch"), "between two other people")
		assert.Equal(t, []string{Ada.ID}, p.bob.Press(end, "Rematch").Pinged)
		Refused(t, p.bob.Press(end, "Rematch"), "You and Ada have a match or a challenge")
		Says(t, p.ada.Press(end, "Rematch"), "has accepted", "Round 1 of 1")
		Refused(t, p.ada.Press(end, "Rematch"), "You and Bob have a match or a challenge")
	})
}

func TestAMatchForTwoKeepsBothNamesHoweverItEnds(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		send := func() *message { return p.settled(p.ada.Type("/match opponent:@Bob game:guess")) }
		challenge := send()
		Refused(t, p.german.Press(challenge, "decline"), "Nur "+p.bob.Mention())
		Refused(t, p.ada.Press(challenge, "Decline"), "Only "+p.bob.Mention())
		Says(t, p.bob.Press(challenge, "Decline"), "Ada against Bob", "declined")
		Says(t, p.ada.Press(send(), "End"), "Ada against Bob", "called off")
		for _, player := range []Player{p.ada, p.bob} {
			round := p.settled(p.bob.Press(send(), "Accept"))
			Refused(t, p.german.Press(round, "end"), "nur Ada")
			Says(t, player.Press(round, "End"), "Ada against Bob", "ended early")
		}
		challenge = send()
		p.clock.Advance(challengeLife - time.Minute)
		Says(t, p.bob.Type("/match"), "challenges you")
		p.clock.Advance(time.Minute)
		Says(t, p.settled(p.bob.Press(p.settled(challenge), "Accept")), "Ada against Bob", "nobody went on")
	})
}

func TestAChallengeHidesNoMatchAndIsPostedOnce(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		p.beginMatch("/match game:guess", p.ada, p.bob)
		p.moderator.Type("/match opponent:@Ada")
		Says(t, p.ada.Type("/match"), "Round 1 of 3")
		Refused(t, p.moderator.Type("/match opponent:@Ada rounds:1"), "You and Ada have a match or a challenge")
		Refused(t, p.ada.Type("/match opponent:@Mod"), "You and Mod")
		assert.False(t, p.ada.Type("/match opponent:@Bob").Private())
		assert.False(t, p.ada.In(Garden).Type("/match opponent:@Mod").Private())
	})
}

package bot

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	. "github.com/parlorbot/parlor/internal/playtest"
)

func lastSeenBy(player Player) *message {
	messages := player.Sees()
	return messages[len(messages)-1]
}

func TestAPlannedMatchIsAnnouncedOnceThroughARestart(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		p.moderator.Type("/settings timezone:Asia/Tokyo")
		planned := p.ada.Type("/match game:guess at:23:00")
		Says(t, planned, p.inTime(2*time.Hour))
		assert.False(t, Offers(planned, "start"))
		Refused(t, p.ada.Press(withButton(planned, "match:"+gameOf(planned)+":start"), "it"), "This match is planned")
		p.bob.Press(planned, "Join")
		p.german.Press(planned, "join")
		p.block(p.german)
		other := p.moderator.Type("/match")
		Says(t, other, "Joined (1):** Mod")

		p.clock.Advance(2*time.Hour - time.Second)
		assert.Equal(t, other.ID, lastSeenBy(p.ada).ID)
		p.restart()
		p.clock.Advance(time.Second)
		lobby := lastSeenBy(p.ada)
		Says(t, lobby, "It is time!", "Joined (2)")
		require.Equal(t, []string{Ada.ID, Bob.ID}, lobby.Pinged)
		Says(t, p.moderator.Press(other, "Start"), "another has taken its place")
		Refused(t, p.moderator.Type("/match rounds:1"), "you can replace it "+p.inTime(matchIdle))
		p.restart()
		p.clock.Advance(time.Minute / 2)
		assert.Equal(t, lobby.ID, lastSeenBy(p.ada).ID)
		Says(t, p.bob.Press(lobby, "Start"), "Round 1 of 3", "Not begun: 2")
	})
}

func TestAPlannedMatchWaitsForTheOneThatIsRunning(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		p.ada.Type("/match at:in 2m")
		round := p.beginMatch("/match game:guess rounds:1", p.bob)
		p.clock.Advance(3 * time.Minute)
		assert.Equal(t, round.ID, lastSeenBy(p.ada).ID)
		p.playRound(p.bob, round, 1)
		p.pass(20*time.Second, 5*time.Second)
		Says(t, p.discord.Current(round), "Bob wins!")
		assert.Equal(t, []string{Ada.ID}, lastSeenBy(p.ada).Pinged)
	})
}

func TestAChannelHasOnePlannedMatchWhichItsHostCanMoveOrEnd(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		p.ada.Type("/match at:in 1h rounds:2")
		Refused(t, p.bob.Type("/match at:in 3h"), "one planned match", p.inTime(time.Hour))
		moved := p.ada.Type("/match at:in 48h level:hard")
		Says(t, moved, "2 rounds", "Hard", p.inTime(48*time.Hour))
		p.clock.Advance(47 * time.Hour)
		assert.Equal(t, moved.ID, lastSeenBy(p.ada).ID)
		Says(t, p.ada.Press(moved, "End"), "called off")
		p.clock.Advance(2 * time.Hour)
		assert.Equal(t, moved.ID, lastSeenBy(p.ada).ID)
		Says(t, p.bob.Type("/match at:in 3h"), "Joined (1):** Bob")
	})
}

func TestAMatchIsPlannedOnlyForATimeAndAChannelThatWillDo(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		Refused(t, p.ada.Type("/match at:whenever"), "cannot read “whenever”")
		Refused(t, p.ada.Type("/match at:8"), "two different times")
		Refused(t, p.ada.Type("/match at:in 200h"), "up to a week ahead", "UTC")
		Refused(t, p.ada.Type("/match at:8pm rounds:0"), "1 to 10")
		assert.True(t, p.ada.In(Botless).Type("/match at:8pm").Private())
		assert.Zero(t, p.count("games"))
	})
}

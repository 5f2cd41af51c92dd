package bot

import (
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	. "github.com/parlorbot/parlor/internal/playtest"
	"github.com/parlorbot/parlor/internal/standin"
)

// loseAnswers has Discord refuse every try at answering what a player does.
func (p *parlor) loseAnswers(fault standin.Fault, act func()) {
	p.discord.Inject(func(standin.Request) standin.Fault { return fault })
	act()
	time.Sleep(10 * time.Second)
	p.discord.Inject(nil)
}

func TestALobbyLeadsToTheRoundWhoseMessageWasLost(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		lobby := p.settled(p.ada.Type("/match"))
		p.loseAnswers(standin.Fault{Status: 500}, func() { p.ada.Tap(lobby, "Start") })
		round := p.ada.Press(p.ada.Press(p.settled(lobby), "Start"), "Show the match")
		assert.True(t, Offers(round, "Play"))
	})
}

func TestAPlayerWhoseAnswersDiscordWouldHideGoesOnWithAMatchInPlace(t *testing.T) {
	t.Parallel()
	for _, lacks := range []int64{standin.UseExternalApps, standin.EmbedLinks} {
		t.Run(fmt.Sprint(lacks), func(t *testing.T) {
			playAnywhere(t, func(t *testing.T, p *parlor) {
				ada, bob := p.ada.In(Foreign), p.bob.In(Foreign)
				bob.Lacks = lacks
				challenge := ada.Type("/match opponent:@Bob game:guess rounds:2")
				round := bob.Press(challenge, "Accept")
				assert.Equal(t, challenge.ID, round.ID)
				Says(t, p.settled(round), "Round 1 of 2")
				p.playRound(ada, round, 1)
				p.playRound(bob, round, 2)
				closed := p.settled(round)
				p.clock.Advance(time.Minute)
				assert.Equal(t, challenge.ID, bob.Press(closed, "Next round").ID)
				Says(t, p.settled(round), "Round 2 of 2")
			})
		})
	}
}

func TestACardThatNeverArrivedCanBeSharedAgain(t *testing.T) {
	t.Parallel()
	for _, fault := range []standin.Fault{{Status: 500}, standin.BlockedByAutoMod} {
		t.Run(fmt.Sprint(fault), func(t *testing.T) {
			play(t, func(t *testing.T, p *parlor) {
				end := p.crackDaily(p.ada, 1)
				p.loseAnswers(fault, func() { p.ada.Tap(end, "Share") })
				assert.False(t, p.ada.Press(end, "Share").Private())
				Refused(t, p.ada.Press(end, "Share"), "seen that already")
			})
		})
	}
}

func TestShareSaysSoWhereDiscordWouldHideTheCard(t *testing.T) {
	playAnywhere(t, func(t *testing.T, p *parlor) {
		ada := p.ada.In(Foreign)
		end := p.crackDaily(ada, 1)
		stats := ada.Type("/stats")
		ada.Lacks = standin.UseExternalApps
		Refused(t, ada.Press(end, "Share"), "to you alone")
		Refused(t, ada.Press(stats, "Share"), "to you alone")
		assert.True(t, Offers(p.discord.Current(stats), "Share"))
	})
}

func TestAPlannedMatchWhoseAnnouncementIsRefusedCanStillBeStarted(t *testing.T) {
	t.Parallel()
	for _, refusal := range []standin.Fault{standin.BlockedByAutoMod, standin.SendingDisabled, standin.HarmfulLink} {
		t.Run(fmt.Sprint(refusal), func(t *testing.T) {
			play(t, func(t *testing.T, p *parlor) {
				p.nth(standin.ChatMessage, func(int, standin.Request) standin.Fault { return refusal })
				soon, late := p.ada.Type("/match at:in 5m"), p.ada.In(Garden).Type("/match at:in 20m")
				p.pass(6*time.Minute, time.Minute)
				assert.True(t, Offers(p.discord.Current(soon), "Start"))

				p.pass(20*time.Minute, time.Minute)
				assert.Equal(t, 2, p.discord.Requests(standin.ChatMessage))
				lobby := p.ada.Press(p.ada.Press(late, "Join"), "Show the match")
				Says(t, p.ada.Press(lobby, "Start"), "Round 1")
			})
		})
	}
}

func TestThePingOfAMinesweeperDuelLeadsToItsBoard(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		challenge := p.ada.Type("/mines opponent:@Bob")
		p.clock.Advance(time.Hour)
		p.bob.Press(challenge, "Accept")
		time.Sleep(time.Second)
		ping := lastSeenBy(p.ada)
		assert.Equal(t, []string{Ada.ID}, ping.Pinged)
		Says(t, ping, "(https://discord.com/channels/"+Lobby.Server+"/"+Lobby.ID+"/"+challenge.ID+")")
	})
}

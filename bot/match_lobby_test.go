package bot

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	. "github.com/parlorbot/parlor/internal/playtest"
)

func TestOnlyItsHostChangesAMatchsLobby(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		first := p.ada.Type("/match game:guess rounds:2")
		p.bob.Press(first, "Join")
		refusal := p.bob.Type("/match level:hard")
		Refused(t, refusal, "only they can change it", p.inTime(matchIdle))
		Says(t, p.bob.Press(refusal, "Show the match"), "Medium")
		Says(t, p.bob.Type("/match rounds:2"), "Joined (2)")

		p.clock.Advance(matchIdle)
		lobby := p.ada.Type("/match level:easy seconds:60")
		Says(t, lobby, "2 rounds:** 🔒 Lock", "Easy · 60 s a round", "Ada and Bob")
		Says(t, p.discord.Current(first), "moved on")
		Refused(t, p.bob.Type("/match level:hard"), "only they can change it")
		p.ada.Press(lobby, "Start")
		Refused(t, p.ada.Type("/match rounds:5"), "A match is being played here")
	})
}

func TestAMatchsLobbyStaysForADayUnlessItIsReplaced(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		first := p.ada.Type("/match")
		p.clock.Advance(matchIdle)
		lobby := p.bob.Type("/match rounds:1")
		Says(t, lobby, "1 round:", "Joined (1):** Bob")
		Says(t, p.settled(first), "another has taken its place")

		p.clock.Advance(23 * time.Hour)
		Says(t, p.ada.Press(lobby, "Join"), "Bob and Ada")
		p.clock.Advance(23 * time.Hour)
		lobby = p.ada.Type("/match")
		Says(t, lobby, "Bob and Ada")
		p.clock.Advance(time.Hour)
		Says(t, p.ada.Press(lobby, "Start"), "nobody went on")
	})
}

func TestAMatchsLobbyIsCalledOffByItsHostAModeratorOrItsLastPlayer(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		for _, end := range []struct {
			player Player
			button string
		}{{p.ada, "End"}, {p.moderator, "End"}, {p.ada, "Leave"}} {
			lobby := p.settled(p.ada.Type("/match"))
			Refused(t, p.bob.Press(lobby, "End"), "Only Ada or a moderator")
			ended := end.player.Press(lobby, end.button)
			Says(t, ended, "called off")
			assert.True(t, Offers(ended, "Match"))
			Refused(t, p.bob.Press(lobby, "Join"), "called off")
		}
	})
}

func TestAMatchsNoteNamesAButtonInTheLanguageOfTheButton(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		lobby := p.german.Type("/match")
		Refused(t, p.ada.Press(lobby, "start"), "Press Dabei first")
		Refused(t, p.ada.Press(lobby, "join"), "Press Spielen when")
		lobby = p.ada.In(Garden).Type("/match")
		Refused(t, p.german.In(Garden).Press(lobby, "leave"), "zuerst Join")
	})
}

func TestWhoeverAsksToBeInAMatchIsWaitedFor(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		lobby := p.ada.Type("/match game:guess")
		round := p.ada.Press(lobby, "Start")
		p.playRound(p.ada, round, 1)
		closed := p.settled(round)
		Refused(t, p.bob.Press(closed, "Next round"), "You are in")
		Says(t, p.settled(round), "Joined for the next round: Bob")
		Refused(t, p.bob.Press(closed, "Join"), "You are in")
		p.german.Press(closed, "join")
		Says(t, p.settled(round), "Joined for the next round: Bob and Jo")

		round = p.ada.Press(closed, "Next round")
		p.moderator.Press(closed, "Next round")
		Says(t, p.settled(round), "Not begun: 4** · Ada, Bob, Jo and Mod")
		crowdOf(p, 1)[0].Press(lobby, "Join")
		p.playRound(p.ada, round, 1)
		Says(t, p.settled(round), "Not begun: 4** · Bob, Jo, Mod and")
	})
}

func TestAllWhoPressRematchAreInOneMatch(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		round := p.beginMatch("/match game:guess rounds:1 level:easy seconds:60", p.ada)
		p.playRound(p.ada, round, 1)
		end := p.settled(round)
		lobby := p.bob.Press(end, "Rematch")
		Says(t, lobby, "1 round:** 🔒 Lock", "Easy · 60 s", "Bob starts it")
		Refused(t, p.ada.Press(end, "Rematch"), "You are in")
		Says(t, p.settled(lobby), "Joined (2):** Bob and Ada")
		round = p.bob.Press(lobby, "Start")
		Refused(t, p.moderator.Press(end, "Rematch"), "You are in")
		Says(t, p.settled(round), "Not begun: 3** · Bob, Ada and Mod")
	})
}

func TestWhoeverLeftAMatchsLobbyAndPlaysIsInAgain(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		lobby := p.ada.Type("/match game:guess")
		p.bob.Press(lobby, "Join")
		p.bob.Press(lobby, "Leave")
		round := p.ada.Press(lobby, "Start")
		Says(t, round, "Not begun: 1")
		p.playRound(p.bob, round, 1)
		p.playRound(p.ada, round, 1)
		Says(t, p.ada.Press(p.settled(round), "Next round"), "Not begun: 2")
	})
}

package bot

import (
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	. "github.com/parlorbot/parlor/internal/playtest"
)

// inTime is how a message shows a time that is so far ahead.
func (p *parlor) inTime(ahead time.Duration) string {
	return fmt.Sprintf("<t:%d:R>", p.clock.Now().Add(ahead).Unix())
}

func TestAMatchHasItsLevelAndItsSeconds(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		Refused(t, p.ada.Type("/match seconds:29"), "30 to 600 seconds")
		Refused(t, p.ada.Type("/match rounds:11"), "1 to 10 rounds")
		lobby := p.ada.Type("/match game:guess level:easy seconds:45")
		Says(t, lobby, "Easy · 45 s a round")
		round := p.ada.Press(lobby, "Start")
		Says(t, round, "closes "+p.inTime(45*time.Second))
		assert.Contains(t, p.stored(p.ada.Press(round, "Play")), `"easy"`)
		p.clock.Advance(44 * time.Second)
		assert.True(t, Offers(p.discord.Current(round), "play"))
		Says(t, p.settled(round), "Ada · unsolved")
	})
}

func TestAMatchRoundClosesSoonAfterThreeQuartersHaveSolvedIt(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		round := p.beginMatch("/match game:guess", p.ada, p.bob, p.german, p.moderator)
		straggler := p.moderator.Press(round, "Play")
		p.playRound(p.ada, round, 1)
		p.playRound(p.bob, round, 1)
		assert.NotContains(t, p.settled(round).Text(), "Last seconds")
		p.playRound(p.german, round, 1)
		closes := p.inTime(30 * time.Second)
		Says(t, p.settled(round), "Last seconds", closes)
		p.restart()
		p.clock.Advance(27 * time.Second)
		assert.True(t, Offers(p.discord.Current(round), "play"))
		p.clock.Advance(time.Second)
		Says(t, p.discord.Current(round), "` 4` Mod · unsolved", "Totals")
		Refused(t, p.moderator.Press(straggler, "Hint"), "Its round has closed", "place **4** of 4")
	})
}

func TestTheHostOrAModeratorStartsAMatchRoundsLastSeconds(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		round := p.beginMatch("/match game:guess", p.ada, p.bob)
		for _, closer := range []Player{p.ada, p.moderator} {
			attempt := p.ada.Press(round, "Play")
			Refused(t, p.bob.Press(round, "close"), "Only Ada or a moderator")
			closes := p.inTime(30 * time.Second)
			closer.Press(round, "close")
			Says(t, p.settled(round), "Last seconds", closes)
			Says(t, p.solve(p.ada, attempt, 8), closes)
			Says(t, closer.Press(round, "close"), closes)
			p.clock.Advance(20 * time.Second)
			Says(t, p.discord.Current(round), "🥇 Ada")
			closed := p.settled(round)
			p.bob.Press(closed, "Join")
			round = p.ada.Press(closed, "Next round")
			assert.NotContains(t, round.Text(), "Last seconds")
		}
	})
}

func TestAMatchThatIsEndedEarlyEntersNoList(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		for _, ender := range []Player{p.ada, p.moderator} {
			round := p.beginMatch("/match game:guess rounds:1", p.ada, p.bob)
			attempt := p.bob.Press(round, "Play")
			p.playRound(p.ada, round, 1)
			Refused(t, p.bob.Press(round, "End"), "Only Ada or a moderator")
			ender.Press(round, "End")
			end := p.settled(round)
			Says(t, end, "🥇 Ada", "Bob · unsolved", "ended early")
			assert.NotContains(t, end.Text(), "wins")
			Refused(t, p.bob.Press(attempt, "Hint"), "ended early", "place **2** of 2")
			assert.Zero(t, p.matchResults())
		}
	})
}

func TestAMatchAttemptCannotBeSolvedPastItsDeadline(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		round := p.beginMatch("/match game:guess rounds:1 seconds:30", p.ada, p.bob)
		attempt := p.bob.Press(round, "Play")
		p.clock.Advance(29 * time.Second)
		round = p.ada.Type("/match") // A message that has just changed puts the round's close off for a moment.
		p.clock.Advance(time.Second)
		assert.True(t, Offers(p.discord.Current(round), "play"))
		Refused(t, p.bob.Type("/guess number:"+p.code(attempt)), "Its round has closed")
		Refused(t, p.ada.Press(round, "Play"), "The match is over")
		Says(t, p.settled(round), "Bob · unsolved", "Nobody wins")
	})
}

func TestAMatchRoundClosesOverAFinishedAttemptAndLeavesItAsItWas(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		round := p.beginMatch("/match game:guess rounds:2", p.ada, p.bob)
		attempt := p.moderator.Press(round, "Play")
		p.solve(p.moderator, attempt, 3)
		p.bob.Press(round, "Play")
		p.clock.Advance(matchRound)
		closed := p.discord.Current(round)
		Says(t, closed, "🥇 Mod · ★★★ **0:03.0** · +2", "` 2` Bob · unsolved")
		assert.NotContains(t, closed.Text(), "Ada ·")
		again := p.moderator.Press(attempt, "Hint")
		Says(t, again, "Solved in 0:03.0", "place **1** of 2")
		assert.NotContains(t, again.Text(), "Its round has closed")
		Refused(t, p.ada.Press(closed, "My place"), "did not play this round", "no points")
	})
}

func TestAMatchAttemptShowsItsPlayersPlaceAndTheWayOn(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		round := p.beginMatch("/match game:guess rounds:2 seconds:30", p.ada, p.bob)
		attempt, solved := p.bob.Press(round, "Play"), p.playRound(p.ada, round, 1)
		Refused(t, p.ada.Press(solved, "My place"), "You have your place then")
		p.clock.Advance(30 * time.Second)
		late := p.bob.Press(attempt, "Hint")
		Refused(t, late, "Its round has closed", "This round: place **2** of 2", "In all: place **2** of 2")

		round = p.ada.Press(p.ada.Press(solved, "My place"), "Next round")
		assert.False(t, round.Private())
		wayOn := p.bob.Press(late, "Next round")
		attempt = p.bob.Press(wayOn, "Play round 2")
		p.clock.Advance(30 * time.Second)
		for _, end := range []*message{p.bob.Press(attempt, "Hint"), p.bob.Press(wayOn, "Play round 2")} {
			Refused(t, end, "The match is over", "In all: place **2** of 2")
			assert.True(t, Offers(end, "Rematch"))
			assert.True(t, Offers(end, "Today's puzzles"))
		}
	})
}

func TestNobodyGetsASecondAttemptInAMatch(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		round := p.beginMatch("/match game:guess", p.ada, p.bob)
		attempt := p.bob.Press(round, "Play")
		Refused(t, p.bob.GiveUp(attempt), "The code was **"+p.code(attempt))
		Refused(t, p.bob.Press(round, "Play"), "The code was **"+p.code(attempt))
		p.forget(p.bob)
		Refused(t, p.bob.Press(round, "Play"), "had your attempt")
		p.playRound(p.ada, round, 1)
		Says(t, p.settled(round), "🥇 Ada · ★★★ **0:01.0** · +1")
		assert.NotContains(t, p.settled(round).Text(), "Bob")
		assert.Zero(t, p.count("attempts"))
	})
}

func TestARoundThatNobodySolvedGivesNobodyFirstPlace(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		round := p.beginMatch("/match game:guess", p.ada, p.bob)
		attempt := p.ada.Press(round, "Play")
		p.bob.Press(round, "Play")
		p.clock.Advance(matchRound)
		end := p.ada.Press(attempt, "Hint")
		Says(t, end, "Nobody solved this round.", "Nobody is in the lead.")
		assert.NotContains(t, end.Text(), "place **1**")
		assert.True(t, Offers(end, "Next round"))
	})
}

package bot

import (
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/parlorbot/parlor/internal/matchup"
	. "github.com/parlorbot/parlor/internal/playtest"
	"github.com/parlorbot/parlor/internal/standin"
)

const redrawEvery, matchRound, matchIdle = 2 * time.Second, 5 * time.Minute, 10 * time.Minute

// settled returns a message once its next edit has been made.
func (p *parlor) settled(m *message) *message {
	p.clock.Advance(redrawEvery)
	return p.discord.Current(m)
}

// beginMatch returns the first round's message. The first player is the host.
func (p *parlor) beginMatch(line string, players ...Player) *message {
	lobby := players[0].Type(line)
	for _, player := range players[1:] {
		player.Press(lobby, "join")
	}
	return players[0].Press(p.settled(lobby), "start")
}

func (p *parlor) playRound(player Player, round *message, seconds int) *message {
	return p.solve(player, player.Press(round, "play"), seconds)
}

func (p *parlor) block(player Player) {
	p.moderator.Press(p.moderator.Type("/stats player:@"+player.Name), "Block")
}

func (p *parlor) matchResults() int { return p.count("results WHERE category = 'match'") }

func crowdOf(p *parlor, size int) (players []Player) {
	for i := range size {
		user := standin.User{ID: strconv.Itoa(1e18 + i), Name: strings.Repeat("_", 29) + strconv.Itoa(i)}
		players = append(players, p.player(user).Hasty())
	}
	return players
}

func TestAMixedMatchOfThree(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		lobby := p.ada.Type("/match")
		Says(t, lobby, "3 rounds:** 💣 Board, 🔒 Lock, ⚔️ Last stand", "Medium · 300 s a round")
		p.bob.Press(lobby, "Join")
		p.german.Press(lobby, "join")
		Says(t, p.settled(lobby), "Joined (3):** Ada, Bob and Jo")
		Refused(t, p.bob.Press(lobby, "Start"), "Ada can go on at once")
		round := p.ada.Press(lobby, "Start")
		assert.False(t, Offers(p.discord.Current(lobby), "start"))

		first, second := p.ada.Press(round, "Play"), p.bob.Press(round, "Play")
		Refused(t, p.solve(p.ada, first, 10), "0:10.0", "You have your place then")
		Says(t, p.settled(round), "Done: 1** · Ada", "Playing: 1** · Bob", "Not begun: 1** · Jo")
		p.solve(p.bob, second, 8)
		p.german.GiveUp(p.german.Press(round, "play"))
		closed := p.settled(round)
		Says(t, closed, "🥇 Ada · ★★★ **0:10.0** · +3\n🥈 Bob · ★★★ **0:20.0** · +2\n` 3` Jo · ", "🥇 Ada · **3** points")
		assert.Empty(t, closed.Files, "nothing public shows a solution")
		Refused(t, p.bob.Press(closed, "My place"), "This round: place **2** of 3", "In all: place **2** of 3")
		Refused(t, p.bob.Press(closed, "Next round"), "anybody <t:")

		p.restart()
		p.pass(time.Minute, time.Minute)
		round = p.bob.Press(closed, "Next round")
		Says(t, p.ada.Press(closed, "Next round"), "Round 1 of 3", "The match has moved on")
		first, second = p.ada.Press(round, "Play"), p.bob.Press(round, "Play")
		assert.NotEqual(t, p.code(first), p.code(second), "each has their own copy")
		p.solve(p.ada, p.blunder(p.ada, first), 1)
		p.solve(p.bob, second, 100)
		p.clock.Advance(matchRound)
		closed = p.discord.Current(round)
		Says(t, closed, "🥇 Bob · ★★★ **1:41.0** · +2\n🥈 Ada · ★★☆ **1:01.0** · +1")
		assert.NotContains(t, closed.Text(), p.code(first))

		round = p.ada.Press(closed, "Next round")
		p.playRound(p.bob, round, 5)
		p.ada.GiveUp(p.ada.Press(round, "Play"))
		end := p.settled(round)
		Says(t, end, "The match is over", "Bob wins!", "🥇 Bob · **6** points\n🥈 Ada · **4** points\n` 3` Jo")
		assert.Len(t, end.Files, 1)
		Says(t, p.ada.Stats("player:@Bob"), "1 match played, 1 won")
		assert.Zero(t, p.count("results WHERE category = 'points'"), "a match gives the season nothing")
	})
}

func TestATiedMatchHasTwoWinners(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		round := p.beginMatch("/match game:guess rounds:1", p.ada, p.bob)
		p.playRound(p.ada, round, 7)
		p.playRound(p.bob, round, 7)
		Says(t, p.settled(round), "+1\n🥇 Bob", "Ada and Bob share the win!")
		assert.Equal(t, 2, p.count("results WHERE category = 'match' AND won"))
	})
}

func TestOnlySolvingGivesPointsInAMatch(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		round := p.beginMatch("/match game:mines rounds:1", p.ada, p.bob)
		attempt := p.ada.Press(round, "Play")
		p.ada.Type("/mines open:" + provablySafe(p.board(attempt))[0].String())
		p.bob.GiveUp(p.bob.Press(round, "Play"))
		p.clock.Advance(matchRound)
		end := p.discord.Current(round)
		Says(t, end, "` 1` Ada · unsolved · +0\n` 1` Bob · unsolved · +0", "Nobody wins with nothing solved")
		assert.Empty(t, end.Files)
	})
}

func TestAMatchSurvivesItsMessageItsTokenAndItsHost(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		lobby := p.ada.Type("/match game:guess rounds:2")
		p.bob.Press(lobby, "Join")
		p.ada.Press(lobby, "Leave")
		Says(t, p.settled(lobby), "Bob starts it")
		round := p.bob.Press(lobby, "Start")
		p.discord.Delete(round)
		round = p.ada.Type("/match")
		Says(t, round, "Round 1 of 2")
		p.playRound(p.bob, round, 1)

		p.stop()
		p.clock.Advance(time.Hour)
		p.start()
		Says(t, p.ada.Press(round, "Play"), "🥇 Bob", "nobody went on")
	})
}

func TestAnAbandonedMatchShowsItsEndingUnasked(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		for _, players := range [][]Player{{p.ada}, {p.ada, p.bob}} { // With Bob, the round runs its full time.
			round := p.beginMatch("/match game:guess rounds:2", players...)
			p.playRound(p.ada, round, 1)
			p.pass(matchIdle-time.Minute, 15*time.Second)
			assert.True(t, Offers(p.discord.Current(round), "next"))
			p.pass(6*time.Minute, 15*time.Second)
			Says(t, p.discord.Current(round), "nobody went on", "Ada wins!")
		}
		assert.Zero(t, p.matchResults(), "one player alone only practises")
	})
}

func TestAPlayerWhoIsBlockedMidwayLeavesTheMatch(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		round := p.beginMatch("/match game:guess rounds:2", p.ada, p.bob)
		p.playRound(p.bob, round, 1)
		p.playRound(p.ada, round, 5)
		round = p.ada.Press(p.settled(round), "Next round")
		attempt := p.bob.Press(round, "Play")
		p.block(p.bob)
		p.solve(p.bob, attempt, 1)
		Refused(t, p.bob.Press(round, "Play"), "blocked")
		p.playRound(p.ada, round, 5)
		Says(t, p.settled(round), "Ada wins!")
		assert.NotContains(t, p.settled(round).Text(), "Bob")
	})
}

func TestAHostWhoIsBlockedBetweenRoundsNeitherHostsNorWinsTheMatch(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		round := p.beginMatch("/match game:guess rounds:2", p.bob, p.ada, p.german)
		p.playRound(p.bob, round, 1)
		p.playRound(p.ada, round, 5)
		p.playRound(p.german, round, 9)
		closed := p.settled(round)
		p.block(p.bob)
		Refused(t, p.german.Press(closed, "next"), "Ada kann sofort")
		p.pass(matchIdle, time.Minute)
		end := p.settled(round)
		Says(t, end, "Ada wins!")
		assert.NotContains(t, end.Text(), "Bob")
		assert.Equal(t, 2, p.matchResults())
		assert.Zero(t, p.count("results WHERE category = 'match' AND user_id = $1", Bob.ID))
	})
}

func TestAMatchThatIsShownAgainStillShowsItsCloseAndItsEndUnasked(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		p.playRound(p.ada, p.beginMatch("/match game:guess rounds:2 seconds:600", p.ada, p.bob), 1)
		p.clock.Advance(590 * time.Second)
		p.clock.Advance(8 * time.Second)
		round := p.ada.Type("/match")
		p.clock.Advance(time.Second)
		Says(t, p.settled(round), "Totals")
		p.clock.Advance(matchIdle)
		Says(t, p.discord.Current(round), "nobody went on")

		round = p.beginMatch("/match game:guess rounds:2", p.ada, p.bob)
		p.playRound(p.ada, round, 1)
		p.pass(2*matchRound, time.Minute)
		round = p.ada.Type("/match") // The new message can be edited for longer, so the match has its ten minutes.
		p.pass(4*time.Minute, time.Minute)
		assert.True(t, Offers(p.discord.Current(round), "next"))
		p.pass(2*time.Minute, time.Minute)
		Says(t, p.discord.Current(round), "nobody went on")
	})
}

func TestABareMatchCommandShowsAnEndThatNobodyHasSeen(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		p.playRound(p.ada, p.beginMatch("/match game:guess rounds:1", p.ada), 1)
		Says(t, p.ada.Type("/match"), "Ada wins!")
		p.playRound(p.ada, p.beginMatch("/match game:guess rounds:1", p.ada), 1)
		Says(t, p.ada.Type("/match rounds:2"), "Joined (1)")
	})
}

func TestAMatchFromBeforeTheStarsPlaysItsOwnPuzzles(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		lobby := p.ada.Type("/match")
		old := regexp.MustCompile(`"game":.*"seconds":300`).ReplaceAllString(p.stored(lobby), `"games":["race"]`)
		p.exec(`UPDATE games SET state = $1 WHERE id = $2`, old, gameOf(lobby))
		p.ada.Press(lobby, "Start")
		round := p.bob.Type("/match")
		Says(t, round, "Underdog")
		attempt := p.ada.Press(round, "Play")
		p.ada.Press(p.ada.Fill(attempt, "type", "squad", matchup.Typed(p.underdog(attempt).Par())), "Stop here")
		end := p.settled(round)
		Says(t, end, "Ada wins!")
		Refused(t, p.german.Press(p.german.Press(end, "watch"), "⏭️"), "Sieg für 🔵")
		Says(t, p.ada.Press(end, "Rematch"), "1 round:** ⚔️ Last stand")
	})
}

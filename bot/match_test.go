package bot

import (
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/parlorbot/parlor/games/mines"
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

func TestAMixedMatchOfThree(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		lobby := p.ada.Type("/match")
		Says(t, lobby, "3 rounds:** 💣 Board, 🔐 Code, 🐕 Underdog")
		p.bob.Press(lobby, "Join")
		p.german.Press(lobby, "join")
		Says(t, p.settled(lobby), "Joined (3):** Ada, Bob and Jo")
		Refused(t, p.bob.Press(lobby, "Start"), "Ada can go on at once")
		round := p.ada.Press(lobby, "Start")
		assert.Empty(t, p.discord.Current(lobby).Controls())

		first, second := p.ada.Press(round, "Play"), p.bob.Press(round, "Play")
		assert.Equal(t, p.peek(first), p.peek(second))
		Refused(t, p.solve(p.ada, first, 10), "Cleared in 0:10.0", "when it closes")
		Says(t, p.settled(round), "Done: 1** · Ada", "Playing: 1** · Bob", "Not begun: 1** · Jo")
		p.solve(p.bob, second, 8)
		p.german.GiveUp(p.german.Press(round, "play"))
		closed := p.settled(round)
		Says(t, closed, "🥇 Ada · **0:10.0** · +3\n🥈 Bob · **0:20.0** · +2\n` 3` Jo · ", "Totals\n🥇 Ada · **3** points")
		assert.Len(t, closed.Files, 1)
		Refused(t, p.bob.Press(closed, "My place"), "place **2** of 3")
		Refused(t, p.bob.Press(closed, "Next round"), "any player <t:")

		p.restart()
		p.clock.Advance(time.Minute)
		round = p.bob.Press(closed, "Next round")
		assert.Empty(t, p.ada.Press(closed, "Next round").Controls(), "a second press begins nothing")
		attempt := p.playRound(p.bob, round, 0)
		p.playRound(p.ada, round, 0)
		p.clock.Advance(matchRound)
		closed = p.discord.Current(round)
		Says(t, closed, "🥇 Bob · **1** guess, 0:00.0 · +1\n🥇 Ada", "The code was **"+strings.Split(attempt.Text(), "`")[1])

		round = p.ada.Press(closed, "Next round")
		p.playRound(p.bob, round, 5)
		p.ada.GiveUp(p.ada.Press(round, "Play"))
		end := p.settled(round)
		Says(t, end, "Par was", "Bob wins!", "🥇 Bob · **5** points\n🥈 Ada · **4** points")
		assert.Len(t, end.Files, 1)
		Refused(t, p.german.Press(p.german.Press(end, "watch"), "⏭️"), "Sieg für 🔵")
		Says(t, p.ada.Stats("player:@Bob"), "1 match played, 1 won", "0 ahead, 0 level, 1 behind")
		Says(t, p.ada.Type("/leaderboard"), "🥇 Bob · **6** points\n🥈 Ada · **2** points")
		Says(t, p.bob.Press(end, "Rematch"), "Bob starts it")
	})
}

func TestARoundClosesOnThoseWhoWalkAway(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		round := p.beginMatch("/match game:guess rounds:2", p.ada, p.bob)
		attempt := p.bob.Press(round, "Play")
		p.playRound(p.moderator, round, 1)
		p.clock.Advance(matchRound)
		closed := p.discord.Current(round)
		Says(t, closed, "🥇 Mod", "` 2` Bob · unsolved")
		assert.NotContains(t, closed.Text(), "Ada ·")
		Refused(t, p.bob.Type("/guess number:"+p.code(attempt)), "Its round has closed", "The code was")

		p.clock.Advance(matchIdle)
		Says(t, p.bob.Press(closed, "Next round"), "nobody went on", "Mod wins!")
		Says(t, p.bob.Type("/match"), "Joined (1)")
		assert.Zero(t, p.count("results WHERE category = 'points'"), "only one finished a round")
	})
}

func TestNobodyGetsASecondAttempt(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		round := p.beginMatch("/match game:guess", p.ada, p.bob)
		attempt := p.bob.Press(round, "Play")
		assert.NotContains(t, p.bob.GiveUp(attempt).Text(), p.code(attempt))
		Says(t, p.bob.Press(round, "Play"), "given up")
		p.forget(p.bob)
		Refused(t, p.bob.Press(round, "Play"), "had your attempt")
		p.playRound(p.ada, round, 1)
		assert.NotContains(t, p.settled(round).Text(), "Bob")
		assert.Zero(t, p.count("attempts"))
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

func TestAChallengeHoldsNoChannel(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		for options, says := range map[string]string{"opponent:@Ada": "yourself", "opponent:@Parlor": "A bot", "rounds:0": "1 to 10", "rounds:11": "1 to 10"} {
			Refused(t, p.ada.Type("/match "+options), says)
		}
		challenge := p.ada.Type("/match opponent:@Bob rounds:1 game:guess")
		assert.Equal(t, []string{Bob.ID}, challenge.Pinged)
		Says(t, p.moderator.Type("/match"), "Joined (1):** Mod")
		Refused(t, p.ada.Press(challenge, "Accept"), "Only "+p.bob.Mention())
		p.discord.Delete(p.bob.Press(challenge, "Accept"))
		round := p.bob.Type("/match")
		Refused(t, p.moderator.Press(round, "Play"), "not in this match")
		p.ada.GiveUp(p.ada.Press(round, "Play"))
		p.bob.GiveUp(p.bob.Press(round, "Play"))
		end := p.settled(round)
		Says(t, end, "Nobody wins with nothing solved")
		again := p.bob.Press(end, "Rematch")
		assert.Equal(t, []string{Ada.ID}, again.Pinged)
		p.ada.Press(again, "Call it off")
		Says(t, p.settled(again), "called off")
	})
}

func TestAnAbandonedMatchShowsItsEndingUnasked(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		for _, players := range [][]Player{{p.ada}, {p.ada, p.bob}} { // With Bob, the round runs its full time.
			round := p.beginMatch("/match game:guess rounds:2", players...)
			p.playRound(p.ada, round, 1)
			p.pass(matchIdle-time.Minute, 5*time.Second)
			assert.True(t, Offers(p.discord.Current(round), "next"))
			p.pass(6*time.Minute, 5*time.Second)
			Says(t, p.discord.Current(round), "nobody went on", "Ada wins!")
		}
	})
}

func TestALatecomerJoinsBetweenRoundsAndIsWaitedFor(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		round := p.beginMatch("/match game:guess", p.ada)
		p.playRound(p.ada, round, 1)
		closed := p.settled(round)
		Refused(t, p.bob.Press(closed, "Next round"), "Press Join")
		for range 2 {
			Refused(t, p.bob.Press(closed, "Join"), "You are in")
		}
		round = p.ada.Press(closed, "Next round")
		p.playRound(p.ada, round, 1)
		Says(t, p.settled(round), "Not begun: 1** · Bob")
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
	})
}

func TestAPlayerWhoIsBlockedMidwayLeavesTheMatch(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		round := p.beginMatch("/match game:guess rounds:2", p.ada, p.bob)
		p.playRound(p.bob, round, 1)
		p.playRound(p.ada, round, 5)
		round = p.ada.Press(p.settled(round), "Next round")
		attempt := p.bob.Press(round, "Play")
		p.moderator.Press(p.moderator.Type("/stats player:@Bob"), "Block")
		p.solve(p.bob, attempt, 1)
		p.playRound(p.ada, round, 5)
		Says(t, p.settled(round), "Ada wins!")
		assert.NotContains(t, p.settled(round).Text(), "Bob")
	})
}

func crowdOf(p *parlor, size int) (players []Player) {
	for i := range size {
		players = append(players, p.player(standin.User{ID: strconv.Itoa(1e18 + i), Name: strings.Repeat("_", 29) + strconv.Itoa(i)}).Hasty())
	}
	return players
}

func TestACrowdsMessageIsEditedOnceInTwoSecondsAtMost(t *testing.T) {
	Long(t)
	prepare(t, standin.Options{Schema: NoSchema}, func(t *testing.T, p *parlor) {
		players := crowdOf(p.start(), 201)
		round := p.ada.Press(p.ada.Type("/match game:guess rounds:1"), "Start")
		var attempts []*message
		for _, player := range players[:199] {
			attempts = append(attempts, player.Press(round, "Play"))
			p.clock.Advance(50 * time.Millisecond)
		}
		Refused(t, players[200].Press(round, "Play"), "its 200 players")
		assert.LessOrEqual(t, p.discord.Current(round).Edits, 5)
		for i, attempt := range attempts {
			players[i].Type("/guess number:" + p.code(attempt))
		}
		p.playRound(p.ada, round, 1)
		Says(t, p.settled(round), "200 players in all", "198 wins!")
	})
}

// BenchmarkAMatchOfTwoHundred has them begin within ten seconds, and each open a cell every second.
func BenchmarkAMatchOfTwoHundred(b *testing.B) {
	p := inRealTime(b, standin.Options{Schema: NoSchema})
	p.start()
	go func() {
		for ticker := time.NewTicker(100 * time.Millisecond); b.Context().Err() == nil; <-ticker.C {
			p.clock.FakeClock.Advance(100 * time.Millisecond)
		}
	}()
	players := crowdOf(p, 200)
	round := p.beginMatch("/match game:mines rounds:1", players...)
	var cells []mines.Cell
	for board := p.board(players[0].Press(round, "play")); board.Status() == mines.Running; {
		cells = append(cells, provablySafe(board)[0])
		require.NoError(b, board.Open(cells[len(cells)-1], nil))
	}
	began, waits := time.Now(), make(chan time.Duration, 200*(1+len(cells)))
	var playing sync.WaitGroup
	for i, player := range players {
		playing.Go(func() {
			press := func(on *message, name string, pause time.Duration) *message {
				time.Sleep(pause)
				response := player.Tap(on, name).Wait()
				require.NotNil(b, response.Message, response.Failure)
				require.GreaterOrEqual(b, len(response.Message.Controls()), 25, response.Message.Text())
				waits <- response.Took
				return response.Message
			}
			m := press(round, "play", time.Second+time.Duration(i)*50*time.Millisecond)
			for _, cell := range cells {
				m = press(withButton(m, "mines:"+gameOf(m)+":open:"+cell.String()), "it", time.Second)
			}
		})
	}
	playing.Wait()
	close(waits)
	edits := p.comesTo(round, "200 players in all").Edits
	var all []time.Duration
	for wait := range waits {
		all = append(all, wait)
	}
	slices.Sort(all)
	b.ReportMetric(float64(len(all)), "presses")
	b.ReportMetric(all[len(all)*99/100].Seconds()*1000, "p99-ms")
	b.ReportMetric(time.Since(began).Seconds()/float64(edits), "s/edit")
}

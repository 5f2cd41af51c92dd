package bot

import (
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/parlorbot/parlor/games/mines"
	. "github.com/parlorbot/parlor/internal/playtest"
	"github.com/parlorbot/parlor/internal/standin"
)

func TestAMatchHasTwoHundredSeatsAndIsEditedOnceInTwoSecondsAtMost(t *testing.T) {
	Long(t)
	prepare(t, standin.Options{Schema: NoSchema}, func(t *testing.T, p *parlor) {
		players := crowdOf(p.start(), 200)
		lobby := p.ada.Type("/match game:guess rounds:2")
		round := p.ada.Press(lobby, "Start")
		var attempts []*message
		for _, player := range players[:199] {
			attempts = append(attempts, player.Press(round, "Play"))
			p.clock.Advance(50 * time.Millisecond)
		}
		Refused(t, players[199].Press(round, "Play"), "its 200 players")
		Refused(t, p.bob.Press(lobby, "Join"), "its 200 players")
		assert.LessOrEqual(t, p.discord.Current(round).Edits, 5)
		players[198].Type("/guess number:" + p.code(attempts[198]))
		p.playRound(p.ada, round, 1)
		p.clock.Advance(matchRound)
		closed := p.settled(round)
		Says(t, closed, "200 players in all", "+200", "Ada · **199** points")
		Refused(t, p.bob.Press(closed, "Join"), "its 200 players")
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
	began, waits := time.Now(), make([][]time.Duration, len(players))
	var playing sync.WaitGroup
	for i, player := range players {
		playing.Go(func() {
			press := func(on *message, name string, pause time.Duration) *message {
				time.Sleep(pause)
				response := player.Tap(on, name).Wait()
				require.NotNil(b, response.Message, response.Failure)
				waits[i] = append(waits[i], response.Took)
				return response.Message
			}
			m := press(round, "play", time.Second+time.Duration(i)*50*time.Millisecond)
			game := gameOf(m)
			for board := p.board(m); board.Status() == mines.Running; { // Each has their own copy of it.
				cell := provablySafe(board)[0]
				require.NoError(b, board.Open(cell, nil))
				m = press(withButton(m, "mines:"+game+":open:"+cell.String()), "it", time.Second)
			}
			Says(b, m, "★★★")
		})
	}
	playing.Wait()
	edits := p.comesTo(round, "200 players in all").Edits
	all := slices.Concat(waits...)
	slices.Sort(all)
	b.ReportMetric(float64(len(all)), "presses")
	b.ReportMetric(all[len(all)*99/100].Seconds()*1000, "p99-ms")
	b.ReportMetric(time.Since(began).Seconds()/float64(edits), "s/edit")
}

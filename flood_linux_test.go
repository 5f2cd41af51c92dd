package main

import (
	"bytes"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"syscall"
	"testing"
	"time"

	"github.com/prometheus/procfs"
	"github.com/stretchr/testify/require"

	"github.com/parlorbot/parlor/games/mines"
	. "github.com/parlorbot/parlor/internal/playtest"
	"github.com/parlorbot/parlor/internal/standin"
)

// tangled returns the stored cells of a 30 × 24 board with 200 mines. Its open cells form a
// lattice, and none of their numbers settles anything.
func tangled(random *rand.Rand) string {
	size, cells := mines.Size{Width: 30, Height: 24}, bytes.Repeat([]byte("."), 30*24)
	onLattice := func(i int) bool { return i%2 == 1 && i/30%2 == 1 }
	for _, i := range slices.DeleteFunc(random.Perm(len(cells)), onLattice)[:200] {
		cells[i] = '*'
	}
	for i := range cells {
		around := 0
		for near := range size.Neighbours(mines.Cell{Column: i % 30, Row: i / 30}) {
			if cells[near.Row*30+near.Column] == '*' {
				around++
			}
		}
		if onLattice(i) && i%30 < 29 && i/30 < 23 && around >= 2 && around <= 4 {
			cells[i] = 'o'
		}
	}
	return string(cells)
}

// BenchmarkAFloodOfCostlyWork asks for hints on 40 tangled boards at once, and then has ten
// users send 60 searches for an enemy each. It stops the bot in the midst of a second such flood.
func BenchmarkAFloodOfCostlyWork(b *testing.B) {
	h, random := newServerOn(b, standin.Options{Schema: NoSchema}), rand.New(rand.NewPCG(1, 2))
	bot := h.start("GOMAXPROCS=4")
	player := func(n int) Player {
		id := strconv.Itoa(1000 + n)
		return Player{
			T: b, Discord: h.discord, User: standin.User{ID: id},
			Channel: standin.Channel{ID: id, Server: Lobby.Server},
		}
	}
	var boards []*standin.Message
	for n := range 40 {
		boards = append(boards, player(n).Type("/mines width:30 height:24 mines:200 open:A1"))
		var state string
		slot := "channel:" + player(n).Channel.ID
		require.NoError(b, h.db().QueryRow(`SELECT state FROM games WHERE slot = $1`, slot).Scan(&state))
		state = regexp.MustCompile(`"cells":"[^"]*"`).ReplaceAllString(state, `"cells":"`+tangled(random)+`"`)
		_, err := h.db().Exec(`UPDATE games SET state = $1 WHERE slot = $2`, state, slot)
		require.NoError(b, err)
	}
	searches := func(from int) (sent []*standin.Exchange) {
		for n := range 600 {
			sent = append(sent, player(from+n%10).Send("/race squad:human ghosts:true"))
		}
		return sent
	}
	report := func(name string, sent []*standin.Exchange) {
		var played, unanswered float64
		for _, x := range sent {
			if response := x.Wait(); response.Failure != "" {
				unanswered++
			} else if response.Message != nil && !response.Message.Private() && len(h.discord.FollowUps(x)) == 0 {
				played++
			}
		}
		b.ReportMetric(played, name+"-played")
		b.ReportMetric(unanswered, name+"-unanswered")
	}
	var hints []*standin.Exchange
	for n, board := range boards {
		hints = append(hints, player(n).Tap(board, "hint"))
	}
	report("hints", hints)
	require.Contains(b, hints[0].Wait().Message.Text(), "too tangled")
	report("searches", searches(100))
	process, err := procfs.NewProc(bot.Process.Pid)
	require.NoError(b, err)
	status, err := process.NewStatus()
	require.NoError(b, err)
	b.ReportMetric(float64(status.VmHWM>>20), "peak-MiB")

	searches(200)[0].Wait()
	stopped := time.Now()
	require.NoError(b, bot.Process.Signal(syscall.SIGTERM))
	require.NoError(b, bot.Wait())
	b.ReportMetric(time.Since(stopped).Seconds(), "s-to-stop")
}

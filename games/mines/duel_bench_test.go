package mines

import (
	"encoding/json"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

// playDuel plays the duel with a seed to its end. The players take turns to begin from one seed to the next.
// It also returns how long player 0 thought about each move.
func playDuel(tb testing.TB, seed int, players [2]Opponent) (d *Duel, thought []time.Duration) {
	random := rand.New(rand.NewPCG(uint64(seed), 1))
	d, err := NewDuel(Player(seed%2), random)
	require.NoError(tb, err)
	for !d.Over() {
		began := time.Now()
		cell, err := d.Choose(tb.Context(), players[d.Turn()], random)
		if d.Turn() == 0 {
			thought = append(thought, time.Since(began))
		}
		require.NoError(tb, err)
		require.NoError(tb, d.Open(cell))
	}
	return d, thought
}

// BenchmarkDuels reports how often the stronger level wins, and its time for a move. Run it with -benchtime 10000x.
func BenchmarkDuels(b *testing.B) {
	for _, players := range [][2]Opponent{{MediumOpponent, EasyOpponent}, {HardOpponent, MediumOpponent}} {
		b.Run(string(players[0]+"-"+players[1]), func(b *testing.B) {
			var duels, wins int
			var times []time.Duration
			for b.Loop() {
				d, thought := playDuel(b, duels, players)
				times = append(times, thought...)
				duels++
				if d.Score(0) == DuelTarget {
					wins++
				}
			}
			slices.Sort(times)
			b.ReportMetric(100*float64(wins)/float64(duels), "%won")
			b.ReportMetric(times[len(times)/2].Seconds()*1000, "p50-ms/move")
			b.ReportMetric(times[len(times)*99/100].Seconds()*1000, "p99-ms/move")
		})
	}
}

func BenchmarkLoadDuel(b *testing.B) {
	d, _ := playDuel(b, 1, [2]Opponent{EasyOpponent, EasyOpponent})
	saved, err := json.Marshal(d)
	require.NoError(b, err)
	for b.Loop() {
		require.NoError(b, json.Unmarshal(saved, new(Duel)))
	}
}

package render

import (
	"math/rand/v2"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/parlorbot/parlor/games/mines"
	"github.com/parlorbot/parlor/internal/view"
)

// wholeGame returns what each press shows to a player who follows the hints, with a frame that follows them too.
func wholeGame(b *testing.B, size mines.Size, random *rand.Rand) (shown []view.Mines) {
	game, err := mines.New(size)
	require.NoError(b, err)
	frame := view.FirstFrame(size)
	for game.Status() == mines.Running {
		cell := game.Hint(frame.At(2, 2)).Cell
		require.NoError(b, game.Open(cell, random))
		if !frame.Holds(cell) {
			frame = view.FrameOn(size, cell)
		}
		shown = append(shown, view.Mines{Board: view.BoardOf(game), Status: game.Status(), Frame: frame, Last: &cell})
	}
	return shown
}

func cpuTime(b *testing.B) time.Duration {
	var usage syscall.Rusage
	require.NoError(b, syscall.Getrusage(syscall.RUSAGE_SELF, &usage))
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

// BenchmarkBoardPictures draws whole games. None comes twice, since its rows would all be in the cache.
func BenchmarkBoardPictures(b *testing.B) {
	for name, size := range map[string]mines.Size{"large": mines.Large(), "expert": mines.Expert()} {
		random := rand.New(rand.NewPCG(1, 2))
		b.Run(name, func(b *testing.B) {
			var pictures, bytes int
			var took time.Duration
			for b.Loop() {
				shown := wholeGame(b, size, random)
				began := cpuTime(b)
				for _, m := range shown {
					bytes += len(drawBoard(m, highestPicture))
				}
				took += cpuTime(b) - began
				pictures += len(shown)
			}
			b.ReportMetric(0, "ns/op") // It would include the play.
			b.ReportMetric(took.Seconds()*1000/float64(pictures), "cpu-ms/picture")
			b.ReportMetric(float64(bytes)/float64(pictures), "bytes/picture")
		})
	}
}

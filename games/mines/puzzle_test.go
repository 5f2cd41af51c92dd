package mines

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var levels = map[string]Level{
	"easy": EasyPuzzle(), "medium": MediumPuzzle(), "hard": HardPuzzle(), "evil": EvilPuzzle(),
}

func ExampleDeal() {
	game, _, _ := Deal(HardPuzzle(), rand.New(rand.NewPCG(1, 2)))
	for game.Status() == Running {
		_ = game.Open(game.Hint(Cell{}).Cell, nil)
	}
	fmt.Println(game.Status(), game.Depth() >= HardPuzzle().Depth)
	// Output: won true
}

// provablySafe tries every layout of the cells beside numbers. It shares nothing with the solver.
func provablySafe(game *Game) (safe []Cell) {
	var edge, inland []Cell
	for cell := range game.size.Cells() {
		switch index := game.size.index(cell); {
		case game.open[index]:
		case game.around(cell, game.open) > 0:
			edge = append(edge, cell)
		default:
			inland = append(inland, cell)
		}
	}
	mine, undecided := make([]bool, game.size.area()), make([]bool, game.size.area())
	for _, cell := range edge {
		undecided[game.size.index(cell)] = true
	}
	possible := map[Cell]bool{}
	var try func(next, left int)
	try = func(next, left int) {
		if next == len(edge) {
			if left >= 0 && left <= len(inland) {
				for _, cell := range edge {
					possible[cell] = possible[cell] || mine[game.size.index(cell)]
				}
				for _, cell := range inland {
					possible[cell] = possible[cell] || left > 0
				}
			}
			return
		}
		index := game.size.index(edge[next])
		undecided[index] = false
		for laid := range 2 {
			mine[index] = laid == 1
			fits := true
			for number := range game.size.Neighbours(edge[next]) {
				lacks := game.around(number, game.mine) - game.around(number, mine)
				fits = fits &&
					(!game.open[game.size.index(number)] || lacks >= 0 && lacks <= game.around(number, undecided))
			}
			if fits {
				try(next+1, left-laid)
			}
		}
		mine[index], undecided[index] = false, true
	}
	try(0, game.size.Mines)
	return slices.DeleteFunc(append(edge, inland...), func(cell Cell) bool { return possible[cell] })
}

// stopsToWin plays a game out, and so measures its depth.
func stopsToWin(t *testing.T, game *Game) (stops int) {
	for ; game.Status() == Running; stops++ {
		safe := provablySafe(game)
		require.NotEmpty(t, safe, seen(game))
		game.reveal(safe...)
	}
	require.Equal(t, Won, game.Status())
	return stops
}

func TestPuzzlesHaveTheirDepthAndNeedNoGuess(t *testing.T) {
	for name, level := range levels {
		random, deals := seeded(), 2000/level.Size.area()
		if testing.Short() {
			deals /= 10
		}
		for range deals {
			game, first, err := Deal(level, random)
			require.NoError(t, err)
			require.Equal(t, Face(0), game.Face(first))
			require.Equal(t, level.Size.Mines, count(game.mine))
			stops := stopsToWin(t, game)
			require.Equal(t, game.Depth(), stops, name)
			require.GreaterOrEqual(t, stops, level.Depth, name)
		}
	}
}

func TestPuzzlesFavourNoCornerAndNoLayout(t *testing.T) {
	const deals = 400
	random, size := seeded(), MediumPuzzle().Size
	mined, layouts := map[Cell]float64{}, map[string]bool{}
	for range deals {
		game, _, err := Deal(MediumPuzzle(), random)
		require.NoError(t, err)
		layouts[fmt.Sprint(game.mine)] = true
		for cell := range size.Cells() {
			if game.mine[size.index(cell)] {
				mined[cell] += 1.0 / deals
			}
		}
	}
	assert.Len(t, layouts, deals)
	for cell := range size.Cells() {
		assert.InDelta(t, 0.25, mined[cell], 0.15, cell)
		assert.InDelta(t, mined[cell], mined[Cell{6 - cell.Column, cell.Row}], 0.11, cell)
		assert.InDelta(t, mined[cell], mined[Cell{cell.Row, cell.Column}], 0.11, cell)
	}
}

func TestADealOutOfReachEndsAndSaysItsDepth(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes long")
	}
	game, _, err := Deal(Level{Medium(), 99}, seeded())
	require.NoError(t, err)
	assert.InDelta(t, 20, game.Depth(), 12)
	_, _, err = Deal(Level{Size{10, 10, 70}, 1}, seeded())
	require.ErrorIs(t, err, ErrNoPuzzle)
}

func TestAutoPlaysTheObviousAndIgnoresAPlayersMarks(t *testing.T) {
	game := boardFrom(
		"..*..",
		".....",
		"*....",
		".....",
		"....*")
	game.auto = true
	require.NoError(t, game.Mark(at("A2")))
	require.NoError(t, game.Mark(at("B1")))
	game.reveal(at("C4"))
	assert.Equal(t, Won, game.Status())

	random := seeded()
	for range 50 {
		game, err := NewAuto(Large())
		require.NoError(t, err)
		require.NoError(t, game.Open(at("H8"), random))
		for _, number := range openCells(game) {
			lacks, unknown := game.reduce(number)
			require.True(t, len(unknown) == 0 || lacks > 0, "an obvious cell is left at %s", number)
		}
		saved, err := json.Marshal(game)
		require.NoError(t, err)
		restored := &Game{}
		require.NoError(t, json.Unmarshal(saved, restored))
		require.Equal(t, game, restored)
		if index := slices.Index(game.proved, true); index >= 0 && game.Status() == Running {
			require.ErrorIs(t, game.Unmark(game.size.cell(index)), ErrProved)
		}
	}
}

func TestHintsNameTheirPatterns(t *testing.T) {
	for want, rows := range map[Pattern][]string{
		OneTwoOne:    {"*....", ".*.*.", "ooooo", "ooooo"},
		OneTwoTwoOne: {"*.......", "*..**..*", "oooooooo", "oooooooo"},
		OneOne:       {"*....", ".*..*", "ooooo", "ooooo"},
		MineCount:    {"..*oo", "..*oo", "***oo", "ooooo"},
		"":           {"*.ooo", "ooooo", "ooooo", "ooooo"},
	} {
		game := boardFrom(rows...)
		assert.Equal(t, want, game.Hint(at("C2")).Pattern, "%v: %+v", seen(game), game.Hint(at("C2")))
	}
}

func BenchmarkDeal(b *testing.B) {
	for name, level := range levels {
		b.Run(name, func(b *testing.B) {
			random, times, shallow := seeded(), []time.Duration{}, 0.0
			for b.Loop() {
				began := time.Now()
				game, _, err := Deal(level, random)
				times = append(times, time.Since(began))
				require.NoError(b, err)
				if game.Depth() < level.Depth {
					shallow++
				}
			}
			reportPercentiles(b, times)
			b.ReportMetric(shallow, "too-shallow")
		})
	}
}

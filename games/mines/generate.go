package mines

import (
	"math/rand/v2"
	"slices"

	"github.com/parlorbot/parlor/games/mines/internal/solver"
)

const (
	fewestPresetClicks = 5
	// maxDraws bounds the time, far beyond what the hardest guess-free size needs.
	maxDraws = 3000
)

// generate lays the mines anywhere but on first and its neighbours. It draws
// whole layouts until one will do, so all that will do are equally likely.
func generate(size Size, first Cell, random *rand.Rand) (mine []bool, guessFree bool) {
	free := make([]int, 0, size.area())
	for cell := range size.Cells() {
		if !cell.near(first) {
			free = append(free, size.index(cell))
		}
	}
	game, prover := blank(size), solver.NewProver(size.Width, size.Height)
	preset := slices.Contains([]Size{Small(), Medium(), Large(), Expert()}, size)
	for range maxDraws {
		clear(game.mine)
		for i := range size.Mines {
			drawn := i + random.IntN(len(free)-i)
			free[i], free[drawn] = free[drawn], free[i]
			game.mine[free[i]] = true
		}
		if !size.guessFree() {
			break
		}
		if prover.Solves(free[:size.Mines], size.index(first)) &&
			(!preset || game.fewestClicks() >= fewestPresetClicks) {
			return game.mine, true
		}
	}
	return game.mine, false
}

// FewestClicks returns the board's 3BV, the openings that clear it without chords.
// It is 0 until the game is over, because it says something about the mines.
func (g *Game) FewestClicks() int {
	if g.status == Running || g.opened == 0 {
		return 0
	}
	return g.fewestClicks()
}

func (g *Game) fewestClicks() (clicks int) {
	replay := blank(g.size)
	replay.mine = g.mine
	for index, mine := range g.mine {
		if cell := g.size.cell(index); !mine && !replay.open[index] && g.around(cell, g.mine) == 0 {
			replay.flood(cell)
			clicks++
		}
	}
	return clicks + g.size.area() - g.size.Mines - replay.opened
}

package duel

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func over(p Position) bool { return p.Found[p.Turn].Len() == Target }

// positions returns those that come about in so many duels of Easy against itself.
func positions(duels int) (all []Position) {
	random := rand.New(rand.NewPCG(1, 2))
	for range duels {
		mines := subset(everyCell, Mines, random.IntN(binomial[Area][Mines]))
		for p := (Position{}); !over(p); p = p.After(Easy(p, random), mines) {
			all = append(all, p)
		}
	}
	return all
}

// fitting tries every way to lay the mines not yet found, and returns those that fit the numbers.
func fitting(p Position) (fit []Set) {
	var lay func(layout, free Set)
	lay = func(layout, free Set) {
		if (layout | p.found()).Len() < Mines {
			for cell := range free.All() {
				free &^= Only(cell)
				lay(layout|Only(cell), free)
			}
			return
		}
		for cell := range p.Open.All() {
			if (layout | p.found()).Around(cell) != int(p.Numbers[cell]) {
				return
			}
		}
		fit = append(fit, layout)
	}
	lay(0, p.Hidden())
	slices.Sort(fit)
	return fit
}

func TestOddsAndSamplesAgreeWithBruteForce(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, p := range positions(4) {
		fit := fitting(p)
		want := Odds{total: len(fit)}
		for _, layout := range fit {
			for cell := range layout.All() {
				want.mine[cell]++
			}
		}
		require.Equal(t, want, p.Odds())

		sample := p.layouts().sample(sampleSize, random)
		slices.Sort(sample)
		require.Len(t, slices.Compact(sample), min(len(fit), sampleSize))
		for _, layout := range sample {
			_, fits := slices.BinarySearch(fit, layout)
			require.True(t, fits)
		}
	}
}

// An oracle works out, move by move, a player's chance to win with the best play against Medium.
type oracle struct {
	player int
	known  map[Position]float64
}

func (o oracle) afterOpening(p Position, cell int) (chance float64) {
	layouts := fitting(p)
	for _, layout := range layouts {
		chance += o.at(p.After(cell, layout|p.found())) / float64(len(layouts))
	}
	return chance
}

func (o oracle) at(p Position) float64 {
	chance, ok := o.known[p]
	switch {
	case ok:
	case over(p):
		if p.Turn == o.player {
			chance = 1
		}
	case p.Turn == o.player:
		for cell := range p.Hidden().All() {
			chance = max(chance, o.afterOpening(p, cell))
		}
	default:
		odds := p.Odds()
		replies := odds.Likeliest(p.Hidden())
		for cell := range replies.All() {
			chance += o.afterOpening(p, cell) / float64(replies.Len())
		}
	}
	o.known[p] = chance
	return chance
}

func TestHardSeesWhatAMissWouldGiveAway(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	var hardLoses, mediumLoses float64
	for _, p := range positions(1500) {
		odds := p.Odds()
		if p.Hidden().Len() > 9 || odds.Sure() != 0 {
			continue
		}
		o := oracle{p.Turn, map[Position]float64{}}
		hardLoses += o.at(p) - o.afterOpening(p, Hard(t.Context(), p, random))
		mediumLoses += o.at(p) - o.afterOpening(p, Medium(p, random))
	}
	assert.Greater(t, mediumLoses, 1.0, "these endings must hold traps")
	// Hard tries only some of the later moves, so it is not perfect.
	assert.Less(t, hardLoses, mediumLoses/5)
}

func TestHardTakesASureMine(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, p := range positions(30) {
		odds := p.Odds()
		if odds.Sure() != 0 {
			assert.True(t, odds.Sure().Has(Hard(t.Context(), p, random)))
		}
	}
}

func TestTheSearchExpectsTheFacesThatPlayShows(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, p := range positions(10) {
		s, cell := search{found: p.found()}, p.Hidden().any(random)
		for face, layouts := range s.split(p.layouts().sample(50, random), cell) {
			for _, layout := range layouts {
				next := p.After(cell, layout|p.found())
				shown := mineFace
				if next.Open.Has(cell) {
					shown = int(next.Numbers[cell])
				}
				require.Equal(t, shown, face)
			}
		}
	}
}

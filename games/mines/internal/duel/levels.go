package duel

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"
)

// Easy returns a mine that one number proves, or else any cell that no one number proves safe.
func Easy(p Position, random *rand.Rand) int {
	var mines, safe Set
	for _, c := range p.clues() {
		switch c.mines {
		case c.cells.Len():
			mines |= c.cells
		case 0:
			safe |= c.cells
		}
	}
	return cmp.Or(mines, p.Hidden()&^safe).any(random)
}

// Medium returns one of the likeliest mines.
func Medium(p Position, random *rand.Rand) int {
	odds := p.Odds()
	return odds.Likeliest(p.Hidden()).any(random)
}

// The settings of Hard, chosen by trial against Medium.
const (
	sampleSize    = 2000    // layouts to look at, where more fit the position
	sampleHorizon = 30      // fewer layouts of a sample than this say too little about the odds to plan with
	effort        = 500_000 // for one move: some milliseconds
	deepening     = 8       // each pass divides the horizon by this
	shortlist     = 4       // cells that stay in the running to the end
)

// Hard returns the cell with the best chance to win the duel, as far as it can see with a fixed effort.
// It makes passes that look ever further at ever fewer cells. When the effort is spent or ctx ends,
// it returns the best so far, which begins as Medium's.
func Hard(ctx context.Context, p Position, random *rand.Rand) int {
	best := Medium(p, random)
	odds := p.Odds()
	if odds.Sure() != 0 {
		return best
	}
	start := node{
		layouts:   p.layouts().sample(sampleSize, random),
		hidden:    p.Hidden(),
		need:      Target - p.Found[p.Turn].Len(),
		otherNeed: Target - p.Found[1-p.Turn].Len(),
	}
	lastHorizon := 1
	if len(start.layouts) < odds.total {
		lastHorizon = sampleHorizon
	}
	// The best cell so far always comes first, so that a pass which is cut short has compared the others with it.
	cells := append([]int{best}, slices.Collect((p.Hidden() &^ Only(best)).All())...)
	s := search{stop: ctx.Done(), effort: effort, found: p.found()}
	for s.horizon = len(start.layouts); s.horizon >= lastHorizon; s.horizon = nextHorizon(s.horizon) {
		var wins [Area]float64
		for _, cell := range cells {
			wins[cell] = s.open(start, Only(cell))
			if s.spent() {
				return best
			}
			if wins[cell] > wins[best] {
				best = cell
			}
		}
		slices.SortStableFunc(cells, func(a, b int) int { return cmp.Compare(wins[b], wins[a]) })
		cells = cells[:min(len(cells), max(len(cells)/2, shortlist))]
	}
	return best
}

// nextHorizon rounds up, so that the last pass of an ending has a horizon of 1 and estimates nothing.
func nextHorizon(horizon int) int { return min(horizon-1, (horizon+deepening-1)/deepening) }

package mines

import (
	"math/bits"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/parlorbot/parlor/games/stars"
)

// A belief is every layout of a small board that someone holds possible, with a bit for each hidden cell.
// It shares nothing with the solver.
type belief struct {
	game    *Game
	hidden  []Cell
	layouts []uint
}

func anyLayout(game *Game) belief {
	b := belief{game: game, hidden: slices.DeleteFunc(slices.Collect(game.size.Cells()), game.IsOpen)}
	for layout := range uint(1) << len(b.hidden) {
		b.layouts = append(b.layouts, layout)
	}
	return b
}

func (b belief) mask(cells []Cell) (mask uint) {
	for bit, cell := range b.hidden {
		if slices.Contains(cells, cell) {
			mask |= 1 << bit
		}
	}
	return mask
}

// with keeps the layouts that have so many mines among some cells.
func (b belief) with(mines int, among ...Cell) belief {
	mask, all := b.mask(among), b.layouts
	b.layouts = nil
	for _, layout := range all {
		if bits.OnesCount(layout&mask) == mines {
			b.layouts = append(b.layouts, layout)
		}
	}
	return b
}

func (b belief) reading(numbers []Cell) belief {
	for _, number := range numbers {
		b = b.with(int(b.game.Face(number)), slices.Collect(b.game.size.Neighbours(number))...)
	}
	return b
}

func (b belief) counting() belief { return b.with(b.game.size.Mines, b.hidden...) }

func (b belief) risk(cell Cell) float64 {
	return float64(len(b.with(1, cell).layouts)) / float64(len(b.layouts))
}

// follow asserts that each step's claim follows from what the proof has named so far.
func (b belief) follow(t *testing.T, proof []Step, known []Cell) belief {
	for _, step := range proof {
		b = b.reading(step.Numbers)
		switch step.Rule {
		case Known:
			require.Subset(t, known, step.Mines)
			b = b.with(1, step.Mines...)
		case Full:
			require.Len(t, step.Mines, int(b.game.Face(step.Numbers[0])))
		case Overflow:
			for more := step.Amount + 1; more <= len(step.Among); more++ {
				require.Empty(t, b.with(more, step.Among...).layouts)
			}
		case AtLeast:
			for fewer := range step.Amount {
				require.Empty(t, b.with(fewer, step.Among...).layouts)
			}
		case Exhausted:
			b = b.with(step.Amount, b.hidden...)
			elsewhere := slices.DeleteFunc(slices.Clone(b.hidden), func(cell Cell) bool {
				return slices.ContainsFunc(step.Numbers, cell.near)
			})
			require.Len(t, b.with(0, elsewhere...).layouts, len(b.layouts))
		case Counted, NeededByCount:
			b = b.with(step.Amount, b.hidden...)
		}
		require.NotEmpty(t, b.layouts)
		require.Len(t, b.with(len(step.Mines), step.Mines...).layouts, len(b.layouts), "%v %v", seen(b.game), proof)
	}
	return b
}

func TestVerdictsAndHintsAfterMistakesAgreeWithBruteForce(t *testing.T) {
	random, rules, endings := seeded(), map[Rule]int{}, map[Rule]int{}
	for range 1000 {
		game := scattered(Size{4, 4, 3 + random.IntN(4)}, 4+random.IntN(4), random)
		game.auto = random.IntN(2) == 0
		game.reveal()
		for tally := (stars.Tally{}); game.Status() == Running; {
			before := *game
			before.open = slices.Clone(game.open)
			nothing, known := anyLayout(&before), game.Mistakes()
			all := nothing.reading(openCells(game)).counting().with(len(known), known...)

			hint := game.Hint(Cell{})
			for _, cell := range all.hidden {
				require.LessOrEqual(t, hint.Risk, all.risk(cell)+1e-12)
			}
			require.InDelta(t, all.risk(hint.Cell), hint.Risk, 1e-12)
			require.Equal(t, hint.Risk == 0, nothing.follow(t, hint.Proof, known).risk(hint.Cell) == 0)

			cell := carelessMove(game, random)
			verdict := try(t, game, cell.String(), &tally)
			require.InDelta(t, all.risk(cell), verdict.Risk, 1e-12)
			require.Equal(t, all.risk(cell) == 1, len(verdict.Proof) > 0)
			nothing.follow(t, verdict.Proof, known)
			for _, step := range slices.Concat(hint.Proof, verdict.Proof) {
				rules[step.Rule]++
			}
			if len(verdict.Proof) > 0 {
				last := verdict.Proof[len(verdict.Proof)-1]
				require.Contains(t, last.Mines, cell)
				endings[last.Rule]++
			}
		}
	}
	assert.Len(t, rules, 10, "every rule was met: %v", rules)
	assert.Len(t, endings, 4, "every end of a mistake's proof was met: %v", endings)
}

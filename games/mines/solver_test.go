package mines

import (
	"encoding/json"
	"math/bits"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/parlorbot/parlor/games/mines/internal/solver"
)

var presets = []struct {
	name string
	Size
}{{"small", Small()}, {"medium", Medium()}, {"large", Large()}, {"expert", Expert()}}

// scattered lays mines at random and opens some safe cells, as a lucky player might.
func scattered(size Size, openings int, random *rand.Rand) *Game {
	game, order := blank(size), random.Perm(size.area())
	for _, index := range order[:size.Mines] {
		game.mine[index] = true
	}
	for _, index := range order[size.Mines:][:openings] {
		game.reveal(size.cell(index))
	}
	return game
}

// bruteForce lists every layout of the hidden cells that fits the given numbers and,
// if counted, the count of mines. It returns how often each cell is a mine.
func bruteForce(game *Game, numbers []Cell, counted bool) []float64 {
	var hidden []int
	for cell := range game.size.Cells() {
		beside := slices.ContainsFunc(numbers, func(n Cell) bool { return n.near(cell) })
		if index := game.size.index(cell); !game.open[index] && (counted || beside) {
			hidden = append(hidden, index)
		}
	}
	masks, wanted := make([]uint, len(numbers)), make([]int, len(numbers))
	for i, number := range numbers {
		wanted[i] = game.around(number, game.mine)
		for bit, index := range hidden {
			if game.size.cell(index).near(number) {
				masks[i] |= 1 << bit
			}
		}
	}
	odds, layouts := slices.Repeat([]float64{0.5}, game.size.area()), 0.0
	times := make([]float64, len(hidden))
	for layout := range uint(1) << len(hidden) {
		fits := !counted || bits.OnesCount(layout) == game.size.Mines
		for i := 0; fits && i < len(masks); i++ {
			fits = bits.OnesCount(layout&masks[i]) == wanted[i]
		}
		if fits {
			layouts++
			for bit := range hidden {
				times[bit] += float64(layout >> bit & 1)
			}
		}
	}
	for bit, index := range hidden {
		odds[index] = times[bit] / layouts
	}
	return odds
}

func openCells(game *Game) []Cell {
	isHidden := func(c Cell) bool { return !game.open[game.size.index(c)] }
	return slices.DeleteFunc(slices.Collect(game.size.Cells()), isHidden)
}

func TestOddsAndHintsAgreeWithBruteForce(t *testing.T) {
	random, rules := seeded(), map[Rule]int{}
	for range 1500 {
		game := scattered(Size{4 + random.IntN(2), 4, 2 + random.IntN(5)}, 4+random.IntN(5), random)
		if game.Status() == Won {
			continue
		}
		want, least := bruteForce(game, openCells(game), true), 1.0
		odds, ok := game.position().Odds()
		require.True(t, ok)
		for index, open := range game.open {
			if !open {
				require.InDelta(t, want[index], odds[index], 1e-12)
				require.Equal(t, want[index] == 0, odds[index] == 0)
				least = min(least, want[index])
			}
		}
		hint := game.Hint(Cell{})
		require.InDelta(t, least, hint.Risk, 1e-12, "the least risky cell")
		require.InDelta(t, least, want[game.size.index(hint.Cell)], 1e-12)
		require.Equal(t, least == 0, len(hint.Proof) > 0)
		checkProof(t, game, hint)
		for _, step := range hint.Proof {
			rules[step.Rule]++
		}
	}
	assert.Len(t, rules, 7, "every rule was met: %v", rules)
}

// checkProof asserts that the numbers named up to each step prove what it claims.
func checkProof(t *testing.T, game *Game, hint Hint) {
	var named []Cell
	for i, step := range hint.Proof {
		named = append(named, step.Numbers...)
		require.Subset(t, openCells(game), step.Numbers)
		odds := oddsFrom(t, game, named, step.Rule == Counted || step.Rule == Exhausted)
		for _, mine := range step.Mines {
			require.InDelta(t, 1, odds[game.size.index(mine)], 1e-12, "%v %v", seen(game), hint)
		}
		if i == len(hint.Proof)-1 {
			require.Zero(t, odds[game.size.index(hint.Cell)], "%v %v", seen(game), hint)
		}
	}
}

func oddsFrom(t *testing.T, game *Game, numbers []Cell, counted bool) []float64 {
	if game.size.area() <= 20 || !counted && len(numbers) <= 5 {
		return bruteForce(game, numbers, counted)
	}
	return backtrack(t, game, numbers, counted)
}

// backtrack is bruteForce for proofs with many numbers. It only tells 0 and 1 from what is between.
func backtrack(t *testing.T, game *Game, numbers []Cell, counted bool) []float64 {
	var cells []Cell
	for _, number := range numbers {
		for near := range game.size.Neighbours(number) {
			if !game.open[game.size.index(near)] && !slices.Contains(cells, near) {
				cells = append(cells, near)
			}
		}
	}
	size, rest := game.size, game.size.area()-game.opened-len(cells)
	trial, undecided := make([]bool, size.area()), make([]bool, size.area())
	for _, cell := range cells {
		undecided[size.index(cell)] = true
	}
	canBe := [2][]bool{make([]bool, size.area()), make([]bool, size.area())}
	var place func(next, used int)
	place = func(next, used int) {
		for _, number := range numbers {
			lacks := game.around(number, game.mine) - game.around(number, trial)
			if lacks < 0 || lacks > game.around(number, undecided) {
				return
			}
		}
		if spare := size.Mines - used; next == len(cells) && (!counted || spare >= 0 && spare <= rest) {
			for index, mine := range trial {
				elsewhere := !slices.Contains(cells, size.cell(index))
				canBe[0][index] = canBe[0][index] || !mine
				canBe[1][index] = canBe[1][index] || mine || elsewhere && (!counted || spare > 0)
			}
		} else if next < len(cells) {
			index := size.index(cells[next])
			undecided[index], trial[index] = false, true
			place(next+1, used+1)
			trial[index] = false
			place(next+1, used)
			undecided[index] = true
		}
	}
	place(0, 0)
	odds := make([]float64, size.area())
	for index := range odds {
		require.True(t, canBe[0][index] || canBe[1][index])
		possible := [2]bool{canBe[0][index], canBe[1][index]}
		odds[index] = map[[2]bool]float64{{true, true}: 0.5, {false, true}: 1}[possible]
	}
	return odds
}

func TestKnownProbabilities(t *testing.T) {
	file, err := os.ReadFile("testdata/probabilities.jsonl")
	require.NoError(t, err)
	positions := 0
	for line := range strings.Lines(string(file)) {
		var known struct {
			Width, Height, Mines int
			View                 []string
			Probabilities        [][]float64
		}
		require.NoError(t, json.Unmarshal([]byte(line), &known))
		position := solver.Position{Width: known.Width, Height: known.Height, Mines: known.Mines}
		for _, face := range strings.Join(known.View, "") {
			position.Numbers = append(position.Numbers, int8(strings.IndexRune("012345678", face)))
		}
		odds, ok := position.Odds()
		require.True(t, ok)
		assert.InDeltaSlice(t, slices.Concat(known.Probabilities...), odds, 1e-9)
		positions++
	}
	assert.Equal(t, 60, positions)
}

func TestFollowingHintsWinsEveryGuessFreeBoard(t *testing.T) {
	random := seeded()
	for size, games := range map[Size]int{
		Small(): 100, Medium(): 15, Large(): 3, Expert(): 1, {30, 5, 33}: 3, {5, 24, 26}: 3, {6, 6, 1}: 3,
	} {
		for range games {
			game, _ := New(size)
			last := size.cell(random.IntN(size.area()))
			for game.Status() == Running {
				hint := game.Hint(last)
				require.Zero(t, hint.Risk)
				checkProof(t, game, hint)
				last = hint.Cell
				require.NoError(t, game.Open(last, random))
			}
			require.Equal(t, Won, game.Status())
			require.False(t, game.MayNeedLuck())
			if size.Mines > 1 {
				require.GreaterOrEqual(t, game.FewestClicks(), 5)
			}
		}
	}
}

// Late in an expert game, hundreds of solved numbers surround the few open questions.
func TestTheSolverNeverGivesUpOnALateExpertBoard(t *testing.T) {
	random := seeded()
	for range 200 {
		game := scattered(Expert(), 370, random)
		_, ok := game.Risk(Cell{})
		require.True(t, ok, seen(game))
	}
}

// An incomplete prover would bias the boards towards easy ones, and an unsound one would deal guesses.
func TestTheProverAcceptsExactlyTheBoardsThatHintsWin(t *testing.T) {
	random, size, accepted := seeded(), Size{7, 6, 9}, 0
	prover := solver.NewProver(size.Width, size.Height)
	for range 600 {
		order := random.Perm(size.area())
		game := blank(size)
		for _, index := range order[1:][:size.Mines] {
			game.mine[index] = true
		}
		first := Hint{Cell: size.cell(order[0])}
		for hint := first; game.Status() == Running && hint.Risk == 0; hint = game.Hint(Cell{}) {
			game.reveal(hint.Cell)
		}
		require.Equal(t, game.Status() == Won, prover.Solves(order[1:][:size.Mines], order[0]))
		if game.Status() == Won {
			accepted++
		}
	}
	assert.Greater(t, accepted, 30)
}

func TestAHintPicksTheSimplestDeductionAndIgnoresMarks(t *testing.T) {
	game := boardFrom(
		"*.*....*.",
		"ooooo.ooo",
		"ooooo*ooo")
	require.NoError(t, game.Mark(at("D1")))
	game.open[game.size.index(at("F2"))] = true
	hint := game.Hint(at("A1"))
	assert.Equal(t, at("D1"), hint.Cell, "B1 is nearer, but takes two numbers at once")
	require.Len(t, hint.Proof, 2)
	assert.Equal(t, []Rule{Full, Satisfied}, []Rule{hint.Proof[0].Rule, hint.Proof[1].Rule})
	assert.Equal(t, []Cell{at("F3")}, hint.Proof[0].Mines)
}

func TestTheSolverSaysWhenItGivesUp(t *testing.T) {
	size, random := Size{30, 24, 250}, seeded()
	game := blank(size)
	for cell := range size.Cells() {
		lattice := cell.Column%2 == 1 && cell.Row%2 == 1 && cell.Column < 29 && cell.Row < 23
		game.open[size.index(cell)] = lattice
		game.mine[size.index(cell)] = !lattice && (cell.Column+cell.Row)%2 == 1 && random.IntN(8) > 0
	}
	game.size.Mines, game.opened = count(game.mine), count(game.open)
	_, ok := game.Risk(Cell{})
	assert.False(t, ok)
	hint := game.Hint(Cell{})
	assert.True(t, hint.GaveUp)
	assert.Equal(t, Hidden, game.Face(hint.Cell))
}

func TestOnlyDenseBoardsNeedLuck(t *testing.T) {
	for size, luck := range map[Size]bool{
		{10, 10, 22}: false, {10, 10, 23}: true, {30, 24, 158}: false, {30, 24, 711}: true, {5, 5, 16}: true,
	} {
		game, _ := New(size)
		assert.Equal(t, luck, game.MayNeedLuck())
		require.NoError(t, game.Open(Cell{}, seeded()))
		assert.Equal(t, luck, game.MayNeedLuck())
	}
}

func TestFewestClicks(t *testing.T) {
	game := boardFrom(
		"o.*..",
		"..*..",
		"..**.",
		"..*..")
	assert.Zero(t, game.FewestClicks())
	game.GiveUp()
	assert.Equal(t, 5, game.FewestClicks(), "two floods and three lone numbers")
}

func reportPercentiles(b *testing.B, times []time.Duration) {
	slices.Sort(times)
	b.ReportMetric(times[len(times)/2].Seconds()*1000, "median-ms")
	b.ReportMetric(times[len(times)*99/100].Seconds()*1000, "p99-ms")
	b.ReportMetric(times[len(times)-1].Seconds()*1000, "max-ms")
}

func BenchmarkGenerate(b *testing.B) {
	run := func(name string, size Size, cells int) {
		b.Run(name, func(b *testing.B) {
			random, times := seeded(), []time.Duration{}
			for b.Loop() {
				began := time.Now()
				_, guessFree := generate(size, size.cell(random.IntN(cells)), random)
				times = append(times, time.Since(began))
				require.True(b, guessFree)
			}
			reportPercentiles(b, times)
		})
	}
	for _, preset := range presets {
		run(preset.name, preset.Size, preset.area())
	}
	run("hardest-custom", Size{30, 24, 158}, 1)
}

// BenchmarkHint times every hint of expert games that follow them.
func BenchmarkHint(b *testing.B) {
	random, times := seeded(), []time.Duration{}
	game, last := &Game{}, Cell{}
	for b.Loop() {
		if game.Status() != Running {
			game = blank(Expert())
			game.mine, _ = generate(game.size, last, random)
		}
		game.reveal(last)
		began := time.Now()
		last = game.Hint(last).Cell
		times = append(times, time.Since(began))
	}
	reportPercentiles(b, times)
}

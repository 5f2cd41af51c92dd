package mines

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/parlorbot/parlor/games/stars"
)

func ExampleGame_Try() {
	game, _, _ := Deal(EasyPuzzle(), rand.New(rand.NewPCG(1, 2)))
	var tally stars.Tally
	for game.Status() == Running {
		_, _ = game.Try(game.Hint(Cell{}).Cell, &tally)
	}
	fmt.Println(game.Status(), "with", tally.Left(), "stars")
	// Output: won with 3 stars
}

// wall is an auto board on which a 1-2-1 proves B3 and D3, and nothing is known of the rows above.
func wall() *Game {
	game := boardFrom(
		"*.*.*",
		".*...",
		".*.*.",
		"ooooo",
		"ooooo")
	game.auto = true
	return game
}

func try(t *testing.T, game *Game, name string, tally *stars.Tally) Verdict {
	t.Helper()
	verdict, err := game.Try(at(name), tally)
	require.NoError(t, err)
	return verdict
}

func reloaded(t *testing.T, game *Game) *Game {
	t.Helper()
	saved, err := json.Marshal(game)
	require.NoError(t, err)
	restored := &Game{}
	require.NoError(t, json.Unmarshal(saved, restored))
	require.Equal(t, game, restored)
	return restored
}

func TestAMistakeTakesAStarAndItsMineIsKnownFromThenOn(t *testing.T) {
	game, tally := wall(), stars.Tally{}
	proof := []Step{{
		Rule: Overflow, Numbers: []Cell{at("D4"), at("C4")},
		Mines: []Cell{at("B3")}, Among: []Cell{at("C3"), at("D3")}, Amount: 1,
	}}
	assert.Equal(t, Verdict{Cell: at("B3"), Mistake: true, Proof: proof, Risk: 1}, try(t, game, "B3", &tally))
	assert.Equal(t, []string{"?????", "???32", "2!3!1", "11211", "00000"}, seen(game), "auto play goes on from it")

	game = reloaded(t, game)
	require.ErrorIs(t, game.Unmark(at("B3")), ErrProved)
	_, err := game.Try(at("B3"), &tally)
	require.ErrorIs(t, err, ErrProved)
	assert.Equal(t, stars.Tally{Lost: 1, Mistakes: 1}, tally)
	assert.Equal(t, []Cell{at("B3")}, game.Mistakes())
	assert.Equal(t, Running, game.Status())
}

func TestALuckyGuessCostsWhatAHintDoesAndAProvedCellNothing(t *testing.T) {
	game, tally := wall(), stars.Tally{}
	for _, name := range []string{"B1", "D1", "E2"} {
		assert.True(t, try(t, game, name, &tally).Lucky(), name)
	}
	assert.False(t, try(t, game, "C3", &tally).Lucky())
	assert.Equal(t, stars.Tally{Lost: 2, Hints: 3}, tally)
}

func TestTheLastStarLosesTheGameInThePositionBeforeIt(t *testing.T) {
	game, tally := wall(), stars.Tally{Lost: 1, Hints: 1}
	assert.Equal(t, Verdict{Cell: at("A1"), Mistake: true, Risk: 0.4}, try(t, game, "A1", &tally))
	opened := game.Opened()
	verdict := try(t, game, "B2", &tally)
	game = reloaded(t, game)
	fatal, lost := game.Fatal()
	assert.True(t, lost)
	assert.Equal(t, at("B2"), fatal)
	assert.Equal(t, []Cell{at("A1"), at("B2")}, game.Mistakes())
	assert.Equal(t, opened, game.Opened())
	risk, _ := game.Risk(fatal)
	assert.InDeltaSlice(t, []float64{3.0 / 9, 3.0 / 9}, []float64{verdict.Risk, risk}, 1e-12)
	_, err := game.Try(at("C3"), &tally)
	require.ErrorIs(t, err, ErrOver)
}

func TestWhatIsNoMoveCostsNothing(t *testing.T) {
	game, tally := wall(), stars.Tally{}
	require.NoError(t, game.Mark(at("A1")))
	for name, want := range map[string]error{"A1": ErrMarked, "F1": ErrOffBoard, "A5": nil} {
		_, err := game.Try(at(name), &tally)
		require.ErrorIs(t, err, want, name)
	}
	_, err := game.TryChord(at("F1"), &tally)
	require.ErrorIs(t, err, ErrOffBoard)
	verdicts, err := game.TryChord(at("C4"), &tally)
	require.NoError(t, err)
	assert.Empty(t, verdicts, "too few marks")
	_, err = blank(Small()).Try(at("A1"), &tally)
	require.ErrorIs(t, err, ErrNotBegun)
	assert.Zero(t, tally)
}

func TestAChordInAPuzzleStopsAtItsFirstMistake(t *testing.T) {
	game, tally := boardFrom("*.*.*", ".*...", ".*.*.", "ooooo", "ooooo"), stars.Tally{}
	try(t, game, "C3", &tally)
	for _, name := range []string{"C2", "B3", "D3"} {
		require.NoError(t, game.Mark(at(name)))
	}
	verdicts, err := game.TryChord(at("C3"), &tally)
	require.NoError(t, err)
	require.Len(t, verdicts, 1)
	assert.Equal(t, []Cell{at("B2")}, game.Mistakes())
	assert.Equal(t, Hidden, game.Face(at("D2")))
	assert.Equal(t, stars.Tally{Lost: 1, Mistakes: 1}, tally)
}

func TestAChordInAPuzzleLeavesOutWhatItHasSetOff(t *testing.T) {
	game, tally := wall(), stars.Tally{}
	require.NoError(t, game.Mark(at("B3")))
	verdicts, err := game.TryChord(at("B4"), &tally)
	require.NoError(t, err)
	assert.Equal(t, []Verdict{{Cell: at("A3")}}, verdicts)
	assert.True(t, game.IsOpen(at("C3")))
	assert.Zero(t, tally)
}

// hiddenCells returns the mines, or the safe cells, that can still be tried.
func hiddenCells(game *Game, mine bool) []Cell {
	return slices.DeleteFunc(slices.Collect(game.size.Cells()), func(cell Cell) bool {
		return game.Face(cell) != Hidden || game.mine[game.size.index(cell)] != mine
	})
}

// carelessMove follows a hint half of the time, and else picks a mine or a safe cell at random.
func carelessMove(game *Game, random *rand.Rand) Cell {
	cells := hiddenCells(game, random.IntN(3) > 0)
	if len(cells) == 0 || random.IntN(2) == 0 {
		return game.Hint(Cell{}).Cell
	}
	return cells[random.IntN(len(cells))]
}

func TestHintsAloneSolveAPuzzleAfterMistakes(t *testing.T) {
	for name, level := range levels {
		random := seeded()
		for range 1000 / level.Size.area() {
			game, _, err := Deal(level, random)
			require.NoError(t, err)
			var tally stars.Tally
			for game.Status() == Running && tally.Left() > 1 {
				try(t, game, carelessMove(game, random).String(), &tally)
			}
			for game.Status() == Running {
				game = reloaded(t, game)
				cell := game.Hint(Cell{}).Cell
				require.Equal(t, Verdict{Cell: cell}, try(t, game, cell.String(), &tally), name)
			}
			require.Equal(t, Won, game.Status(), name)
		}
	}
}

func TestARestartReplaysAGameWithMistakes(t *testing.T) {
	random, ends := seeded(), map[Status]bool{}
	for range 40 {
		game, first, err := Deal(MediumPuzzle(), random)
		require.NoError(t, err)
		var tally, again stars.Tally
		var verdicts []Verdict
		for game.Status() == Running {
			verdicts = append(verdicts, try(t, game, carelessMove(game, random).String(), &tally))
		}
		replay, err := game.Restart(first)
		require.NoError(t, err)
		for _, verdict := range verdicts {
			require.Equal(t, verdict, try(t, replay, verdict.Cell.String(), &again))
		}
		require.Equal(t, game, replay)
		ends[game.Status()] = true
	}
	assert.Len(t, ends, 2, "some were won and some lost")
}

func TestAnImpossibleMistakeIsNotLoaded(t *testing.T) {
	const saved = `{"width":5,"height":5,"mines":2,"cells":"#*o......................","status":"running"%s}`
	for mistakes, possible := range map[string]bool{
		``: true, `,"mistakes":["A1"]`: true,
		`,"mistakes":["Z9"]`: false, `,"mistakes":["B1"]`: false, `,"mistakes":["C1"]`: false,
		`,"mistakes":["D1"]`: false, `,"mistakes":["A1","A1"]`: false,
	} {
		err := json.Unmarshal(fmt.Appendf(nil, saved, mistakes), &Game{})
		assert.Equal(t, possible, err == nil, mistakes)
	}
}

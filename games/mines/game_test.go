package mines

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/parlorbot/parlor/games/stars"
)

func seeded() *rand.Rand { return rand.New(rand.NewPCG(1, 2)) }

// boardFrom draws a game in play: * is a mine, and o the cell that was opened first.
func boardFrom(rows ...string) *Game {
	cells := strings.Join(rows, "")
	game := blank(Size{len(rows[0]), len(rows), strings.Count(cells, "*")})
	for i, letter := range cells {
		game.mine[i] = letter == '*'
	}
	for i, letter := range cells {
		if letter == 'o' {
			game.reveal(game.size.cell(i))
		}
	}
	return game
}

func at(name string) Cell {
	cell, err := ParseCell(name)
	if err != nil {
		panic(err)
	}
	return cell
}

func seen(game *Game) []string {
	rows := make([]string, game.size.Height)
	for cell := range game.size.Cells() {
		letter, ok := map[Face]string{Hidden: "?", Marked: "!", Mine: "*"}[game.Face(cell)]
		if !ok {
			letter = strconv.Itoa(int(game.Face(cell)))
		}
		rows[cell.Row] += letter
	}
	return rows
}

func Example() {
	game, _ := New(Small())
	centre, _ := ParseCell("C3")
	_ = game.Open(centre, rand.New(rand.NewPCG(1, 2)))
	fmt.Println(centre, "shows", game.Face(centre), "and the game is", game.Status())
	// Output: C3 shows 0 and the game is running
}

func TestCellNames(t *testing.T) {
	for name, cell := range map[string]Cell{
		"A1": {0, 0}, "C7": {2, 6}, "Z24": {25, 23}, "AA1": {26, 0}, "AD16": {29, 15},
	} {
		assert.Equal(t, name, cell.String())
		assert.Equal(t, cell, at(name))
	}
	for _, name := range []string{"c7", "7c", " C07 ", "Ｃ７"} {
		assert.Equal(t, Cell{2, 6}, at(name))
	}
	for _, name := range []string{"", "C", "7", "C0", "C-1", "C7C", "Ä1", "C99999999999999999999"} {
		_, err := ParseCell(name)
		require.ErrorIs(t, err, ErrCellName, name)
	}
}

func FuzzParseCell(f *testing.F) {
	f.Add("7ad")
	f.Fuzz(func(t *testing.T, name string) {
		if cell, err := ParseCell(name); err == nil {
			assert.Equal(t, cell, at(cell.String()))
		}
	})
}

func TestSizesOutOfRange(t *testing.T) {
	for size, want := range map[Size]error{
		{4, 5, 1}: ErrSides, {31, 5, 1}: ErrSides, {5, 25, 1}: ErrSides, {1<<53 - 1, 1<<53 - 1, 1}: ErrSides,
		{5, 5, -1}: ErrMineCount, {5, 5, 0}: ErrMineCount, {5, 5, 17}: ErrMineCount,
		{5, 5, 25}: ErrMineCount, {5, 5, 1<<53 - 1}: ErrMineCount,
	} {
		_, err := New(size)
		require.ErrorIs(t, err, want, size)
	}
}

func TestCountsIncludeDiagonalsAndNeverWrap(t *testing.T) {
	game := boardFrom(
		"*..*..*",
		".o.....",
		"*.....*",
		".......",
		"*..*..*")
	game.GiveUp()
	assert.Equal(t, []string{"*11*11*", "2211122", "*10001*", "2211122", "*11*11*"}, seen(game))
}

func TestFloodOpensMarkedCells(t *testing.T) {
	game := boardFrom(
		"*o.",
		"...",
		"..*")
	require.NoError(t, game.Mark(at("C2")))
	assert.Equal(t, 1, game.MinesLeft())
	require.NoError(t, game.Open(at("C1"), nil))
	assert.Equal(t, []string{"?10", "?21", "???"}, seen(game))
	assert.Equal(t, 2, game.MinesLeft())
	require.NoError(t, game.Open(at("A3"), nil))
	assert.Equal(t, Won, game.Status())
	assert.Equal(t, []string{"*10", "121", "01*"}, seen(game))
}

func TestMarksGuardAndNeverWin(t *testing.T) {
	game, _ := New(Small())
	for cell := range game.size.Cells() {
		require.NoError(t, game.Mark(cell))
		require.NoError(t, game.Mark(cell))
	}
	assert.Equal(t, Running, game.Status())
	assert.Equal(t, -20, game.MinesLeft())
	require.ErrorIs(t, game.Open(at("A1"), seeded()), ErrMarked)
	require.NoError(t, game.Unmark(at("A1")))
	require.NoError(t, game.Open(at("A1"), seeded()))
	require.NoError(t, game.Mark(at("A1")))
	assert.Equal(t, Face(0), game.Face(at("A1")))
	require.ErrorIs(t, game.Open(at("F1"), nil), ErrOffBoard)
}

func TestChord(t *testing.T) {
	chord := func(marks ...string) *Game {
		game := boardFrom(
			"*...",
			".o.*",
			"...*")
		for _, name := range marks {
			require.NoError(t, game.Mark(at(name)))
		}
		require.NoError(t, game.Chord(at("B2")))
		return game
	}
	assert.Equal(t, []string{"!11?", "112?", "002?"}, seen(chord("A1")))
	assert.Equal(t, 1, chord().Opened())
	assert.Equal(t, 1, chord("A1", "B1").Opened())
	fatal, lost := chord("B1").Fatal()
	assert.True(t, lost)
	assert.Equal(t, at("A1"), fatal)
}

func TestAMineLosesWithOneSafeCellLeft(t *testing.T) {
	game := boardFrom(".*o")
	require.NoError(t, game.Open(at("B1"), nil))
	assert.Equal(t, Lost, game.Status())
	require.ErrorIs(t, game.Open(at("A1"), nil), ErrOver)
	game.GiveUp()
	assert.Equal(t, Lost, game.Status())
	assert.Equal(t, []string{"1*1"}, seen(game))
}

func TestFirstCellIsAZeroAndMinesGoAnywhereElse(t *testing.T) {
	random := seeded()
	for _, size := range []Size{Small(), Medium(), Large(), Expert(), {7, 5, 26}} {
		for first := range size.Cells() {
			for range max(1, 200/size.area()) {
				game, _ := New(size)
				require.NoError(t, game.Open(first, random))
				require.Equal(t, Face(0), game.Face(first))
				require.Equal(t, size.Mines, count(game.mine))
			}
		}
		for _, first := range []Cell{{0, 0}, {2, 2}, {size.Width - 1, 2}} {
			everMine := make([]bool, size.area())
			for range 150 {
				laid, _ := generate(size, first, random)
				for i, mine := range laid {
					everMine[i] = everMine[i] || mine
				}
			}
			assert.Equal(t, size.area()-1-len(slices.Collect(size.Neighbours(first))), count(everMine))
		}
	}
}

func TestAnyPlayKeepsTheRulesAndSurvivesSaving(t *testing.T) {
	random := seeded()
	for range 150 {
		size := Size{5 + random.IntN(5), 5 + random.IntN(5), 1 + random.IntN(16)}
		game, _ := New(size)
		for game.Status() == Running {
			cell, before := size.cell(random.IntN(size.area())), game.Opened()
			open := func(c Cell) error { return game.Open(c, random) }
			moves := []func(Cell) error{game.Mark, game.Unmark, game.Unmark, game.Chord, open}
			if err := moves[random.IntN(len(moves))](cell); err != nil {
				require.ErrorIs(t, err, ErrMarked)
			}
			require.GreaterOrEqual(t, game.Opened(), before)
			for i, open := range game.open {
				require.False(t, open && (game.mine[i] || game.marked[i]))
				for near := range size.Neighbours(size.cell(i)) {
					require.False(t, open && game.Face(size.cell(i)) == 0 && !game.open[size.index(near)])
				}
			}
			saved, err := json.Marshal(game)
			require.NoError(t, err)
			var restored Game
			require.NoError(t, json.Unmarshal(saved, &restored))
			require.Equal(t, game, &restored)
		}
		assert.Equal(t, count(game.open) == size.area()-size.Mines, game.Status() == Won)
	}
}

func FuzzRestoredGameCanBePlayed(f *testing.F) {
	f.Add(`{"width":5,"height":5,"mines":1,"cells":"*.o......................","status":"running"}`)
	f.Add(`{"width":5,"height":5,"mines":1,"cells":"*.o......................","status":"lost","fatal":"Z9"}`)
	f.Add(`{"width":5,"height":5,"mines":1,"cells":"*"}`)
	f.Add(`{"width":6,"height":5,"mines":1,"cells":"*.o...........................","status":"running","symmetry":4}`)
	f.Add(`{"width":5,"height":5,"mines":1,"cells":"#.o......................","status":"running","mistakes":["A1"]}`)
	f.Fuzz(func(t *testing.T, saved string) {
		var game Game
		if game.UnmarshalJSON([]byte(saved)) != nil {
			return
		}
		for cell := range game.size.Cells() {
			_ = game.Unmark(cell)
			_, _, _ = game.Copy(cell, seeded())
			_, _ = game.TryChord(cell, &stars.Tally{})
			_, _ = game.Try(game.Hint(cell).Cell, &stars.Tally{})
			_ = game.Open(cell, seeded())
		}
		assert.NotEqual(t, Running, game.Status())
		assert.Len(t, seen(&game), game.size.Height)
	})
}

func TestACellOffTheBoardIsHiddenAndUnmarked(t *testing.T) {
	game, err := New(Small())
	require.NoError(t, err)
	require.NoError(t, game.Mark(Cell{0, 1}))
	for _, off := range []Cell{{5, 0}, {0, 5}, {-1, 2}, {0, -1}} {
		assert.False(t, game.IsMarked(off), off)
		assert.Equal(t, Hidden, game.Face(off), off)
	}
}

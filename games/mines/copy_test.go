package mines

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/parlorbot/parlor/games/stars"
)

// A turn is so many quarter turns of a square board, after a mirroring if it is 4 or more.
type turn struct{ quarters, side int }

func (u turn) cell(c Cell) Cell {
	if u.quarters >= 4 {
		c.Column = u.side - 1 - c.Column
	}
	for range u.quarters % 4 {
		c = Cell{u.side - 1 - c.Row, c.Column}
	}
	return c
}

func (u turn) cells(cells []Cell) (turned []Cell) {
	for _, cell := range cells {
		turned = append(turned, u.cell(cell))
	}
	return turned
}

func (u turn) proof(proof []Step) (turned []Step) {
	for _, s := range proof {
		turned = append(turned, Step{s.Rule, u.cells(s.Numbers), u.cells(s.Mines), u.cells(s.Among), s.Amount})
	}
	return turned
}

// turnsBetween finds the turns by the mines alone.
func turnsBetween(original, copied *Game) (turns []turn) {
	size := original.size
	for quarters := range 8 {
		u := turn{quarters, size.Width}
		differs := func(c Cell) bool { return original.mine[size.index(c)] != copied.mine[size.index(u.cell(c))] }
		if !slices.ContainsFunc(slices.Collect(size.Cells()), differs) {
			turns = append(turns, u)
		}
	}
	return turns
}

func dealWithCopy(t *testing.T, level Level, random *rand.Rand) (original, copied *Game, u turn) {
	original, first, err := Deal(level, random)
	require.NoError(t, err)
	copied, copiedFirst := original, first
	for range 2 { // A copy of a copy is one too.
		copied, copiedFirst, err = copied.Copy(copiedFirst, random)
		require.NoError(t, err)
	}
	turns := turnsBetween(original, copied)
	require.NotEmpty(t, turns, "the copy has other mines")
	if len(turns) > 1 { // A symmetric board does not tell how it was turned.
		return dealWithCopy(t, level, random)
	}
	u = turns[0]
	require.Equal(t, u.cell(first), copiedFirst)
	restarted, err := copied.Restart(copiedFirst)
	require.NoError(t, err)
	require.Equal(t, copied, restarted)
	return original, reloaded(t, copied), u
}

func TestACopyHasItsOriginalsDepth(t *testing.T) {
	for name, level := range levels {
		random := seeded()
		for range 400 / level.Size.area() {
			original, copied, _ := dealWithCopy(t, level, random)
			require.Equal(t, original.Depth(), copied.Depth(), name)
			require.Equal(t, original.Depth(), stopsToWin(t, copied), name)
		}
	}
}

func TestACopysHintsAndVerdictsAreItsOriginalsTurned(t *testing.T) {
	met := map[int]bool{}
	for name, level := range levels {
		random := seeded()
		for range 1000 / level.Size.area() {
			original, copied, u := dealWithCopy(t, level, random)
			met[u.quarters] = true
			for tally, copysTally := (stars.Tally{}), (stars.Tally{}); original.Status() == Running; {
				near := level.Size.cell(random.IntN(level.Size.area()))
				hint := original.Hint(near)
				cell := hint.Cell
				hint.Cell, hint.Proof = u.cell(cell), u.proof(hint.Proof)
				require.Equal(t, hint, copied.Hint(u.cell(near)), name)
				if tally.Left() > 1 {
					cell = carelessMove(original, random)
				}
				verdict := try(t, original, cell.String(), &tally)
				verdict.Cell, verdict.Proof = u.cell(cell), u.proof(verdict.Proof)
				require.Equal(t, verdict, try(t, copied, u.cell(cell).String(), &copysTally), name)
			}
			require.Equal(t, Won, copied.Status())
		}
	}
	assert.Len(t, met, 8)
}

func TestACopyOfAnOblongBoardKeepsItsSize(t *testing.T) {
	original, firsts := boardFrom("*......", ".......", "..*....", ".......", "......o"), map[Cell]bool{}
	random := seeded()
	for range 40 {
		copied, first, err := original.Copy(at("G5"), random)
		require.NoError(t, err)
		assert.Equal(t, original.Size(), copied.Size())
		assert.Equal(t, original.Opened(), copied.Opened())
		firsts[first] = true
	}
	assert.Equal(t, map[Cell]bool{at("A1"): true, at("G1"): true, at("A5"): true, at("G5"): true}, firsts)
	_, _, err := original.Copy(at("A1"), random)
	require.ErrorIs(t, err, ErrOffBoard, "a mine cannot be the first opening")
}

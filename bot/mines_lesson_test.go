package bot

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/parlorbot/parlor/games/mines"
	. "github.com/parlorbot/parlor/internal/playtest"
	"github.com/parlorbot/parlor/internal/view"
)

// forcedCells tries every layout of mines. It returns the hidden cells that are a mine in all that fit, or in none.
func forcedCells(rows []string, mine bool) (forced []mines.Cell) {
	size := mines.Size{Width: len(rows[0]), Height: len(rows)}
	possible := map[mines.Cell]bool{} // that it is the opposite
	for layout := range 1 << (size.Width * size.Height) {
		isMine := func(c mines.Cell) bool { return layout>>(c.Row*size.Width+c.Column)&1 == 1 }
		fits := true
		for cell := range size.Cells() {
			around, sign := 0, rows[cell.Row][cell.Column]
			for near := range size.Neighbours(cell) {
				if isMine(near) {
					around++
				}
			}
			fits = fits && (sign == '?' || sign == '!' && isMine(cell) || !isMine(cell) && int(sign)-'0' == around)
		}
		for cell := range size.Cells() {
			possible[cell] = possible[cell] || fits && isMine(cell) != mine
		}
	}
	for cell := range size.Cells() {
		if rows[cell.Row][cell.Column] == '?' && !possible[cell] {
			forced = append(forced, cell)
		}
	}
	return forced
}

func TestEachPositionOfTheBoardsLessonHasOneRightMove(t *testing.T) {
	for _, position := range view.BoardLessons {
		assert.Equal(t, []mines.Cell{position.Answer}, forcedCells(position.Rows, position.Mine), position.Name)
	}
}

func TestTheBoardsLessonExplainsAWrongMoveAndLeadsToAPuzzle(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		for _, player := range []Player{p.ada, p.german} {
			m := player.Press(withButton(player.Type("/help"), "mines:-:lesson"), "it")
			for _, position := range view.BoardLessons {
				require.True(t, m.Private())
				m = player.Press(m, "A2")
				assert.NotContains(t, m.Text(), "❌", "a tap on a number is no move")
				m = player.Press(m, map[bool]string{true: "C1", false: "A1"}[position.Name == "full"])
				Says(t, m, "❌")
				m = player.Press(m, position.Answer.String())
				Says(t, m, "✅")
				Says(t, player.Press(m, "A2"), "✅")
				m = player.Press(m, footOf(m).Caption())
			}
			Refused(t, m, "★★★")
			assert.Len(t, Cells(m), 25)
		}
	})
}

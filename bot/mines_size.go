package bot

import (
	"errors"
	"slices"

	"github.com/parlorbot/parlor/games/mines"
	"github.com/parlorbot/parlor/internal/view"
)

var sizeOptions = []string{view.SizeField, "width", "height", "mines"}

// chosenBoard reads a preset or a custom size. One side alone makes a square, and a fifth of the cells are mines.
func chosenBoard(t *turn) (*board, error) {
	size := view.Presets[0].Size
	if t.given(view.SizeField) {
		index := slices.IndexFunc(view.Presets, func(p view.Preset) bool { return p.Name == t.in.Values[view.SizeField] })
		if index < 0 {
			return nil, view.Refuse("mines.refuse.size")
		}
		size = view.Presets[index].Size
		if size != (mines.Size{Width: t.integer("width", size.Width), Height: t.integer("height", size.Height), Mines: t.integer("mines", size.Mines)}) {
			return nil, view.Refuse("mines.refuse.both")
		}
	} else {
		size.Width = t.integer("width", t.integer("height", size.Width))
		size.Height = t.integer("height", min(size.Width, mines.MaxHeight))
		size.Mines = t.integer("mines", usualMines(size))
	}
	game, err := mines.New(size)
	if errors.Is(err, mines.ErrSides) {
		return nil, view.Refuse("mines.refuse.sides", "Least", mines.MinSide, "Width", mines.MaxWidth, "Height", mines.MaxHeight)
	} else if err != nil {
		return nil, view.Refuse("mines.refuse.count", "Width", size.Width, "Height", size.Height, "Most", size.MaxMines(), "Usual", usualMines(size))
	}
	return newBoard(game), nil
}

func usualMines(size mines.Size) int { return size.Width * size.Height / 5 }

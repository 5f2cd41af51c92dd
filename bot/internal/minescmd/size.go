package minescmd

import (
	"errors"
	"slices"

	"github.com/parlorbot/parlor/bot/internal/engine"
	"github.com/parlorbot/parlor/games/mines"
	"github.com/parlorbot/parlor/internal/view"
)

var sizeOptions = []string{view.SizeField, "width", "height", "mines"}

// chosenBoard reads a preset or a custom size. One side alone makes a square, and a fifth of the cells are mines.
func chosenBoard(options engine.Options) (*state, error) {
	size := view.Presets[0].Size
	if options.Has(view.SizeField) {
		index := slices.IndexFunc(view.Presets, func(p view.Preset) bool { return p.Name == options[view.SizeField] })
		if index < 0 {
			return nil, view.Refuse("mines.refuse.size")
		}
		size = view.Presets[index].Size
		if size != (mines.Size{Width: options.Int("width", size.Width), Height: options.Int("height", size.Height), Mines: options.Int("mines", size.Mines)}) {
			return nil, view.Refuse("mines.refuse.both")
		}
	} else {
		size.Width = options.Int("width", options.Int("height", size.Width))
		size.Height = options.Int("height", min(size.Width, mines.MaxHeight))
		size.Mines = options.Int("mines", usualMines(size))
	}
	s, err := newState(size)
	if errors.Is(err, mines.ErrSides) {
		return nil, view.Refuse("mines.refuse.sides", "Least", mines.MinSide, "Width", mines.MaxWidth, "Height", mines.MaxHeight)
	} else if err != nil {
		return nil, view.Refuse("mines.refuse.count", "Width", size.Width, "Height", size.Height, "Most", size.MaxMines(), "Usual", usualMines(size))
	}
	return s, nil
}

func usualMines(size mines.Size) int { return size.Width * size.Height / 5 }

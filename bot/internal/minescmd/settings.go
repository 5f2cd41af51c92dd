package minescmd

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/parlorbot/parlor/bot/internal/router"
	"github.com/parlorbot/parlor/games/mines"
	"github.com/parlorbot/parlor/internal/view"
)

var (
	sizeOptions    = []string{view.SizeField, "width", "height", "mines"}
	settingOptions = append([]string{view.PuzzleField, view.AutoField}, sizeOptions...)
)

// settings are what a new game is made from: a puzzle's level, or else a size.
type settings struct {
	level view.Level
	size  mines.Size
	auto  bool
}

func levelNamed(name string) view.Level {
	if index := slices.IndexFunc(view.Levels, func(l view.Level) bool { return l.Name == name }); index >= 0 {
		return view.Levels[index]
	}
	return view.Level{}
}

func (s *state) settings() settings {
	return settings{levelNamed(s.Level), s.Game.Size(), s.Game.Auto()}
}

// harder returns the next level or preset, and its name. The name is zero if there is none.
func (s settings) harder() (settings, view.Text) {
	for i, level := range view.Levels[1:] {
		if s.level == view.Levels[i] {
			return settings{level: level}, view.Say("mines.level." + level.Name)
		}
	}
	for i, preset := range view.Presets[1:] {
		if s.level.Name == "" && s.size == view.Presets[i].Size {
			return settings{size: preset.Size, auto: s.auto}, view.Say("mines.size." + preset.Name)
		}
	}
	return s, view.Text{}
}

func (s settings) deal(r *router.Request) (*state, error) {
	if s.level.Name != "" {
		return dealPuzzle(r.Turn, s.level)
	}
	newBoard := mines.New
	if s.auto {
		newBoard = mines.NewAuto
	}
	board, err := newBoard(s.size)
	return &state{Game: board, Corner: view.FirstFrame(s.size).Cell}, err
}

func (s *state) sameBoard(*router.Request) (*state, error) {
	board, err := s.Game.Restart(*s.First)
	if err != nil {
		return nil, router.ErrUnknownControl
	}
	again := opened(board, *s.First, s.Level)
	again.Replay = true
	return again, nil
}

func chosenSettings(options router.Options) (settings, error) {
	level := levelNamed(options[view.PuzzleField])
	switch {
	case !options.Has(view.PuzzleField):
		size, err := chosenSize(options)
		return settings{size: size, auto: options.Bool(view.AutoField)}, err
	case level.Name == "":
		return settings{}, view.Refuse("mines.refuse.size")
	case slices.ContainsFunc(sizeOptions, options.Has), options[view.AutoField] == "false":
		return settings{}, view.Refuse("mines.refuse.puzzle_size")
	case typedCells(options) != nil:
		return settings{}, view.Refuse("mines.refuse.puzzle_unseen")
	}
	return settings{level: level}, nil
}

// formSettings also reads the form of earlier releases, which has the puzzles among the sizes, and a field for auto.
func formSettings(fields router.Options) (settings, error) {
	kind := cmp.Or(fields[view.KindField], fields[view.SizeField])
	if level, isPuzzle := strings.CutPrefix(kind, view.PuzzlePrefix); isPuzzle {
		return chosenSettings(router.Options{view.PuzzleField: level})
	}
	size, err := chosenSize(fields)
	return settings{size: size, auto: kind == view.AutoField || fields.Bool(view.AutoField)}, err
}

// chosenSize reads a preset or a custom size. One side alone makes a square, as far
// as the height allows, and a fifth of the cells are mines.
func chosenSize(options router.Options) (mines.Size, error) {
	size := view.Presets[0].Size
	if options.Has(view.SizeField) {
		index := slices.IndexFunc(view.Presets, func(p view.Preset) bool { return p.Name == options[view.SizeField] })
		if index < 0 {
			return size, view.Refuse("mines.refuse.size")
		}
		size = view.Presets[index].Size
		given := mines.Size{
			Width: options.Int("width", size.Width), Height: options.Int("height", size.Height),
			Mines: options.Int("mines", size.Mines),
		}
		if size != given {
			return size, view.Refuse("mines.refuse.both")
		}
	} else {
		size.Width = options.Int("width", options.Int("height", size.Width))
		size.Height = options.Int("height", min(size.Width, mines.MaxHeight))
		size.Mines = options.Int("mines", usualMines(size))
	}
	_, err := mines.New(size)
	if errors.Is(err, mines.ErrSides) {
		return size, view.Refuse("mines.refuse.sides",
			"Least", mines.MinSide, "Width", mines.MaxWidth, "Height", mines.MaxHeight)
	} else if err != nil {
		return size, view.Refuse("mines.refuse.count",
			"Width", size.Width, "Height", size.Height, "Most", size.MaxMines(), "Usual", usualMines(size))
	}
	return size, nil
}

func usualMines(size mines.Size) int { return size.Width * size.Height / 5 }

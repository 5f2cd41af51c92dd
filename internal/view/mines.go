package view

import (
	"cmp"
	"slices"
	"time"

	"github.com/parlorbot/parlor/games/mines"
	"github.com/parlorbot/parlor/games/stars"
)

// The verbs of /mines.
const (
	OpenCell    = "open"   // <cell>
	MarkCell    = "mark"   // <cell>
	UnmarkCell  = "unmark" // <cell>
	ChordCell   = "chord"  // <cell>
	SetMode     = "mode"   // <open|mark>
	MoveFrame   = "view"   // <top left cell>:<direction>
	GiveHint    = "hint"
	AskCells    = "type"   // opens the form
	SubmitCells = "cells"  // the form itself
	AskSize     = "new"    // opens the form
	SubmitSize  = "size"   // [<game that it may end>]; the form itself
	ShowText    = "text"   // also an argument, of the controls that stand under the text
	ShowExtras  = "extras" // puts a puzzle's rarer controls in the place of its usual ones
	HideExtras  = "usual"
	Review      = "review"
	SameBoard   = "same"
	NextLevel   = "harder"
)

// The directions of a puzzle's two arrows.
const (
	Across = "across"
	Along  = "along"
)

// The names of the options that are also a form's fields.
const (
	SizeField   = "size"
	PuzzleField = "puzzle"
	AutoField   = "auto"
	KindField   = "kind" // StartPlain, AutoField, or a puzzle's level after PuzzlePrefix
	OpenField   = "open"
	MarkField   = "mark"
	UnmarkField = "unmark"
)

// A Preset is a size with a name.
type Preset struct {
	Name string
	mines.Size
}

// Presets are the sizes on offer, the default first.
var Presets = []Preset{
	{"small", mines.Small()}, {"medium", mines.Medium()}, {"large", mines.Large()}, {"expert", mines.Expert()},
}

// Custom names every size that is no preset.
const Custom = "custom"

// SizeName returns the name of the preset with that size, or Custom.
func SizeName(size mines.Size) string {
	if index := slices.IndexFunc(Presets, func(p Preset) bool { return p.Size == size }); index >= 0 {
		return Presets[index].Name
	}
	return Custom
}

// SizeChoices offers the presets.
func SizeChoices() (choices []Choice) {
	for _, preset := range Presets {
		choices = append(choices, Choice{preset.Name, sizeLabel(Say("mines.size."+preset.Name), preset.Size)})
	}
	return choices
}

func sizeLabel(name Text, size mines.Size) Text {
	return Say("mines.choice", "Name", name, "Width", size.Width, "Height", size.Height, "Mines", size.Mines)
}

// A Level is a kind of puzzle with a name.
type Level struct {
	Name string
	mines.Level
}

// Levels are the puzzles on offer, the easiest first.
var Levels = []Level{
	{"easy", mines.EasyPuzzle()}, {"medium", mines.MediumPuzzle()},
	{"hard", mines.HardPuzzle()}, {"evil", mines.EvilPuzzle()},
}

// PuzzlePrefix tells a level from a size, where one list has both.
const PuzzlePrefix = "puzzle."

// LevelChoices offers the levels, with a prefix before each value.
func LevelChoices(prefix string) (choices []Choice) {
	for _, level := range Levels {
		choices = append(choices, Choice{prefix + level.Name, sizeLabel(Say("mines.level."+level.Name), level.Size)})
	}
	return choices
}

// A Board is the cells as they show.
type Board struct {
	mines.Size
	faces []mines.Face
}

// BoardOf returns what players see of a game.
func BoardOf(game *mines.Game) Board {
	board := Board{game.Size(), make([]mines.Face, 0, game.Size().Width*game.Size().Height)}
	for cell := range board.Cells() {
		board.faces = append(board.faces, game.Face(cell))
	}
	return board
}

// SealedBoardOf is BoardOf, except that the end of the game shows nothing but the mine that was hit.
func SealedBoardOf(game *mines.Game) Board {
	board := BoardOf(game)
	fatal, lost := game.Fatal()
	for index, cell := range slices.Collect(board.Cells()) {
		switch {
		case game.IsOpen(cell), lost && cell == fatal:
		case game.IsMarked(cell):
			board.faces[index] = mines.Marked
		default:
			board.faces[index] = mines.Hidden
		}
	}
	return board
}

// Face returns what a cell shows.
func (b Board) Face(cell mines.Cell) mines.Face { return b.faces[cell.Row*b.Width+cell.Column] }

// Framed reports whether the board is too big for the buttons to show whole.
func (b Board) Framed() bool { return b.Width > FrameSide || b.Height > FrameSide }

// Mines is a game of minesweeper.
type Mines struct {
	ID ID
	Board
	Attempt   *Attempt
	Honours   Honours
	Solo      User  // its only player, if the others just watch
	Ender     *User // nil if it is not known
	Status    mines.Status
	Untouched bool // nothing is open yet
	MinesLeft int
	Marking   bool
	Frame     Frame
	// FrameMoved says that an opening or a hint has just taken the frame elsewhere.
	FrameMoved  bool
	ShowsExtras bool // a puzzle's rarer controls stand in the place of its usual ones
	MayNeedLuck bool
	Players     []Credit
	Last        *mines.Cell // the last move
	Auto        bool
	Fresh       []mines.Cell // what the last opening set off, on an auto board
	Puzzle      *Puzzle
	// Stars is nil on a board that the first mine loses.
	Stars *stars.Tally
	// Mistakes are the mines that have cost a star. Mistake is set while the last one is being explained.
	Mistakes   []mines.Cell
	Mistake    *mines.Verdict
	Note       Text // why the last press did nothing
	Nudge      bool // the hint only points at its numbers
	Reviewable bool
	Replayable bool
	Harder     Text // the name of the next level or size, if the ending offers it
	// Hint is the one that was asked for or, after a loss, the one that would have helped.
	Hint *mines.Hint
	Loss *Loss
	Win  *Win
}

// A Puzzle is what a puzzle adds to a board.
type Puzzle struct {
	Level        string // "" in a contest from before there were stars
	Shallow      bool   // the deal missed the level's depth
	Penalty      time.Duration
	LuckyGuesses int
	Lucky        []RiskyCell // those of the last opening
}

// A RiskyCell is an opening that was not provably safe.
type RiskyCell struct {
	Cell mines.Cell
	Risk float64
	By   User
}

// A MinesReview looks back on a finished board.
type MinesReview struct {
	Mines
	Steps   []ReviewStep
	Guesses []RiskyCell
	Hits    []RiskyCell // the mines that cost a star, which are not among Guesses
	// Think is the longest time before a move, and ThinkCell that move's.
	Think     time.Duration
	ThinkCell mines.Cell
	Thinker   User
	Partial   bool // the later moves, or their risks, are not known
}

// A ReviewStep is the cells that one move changed.
type ReviewStep struct {
	Faces  map[mines.Cell]mines.Face
	Player int // an index into Players
}

// A Loss is what went wrong.
type Loss struct {
	Fatal      mines.Cell
	Risk       float64 // 0 if it could not be counted
	WrongMarks []mines.Cell
}

// A Win is a cleared board's figures.
type Win struct {
	Took                        time.Duration
	Clicks, FewestClicks, Hints int
	Typed                       bool
}

// A Credit is somebody who moved, and the cells that they opened.
type Credit struct {
	User   User
	Opened int
}

// SizeForm asks for the size and the kind of a new game. mayEnd says whether its reader may give this one up.
func (m Mines) SizeForm(mayEnd bool) Form {
	size := Field{Name: SizeField, Label: Say("mines.form.size"), Choices: SizeChoices(), Value: SizeName(m.Size)}
	if size.Value == Custom { // A puzzle can then be chosen without a size.
		size.Value = Presets[0].Name
	}
	kind := Field{
		Name: KindField, Label: Say("mines.form.kind"), Menu: true,
		Choices: []Choice{{StartPlain, Say("mines.form.auto.off")}, {AutoField, Say("mines.form.auto.on")}},
		Value:   StartPlain,
	}
	kind.Choices = append(kind.Choices, LevelChoices(PuzzlePrefix)...)
	if m.Puzzle != nil {
		kind.Value = PuzzlePrefix + cmp.Or(m.Puzzle.Level, Levels[0].Name)
	} else if m.Auto {
		kind.Value = AutoField
	}
	id := m.ID.To(SubmitSize)
	switch {
	case m.Status != mines.Running || m.Attempt != nil:
	case !mayEnd:
		size.Help = Say("mines.form.size.denied")
	case len(m.Players) > 0:
		size.Help, id = Say("mines.form.size.ends"), m.ID.To(SubmitSize, m.ID.Game)
	}
	return Form{ID: id, Title: Say("mines.new"), Fields: []Field{size, kind}}
}

// CellsForm asks for cells to open, to mark and to clear of their marks.
func (m Mines) CellsForm(args ...string) Form {
	return Form{ID: m.ID.To(SubmitCells, args...), Title: Say("mines.type"), Fields: []Field{
		{Name: OpenField, Label: Say("mines.form.open"), Help: Say("mines.form.open.help"), Optional: true},
		{Name: MarkField, Label: Say("mines.form.mark"), Help: Say("mines.form.mark.help"), Optional: true},
		{Name: UnmarkField, Label: Say("mines.form.unmark"), Optional: true},
	}}
}

package bot

import (
	"cmp"
	"errors"
	"time"

	"github.com/parlorbot/parlor/games/mines"
	"github.com/parlorbot/parlor/internal/store"
	"github.com/parlorbot/parlor/internal/view"
)

type minesSession = session[*board]

// A board is a game of minesweeper with what Discord's buttons add to it, and its figures.
type board struct {
	Game    *mines.Game `json:"game"`
	Marking bool        `json:"marking,omitempty"`
	Frame   view.Frame  `json:"frame"`
	Began   time.Time   `json:"began,omitzero"` // at the first opening
	Clicks  int         `json:"clicks,omitempty"`
	Opened  map[int]int `json:"opened,omitempty"` // cells, by seat
	Last    *mines.Cell `json:"last,omitempty"`
	Day     store.Day   `json:"day,omitempty"` // of a daily board
	Typed   bool        `json:"typed,omitempty"`
	Hints   int         `json:"hints,omitempty"`
	// HintNear is set while a hint shows. The hint itself is worked out for each drawing.
	HintNear *mines.Cell `json:"hint_near,omitempty"`
}

func newBoard(game *mines.Game) *board {
	return &board{Game: game, Frame: view.FirstFrame(game.Size())}
}

func (b *board) intact() bool {
	return b != nil && b.Game != nil && b.Frame == b.Frame.Moved(b.Game.Size(), 0, 0)
}

func (b *board) over() bool { return b.Game.Status() != mines.Running }

func (b *board) giveUp() { b.Game.GiveUp() }

func (b *board) again(*turn) *board {
	game, _ := mines.New(b.Game.Size()) // The size of a game is valid.
	return newBoard(game)
}

func (b *board) cell(name string) (mines.Cell, error) {
	size := b.Game.Size()
	cell, err := mines.ParseCell(name)
	if err != nil || !size.Contains(cell) {
		return cell, view.Refuse("mines.refuse.cell", "Typed", view.Typed(name), "Last", mines.Cell{Column: size.Width - 1, Row: size.Height - 1})
	}
	return cell, nil
}

// click makes one move. One that changes nothing, such as the second of a double click, does not count.
func click(t *turn, s *minesSession, verb string, cell mines.Cell) (changed bool, err error) {
	b, game := s.State, s.State.Game
	opened, left := game.Opened(), game.MinesLeft()
	switch verb {
	case view.OpenCell:
		err = game.Open(cell, t.random)
	case view.MarkCell:
		err = game.Mark(cell)
	case view.UnmarkCell:
		err = game.Unmark(cell)
	case view.ChordCell:
		err = game.Chord(cell)
	}
	if errors.Is(err, mines.ErrMarked) {
		return false, view.Refuse("mines.refuse.marked", "Cell", cell)
	}
	if err != nil || game.Opened() == opened && game.MinesLeft() == left && !b.over() {
		return false, err
	}
	if opened == 0 && game.Opened() > 0 {
		b.Began = t.now.UTC()
	}
	if b.Opened == nil {
		b.Opened = map[int]int{}
	}
	b.Opened[s.moved(t)] += game.Opened() - opened
	b.Clicks++
	if b.Last = &cell; game.Opened() > opened || b.over() {
		b.HintNear = nil
	}
	return true, nil
}

// hint counts once for a position, however often it is asked for.
func hint(t *turn, s *minesSession) error {
	b := s.State
	if b.HintNear == nil {
		b.HintNear = cmp.Or(b.Last, new(b.Frame.At(view.FrameSide/2, view.FrameSide/2)))
		b.Hints++
	}
	cell := b.Game.Hint(*b.HintNear).Cell
	// The next press on the cell should do what the hint says: open it, or first clear its mark.
	b.Frame, b.Marking = view.FrameOn(b.Game.Size(), cell), b.Game.IsMarked(cell)
	s.moved(t)
	return nil
}

func (b *board) follow(move mines.Cell) {
	if !b.over() && b.Game.Opened() > 0 {
		b.Frame = b.Frame.Follow(view.BoardOf(b.Game), move)
	}
}

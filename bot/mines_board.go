package bot

import (
	"cmp"
	"errors"
	"slices"
	"time"

	"github.com/parlorbot/parlor/games/mines"
	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/view"
	"github.com/parlorbot/parlor/render"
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
	return true, nil
}

func (b *board) follow(move mines.Cell) {
	if !b.over() && b.Game.Opened() > 0 {
		b.Frame = b.Frame.Follow(view.BoardOf(b.Game), move)
	}
}

func drawMines(_ *turn, s *minesSession) *discord.Message {
	return render.Mines(s.Language, minesView(s))
}

func minesView(s *minesSession) view.Mines {
	b := s.State
	m := view.Mines{
		ID: s.id(), Board: view.BoardOf(b.Game), Status: b.Game.Status(), Untouched: b.Game.Opened() == 0,
		MinesLeft: b.Game.MinesLeft(), Marking: b.Marking, Frame: b.Frame, Took: s.Moved.Sub(b.Began),
	}
	m.Fatal, _ = b.Game.Fatal()
	for _, seat := range s.Movers {
		m.Players = append(m.Players, view.Digger{User: s.user(seat), Opened: b.Opened[seat]})
	}
	slices.SortStableFunc(m.Players, func(a, b view.Digger) int { return cmp.Compare(b.Opened, a.Opened) })
	return m
}

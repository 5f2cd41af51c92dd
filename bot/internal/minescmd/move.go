package minescmd

import (
	"context"
	"errors"

	"github.com/parlorbot/parlor/bot/internal/engine"
	"github.com/parlorbot/parlor/games/mines"
	"github.com/parlorbot/parlor/internal/view"
)

// A click opens, marks, unmarks or chords a cell.
type click struct {
	verb  string
	cell  mines.Cell
	typed bool
}

func (c click) String() string { return c.verb + " " + c.cell.String() }

func (c click) Apply(t *engine.Turn, seat int, s *state) error {
	board := s.Game
	opened, left := board.Opened(), board.MinesLeft()
	if err := c.applyTo(t, board); errors.Is(err, mines.ErrMarked) {
		return view.Refuse("mines.refuse.marked", "Cell", c.cell)
	} else if err != nil {
		return err
	}
	if board.Opened() == opened && board.MinesLeft() == left && !s.Over() {
		return c.idle(board)
	}
	if opened == 0 && board.Opened() > 0 {
		s.Began = t.Now
	}
	if s.Opened == nil {
		s.Opened = map[int]int{}
	}
	s.Opened[seat] += board.Opened() - opened
	s.Clicks++
	s.Last, s.Typed = &c.cell, s.Typed || c.typed
	if board.Opened() > opened || s.Over() {
		s.HintNear, s.hint = nil, nil
	}
	if !c.typed {
		s.follow(c.cell)
	}
	return nil
}

// idle says why a click did nothing, where that is not plain to see.
func (c click) idle(board *mines.Game) error {
	number := board.Face(c.cell)
	if c.verb != view.ChordCell || !number.IsNumber() {
		return engine.ErrNoEffect
	}
	around := map[mines.Face]int{}
	for near := range board.Size().Neighbours(c.cell) {
		around[board.Face(near)]++
	}
	switch {
	case around[mines.Hidden] > 0:
		return view.Refuse("mines.refuse.chord", "Value", int(number), "Cell", c.cell, "Count", around[mines.Marked])
	case c.typed: // An earlier cell of the list may have done its work.
		return engine.ErrNoEffect
	}
	return view.Refuse("mines.refuse.chord_done", "Cell", c.cell)
}

func (c click) applyTo(t *engine.Turn, board *mines.Game) error {
	switch {
	case c.verb == view.MarkCell:
		return board.Mark(c.cell)
	case c.verb == view.UnmarkCell:
		return board.Unmark(c.cell)
	case c.verb == view.ChordCell:
		return board.Chord(c.cell)
	case board.Opened() == 0: // This lays the mines.
		return t.Compute(func(context.Context) error { return board.Open(c.cell, t.Random) })
	}
	return board.Open(c.cell, t.Random)
}

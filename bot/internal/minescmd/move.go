package minescmd

import (
	"cmp"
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
		return engine.ErrNoEffect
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
	if c.typed {
		return nil
	}
	s.follow(c.cell)
	hint, err := s.shownHint(t)
	if c.verb == view.UnmarkCell && hint != nil && hint.Cell == c.cell {
		s.Marking = false // The hint switched to marking only to clear this mark.
	}
	return err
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

// askHint counts once for a position, however often it is asked for.
type askHint struct{}

func (askHint) String() string { return view.GiveHint }

func (askHint) Apply(t *engine.Turn, _ int, s *state) error {
	if s.HintNear == nil {
		s.HintNear = cmp.Or(s.Last, new(s.frame().At(view.FrameSide/2, view.FrameSide/2)))
		s.Hints++
	}
	hint, err := s.shownHint(t)
	if err != nil {
		return err
	}
	// The next press on the cell should do what the hint says: open it, or first clear its mark.
	s.Corner, s.Marking = view.FrameOn(s.Game.Size(), hint.Cell).Cell, s.Game.IsMarked(hint.Cell)
	return nil
}

package minescmd

import (
	"context"
	"errors"
	"slices"

	"github.com/parlorbot/parlor/bot/internal/session"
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

func (c click) Apply(t *session.Turn, seat int, s *state) error {
	board := s.Game
	opened, left := board.Opened(), board.MinesLeft()
	before, risk, err := c.lookBefore(t, s)
	if err == nil {
		err = c.applyTo(t, board)
	}
	switch {
	case errors.Is(err, mines.ErrProved), errors.Is(err, mines.ErrMarked) && errors.Is(board.Unmark(c.cell), mines.ErrProved):
		return view.Refuse("mines.refuse.proved", "Cell", c.cell)
	case errors.Is(err, mines.ErrMarked):
		return view.Refuse("mines.refuse.marked", "Cell", c.cell)
	case err != nil:
		return err
	case board.Opened() == opened && board.MinesLeft() == left && !s.Over():
		return c.idle(board)
	}
	if s.Opened == nil {
		s.Opened = map[int]int{}
	}
	s.Opened[seat] += board.Opened() - opened
	s.Clicks++
	s.Last, s.Typed, s.Risk = &c.cell, s.Typed || c.typed, 0
	if board.Opened() > opened || s.Over() {
		s.HintNear, s.hint, s.Nudge = nil, nil, false
	}
	if board.Opened() > opened {
		c.noteOpening(t, s, opened == 0, before, risk)
	}
	if !c.typed && (board.Opened() > opened || !board.Auto()) {
		s.follow(c.cell)
	}
	return nil
}

// lookBefore returns what an auto board showed and, in a puzzle, the click's risk.
func (c click) lookBefore(t *session.Turn, s *state) (before view.Board, risk float64, err error) {
	if s.Game.Auto() {
		before = view.BoardOf(s.Game)
	}
	if s.isPuzzle() {
		err = t.Compute(func(context.Context) error {
			risk, _ = c.risk(s.Game)
			return nil
		})
	}
	return before, risk, err
}

func (c click) noteOpening(t *session.Turn, s *state, first bool, before view.Board, risk float64) {
	if first {
		s.Began, s.First = t.Now, &c.cell
	}
	if s.Game.Auto() {
		s.noteFresh(before)
	}
	s.Risk = risk
	if risk > 0 {
		s.Gambles++
	}
}

// risk returns the highest among the cells that the click may open. It reports false if they cannot be counted.
func (c click) risk(board *mines.Game) (highest float64, counted bool) {
	var cells []mines.Cell
	switch c.verb {
	case view.OpenCell:
		cells = []mines.Cell{c.cell}
	case view.ChordCell:
		cells = slices.Collect(board.Size().Neighbours(c.cell))
	}
	for _, cell := range cells {
		if board.Face(cell) == mines.Hidden {
			risk, ok := board.Risk(cell)
			if !ok {
				return 0, false
			}
			highest = max(highest, risk)
		}
	}
	return highest, true
}

// idle says why a click did nothing, where that is not plain to see.
func (c click) idle(board *mines.Game) error {
	number := board.Face(c.cell)
	if c.verb != view.ChordCell || !number.IsNumber() {
		return session.ErrNoEffect
	}
	around := map[mines.Face]int{}
	for near := range board.Size().Neighbours(c.cell) {
		around[board.Face(near)]++
	}
	switch {
	case around[mines.Hidden] > 0:
		return view.Refuse("mines.refuse.chord", "Value", int(number), "Cell", c.cell, "Count", around[mines.Marked])
	case c.typed: // An earlier cell of the list may have done its work.
		return session.ErrNoEffect
	}
	return view.Refuse("mines.refuse.chord_done", "Cell", c.cell)
}

func (c click) applyTo(t *session.Turn, board *mines.Game) error {
	if c.verb == view.OpenCell && board.Opened() == 0 { // This lays the mines.
		return t.Compute(func(context.Context) error { return board.Open(c.cell, t.Random) })
	}
	return c.repeatOn(board)
}

// repeatOn makes the click on a board whose mines are laid.
func (c click) repeatOn(board *mines.Game) error {
	switch c.verb {
	case view.MarkCell:
		return board.Mark(c.cell)
	case view.UnmarkCell:
		return board.Unmark(c.cell)
	case view.ChordCell:
		return board.Chord(c.cell)
	}
	return board.Open(c.cell, nil)
}

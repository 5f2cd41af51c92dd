package minescmd

import (
	"context"
	"slices"

	"github.com/parlorbot/parlor/bot/internal/session"
	"github.com/parlorbot/parlor/games/mines"
	"github.com/parlorbot/parlor/games/stars"
	"github.com/parlorbot/parlor/internal/view"
)

// A click opens, marks, unmarks or chords a cell. To chord a number is to open its unmarked neighbours.
type click struct {
	verb  string
	cell  mines.Cell
	typed bool
}

func (c click) String() string { return c.verb + " " + c.cell.String() }

func (c click) opens() bool { return c.verb == view.OpenCell || c.verb == view.ChordCell }

// check returns why the click cannot be made, or nil. It goes by what the board shows, so it gives nothing away.
func (c click) check(board *mines.Game) error {
	face := board.Face(c.cell)
	switch {
	case board.IsProved(c.cell) && (c.verb == view.OpenCell || c.verb == view.UnmarkCell):
		return view.Refuse("mines.refuse.proved", "Cell", c.cell)
	case c.verb == view.OpenCell && face == mines.Marked:
		return view.Refuse("mines.refuse.marked", "Cell", c.cell)
	case c.verb != view.ChordCell || !face.IsNumber():
		return nil
	}
	around := map[mines.Face]int{}
	for near := range board.Size().Neighbours(c.cell) {
		around[board.Face(near)]++
	}
	switch {
	case around[mines.Hidden] == 0 && !c.typed: // A list may name such a number beside others that still have work.
		return view.Refuse("mines.refuse.chord_done", "Cell", c.cell)
	case around[mines.Hidden] > 0 && around[mines.Marked] != int(face):
		return view.Refuse("mines.refuse.chord", "Value", int(face), "Cell", c.cell, "Count", around[mines.Marked])
	}
	return nil
}

func (c click) Apply(t *session.Turn, seat int, s *state) error {
	board := s.Game
	if err := c.check(board); err != nil {
		return err
	}
	opened, left := board.Opened(), board.MinesLeft()
	var before view.Board
	if board.Auto() {
		before = view.BoardOf(board)
	}
	verdicts, err := c.play(t, s)
	if err != nil {
		return err
	}
	if board.Opened() == opened && board.MinesLeft() == left && !s.Over() {
		return session.ErrNoEffect
	}
	if s.Opened == nil {
		s.Opened = map[int]int{}
	}
	s.Opened[seat] += board.Opened() - opened
	s.Clicks++
	s.Last, s.Typed = &c.cell, s.Typed || c.typed
	if board.Opened() > opened || s.Over() {
		s.HintNear, s.hint, s.Nudge = nil, nil, false
	}
	if opened == 0 && board.Opened() > 0 {
		s.Began, s.First = t.Now, &c.cell
	}
	if c.opens() && board.Auto() {
		s.noteFresh(before)
		s.noteVerdicts(verdicts, before, c.typed)
	}
	// After a mistake the frame stays, so that the player sees what the explanation is about.
	if !c.typed && (c.opens() || !board.Auto()) && s.mistake() == nil {
		corner := s.Corner
		s.follow(c.cell)
		s.frameMoved = s.Corner != corner
	}
	return nil
}

// play makes the click. An opening in a puzzle is judged by the solver, and the first on any board lays the mines.
func (c click) play(t *session.Turn, s *state) (verdicts []mines.Verdict, err error) {
	if !c.opens() || !s.isPuzzle() && s.Game.Opened() > 0 {
		return nil, c.makeOn(s.Game)
	}
	err = t.Compute(func(context.Context) (err error) {
		switch {
		case s.Game.Opened() == 0 && c.verb == view.OpenCell:
			return s.Game.Open(c.cell, t.Random)
		case s.Stars != nil:
			verdicts, err = c.tryOn(s.Game, s.Stars)
		default:
			verdicts, err = c.riskOn(s.Game)
		}
		return err
	})
	return verdicts, err
}

// tryOn opens by the rule of stars, and charges the tally.
func (c click) tryOn(board *mines.Game, tally *stars.Tally) ([]mines.Verdict, error) {
	if c.verb == view.ChordCell {
		return board.TryChord(c.cell, tally)
	}
	verdict, err := board.Try(c.cell, tally)
	return []mines.Verdict{verdict}, err
}

// riskOn opens on a board that a mine loses. Its one verdict has the highest risk among the cells that it opened.
func (c click) riskOn(board *mines.Game) ([]mines.Verdict, error) {
	cells := []mines.Cell{c.cell}
	if c.verb == view.ChordCell {
		cells = slices.Collect(board.Size().Neighbours(c.cell))
	}
	verdict := mines.Verdict{Cell: c.cell}
	for _, cell := range cells {
		if board.Face(cell) == mines.Hidden && !verdict.GaveUp {
			risk, counted := board.Risk(cell)
			verdict.Risk, verdict.GaveUp = max(verdict.Risk, risk), !counted
		}
	}
	err := c.makeOn(board)
	verdict.Mistake = board.Status() == mines.Lost
	return []mines.Verdict{verdict}, err
}

// makeOn makes the click without judging it. If it opens a cell, the board's mines must be laid.
func (c click) makeOn(board *mines.Game) error {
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

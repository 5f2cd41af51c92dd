package minescmd

import (
	"errors"

	"github.com/parlorbot/parlor/bot/internal/router"
	"github.com/parlorbot/parlor/games/mines"
	"github.com/parlorbot/parlor/internal/view"
)

func setMode(r *router.Request, s *state) error {
	s.Marking, s.SwitchedOn = r.Control.Arg() == view.MarkCell, ""
	if s.Marking {
		s.SwitchedOn = r.Interaction().MessageLink()
	}
	return nil
}

// moveFrame lets a puzzle's arrow act in its own direction alone, since the other may have been pressed just before.
func moveFrame(r *router.Request, s *state) error {
	corner, err := s.cell(r.Control.Arg())
	switch {
	case err != nil:
		return err
	case r.HasArg(view.Across):
		corner.Row = s.Corner.Row
	case r.HasArg(view.Along):
		corner.Column = s.Corner.Column
	}
	s.Corner = view.Frame{Cell: corner}.Moved(s.Game.Size(), 0, 0).Cell
	return nil
}

// pressCell says in the board's own text why a press does nothing. A private note would push the cells up,
// and the next tap would hit another one.
func pressCell(r *router.Request, g *game) error {
	s := g.State
	cell, err := s.cell(r.Control.Arg())
	if err != nil {
		return err
	}
	c := click{verb: r.Control.Verb, cell: cell}
	if c.verb == view.OpenCell && s.Marking {
		if r.Interaction().MessageLink() != s.SwitchedOn {
			// This copy of the board still said Opening, so all it may do is show the new mode.
			s.note = view.Say("mines.refuse.mode")
			return nil
		}
		c.verb = view.MarkCell // The press was meant for the new mode, whose buttons had not shown yet.
	}
	refusal, refused := errors.AsType[view.Note](c.check(s.Game))
	switch {
	case refused:
		s.note = refusal.Text
	case c.verb == view.OpenCell && s.Game.IsOpen(cell):
		if s.HintNear == nil && s.Verdicts == nil { // The note would take the place of their explanation.
			s.note = openAlready(s, cell)
		}
	default:
		return g.Play(c)
	}
	return nil
}

// openAlready says who else opens cells on an auto board, since the player may never have touched this one.
func openAlready(s *state, cell mines.Cell) view.Text {
	if s.Game.Auto() {
		return view.Say("mines.refuse.open.auto", "Cell", cell)
	}
	return view.Say("mines.refuse.open", "Cell", cell)
}

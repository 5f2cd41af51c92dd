package minescmd

import (
	"slices"
	"strings"
	"time"

	"github.com/parlorbot/parlor/bot/internal/engine"
	"github.com/parlorbot/parlor/internal/typed"
	"github.com/parlorbot/parlor/internal/view"
)

const (
	maxTypedCells = 200
	typingTime    = 15 * time.Second
)

// typedCells returns the options that name cells, or nil.
func typedCells(options engine.Options) engine.Options {
	if !options.Has(view.OpenField) && !options.Has(view.MarkField) {
		return nil
	}
	return engine.Options{view.OpenField: options[view.OpenField], view.MarkField: options[view.MarkField]}
}

// playTyped ignores the mode. A refusal is never saved, so it undoes the cells before it.
func playTyped(_ *engine.Turn, g *game, options engine.Options) error {
	s := g.State
	clicks, err := s.readCells(options[view.MarkField], options[view.OpenField])
	for i := 0; err == nil && i < len(clicks) && !s.Over(); i++ {
		err = g.Play(clicks[i])
		s.Corner = view.FrameOn(s.Game.Size(), clicks[i].cell).Cell
	}
	return err
}

// endedWhileTyping keeps cells that were meant for a shared board from starting a game that nobody asked for.
func endedWhileTyping(t *engine.Turn, last *game) bool {
	return last != nil && last.State.Over() && len(last.Movers()) > 1 && t.Now.Sub(last.LastMoved()) <= typingTime
}

// readCells decides on chords before any cell is opened: a cell that an earlier one floods was not typed as a number.
func (s *state) readCells(toMark, toOpen string) (_ []click, err error) {
	var marks, others []click // A number among the cells to mark waits for the marks too.
	for _, list := range []struct{ verb, text string }{{view.MarkCell, toMark}, {view.OpenCell, toOpen}} {
		for name := range strings.FieldsSeq(strings.NewReplacer(",", " ", ";", " ", "，", " ", "；", " ").Replace(typed.Line(list.text))) {
			c := click{verb: list.verb, typed: true}
			if c.cell, err = s.cell(name); err != nil {
				return nil, err
			}
			if c.verb == view.OpenCell && slices.Contains(marks, click{view.MarkCell, c.cell, true}) {
				return nil, view.Refuse("mines.refuse.twice", "Cell", c.cell)
			}
			if s.Game.Face(c.cell).IsNumber() {
				c.verb = view.ChordCell
			}
			if c.verb == view.MarkCell {
				marks = append(marks, c)
			} else {
				others = append(others, c)
			}
			if len(marks)+len(others) > maxTypedCells {
				return nil, view.Refuse("mines.refuse.many", "Limit", maxTypedCells)
			}
		}
	}
	if len(marks)+len(others) == 0 {
		return nil, view.Refuse("mines.refuse.none")
	}
	return append(marks, others...), nil
}

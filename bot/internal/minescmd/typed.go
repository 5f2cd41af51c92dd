package minescmd

import (
	"regexp"
	"slices"

	"github.com/parlorbot/parlor/bot/internal/router"
	"github.com/parlorbot/parlor/bot/internal/session"
	"github.com/parlorbot/parlor/games/mines"
	"github.com/parlorbot/parlor/internal/typed"
	"github.com/parlorbot/parlor/internal/view"
)

const maxTypedCells = 200

const cellName = `[a-z]{1,2} ?\d+|\d+ ?[a-z]{1,2}`

// An item of a list is a cell, a range of cells, or a word that is neither. Signs between items mean nothing.
var listItem = regexp.MustCompile(`(?i)(` + cellName + `)(?: ?[-‐‑–—] ?(` + cellName + `))?|[\pL\pN]+`)

// typedCells returns the options that name cells, or nil.
func typedCells(options router.Options) router.Options {
	if !options.Has(view.OpenField) && !options.Has(view.MarkField) {
		return nil
	}
	return router.Options{view.OpenField: options[view.OpenField], view.MarkField: options[view.MarkField]}
}

// playTyped ignores the mode. A refusal is never saved, so it undoes the cells before it.
func playTyped(_ *router.Request, g *game, options router.Options) error {
	s, before := g.State, g.State.Clicks
	clicks, err := s.readClicks(options[view.MarkField], options[view.OpenField])
	s.Verdicts = nil
	for i := 0; err == nil && i < len(clicks) && !s.Over() && s.mistake() == nil; i++ {
		err = g.Play(clicks[i])
		s.Corner = view.FrameOn(s.Game.Size(), clicks[i].cell).Cell
	}
	if err == nil && s.Clicks == before {
		return view.Refuse("mines.refuse.idle")
	}
	return err
}

// tooLate lets cells start a new game only for the one who ended the last, and only in its own slot.
func tooLate(r *router.Request, ended *game, _ router.Options) error {
	if ender := ended.EndedBy(); len(ended.Movers) > 1 || ended.Audience() != session.Shared || ender != nil && *ender != r.User {
		return view.Refuse("mines.refuse.just_ended")
	}
	return nil
}

// readClicks decides on chords before any cell is opened: a cell that an earlier one floods was not typed as a number.
func (s *state) readClicks(toMark, toOpen string) ([]click, error) {
	var marks, others []click // A number among the cells to mark waits for the marks too.
	for _, list := range []struct{ verb, text string }{{view.MarkCell, toMark}, {view.OpenCell, toOpen}} {
		for _, item := range listItem.FindAllStringSubmatch(typed.Narrow(list.text), -1) {
			cells, err := s.readItem(item)
			if err != nil {
				return nil, err
			}
			for _, cell := range cells {
				switch {
				case list.verb == view.OpenCell && slices.Contains(marks, click{view.MarkCell, cell, true}):
					return nil, view.Refuse("mines.refuse.twice", "Cell", cell)
				case s.Game.Face(cell).IsNumber():
					others = append(others, click{view.ChordCell, cell, true})
				case list.verb == view.MarkCell:
					marks = append(marks, click{view.MarkCell, cell, true})
				default:
					others = append(others, click{view.OpenCell, cell, true})
				}
			}
			if len(marks)+len(others) > maxTypedCells {
				return nil, view.Refuse("mines.refuse.many", "Limit", maxTypedCells)
			}
		}
	}
	if !listItem.MatchString(toMark + toOpen) {
		return nil, view.Refuse("mines.refuse.none")
	}
	return append(marks, others...), nil
}

// readItem returns a cell, or those cells of a range that are hidden and not marked.
func (s *state) readItem(item []string) (cells []mines.Cell, err error) {
	if item[2] == "" {
		cell, err := s.cell(item[0])
		return []mines.Cell{cell}, err
	}
	from, err := s.cell(item[1])
	if err != nil {
		return nil, err
	}
	to, err := s.cell(item[2])
	between := func(a, b, c int) bool { return min(a, c) <= b && b <= max(a, c) }
	for cell := range s.Game.Size().Cells() {
		if between(from.Column, cell.Column, to.Column) && between(from.Row, cell.Row, to.Row) && s.Game.Face(cell) == mines.Hidden {
			cells = append(cells, cell)
		}
	}
	return cells, err
}

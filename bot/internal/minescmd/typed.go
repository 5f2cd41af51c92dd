package minescmd

import (
	"errors"
	"regexp"
	"slices"

	"github.com/parlorbot/parlor/bot/internal/router"
	"github.com/parlorbot/parlor/bot/internal/session"
	"github.com/parlorbot/parlor/games/mines"
	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/typed"
	"github.com/parlorbot/parlor/internal/view"
)

const maxTypedCells = 200

const cellName = `[a-z]{1,2} ?\d+|\d+ ?[a-z]{1,2}`

// An item of a list is a cell, a block between two corners, or a word that is neither.
// Any other sign between items means nothing.
var listItem = regexp.MustCompile(`(?i)(` + cellName + `)(?: ?(?:[-‐‑–—:…]|\.\.+) ?(` + cellName + `))?|[\pL\pN]+`)

// These words join the items of a list, as they do on the screens.
var listWord = regexp.MustCompile(`(?i)\b(?:and|und)\b`)

// cellFields are the options that name cells, in the order in which they are played. Each has its verb's name.
var cellFields = []string{view.MarkField, view.UnmarkField, view.OpenField}

// typedCells returns the options that name cells, or nil.
func typedCells(options router.Options) router.Options {
	if !slices.ContainsFunc(cellFields, options.Has) {
		return nil
	}
	cells := router.Options{}
	for _, field := range cellFields {
		cells[field] = options[field]
	}
	return cells
}

// playTyped ignores the mode. A refusal is never saved, so nothing of a refused list is played.
func playTyped(r *router.Request, g *game, options router.Options) error {
	err := playList(g, options)
	note, refused := errors.AsType[view.Note](err)
	if refused && !r.Is(discord.Submit) { // The router says so for a form.
		return view.Refuse("mines.refuse.list", "Reason", note.Text)
	}
	return err
}

// playList checks every opening before it makes the first. A later refusal would undo
// the openings before it, and yet tell the player that they were safe.
func playList(g *game, options router.Options) error {
	s, before := g.State, g.State.Clicks
	marks, openings, err := s.readClicks(options)
	if err != nil {
		return err
	}
	play := func(c click) error {
		s.Corner = view.FrameOn(s.Game.Size(), c.cell).Cell
		return g.Play(c)
	}
	s.Verdicts = nil
	for _, mark := range marks {
		if err := play(mark); err != nil {
			return err
		}
	}
	for _, opening := range openings {
		if err := opening.check(s.Game); err != nil {
			return err
		}
	}
	for _, opening := range openings {
		// An earlier opening may have ended the game, been a mistake, or had this cell marked as a mine.
		if s.Over() || s.mistake() != nil || opening.check(s.Game) != nil {
			continue
		}
		if err := play(opening); err != nil {
			return err
		}
	}
	if s.Clicks == before {
		return view.Refuse("mines.refuse.idle")
	}
	return nil
}

// tooLate refuses cells that may have been meant for a board that has just ended. Only somebody who played
// the channel's board alone knows that it is over, so their cells start the next.
func tooLate(r *router.Request, ended *game, _ router.Options) error {
	ender := ended.EndedBy()
	if len(ended.Movers) > 1 || ended.Audience() != session.Shared || ender != nil && *ender != r.User {
		return view.Refuse("mines.refuse.just_ended")
	}
	return nil
}

// readClicks decides on chords before any cell is opened, since a cell that an earlier one
// floods was not typed as a number. A number among the cells to mark is a chord too.
func (s *state) readClicks(options router.Options) (marks, openings []click, err error) {
	named := false
	for _, verb := range cellFields {
		list := listWord.ReplaceAllString(typed.Narrow(options[verb]), ",")
		for _, item := range listItem.FindAllStringSubmatch(list, -1) {
			cells, err := s.readItem(item, verb)
			if err != nil {
				return nil, nil, err
			}
			for _, cell := range cells {
				switch {
				case verb != view.MarkCell && slices.Contains(marks, click{view.MarkCell, cell, true}):
					return nil, nil, view.Refuse("mines.refuse.twice", "Cell", cell)
				case s.Game.Face(cell).IsNumber() && verb != view.UnmarkCell:
					openings = append(openings, click{view.ChordCell, cell, true})
				case verb == view.OpenCell:
					openings = append(openings, click{verb, cell, true})
				default:
					marks = append(marks, click{verb, cell, true})
				}
			}
			if len(marks)+len(openings) > maxTypedCells {
				return nil, nil, view.Refuse("mines.refuse.many", "Limit", maxTypedCells)
			}
			named = true
		}
	}
	if !named {
		return nil, nil, view.Refuse("mines.refuse.none")
	}
	return marks, openings, nil
}

// readItem returns a cell, or those cells of a block that the verb would change.
func (s *state) readItem(item []string, verb string) (cells []mines.Cell, err error) {
	if item[2] == "" {
		cell, err := s.cell(item[0])
		return []mines.Cell{cell}, err
	}
	from, err := s.cell(item[1])
	if err != nil {
		return nil, err
	}
	to, err := s.cell(item[2])
	wanted := mines.Hidden
	if verb == view.UnmarkCell {
		wanted = mines.Marked
	}
	between := func(a, b, c int) bool { return min(a, c) <= b && b <= max(a, c) }
	for cell := range s.Game.Size().Cells() {
		inBlock := between(from.Column, cell.Column, to.Column) && between(from.Row, cell.Row, to.Row)
		if inBlock && s.Game.Face(cell) == wanted && !s.Game.IsProved(cell) {
			cells = append(cells, cell)
		}
	}
	return cells, err
}

package bot

import (
	"slices"
	"strings"
	"time"

	"github.com/parlorbot/parlor/games/mines"
	"github.com/parlorbot/parlor/internal/typed"
	"github.com/parlorbot/parlor/internal/view"
)

const (
	maxTypedCells = 200
	typingTime    = 15 * time.Second
)

type typedClick struct {
	verb string
	cell mines.Cell
}

// typeCells ignores the mode. A refusal is never saved, so it undoes the cells before it.
func typeCells(t *turn, s *minesSession) error {
	b := s.State
	clicks, err := b.readCells(t.in.Values[view.MarkField], t.in.Values[view.OpenField])
	if err != nil {
		return err
	}
	for _, c := range clicks {
		if b.over() {
			break
		}
		changed, err := click(t, s, c.verb, c.cell)
		if err != nil {
			return err
		}
		b.Typed, b.Frame = b.Typed || changed, view.FrameOn(b.Game.Size(), c.cell)
	}
	return nil
}

// endedWhileTyping keeps cells that were meant for a shared board from starting a game that nobody asked for.
func endedWhileTyping(t *turn, last *minesSession) bool {
	return last.State.over() && len(last.Movers) > 1 && t.now.Sub(last.Moved) <= typingTime
}

// readCells decides on chords before any cell is opened: a cell that an earlier one floods was not typed as a number.
func (b *board) readCells(toMark, toOpen string) (_ []typedClick, err error) {
	var marks, others []typedClick // A number among the cells to mark waits for the marks too.
	for _, list := range []struct{ verb, text string }{{view.MarkCell, toMark}, {view.OpenCell, toOpen}} {
		for name := range strings.FieldsSeq(strings.NewReplacer(",", " ", ";", " ", "，", " ", "；", " ").Replace(typed.Line(list.text))) {
			c := typedClick{verb: list.verb}
			if c.cell, err = b.cell(name); err != nil {
				return nil, err
			}
			if c.verb == view.OpenCell && slices.Contains(marks, typedClick{view.MarkCell, c.cell}) {
				return nil, view.Refuse("mines.refuse.twice", "Cell", c.cell)
			}
			if b.Game.Face(c.cell).IsNumber() {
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

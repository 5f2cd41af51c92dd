package bot

import (
	"slices"

	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/view"
	"github.com/parlorbot/parlor/render"
)

var minesTable = table[*board]{kind: "mines", draw: drawMines}

func minesCommand() command {
	return command{
		Command: view.Command{Name: minesTable.kind, Options: []view.Option{
			{Name: view.SizeField, Type: view.Words, Choices: view.SizeChoices()},
			{Name: view.OpenField, Type: view.Words}, {Name: view.MarkField, Type: view.Words},
			{Name: "width", Type: view.Integer}, {Name: "height", Type: view.Integer}, {Name: "mines", Type: view.Integer},
			{Name: view.Daily, Type: view.Switch}, {Name: privateOption, Type: view.Switch},
		}, Offers: []view.Button{view.DailyButton("mines.daily")}},
		run:    runMines,
		press:  pressMines,
		boards: minesBoards(),
	}
}

func runMines(t *turn) (discord.Reply, error) {
	fresh, err := chosenBoard(t)
	if err != nil {
		return discord.Reply{}, err
	}
	w := wish[*board]{private: t.flag(privateOption), fresh: fresh, replace: slices.ContainsFunc(sizeOptions, t.given)}
	if t.given(view.OpenField) || t.given(view.MarkField) {
		w.move = typeCells
	}
	if t.flag(view.Daily) {
		return enterDaily(t, w)
	}
	slot, err := minesTable.slot(t, w.private)
	if err != nil {
		return discord.Reply{}, err
	}
	if last := slot.game; w.move != nil && !w.replace && last != nil && endedWhileTyping(t, last) {
		return discord.Reply{}, view.Refuse("mines.refuse.just_ended")
	}
	return minesTable.grant(t, slot, w)
}

func pressMines(t *turn, id view.ID) (discord.Reply, error) {
	if id.Verb == view.More {
		id.Verb = t.in.Values[discord.Choice]
	}
	if id.Verb == view.Daily {
		return enterDaily(t, wish[*board]{})
	}
	return minesTable.press(t, id, controlMines)
}

func controlMines(t *turn, s *minesSession, id view.ID) (discord.Reply, error) {
	switch id.Verb {
	case view.OpenCell, view.MarkCell, view.UnmarkCell, view.ChordCell:
		return minesTable.play(t, s, func(t *turn, s *minesSession) error { return pressCell(t, s, id.Verb, id.Arg()) })
	case view.SetMode:
		s.State.Marking = id.Arg() == view.MarkCell
		return minesTable.update(t, s)
	case view.MoveFrame:
		corner, err := s.State.cell(id.Arg())
		if err != nil {
			return discord.Reply{}, err
		}
		s.State.Frame = view.Frame{Cell: corner}.Moved(s.State.Game.Size(), 0, 0)
		return minesTable.update(t, s)
	case view.GiveHint:
		return minesTable.play(t, s, hint)
	case view.AskCells:
		if s.State.over() {
			return minesTable.play(t, s, nil)
		}
		return t.form(minesView(t, s).CellsForm())
	case view.SubmitCells:
		return minesTable.play(t, s, typeCells)
	case view.Share:
		if s.State.Day != 0 && s.State.over() {
			return discord.Reply{Post: render.DailyShare(s.Language, minesView(t, s))}, nil
		}
	case view.AskSize:
		return t.form(minesView(t, s).SizeForm())
	case view.SubmitSize:
		fresh, err := chosenBoard(t)
		if err != nil {
			return discord.Reply{}, err
		}
		return minesTable.enter(t, wish[*board]{private: s.row.Private, fresh: fresh, replace: true, agreed: s.row.ID})
	}
	return discord.Reply{}, errUnknownControl
}

func pressCell(t *turn, s *minesSession, verb, name string) error {
	cell, err := s.State.cell(name)
	if err != nil {
		return err
	}
	// The press was meant for the new mode, whose buttons had not shown yet.
	if verb == view.OpenCell && s.State.Marking {
		verb = view.MarkCell
	}
	changed, err := click(t, s, verb, cell)
	if changed {
		s.State.follow(cell)
	}
	if b := s.State; verb == view.UnmarkCell && b.HintNear != nil && b.Game.Hint(*b.HintNear).Cell == cell {
		b.Marking = false // The hint switched to marking only to clear this mark.
	}
	return err
}

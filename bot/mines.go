package bot

import (
	"slices"

	"github.com/parlorbot/parlor/games/mines"
	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/view"
)

var minesTable = table[*board]{kind: "mines", draw: drawMines}

func minesCommand() command {
	return command{
		Command: view.Command{Name: minesTable.kind, Options: []view.Option{
			{Name: view.SizeField, Type: view.Words, Choices: view.SizeChoices()},
			{Name: privateOption, Type: view.Switch},
		}},
		run:   runMines,
		press: pressMines,
	}
}

func runMines(t *turn) (discord.Reply, error) {
	fresh, err := chosenBoard(t)
	if err != nil {
		return discord.Reply{}, err
	}
	return minesTable.enter(t, wish[*board]{private: t.flag(privateOption), fresh: fresh, replace: t.given(view.SizeField)})
}

func chosenBoard(t *turn) (*board, error) {
	size := view.Presets[0].Size
	if t.given(view.SizeField) {
		index := slices.IndexFunc(view.Presets, func(p view.Preset) bool { return p.Name == t.in.Values[view.SizeField] })
		if index < 0 {
			return nil, view.Refuse("mines.refuse.size")
		}
		size = view.Presets[index].Size
	}
	game, err := mines.New(size)
	if err != nil {
		return nil, err
	}
	return newBoard(game), nil
}

func pressMines(t *turn, id view.ID) (discord.Reply, error) {
	if id.Verb == view.More {
		id.Verb = t.in.Values[discord.Choice]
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
	case view.AskSize:
		return t.form(minesView(s).SizeForm())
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
	return err
}

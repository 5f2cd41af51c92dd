// Package minescmd is /mines: its command, stored state, puzzle and scores.
package minescmd

import (
	"slices"

	"github.com/parlorbot/parlor/bot/internal/engine"
	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/view"
)

const name = "mines"

type game = engine.Game[*state]

func table() engine.Table[*state] {
	return engine.Table[*state]{Command: name, Draw: draw, PlayTyped: playTyped, TooLate: tooLate, Watching: []string{view.ShowText}}
}

// Command returns /mines.
func Command() engine.Command {
	return engine.Command{
		Command: view.Command{Name: name, Offers: []view.Button{{ID: view.ID{Command: name, Game: view.NoGame, Verb: view.PuzzleField}, Label: "mines.level.easy", Style: view.Grey}},
			Options: []view.Option{
				{Name: view.SizeField, Type: view.StringOption, Choices: view.SizeChoices()},
				{Name: view.PuzzleField, Type: view.StringOption, Choices: view.LevelChoices("")},
				{Name: view.AutoField, Type: view.BooleanOption},
				{Name: view.SoloOption, Type: view.BooleanOption},
				{Name: view.OpenField, Type: view.StringOption},
				{Name: view.MarkField, Type: view.StringOption},
				{Name: "width", Type: view.IntegerOption},
				{Name: "height", Type: view.IntegerOption},
				{Name: "mines", Type: view.IntegerOption},
				{Name: view.Daily, Type: view.BooleanOption},
				{Name: view.PrivateOption, Type: view.BooleanOption},
			}},
		Run:        run,
		Press:      pressOrChoose,
		Redraw:     redraw,
		Categories: categories(),
		Puzzle:     puzzle(),
	}
}

func run(t *engine.Turn) (discord.Reply, error) {
	chosen, err := chosenSettings(t.Options)
	if err != nil {
		return discord.Reply{}, err
	}
	return table().Run(t, engine.StartRequest[*state]{
		New: chosen.deal, Replace: slices.ContainsFunc(settingOptions, t.Options.Has), Typed: typedCells(t.Options),
	})
}

// pressOrChoose takes an option of the select for the button with its verb.
func pressOrChoose(t *engine.Turn, id view.ID) (discord.Reply, error) {
	if id.Verb == view.More {
		id.Verb = t.Options[discord.Choice]
	}
	if id.Verb == view.PuzzleField {
		return table().Start(t, engine.StartRequest[*state]{Audience: engine.Private, New: settings{level: view.Levels[0]}.deal})
	}
	return table().Press(t, id, press)
}

func press(t *engine.Turn, g *game, id view.ID) (discord.Reply, error) {
	s := g.State
	switch id.Verb {
	case view.OpenCell, view.MarkCell, view.UnmarkCell, view.ChordCell:
		return table().Update(t, g, func() error { return pressCell(g, id.Verb, id.Arg()) })
	case view.SetMode:
		return table().Update(t, g, func() error { s.Marking = id.Arg() == view.MarkCell; return nil })
	case view.MoveFrame:
		corner, err := s.cell(id.Arg())
		if err != nil {
			return discord.Reply{}, err
		}
		s.Corner = view.Frame{Cell: corner}.Moved(s.Game.Size(), 0, 0).Cell
		return table().Update(t, g, nil)
	case view.GiveHint:
		return table().Update(t, g, func() error { return giveHint(t, g) })
	case view.AskCells:
		if s.Over() {
			return table().Update(t, g, nil)
		}
		if t.HasArg(view.ShowText) {
			return t.Form(viewOf(g).CellsForm(view.ShowText)), nil
		}
		return t.Form(viewOf(g).CellsForm()), nil
	case view.ShowText:
		if t.HasArg(view.ShowText) {
			return table().Update(t, g, nil)
		}
		return table().Post(t, g)
	case view.SubmitCells:
		return table().Submit(t, g, view.AskCells)
	case view.AskSize:
		return t.Form(viewOf(g).SizeForm()), nil
	case view.SubmitSize:
		chosen, err := formSettings(t.Options)
		if err != nil {
			return discord.Reply{}, err
		}
		return table().Start(t, engine.StartRequest[*state]{Audience: g.Audience(), New: chosen.deal, Replace: true, Agreed: id.Arg()})
	case view.NextLevel:
		harder, _ := s.settings().harder()
		return table().Start(t, engine.StartRequest[*state]{Audience: g.Audience(), New: harder.deal, Replace: true})
	case view.SameBoard:
		if mayLookBack(g) {
			return table().Start(t, engine.StartRequest[*state]{Audience: g.Audience(), New: s.sameBoard, Replace: true})
		}
	case view.Review:
		if mayLookBack(g) {
			return review(t, g)
		}
	}
	return discord.Reply{}, engine.ErrUnknownControl
}

func pressCell(g *game, verb, name string) error {
	cell, err := g.State.cell(name)
	if err != nil {
		return err
	}
	// The press was meant for the new mode, whose buttons had not shown yet.
	if verb == view.OpenCell && g.State.Marking {
		verb = view.MarkCell
	}
	return g.Play(click{verb: verb, cell: cell})
}

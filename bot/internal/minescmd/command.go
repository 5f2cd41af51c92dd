// Package minescmd is /mines: its command, stored state, puzzle and scores.
package minescmd

import (
	"slices"

	"github.com/parlorbot/parlor/bot/internal/router"
	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/view"
)

const name = "mines"

type game = router.Game[*state]

func table() router.Table[*state] {
	return router.Table[*state]{
		Kind: name, Draw: draw, Press: press, Again: again, Begin: begin, PlayTyped: playTyped, TooLate: tooLate,
		Watching: []string{view.ShowText, view.ShowExtras, view.HideExtras},
		Variant:  func(s *state) string { return s.Level },
	}
}

// Command returns /mines.
func Command() router.Command {
	return router.Command{
		Command: view.Command{
			Name:     name,
			Contests: []view.Button{{ID: view.DuelButton().ID, Label: "duel.title", Style: view.Blue}},
			Offers:   []view.Button{plainButton},
			Topics: []view.Topic{
				view.PuzzleTopic(boardName, name),
				{Name: "duel", Buttons: []view.Button{
					{ID: view.DuelButton().ID, Label: "duel.button.parlor", Style: view.Blue}, view.ChallengeButton(),
				}},
				{Name: name, Buttons: []view.Button{plainButton}},
			},
			Options: []view.Option{
				{Name: view.SizeField, Type: view.StringOption, Choices: view.SizeChoices()},
				{Name: view.PuzzleField, Type: view.StringOption, Choices: view.LevelChoices("")},
				{Name: view.OpponentOption, Type: view.UserOption},
				{Name: view.StartDuel, Type: view.StringOption, Choices: view.DuelChoices()},
				{Name: view.AutoField, Type: view.BooleanOption},
				{Name: view.SoloOption, Type: view.BooleanOption},
				{Name: view.OpenField, Type: view.StringOption},
				{Name: view.MarkField, Type: view.StringOption},
				{Name: view.UnmarkField, Type: view.StringOption},
				{Name: "width", Type: view.IntegerOption},
				{Name: "height", Type: view.IntegerOption},
				{Name: "mines", Type: view.IntegerOption},
				{Name: view.Daily, Type: view.BooleanOption},
				{Name: view.PrivateOption, Type: view.BooleanOption},
			},
		},
		Run: run,
		Verbs: map[string]router.Handler{
			view.StartPlain: startPlain, view.Practise: practise, view.Teach: teach(), view.StartDuel: pressStartDuel,
		},
		Games:      []router.Playable{table(), duelKind()},
		Categories: append(categories(), duelCategories()...),
		Puzzles:    []router.Puzzle{boardPuzzle(), retiredPuzzle()},
	}
}

var plainButton = view.PlainButton(name, "mines.title")

func startPlain(r *router.Request) (discord.Reply, error) {
	usual, err := chosenSettings(nil)
	if err != nil {
		return discord.Reply{}, err
	}
	return table().Offer(r, "", usual.deal)
}

func run(r *router.Request) (discord.Reply, error) {
	if asksForDuel(r.Options) {
		return runDuel(r)
	}
	chosen, err := chosenSettings(r.Options)
	if err != nil {
		return discord.Reply{}, err
	}
	return table().Run(r, router.StartRequest[*state]{
		New: chosen.deal, Replace: slices.ContainsFunc(settingOptions, r.Options.Has), Typed: typedCells(r.Options),
	})
}

func press(r *router.Request, g *game) (discord.Reply, error) {
	s := g.State
	switch r.Control.Verb {
	case view.OpenCell, view.MarkCell, view.UnmarkCell, view.ChordCell:
		return g.Update(func() error { return pressCell(r, g) })
	case view.SetMode:
		return g.Update(func() error { return setMode(r, s) })
	case view.MoveFrame:
		if err := moveFrame(r, s); err != nil {
			return discord.Reply{}, err
		}
		return g.Update(nil)
	case view.GiveHint:
		return g.Update(func() error { return giveHint(r, g) })
	case view.AskCells:
		if s.Over() {
			return g.Update(nil)
		}
		if r.HasArg(view.ShowText) {
			return r.Form(viewOf(g).CellsForm(view.ShowText)), nil
		}
		return r.Form(viewOf(g).CellsForm()), nil
	case view.ShowText:
		if r.HasArg(view.ShowText) {
			return g.Update(nil)
		}
		return g.Show()
	case view.ShowExtras:
		if !router.MayEnd(r, g.Game) { // The text is then the only extra, and the others keep their controls.
			r.Control.Verb = view.ShowText
			return g.Show()
		}
		return g.Update(nil)
	case view.HideExtras:
		return g.Update(nil)
	case view.SubmitCells:
		return table().Submit(r, g, view.AskCells)
	case view.AskSize:
		return r.Form(viewOf(g).SizeForm(router.MayEnd(r, g.Game))), nil
	case view.SubmitSize:
		return submitSize(r, g)
	case view.NextLevel:
		harder, _ := s.settings().harder()
		return table().Start(r, router.StartRequest[*state]{Audience: g.Audience(), New: harder.deal, Replace: true})
	case view.SameBoard:
		if mayLookBack(g) {
			return table().Start(r, router.StartRequest[*state]{
				Audience: g.Audience(), New: s.sameBoard, Replace: true,
			})
		}
	case view.Review:
		if mayLookBack(g) {
			return review(r, g)
		}
	}
	return discord.Reply{}, router.ErrUnknownControl
}

// submitSize also redraws the board that the form has ended, or it would still look playable.
func submitSize(r *router.Request, g *game) (discord.Reply, error) {
	chosen, err := formSettings(r.Options)
	if err != nil {
		return discord.Reply{}, err
	}
	wasRunning := !g.State.Over()
	reply, err := table().Start(r, router.StartRequest[*state]{
		Audience: g.Audience(), New: chosen.deal, Replace: true, Agreed: r.Control.Arg(),
	})
	if err == nil && wasRunning && g.State.Over() {
		if !r.Interaction().OnV2 { // The form came from the board as text, which must stay a text.
			r.Control.Verb = view.ShowText
		}
		reply.Update, err = g.Draw()
	}
	return reply, err
}

package minescmd

import (
	"cmp"
	"context"
	"slices"

	"github.com/parlorbot/parlor/bot/internal/router"
	"github.com/parlorbot/parlor/bot/internal/session"
	"github.com/parlorbot/parlor/games/mines"
	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/view"
	"github.com/parlorbot/parlor/render"
)

func draw(r *router.Request, g *game) (_ *discord.Message, err error) {
	v, board := viewOf(g), g.State.Game
	switch {
	case v.Mistake != nil: // Its explanation takes the place of a hint.
	case v.Status == mines.Running:
		v.Hint, err = g.State.shownHint(r.Turn)
	case v.Status == mines.Lost && !isSealed(g):
		// If the solver is busy, the loss goes unexplained. To refuse the move instead would give the mine away.
		_ = r.Compute(func(context.Context) error {
			v.Hint = new(board.Hint(v.Loss.Fatal))
			v.Loss.Risk, _ = board.Risk(v.Loss.Fatal)
			return nil
		})
	}
	if err != nil {
		return nil, err
	}
	v.ShowsExtras = r.Control.Verb == view.ShowExtras
	if r.Control.Verb == view.ShowText || r.HasArg(view.ShowText) {
		return render.MinesText(r.Language, v), nil
	}
	return render.Mines(g.Speaks(), v), nil
}

// After so many wins on a plain board, its ending offers the next size. A puzzle's always offers the next level.
const winsToMoveUp = 3

// viewOf leaves out the hint and a loss's odds. They need the solver, so draw adds them.
func viewOf(g *game) view.Mines {
	s, board := g.State, g.State.Game
	v := view.Mines{
		ID: g.ControlID(), Board: view.BoardOf(board), Status: board.Status(), Untouched: board.Opened() == 0,
		MinesLeft: board.MinesLeft(), Marking: s.Marking, Frame: s.frame(), MayNeedLuck: board.MayNeedLuck(),
		Last: s.Last, Honours: g.ShownHonours(), Ender: g.EndedBy(), Attempt: g.Attempt(), Auto: board.Auto(),
		Fresh: s.fresh(), Nudge: s.Nudge, Replayable: mayLookBack(g),
		Note: s.note, FrameMoved: s.frameMoved, Stars: s.Stars, Mistake: s.mistake(), Mistakes: board.Mistakes(),
	}
	if v.Replayable {
		moves, _ := g.Moves()
		v.Reviewable = len(moves) > 0
	}
	if v.Honours.Wins >= winsToMoveUp || s.Stars != nil {
		_, v.Harder = s.settings().harder()
	}
	if s.isPuzzle() {
		v.Puzzle = &view.Puzzle{
			Level: s.Level, Shallow: s.shallow() && v.Attempt == nil, Penalty: s.penalty(), LuckyGuesses: s.Gambles,
		}
		for _, verdict := range s.Verdicts {
			if verdict.Lucky() {
				v.Puzzle.Lucky = append(v.Puzzle.Lucky, view.RiskyCell{Cell: verdict.Cell, Risk: verdict.Risk})
			}
		}
	}
	if g.Audience() == session.Solo {
		v.Solo = g.Starter()
	}
	if isSealed(g) && v.Status != mines.Won {
		v.Board = view.SealedBoardOf(board)
	}
	if fatal, lost := board.Fatal(); lost {
		v.Loss = &view.Loss{Fatal: fatal}
		for cell := range v.Cells() {
			if board.IsMarked(cell) && v.Face(cell).IsNumber() {
				v.Loss.WrongMarks = append(v.Loss.WrongMarks, cell)
			}
		}
	}
	if v.Status == mines.Won {
		v.Win = &view.Win{
			Took: s.took(g.Moved), Clicks: s.Clicks, FewestClicks: board.FewestClicks(), Hints: s.Hints, Typed: s.Typed,
		}
	}
	for _, seat := range g.Movers {
		v.Players = append(v.Players, view.Credit{User: g.User(seat), Opened: s.Opened[seat]})
	}
	slices.SortStableFunc(v.Players, func(a, b view.Credit) int { return cmp.Compare(b.Opened, a.Opened) })
	return v
}

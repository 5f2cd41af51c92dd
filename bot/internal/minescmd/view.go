package minescmd

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/parlorbot/parlor/bot/internal/engine"
	"github.com/parlorbot/parlor/games/mines"
	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/view"
	"github.com/parlorbot/parlor/render"
)

func draw(t *engine.Turn, g *game) (_ *discord.Message, err error) {
	v, board := viewOf(g), g.State.Game
	switch v.Status {
	case mines.Running:
		v.Hint, err = g.State.shownHint(t)
	case mines.Lost:
		// A full pool only leaves out the explanation. To refuse the move would give the mine away.
		_ = t.Compute(func(context.Context) error {
			v.Hint = new(board.Hint(v.Loss.Fatal))
			v.Loss.Risk, _ = board.Risk(v.Loss.Fatal)
			return nil
		})
	}
	if err != nil {
		return nil, err
	}
	return render.Mines(g.Language(), v), nil
}

// viewOf leaves out what takes the solver.
func viewOf(g *game) view.Mines {
	s, board := g.State, g.State.Game
	v := view.Mines{
		ID: g.ID(), Board: view.BoardOf(board), Status: board.Status(), Untouched: board.Opened() == 0, MinesLeft: board.MinesLeft(),
		Marking: s.Marking, Frame: s.frame(), MayNeedLuck: board.MayNeedLuck(), Last: s.Last, Honours: g.Honours(), Ender: g.Ender(),
	}
	if g.Solo() {
		v.Solo = g.User(engine.StarterSeat)
	}
	if s.Day != 0 {
		v.Date = s.Day.Start().Format(time.DateOnly)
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
		v.Win = &view.Win{Took: g.LastMoved().Sub(s.Began), Clicks: s.Clicks, FewestClicks: board.FewestClicks(), Hints: s.Hints, Typed: s.Typed}
	}
	for _, seat := range g.Movers() {
		v.Players = append(v.Players, view.Credit{User: g.User(seat), Opened: s.Opened[seat]})
	}
	slices.SortStableFunc(v.Players, func(a, b view.Credit) int { return cmp.Compare(b.Opened, a.Opened) })
	return v
}

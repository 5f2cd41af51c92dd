package bot

import (
	"cmp"
	"slices"
	"time"

	"github.com/parlorbot/parlor/games/mines"
	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/view"
	"github.com/parlorbot/parlor/render"
)

func drawMines(t *turn, s *minesSession) *discord.Message {
	return render.Mines(s.Language, minesView(t, s))
}

func minesView(t *turn, s *minesSession) view.Mines {
	b := s.State
	m := view.Mines{
		ID: s.id(), Board: view.BoardOf(b.Game), Status: b.Game.Status(), Untouched: b.Game.Opened() == 0,
		MinesLeft: b.Game.MinesLeft(), Marking: b.Marking, Frame: b.Frame, MayNeedLuck: b.Game.MayNeedLuck(), Last: b.Last, Honours: s.honours(t),
	}
	if b.Day != 0 {
		m.Date = b.Day.Start().Format(time.DateOnly)
	}
	switch fatal, lost := b.Game.Fatal(); {
	case lost:
		m.Loss, m.Hint = &view.Loss{Fatal: fatal}, new(b.Game.Hint(fatal))
		m.Loss.Risk, _ = b.Game.Risk(fatal)
		for cell := range m.Cells() {
			if b.Game.IsMarked(cell) && m.Face(cell).IsNumber() {
				m.Loss.WrongMarks = append(m.Loss.WrongMarks, cell)
			}
		}
	case m.Status == mines.Won:
		m.Win = &view.Win{Took: s.Moved.Sub(b.Began), Clicks: b.Clicks, FewestClicks: b.Game.FewestClicks(), Hints: b.Hints, Typed: b.Typed}
	case m.Status == mines.Running && b.HintNear != nil:
		m.Hint = new(b.Game.Hint(*b.HintNear))
	}
	for _, seat := range s.Movers {
		m.Players = append(m.Players, view.Digger{User: s.user(seat), Opened: b.Opened[seat]})
	}
	slices.SortStableFunc(m.Players, func(a, b view.Digger) int { return cmp.Compare(b.Opened, a.Opened) })
	return m
}

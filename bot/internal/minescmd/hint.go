package minescmd

import (
	"cmp"

	"github.com/parlorbot/parlor/bot/internal/router"
	"github.com/parlorbot/parlor/bot/internal/session"
	"github.com/parlorbot/parlor/internal/view"
)

// giveHint refuses somebody who has not moved, since a hint costs the players a star or their rank.
func giveHint(r *router.Request, g *game) error {
	switch {
	case len(g.Movers) > 0 && !g.HasMoved(string(r.User)):
		return view.Refuse("mines.refuse.hint")
	case g.State.Game.Opened() == 0: // Every first cell is safe, so this hint is free.
		return g.State.showHint(r.Turn)
	}
	return g.Play(askHint{})
}

// askHint first points at the numbers, and then gives the cell. The two steps are charged once.
type askHint struct{}

func (askHint) String() string { return view.GiveHint }

func (askHint) Apply(t *session.Turn, _ int, s *state) error {
	s.Nudge, s.Verdicts = s.HintNear == nil, nil
	if s.Nudge {
		s.Hints++
	}
	if s.Nudge && s.Stars != nil {
		s.Stars.Hint()
	}
	return s.showHint(t)
}

func (s *state) showHint(t *session.Turn) error {
	s.HintNear = cmp.Or(s.HintNear, s.Last, new(s.frame().At(view.FrameSide/2, view.FrameSide/2)))
	hint, err := s.shownHint(t)
	if err != nil {
		return err
	}
	s.Nudge = s.Nudge && len(view.Clues(hint.Proof)) > 0
	// The first step holds the cell too, so that whoever works it out can press it. The second is free anyway.
	corner := view.FrameAround(s.Game.Size(), view.HintCells(hint, false)).Holding(hint.Cell).Cell
	s.Corner, s.frameMoved = corner, corner != s.Corner
	return nil
}

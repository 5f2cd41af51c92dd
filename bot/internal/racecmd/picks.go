package racecmd

import (
	"fmt"

	"github.com/parlorbot/parlor/bot/internal/engine"
	"github.com/parlorbot/parlor/games/racewars"
	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/view"
)

// A pick backs a side.
type pick racewars.Side

func (p pick) String() string { return fmt.Sprint(view.BackSide, " ", int(p)) }

func (p pick) Apply(_ *engine.Turn, seat int, s *state) error {
	if side, picked := s.Picks[seat]; picked && side == racewars.Side(p) {
		return engine.ErrNoEffect
	}
	if s.Picks == nil {
		s.Picks = map[int]racewars.Side{}
	}
	s.Picks[seat] = racewars.Side(p)
	return nil
}

func back(t *engine.Turn, g *game, id view.ID) (discord.Reply, error) {
	side, err := sideOf(id)
	switch {
	case err != nil:
		return discord.Reply{}, err
	case t.OnPrivateMessage():
		return turnByHand(t, g, 0), nil
	case g.State.begun(t.Now):
		reply := t.Decline(view.Refuse("race.refuse.closed"))
		reply.Update = playOn(t, g).Update
		return reply, nil
	}
	err = g.Play(pick(side))
	return discord.Reply{Update: drawPublic(t, g)}, err
}

// closePicks begins the battle early.
type closePicks struct{}

func (closePicks) String() string { return view.Fight }

func (closePicks) Apply(t *engine.Turn, _ int, s *state) error {
	s.Begins = t.Now
	return nil
}

func fight(t *engine.Turn, g *game) (discord.Reply, error) {
	switch {
	case g.State.begun(t.Now), t.OnPrivateMessage():
	case !directs(t, g):
		return discord.Reply{}, view.Refuse("race.refuse.early", "Directors", view.Either(directors(g)), "Time", g.State.Begins)
	default:
		if err := g.Play(closePicks{}); err != nil {
			return discord.Reply{}, err
		}
	}
	return playOn(t, g), nil
}

// payout is what a pick wins or loses: the other side's chance, or its own. So every pick is worth nothing on average.
func payout(odds float64, backed, winner racewars.Side) int64 {
	points := view.Payouts(odds)
	if backed == winner {
		return int64(points[backed])
	}
	return -int64(points[winner])
}

package racecmd

import (
	"fmt"

	"github.com/parlorbot/parlor/bot/internal/router"
	"github.com/parlorbot/parlor/bot/internal/session"
	"github.com/parlorbot/parlor/games/racewars"
	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/view"
)

// A pick backs a side.
type pick racewars.Side

func (p pick) String() string { return fmt.Sprint(view.BackSide, " ", int(p)) }

func (p pick) Apply(_ *session.Turn, seat int, s *state) error {
	if side, picked := s.Picks[seat]; picked && side == racewars.Side(p) {
		return session.ErrNoEffect
	}
	if s.Picks == nil {
		s.Picks = map[int]racewars.Side{}
	}
	s.Picks[seat] = racewars.Side(p)
	return nil
}

func back(r *router.Request, g *game, id view.ID) (discord.Reply, error) {
	side, err := sideOf(id)
	switch {
	case err != nil:
		return discord.Reply{}, err
	case r.OnPrivateMessage():
		return turnByHand(r, g, 0), nil
	case g.State.begun(r.Now):
		reply := r.Decline(view.Refuse("race.refuse.closed"))
		reply.Update = playOn(r, g).Update
		return reply, nil
	}
	err = g.Play(pick(side))
	return discord.Reply{Update: drawPublic(r, g)}, err
}

// closePicks begins the battle early.
type closePicks struct{}

func (closePicks) String() string { return view.Fight }

func (closePicks) Apply(t *session.Turn, _ int, s *state) error {
	s.Begins = t.Now
	return nil
}

func fight(r *router.Request, g *game) (discord.Reply, error) {
	switch {
	case g.State.begun(r.Now), r.OnPrivateMessage():
	case !directs(r, g):
		return discord.Reply{}, view.Refuse("race.refuse.early",
			"Directors", view.Either(directors(g)), "Time", g.State.Begins)
	default:
		if err := g.Play(closePicks{}); err != nil {
			return discord.Reply{}, err
		}
	}
	return playOn(r, g), nil
}

// payout gives a right pick the loser's chance in points, and takes that same chance from a wrong one.
// So on average a pick is worth nothing, whichever side it backs.
func payout(odds float64, backed, winner racewars.Side) int64 {
	points := view.Payouts(odds)
	if backed == winner {
		return int64(points[backed])
	}
	return -int64(points[winner])
}

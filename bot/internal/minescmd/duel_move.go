package minescmd

import (
	"context"
	"errors"
	"strconv"
	"time"

	"github.com/parlorbot/parlor/bot/internal/router"
	"github.com/parlorbot/parlor/bot/internal/session"
	"github.com/parlorbot/parlor/games/mines"
	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/view"
)

// After claimAfter without a move, the player who waits may claim the win.
const claimAfter = 5 * time.Minute

// A duelMove opens a cell for the player on turn.
type duelMove struct{ cell mines.Cell }

func (m duelMove) String() string { return view.OpenCell + " " + m.cell.String() }

func (m duelMove) Apply(_ *session.Turn, seat int, s *duelState) error {
	if mines.Player(seat) != s.Game.Turn() {
		return view.Refuse("duel.refuse.turn")
	}
	err := s.Game.Open(m.cell)
	if errors.Is(err, mines.ErrNotHidden) {
		return session.ErrNoEffect // A note would push the board up, and put another cell under the finger.
	}
	return err
}

func pressRunningDuel(r *router.Request, g *duel) (discord.Reply, error) {
	player, err := duellistOf(r, g)
	if err != nil {
		return discord.Reply{}, err
	}
	switch r.Control.Verb {
	case view.OpenCell:
		return pressDuelCell(r, g)
	case view.Claim:
		return g.Update(func() error { return claimDuel(r, g, player) })
	case view.GiveUp:
		return r.Form(view.GiveUpForm(g.ControlID())), nil
	case view.SubmitGiveUp:
		if r.Options.Bool(view.GiveUpField) {
			return g.Update(func() error { return forfeitDuel(g, player, view.GaveUp) })
		}
		return g.Update(nil)
	case view.Accept, view.Decline, view.Withdraw: // The challenge was still showing.
		return g.Update(nil)
	}
	return discord.Reply{}, router.ErrUnknownControl
}

// pressDuelCell plays a press only on the position that it was meant for.
func pressDuelCell(r *router.Request, g *duel) (discord.Reply, error) {
	args := r.Control.Args
	cell, err := mines.ParseCell(r.Control.Arg())
	if err != nil || len(args) != 2 || !mines.DuelSize().Contains(cell) {
		return discord.Reply{}, router.ErrUnknownControl
	}
	if args[1] != strconv.Itoa(g.State.Game.Moves()) {
		reply := r.Decline(view.Refuse("duel.refuse.stale"))
		reply.Update, err = g.Draw()
		return reply, err
	}
	return g.Update(func() error {
		if err := g.Play(duelMove{cell}); err != nil {
			return err
		}
		return playParlorsTurn(r, g)
	})
}

// playParlorsTurn does nothing unless Parlor is on turn.
func playParlorsTurn(r *router.Request, g *duel) error {
	s := g.State
	for s.Level != "" && !s.Over() && s.Game.Turn() == opponentSeat {
		cell, err := parlorsChoice(r.Turn, s.Game, mines.Opponent(s.Level))
		if err != nil {
			return err
		}
		if err := session.Play(g.Game, session.Parlor, duelMove{cell}); err != nil {
			return err
		}
	}
	return nil
}

// parlorsChoice looks ahead only if the pool has room and time for it. Otherwise it makes the medium move.
func parlorsChoice(t *session.Turn, board *mines.Duel, opponent mines.Opponent) (cell mines.Cell, err error) {
	if opponent != mines.HardOpponent {
		return board.Choose(t.Context(), opponent, t.Random)
	}
	err = t.Compute(func(ctx context.Context) (err error) {
		cell, err = board.Choose(ctx, opponent, t.Random)
		return err
	})
	if errors.Is(err, session.ErrOverloaded) {
		return board.Choose(t.Context(), mines.MediumOpponent, t.Random)
	}
	return cell, err
}

func claimDuel(r *router.Request, g *duel, claimant mines.Player) error {
	switch from := g.Moved.Add(claimAfter); {
	case claimant == g.State.Game.Turn():
		return view.Refuse("duel.refuse.claim.turn")
	case r.Now.Before(from):
		return view.Refuse("duel.refuse.claim.early", "Time", from)
	}
	return forfeitDuel(g, claimant.Other(), view.Claimed)
}

func forfeitDuel(g *duel, loser mines.Player, how view.Forfeit) error {
	if err := g.State.Game.GiveUp(loser); err != nil {
		return err
	}
	g.State.Forfeit = how
	g.LogAction(g.Player(int(loser)), string(how))
	return nil
}

package racecmd

import (
	"errors"

	"github.com/parlorbot/parlor/bot/internal/router"
	"github.com/parlorbot/parlor/games/racewars"
	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/matchup"
	"github.com/parlorbot/parlor/internal/view"
)

func rematch(r *router.Request, g *game) (discord.Reply, error) {
	if err := r.CheckStart(); err != nil {
		return discord.Reply{}, err
	}
	if g.State.Challenge != nil {
		return challengeAgain(r, g)
	}
	next := router.Start(r, name, &state{})
	lineUp(r, next, g.State.Battle.matchup().Rematch(r.Random))
	return send(r, next), nil
}

// challengeAgain offers both squads again, or else the presser's own.
func challengeAgain(r *router.Request, g *game) (discord.Reply, error) {
	c, b := g.State.Challenge, g.State.Battle
	own, opponent := c.Taken.Other(), g.User(opponentSeat)
	if r.User == opponent {
		own, opponent = c.Taken, g.Starter()
	}
	if !directs(r, g) || opponent == "" {
		return discord.Reply{}, view.Refuse("race.refuse.rematch")
	}
	offered, err := openRematch(r, c)
	if err != nil {
		return discord.Reply{}, err
	}
	if offered != nil { // They get a copy, and are not pointed at a message that may never have arrived.
		copied := drawChallenge(r, offered)
		copied.Private, copied.Ping = true, ""
		return discord.Reply{Send: copied}, nil
	}
	c.Rematch = r.ID
	plan := matchup.Plan{Squads: [2]*racewars.Squad{new(b.Squads[own])}, Ghosts: b.Ghosts}
	if c.Chose {
		plan.Squads = c.Terms.Squads
	}
	return issueChallenge(r, plan, opponent)
}

// openRematch returns nil unless a rematch of the duel is waiting for its answer.
func openRematch(r *router.Request, c *challenge) (*game, error) {
	if c.Rematch == "" {
		return nil, nil //nolint:nilnil // None has been made.
	}
	offered, err := router.Load[*state](r, c.Rematch)
	_, gone := errors.AsType[view.Note](err)
	if gone || err == nil && (offered.State.Challenge == nil || !isOpen(r, offered)) {
		return nil, nil //nolint:nilnil // It has been answered, or is gone.
	}
	return offered, err
}

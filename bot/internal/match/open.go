package match

import (
	"cmp"
	"slices"

	"github.com/parlorbot/parlor/bot/internal/router"
	"github.com/parlorbot/parlor/bot/internal/session"
	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/view"
)

// open sends a new lobby, or shows the match that the channel already has.
func (m *matches) open(r *router.Request, wanted *state) (discord.Reply, error) {
	slot, err := r.Slot(name, session.Shared, "")
	if err != nil {
		return discord.Reply{}, err
	}
	running := router.GameOf[*state](r, slot.Running())
	if r.Control.Verb != view.Rematch && len(r.Options) == 0 {
		running, err = ownChallengeOr(r, running)
	}
	if err == nil && running != nil {
		err = m.catchUp(r, running)
		if err == nil && running.State.Ending != idle {
			return m.showAgain(r, running)
		}
	}
	if err = cmp.Or(err, r.CheckStart()); err != nil {
		return discord.Reply{}, err
	}
	g := router.Start(r, name, wanted)
	slot.Put(g.Game)
	markActive(r, g)
	return m.send(r, g)
}

// challenges returns the user's matches for two that are running in this channel.
func challenges(r *router.Request) ([]*game, error) {
	running, err := router.Running[*state](r, name)
	return slices.DeleteFunc(running, func(g *game) bool { return !g.State.Challenge || g.Channel() != r.Channel }), err
}

// ownChallengeOr returns the match that a bare /match shows, which may be nil. The user's own match
// for two goes before the channel's, unless it has not been accepted yet.
func ownChallengeOr(r *router.Request, channels *game) (*game, error) {
	own, err := challenges(r)
	accepted := slices.IndexFunc(own, func(g *game) bool { return g.State.Round > 0 })
	if len(own) == 0 || accepted < 0 && channels != nil {
		return channels, err
	}
	joined, err := r.Join(own[max(accepted, 0)].Game)
	return router.GameOf[*state](r, joined), err
}

// challenge sends a match for two, which holds no channel. Two people have one at a time in a channel.
func (m *matches) challenge(r *router.Request, wanted *state, opponent view.User) (discord.Reply, error) {
	own, err := challenges(r)
	if slices.ContainsFunc(own, func(g *game) bool { return slices.Contains(members(g), opponent) }) {
		return discord.Reply{}, view.Refuse("match.refuse.twice", "User", opponent)
	}
	if err = cmp.Or(err, r.CheckStart()); err != nil {
		return discord.Reply{}, err
	}
	wanted.Challenge = true
	g := router.Start(r, name, wanted)
	g.Seat(string(opponent))
	markActive(r, g)
	return m.send(r, g)
}

func (m *matches) rematch(r *router.Request, g *game) (discord.Reply, error) {
	wanted, players := &state{Puzzles: g.State.Puzzles}, members(g)
	if !g.State.Challenge {
		return m.open(r, wanted)
	}
	own := slices.Index(players, r.User)
	if own < 0 || len(players) != 2 {
		return discord.Reply{}, view.Refuse("match.refuse.outside")
	}
	return m.challenge(r, wanted, players[1-own])
}

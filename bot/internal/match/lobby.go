package match

import (
	"slices"

	"github.com/parlorbot/parlor/bot/internal/router"
	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/view"
)

func (m *matches) pressLobby(r *router.Request, g *game) (discord.Reply, error) {
	switch verb := r.Control.Verb; {
	case verb == view.Start:
		return m.advance(r, g, g.State.Active)
	case verb == view.Join:
		return m.admit(r, g)
	case verb == view.Leave && slices.Contains(members(g), r.User):
		g.State.leave(g.Seat(string(r.User)), g.Players())
		return m.update(r, g, view.Say("match.note.left"))
	}
	return discord.Reply{}, view.Refuse("match.refuse.outside")
}

func (m *matches) pressChallenge(r *router.Request, g *game) (discord.Reply, error) {
	players, opponent, accepts := members(g), g.User(opponentSeat), r.Control.Verb == view.Join
	switch {
	case !slices.Contains(players, r.User), accepts && r.User != opponent:
		return discord.Reply{}, view.Refuse("match.refuse.not_yours", "User", opponent)
	case accepts && len(players) == 2:
		return m.beginRound(r, g)
	}
	g.State.Ending = calledOff
	return m.update(r, g, view.Say("match.ended."+calledOff))
}

// admit lets the user into the lobby, or in between two rounds.
func (m *matches) admit(r *router.Request, g *game) (discord.Reply, error) {
	s, joined, players := g.State, view.Say("match.note.joined"), members(g)
	switch {
	case slices.Contains(expected(g), r.User):
		return discord.Reply{}, view.Note{Text: joined}
	case len(players) >= mostPlayers && !slices.Contains(players, r.User):
		return discord.Reply{}, view.Refuse("match.refuse.full", "Most", mostPlayers)
	}
	s.join(g.Seat(string(r.User)))
	if s.Round > 0 {
		return note(r, joined), nil
	}
	markActive(r, g)
	return m.update(r, g, joined)
}

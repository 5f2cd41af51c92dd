package contest

import (
	"slices"

	"github.com/parlorbot/parlor/bot/internal/engine"
	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/view"
	"github.com/parlorbot/parlor/render"
)

func (c Contests) pressLobby(t *engine.Turn, g *game, verb string) (discord.Reply, error) {
	m, joined := g.State, slices.Contains(members(g), t.User)
	switch {
	case m.Duel && (!joined || verb == view.Join && t.User != g.User(opponentSeat)):
		return discord.Reply{}, view.Refuse("match.refuse.not_yours", "User", g.User(opponentSeat))
	case m.Duel && verb == view.Join && len(members(g)) == 2:
		return c.beginRound(t, g)
	case m.Duel:
		g.State.Ending = calledOff
		return c.redraw(t, g, view.Say("match.ended."+calledOff))
	case verb == view.Start:
		return c.advance(t, g, m.Active)
	case verb == view.Join:
		return c.admit(t, g)
	case verb == view.Leave && joined:
		leave(t, g)
		return c.redraw(t, g, view.Say("match.note.left"))
	}
	return discord.Reply{}, view.Refuse("match.refuse.outside")
}

// admit lets the user into the lobby, or in between two rounds.
func (c Contests) admit(t *engine.Turn, g *game) (discord.Reply, error) {
	m, joined := g.State, view.Say("match.note.joined")
	switch players := members(g); {
	case slices.Contains(expected(g), t.User):
		return discord.Reply{}, view.Note{Text: joined}
	case len(players) >= mostPlayers && !slices.Contains(players, t.User):
		return discord.Reply{}, view.Refuse("match.refuse.full", "Most", mostPlayers)
	}
	seat := join(g, t.User)
	if m.Round > 0 {
		last := &m.Results[m.Round-1]
		last.Joined = append(last.Joined, seat)
		return discord.Reply{Send: render.Note(t.Language, view.Note{Text: joined})}, nil
	}
	touch(t, g)
	return c.redraw(t, g, joined)
}

func leave(t *engine.Turn, g *game) {
	m := g.State
	m.Left = append(m.Left, g.Seat(t.User))
	if rest := members(g); len(rest) == 0 {
		g.State.Ending = calledOff
	} else if g.User(m.Host) == t.User {
		m.Host = g.Seat(rest[0])
	}
}

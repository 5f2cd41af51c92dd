package match

import (
	"slices"
	"time"

	"github.com/parlorbot/parlor/bot/internal/router"
	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/store"
	"github.com/parlorbot/parlor/internal/view"
)

// checkHost lets through the host, anybody with Manage Messages, and both players of a challenge.
func checkHost(r *router.Request, g *game) error {
	host := g.User(g.State.Host)
	if r.User == host || r.Interaction().ManagesMessages() || g.State.Challenge && slices.Contains(members(g), r.User) {
		return nil
	}
	return view.Refuse("match.refuse.host", "User", host)
}

// hurry starts the open round's last seconds.
func (m *matches) hurry(r *router.Request, g *game) (discord.Reply, error) {
	if err := checkHost(r, g); err != nil {
		return discord.Reply{}, err
	}
	if !g.State.roundIsOpen() {
		return m.update(r, g, view.Say("match.note.closed"))
	}
	closeBy(r, g, r.Now.Add(lastCall))
	return m.update(r, g, view.Say("match.note.closing", "Time", g.State.Closes))
}

// closeBy brings the close of the open round forward to a time, unless it comes sooner anyway.
func closeBy(r *router.Request, g *game, latest time.Time) {
	s := g.State
	s.Closing = true
	if latest.Before(s.Closes) {
		s.Closes = latest
		r.Write(store.SetCloses(roundID{g.ID(), s.Round}.key(), latest))
		g.Schedule(deadlineJob, latest)
	}
}

// end stops a match or its lobby at once. An open round is ranked as it stands, but the match enters no list.
func (m *matches) end(r *router.Request, g *game) (discord.Reply, error) {
	if err := checkHost(r, g); err != nil {
		return discord.Reply{}, err
	}
	s := g.State
	if s.roundIsOpen() {
		s.Closes = r.Now
		if err := m.catchUp(r, g); err != nil {
			return discord.Reply{}, err
		}
	}
	s.Ending = stopped
	if s.Round == 0 {
		s.Ending = calledOff
	}
	return m.update(r, g, s.endingText())
}

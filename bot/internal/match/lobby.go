package match

import (
	"cmp"
	"slices"
	"time"

	"github.com/parlorbot/parlor/bot/internal/router"
	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/store"
	"github.com/parlorbot/parlor/internal/view"
)

func (m *matches) pressLobby(r *router.Request, g *game) (discord.Reply, error) {
	s, verb := g.State, r.Control.Verb
	switch {
	case verb == view.Join:
		return m.pressJoin(r, g)
	case !slices.Contains(members(g), r.User):
		return discord.Reply{}, view.Refuse("match.refuse.outside", "Button", label(g, "match.join"))
	case verb == view.Leave:
		s.leave(g.Seat(string(r.User)), g.Players())
		return m.update(r, g, view.Say("match.note.left"))
	case verb == view.Start && s.isPlanned():
		return discord.Reply{}, view.Refuse("match.refuse.early", "Time", s.At)
	case verb == view.Start && s.Announced:
		return m.beginRound(r, g)
	case verb == view.Start:
		return m.advance(r, g, s.Active)
	}
	return discord.Reply{}, router.ErrUnknownControl
}

func (m *matches) pressJoin(r *router.Request, g *game) (discord.Reply, error) {
	if slices.Contains(expected(g), r.User) {
		joined := view.Note{Text: joinedNote(g)}
		if g.State.Announced && g.State.Round == 0 { // The message that was pressed may be from before it had Start.
			joined.Buttons = []view.Button{showButton(g)}
		}
		return discord.Reply{}, joined
	}
	if err := m.admit(r, g); err != nil {
		return discord.Reply{}, err
	}
	return m.update(r, g, joinedNote(g))
}

func joinedNote(g *game) view.Text {
	return view.Say("match.note.joined", "Button", label(g, "match.play"))
}

// admit has the match wait for the user: in its open round, or else in the next.
func (m *matches) admit(r *router.Request, g *game) error {
	s := g.State
	if slices.Contains(expected(g), r.User) {
		return nil
	}
	if s.roundIsOpen() {
		return m.admitLate(r, g)
	}
	if err := s.checkRoom(r.User, members(g), 0); err != nil {
		return err
	}
	s.join(g.Seat(string(r.User)))
	if s.Round == 0 {
		markActive(r, g)
	}
	return nil
}

// admitLate takes a seat in the open round as Play does, since the two may be after the same one.
func (m *matches) admitLate(r *router.Request, g *game) error {
	s := g.State
	round, err := m.db.Round(r.Context(), roundID{g.ID(), s.Round}.key(), string(r.User))
	if err != nil || round.Own.User != "" { // With an attempt, they are in already.
		return err
	}
	if err := takeSeat(r, g, round); err != nil {
		return err
	}
	r.Write(store.ChangeRound(round.RoundKey))
	if !slices.Contains(members(g), r.User) {
		s.Admitted++
	}
	s.join(g.Seat(string(r.User)))
	return nil
}

// advance begins the next round: for the host at once, and for anybody once the host has had a minute.
// Whoever asks for it is in, even if they must wait.
func (m *matches) advance(r *router.Request, g *game, since time.Time) (discord.Reply, error) {
	host, forAll := g.User(g.State.Host), since.Add(hostsTime)
	if err := cmp.Or(r.CheckBlock(), m.admit(r, g)); err != nil {
		return discord.Reply{}, err
	}
	if r.User == host || host == "" || !r.Now.Before(forAll) {
		return m.beginRound(r, g)
	}
	requestUpdate(r.Turn, g.ID(), g.Place(), r.Channel)
	return note(r, view.Say("match.next.who", "User", host, "Time", forAll)), nil
}

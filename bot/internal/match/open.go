package match

import (
	"cmp"
	"slices"

	"github.com/parlorbot/parlor/bot/internal/router"
	"github.com/parlorbot/parlor/bot/internal/session"
	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/view"
)

// channelsMatch returns the channel's slot, and its match if that is still running once it has caught up.
func (m *matches) channelsMatch(r *router.Request) (session.Slot, *game, error) {
	slot, err := r.Slot(name, session.Shared, "")
	if err == nil && slot.Running() != nil {
		err = m.catchUp(r, router.GameOf[*state](r, slot.Game))
	}
	return slot, router.GameOf[*state](r, slot.Running()), err
}

// open answers /match: with a new lobby, or with the match that the channel or the user already has.
func (m *matches) open(r *router.Request) (discord.Reply, error) {
	wanted, err := m.changed(terms{}, r.Options)
	if err != nil {
		return discord.Reply{}, err
	}
	slot, running, err := m.channelsMatch(r)
	bare := len(r.Options) == 0
	if err == nil && bare {
		running, err = m.ownChallengeOr(r, running)
	}
	switch {
	case err != nil:
		return discord.Reply{}, err
	case running == nil && bare && slot.Game != nil && slot.Game.State().(*state).endedUnseen(r.Now):
		return m.showAgain(r, router.GameOf[*state](r, slot.Game))
	case running == nil:
		return m.newLobby(r, slot, &state{terms: wanted})
	case bare && slices.Contains(members(running), r.User):
		return m.showAgain(r, running)
	case running.State.isIdleLobby(r.Now) && running.User(running.State.Host) != r.User:
		replace(running)
		return m.newLobby(r, slot, &state{terms: wanted})
	}
	if err := m.change(r, running); err != nil {
		return discord.Reply{}, err
	}
	return m.showAgain(r, running)
}

// change gives a lobby the request's options, if its host asks. It never drops an option without saying so.
func (m *matches) change(r *router.Request, g *game) error {
	s := g.State
	wanted, err := m.changed(s.terms, r.Options)
	if err != nil || len(r.Options) == 0 || wanted.equal(s.terms) && !r.Options.Has("at") {
		return err
	}
	host := g.User(s.Host)
	note := view.Note{Buttons: []view.Button{showButton(g)}}
	switch {
	case s.Round > 0:
		note.Text = view.Say("match.refuse.running")
	case host != r.User && s.isPlanned():
		note.Text = view.Say("match.refuse.planned", "User", host, "Time", s.At)
	case host != r.User:
		note.Text = view.Say("match.refuse.lobby", "User", host, "Time", s.Active.Add(idleTime))
	default:
		s.terms = wanted
		markActive(r, g)
		return nil
	}
	return note
}

func (m *matches) newLobby(r *router.Request, slot session.Slot, s *state) (discord.Reply, error) {
	if err := r.CheckStart(); err != nil {
		return discord.Reply{}, err
	}
	g := router.Start(r, name, s)
	slot.Put(g.Game)
	markActive(r, g)
	return m.send(r, g)
}

func replace(lobby *game) {
	lobby.State.Ending = replaced
	lobby.Redraw()
}

// rematch has the user in the next match, whether they are the first to press or not.
func (m *matches) rematch(r *router.Request, ended *game) (discord.Reply, error) {
	wanted, err := m.changed(ended.State.terms, nil)
	if err != nil {
		return discord.Reply{}, err
	}
	if ended.State.Challenge {
		return m.challengeAgain(r, ended, wanted)
	}
	slot, running, err := m.channelsMatch(r)
	switch {
	case err != nil:
		return discord.Reply{}, err
	case running == nil:
		return m.newLobby(r, slot, &state{terms: wanted})
	}
	err = cmp.Or(r.CheckBlock(), m.admit(r, running))
	requestUpdate(r.Turn, running.ID(), running.Place(), r.Channel)
	return note(r, joinedNote(running), showButton(running)), err
}

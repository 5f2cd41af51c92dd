package match

import (
	"strconv"
	"strings"

	"github.com/parlorbot/parlor/bot/internal/router"
	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/view"
)

// press takes a control of the lobby, whose id has the match, or of a round's message, whose id has <match>.<round>.
func (m *matches) press(r *router.Request) (discord.Reply, error) {
	id, suffix, _ := strings.Cut(r.Control.Game, ".")
	number, _ := strconv.Atoi(suffix)
	g, err := router.Load[*state](r, id)
	if err != nil {
		return discord.Reply{}, err
	}
	s := g.State
	if number < 0 || number > s.Round {
		return discord.Reply{}, router.ErrUnknownControl
	}
	// Play leaves the match itself unchanged, so that a crowd can press it at once.
	if r.Control.Verb == view.Play && number == s.Round && s.roundIsOpen() && r.Now.Before(s.Closes) {
		return m.play(r, g)
	}
	wasOpen, wasOver := s.roundIsOpen(), s.Over()
	if err := m.catchUp(r, g); err != nil {
		return discord.Reply{}, err
	}
	if wasOpen != s.roundIsOpen() || wasOver != s.Over() {
		requestUpdate(r.Turn, g.ID(), g.Place(), r.Channel)
	}
	return m.pressOn(r, g, number)
}

// pressOn takes a control of the message of a round, or of the lobby, which counts as round 0.
func (m *matches) pressOn(r *router.Request, g *game, number int) (discord.Reply, error) {
	s, verb := g.State, r.Control.Verb
	closed := number > 0 && number <= len(s.Results)
	switch {
	case verb == view.ShowMatch:
		return m.showAgain(r, g)
	case verb == view.OwnPlace:
		return m.showOwnRank(r, g, number), nil
	case verb == view.Watch && closed:
		return r.WatchAttempt(m.puzzles[s.Puzzles[number-1]], s.Results[number-1].BestGame)
	case verb == view.Rematch && s.Over():
		return m.rematch(r, g)
	case number < s.Round:
		return m.pressSuperseded(r, g, number)
	case closed && r.OnPrivateMessage() && (s.Over() || verb == view.Play):
		return m.showOwnRank(r, g, number), nil
	case s.Over():
		return m.update(r, g, s.endingText())
	case verb == view.Play:
		return m.update(r, g, view.Say("match.note.closed"))
	case verb == view.EndMatch:
		return m.end(r, g)
	case verb == view.CloseRound:
		return m.hurry(r, g)
	case verb == view.NextRound && closed:
		return m.advance(r, g, s.Closes)
	case verb == view.Join && closed && !s.Challenge:
		return m.pressJoin(r, g)
	case number == 0 && s.Challenge:
		return m.pressChallenge(r, g)
	case number == 0:
		return m.pressLobby(r, g)
	}
	return discord.Reply{}, router.ErrUnknownControl
}

// pressSuperseded takes a control of a message that the match has left behind. Whoever pressed
// Join or Next round just too late is waited for all the same.
func (m *matches) pressSuperseded(r *router.Request, g *game, number int) (discord.Reply, error) {
	wantsIn := r.Control.Verb == view.NextRound || r.Control.Verb == view.Join
	if wantsIn && !g.State.Over() {
		if err := m.admit(r, g); err != nil {
			return discord.Reply{}, err
		}
		requestUpdate(r.Turn, g.ID(), g.Place(), r.Channel)
	}
	if r.OnPrivateMessage() {
		return m.showOwnRank(r, g, number), nil
	}
	old, err := m.drawRound(r, g, number, true)
	return discord.Reply{Update: old}, err
}

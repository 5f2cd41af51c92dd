package router

import (
	"slices"

	"github.com/parlorbot/parlor/bot/internal/session"
	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/store"
	"github.com/parlorbot/parlor/internal/view"
)

// focusOn puts a game in front, so that the user's typed moves go to it first. A number in chat does not
// change the focus, and neither does a look at a game that is over or at somebody else's solo game.
func (r *Request) focusOn(g *session.Game) {
	watches := g.Audience() == session.Solo && g.Player(session.StarterSeat) != string(r.User)
	if !r.Is(discord.ChatMessage) && !watches && (!g.State().Over() || g.Ended.Equal(r.Now)) {
		r.focus = g
	}
}

func (r *Request) focusOf(command string) store.Focus {
	return store.Focus{User: string(r.User), Channel: r.Channel, Command: command}
}

// storeFocus writes nothing if the game is known to be in front already, as it is for nearly every press.
func (r *Request) storeFocus() {
	if r.focus == nil {
		return
	}
	focus, game := r.focusOf(r.router.kinds[r.focus.Kind()].command), r.focus.ID()
	inFront, _ := r.router.focuses.Get(focus)
	if inFront != game {
		r.router.focuses.Remove(focus)
		r.Write(store.SetFocus(focus, game))
		r.AfterCommit(func() { r.router.focuses.Add(focus, game) })
	}
}

// typedTarget returns the user's own game that typed moves are meant for: the last that they have pressed or named
// in this channel, of those that fit and still run. It returns nil if the moves are for the channel's slot.
//
// If their very last game has only just ended, the moves may have been meant for that, and are then refused.
func (r *Request) typedTarget(typed Options, fits func(*session.Game) bool) (target *session.Game, err error) {
	games, err := r.Peek(r.router.config.Store.FocusedGames(r.Context(), r.focusOf(r.Control.Command)))
	if err != nil {
		return nil, err
	}
	games = slices.DeleteFunc(games, func(g *session.Game) bool { return g.Draft || !fits(g) })
	for i, focused := range games {
		g, err := r.asItStands(focused)
		switch {
		case err != nil:
			return nil, err
		case g == nil: // Its channel's slot is empty.
		case !g.State().Over() && g.Audience() == session.Shared:
			return target, nil
		case !g.State().Over(), i == 0 && g.Honours.Unranked == roundClosed && r.justEnded(g):
			return g, nil
		case i == 0 && r.justEnded(g):
			if err := r.router.kinds[g.Kind()].tooLate(r, g, typed); err != nil {
				return nil, err
			}
		}
	}
	return target, nil
}

// asItStands joins a game that was peeked at. A shared game stands for whichever its channel has now.
func (r *Request) asItStands(g *session.Game) (*session.Game, error) {
	if g.HasChannelSlot() {
		return r.Join(g)
	}
	if g.Audience() == session.Shared {
		slot, err := r.Slot(g.Kind(), session.Shared, "")
		return slot.Game, err
	}
	if g.State().Over() {
		return g, nil
	}
	g, err := r.Join(g)
	if err != nil {
		return nil, err
	}
	return g, r.checkRound(g)
}

// checkSeen refuses moves that were typed while somebody else replaced the channel's game with a new one.
func (r *Request) checkSeen(g *session.Game) error {
	window := typingTime
	if r.Is(discord.ChatMessage) {
		window = chatTypingTime
	}
	replacedAnother := g.Began().Sub(g.Follows) <= unseenAfterEnd
	if !replacedAnother || r.Now.Sub(g.Began()) > window || slices.Contains(g.Players(), string(r.User)) {
		return nil
	}
	inFront, _ := r.router.focuses.Get(r.focusOf(r.router.kinds[g.Kind()].command))
	if inFront == g.ID() {
		return nil
	}
	r.focusOn(g) // The note tells them of the game, so the same moves count when they are sent again.
	return view.Refuse("table.unseen")
}

package router

import (
	"github.com/parlorbot/parlor/bot/internal/session"
	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/store"
)

// turnTo makes a game the first that the user's typed moves may go to. A number in chat names no game,
// and neither does a look at a game that is over or at somebody else's solo game.
func (r *Request) turnTo(g *session.Game) {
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

// typedTarget returns the game that typed moves are meant for. That is the last that the user has pressed or named
// in this channel, of those that fit and still run. It returns nil if that leaves the choice to the channel's slot.
//
// The very last is returned even if it is over, if it has ended so lately that the moves may have been meant for it.
func (r *Request) typedTarget(fits func(*session.Game) bool) (*session.Game, error) {
	games, err := r.Peek(r.router.config.Store.FocusedGames(r.Context(), r.focusOf(r.Control.Command)))
	if err != nil {
		return nil, err
	}
	for i, g := range games {
		if !fits(g) || i > 0 && g.State().Over() && g.Audience() != session.Shared {
			continue
		}
		if g.Audience() == session.Shared {
			return nil, nil //nolint:nilnil // The slot knows the channel's game.
		}
		g, err = r.Join(g)
		if err == nil {
			err = r.checkRound(g)
		}
		if err != nil || !g.State().Over() || i == 0 && r.justEnded(g) {
			return g, err
		}
	}
	return nil, nil //nolint:nilnil // The user has no game of their own here.
}

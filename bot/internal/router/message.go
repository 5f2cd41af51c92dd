package router

import (
	"errors"
	"time"

	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/store"
)

// A token is dropped this long before it expires, because that is how often housekeeping looks.
const tokenMargin = time.Minute

// KeepMessage makes the message of this request's reply the one that Redraw edits.
// Discord allows such edits for a quarter of an hour.
func (g *Game[S]) KeepMessage() {
	g.request.kept, g.Editable = g.Game, g.request.Now.Add(discord.TokenLife-tokenMargin)
}

// EditableFor returns how much longer Redraw can edit the game's message.
func (g *Game[S]) EditableFor() time.Duration { return g.Editable.Sub(g.request.Now) }

// Redraw has the game's message edited once the request is committed. The edit is a job of its own that changes
// nothing, so it can be tried again until Discord takes it.
func (g *Game[S]) Redraw() { g.Request(showJob, g.request.Now) }

// Announce has the game sent to its channel in the bot's own name, once the request is committed.
func (g *Game[S]) Announce() { g.Request(announceJob, g.request.Now) }

// IsAnnounced reports whether the game is being drawn for Announce.
func (g *Game[S]) IsAnnounced() bool {
	return g.request.User == "" && g.request.Control.Verb == announceJob
}

// Retire gives the message that Redraw has been editing its last edit, after a while, if its token still works.
func (g *Game[S]) Retire(last *discord.Message, after time.Duration) error {
	r := g.request
	token, err := r.router.config.Store.Token(r.Context(), r.Now, g.ID())
	if errors.Is(err, store.ErrNotFound) {
		return nil
	}
	r.putNames(last)
	r.retire = &discord.Retirement{Token: discord.Token(token), Message: last, After: after}
	return err
}

// retirement spares a message that the reply itself brings up to date.
func (r *Request) retirement(reply discord.Reply) *discord.Retirement {
	if r.retire == nil || r.retire.Token.Message == r.in.TokenFor(reply).Message {
		return nil
	}
	return r.retire
}

func (r *Request) keepToken(reply discord.Reply) {
	if r.kept != nil {
		r.Write(store.KeepToken(r.kept.ID(), store.Token(r.in.TokenFor(reply)), r.kept.Editable))
	}
}

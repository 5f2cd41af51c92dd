package router

import (
	"errors"

	"github.com/parlorbot/parlor/bot/internal/session"
	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/locale"
	"github.com/parlorbot/parlor/internal/store"
	"github.com/parlorbot/parlor/internal/view"
	"github.com/parlorbot/parlor/render"
)

// ErrUnknownControl refuses a custom id that no release has sent.
var ErrUnknownControl = view.Refuse("trouble.unknown")

// ErrorReply tells the user why an interaction was not handled, such as that the bot is busy.
func (rt *Router) ErrorReply(in *discord.Interaction, trouble discord.Trouble) discord.Reply {
	return rt.note(in, view.Refuse("trouble."+string(trouble)), discord.StatusRefused)
}

// refuse answers a request that has ended in an error. Nothing that the request played is stored.
func (r *Request) refuse(err error) discord.Reply {
	reply := r.router.replyTo(r.in, err)
	r.putNames(reply.Send)
	if _, refused := errors.AsType[view.Note](err); !refused {
		return reply
	}
	if r.Is(discord.ChatMessage) {
		return discord.Reply{Reaction: "❓"}
	}
	// A refused press still shows which game the user means. If storing that fails, the old focus stays.
	if r.focus != nil && r.focus.ID() != r.ID {
		focusing := r.router.newRequest(r.Context(), r.in)
		focusing.focus = r.focus
		focusing.storeFocus()
		_ = r.router.core.Commit(focusing.Turn)
	}
	return reply
}

func (rt *Router) replyTo(in *discord.Interaction, err error) discord.Reply {
	note, refused := errors.AsType[view.Note](err)
	switch {
	case errors.Is(err, session.ErrHandled), errors.Is(err, store.ErrExists):
		return discord.Reply{} // The interaction came twice, and its first delivery was answered.
	case refused:
		return rt.note(in, note, discord.StatusRefused)
	case errors.Is(err, session.ErrOverloaded):
		return rt.ErrorReply(in, discord.Busy)
	}
	rt.config.Log.Error("cannot handle an interaction", "name", in.Name, "error", err)
	if errors.Is(err, store.ErrUnconfirmed) {
		return rt.note(in, view.Refuse("trouble.unsure"), discord.StatusFailed)
	}
	return rt.note(in, view.Refuse("trouble.internal"), discord.StatusFailed)
}

// note stays silent in chat, where nothing is private.
func (rt *Router) note(in *discord.Interaction, note view.Note, status discord.Status) discord.Reply {
	if in.Kind == discord.ChatMessage {
		return discord.Reply{}
	}
	reply, language := discord.Reply{Status: status}, locale.Of(in.Locale)
	err := session.Retry(func() error { // Retry only catches the panic of a sentence that cannot be worded.
		reply.Send = render.Note(language, note)
		return nil
	})
	if err != nil {
		rt.config.Log.Error("cannot word a note", "key", note.Text.Key, "error", err)
		// The apology has no placeholder and no plural form that could be missing.
		return discord.Reply{Send: render.Note(language, view.Refuse("trouble.internal")), Status: discord.StatusFailed}
	}
	return reply
}

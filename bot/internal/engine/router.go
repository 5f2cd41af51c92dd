package engine

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"slices"

	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/locale"
	"github.com/parlorbot/parlor/internal/store"
	"github.com/parlorbot/parlor/internal/typed"
	"github.com/parlorbot/parlor/internal/view"
	"github.com/parlorbot/parlor/render"
)

// maxTries is far more than two processes that share a game need.
const maxTries = 50

var (
	// ErrUnknownControl refuses a custom id that no release has posted.
	ErrUnknownControl = view.Refuse("trouble.unknown")
	// errHandled is an interaction that came twice. Its first delivery was answered.
	errHandled = errors.New("already handled")
)

// QueueFor puts a channel's interactions in one queue, so that its moves apply in order.
// What a user does on a private message waits for nobody else.
func (e *Engine) QueueFor(in *discord.Interaction) (string, discord.Reply) {
	if in.Kind == discord.Autocomplete {
		return "typing:" + in.User, discord.Reply{}
	}
	if in.Kind == discord.ChatMessage {
		if !typed.IsBareNumber(in.Values[discord.Choice]) {
			return "", discord.Reply{}
		}
	}
	if !e.interactions.spend(in.User, e.Clock.Now()) {
		return "", e.note(in, view.Refuse("trouble.fast"), discord.StatusLimited)
	}
	id := view.ParseID(in.Name)
	if c := e.command(id.Command); in.OnPrivate || slices.Contains(c.QueuePerUser, in.Kind) || slices.Contains(c.VerbsPerUser, id.Verb) {
		return "user:" + in.User, discord.Reply{}
	}
	return in.Channel, discord.Reply{}
}

// Handle gives every interaction a reply, whatever its handler does.
func (e *Engine) Handle(ctx context.Context, in *discord.Interaction) discord.Reply {
	var reply discord.Reply
	err := retrying(func() (err error) {
		t := e.turnOf(ctx, in)
		if reply, err = t.route(); err == nil && in.Kind != discord.Autocomplete {
			reply, err = t.finish(reply)
		}
		return err
	})
	if err != nil {
		reply = e.replyTo(in, err)
		e.turnOf(ctx, in).putNames(reply.Send)
	}
	if in.Kind == discord.Press && Options(in.Values).Has(discord.Choice) && reply.Update == nil && reply.Later == nil && reply.Status != "" {
		reply.Update = e.redraw(ctx, in)
	}
	return reply
}

// redraw returns nil if it fails: the reply matters more.
func (e *Engine) redraw(ctx context.Context, in *discord.Interaction) (message *discord.Message) {
	t, id := e.turnOf(ctx, in), view.ParseID(in.Name)
	t.interaction = "" // The game may have handled it by now.
	if redraw := e.command(id.Command).Redraw; redraw != nil {
		_ = recovering(func() (err error) {
			message, err = redraw(t, id)
			t.putNames(message)
			return err
		})
	}
	return message
}

// ErrorReply words a trouble of the connection's.
func (e *Engine) ErrorReply(in *discord.Interaction, trouble discord.Trouble) discord.Reply {
	return e.note(in, view.Refuse("trouble."+string(trouble)), discord.StatusRefused)
}

func (t *Turn) route() (discord.Reply, error) {
	id := view.ParseID(t.in.Name)
	switch c := t.engine.command(id.Command); {
	case t.in.Kind == discord.ChatMessage:
		return t.routeChat()
	case t.in.Kind == discord.Autocomplete && c.Complete != nil:
		return discord.Reply{Suggestions: c.Complete(t, t.in.Focused)}, nil
	case t.in.Kind == discord.SlashCommand && c.Run != nil:
		return c.Run(t)
	case (t.Is(discord.Press) || t.Is(discord.Submit)) && c.Press != nil:
		return c.Press(t, id)
	}
	return discord.Reply{}, ErrUnknownControl
}

// routeChat gives a chat message to each game until one answers it.
func (t *Turn) routeChat() (reply discord.Reply, err error) {
	if !t.ReadsChat() {
		return reply, nil
	}
	for _, c := range t.engine.Commands {
		if c.Chat != nil && reply.Send == nil && err == nil {
			reply, err = c.Chat(t)
		}
	}
	return reply, err
}

// retrying runs work again for as long as somebody else writes first.
func retrying(work func() error) error {
	err := recovering(work)
	for tries := 1; errors.Is(err, store.ErrConflict) && tries < maxTries; tries++ {
		err = recovering(work)
	}
	return err
}

func recovering(work func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	return work()
}

func (e *Engine) replyTo(in *discord.Interaction, err error) discord.Reply {
	if errors.Is(err, errHandled) || errors.Is(err, store.ErrExists) {
		return discord.Reply{}
	}
	if note, refused := errors.AsType[view.Note](err); refused {
		return e.note(in, note, discord.StatusRefused)
	}
	e.Log.Error("cannot handle an interaction", "name", in.Name, "error", err)
	if errors.Is(err, store.ErrUnconfirmed) {
		return e.note(in, view.Refuse("trouble.unsure"), discord.StatusFailed)
	}
	return e.note(in, view.Refuse("trouble.internal"), discord.StatusFailed)
}

// note stays silent in chat, where nothing is private.
func (e *Engine) note(in *discord.Interaction, note view.Note, outcome discord.Status) discord.Reply {
	if in.Kind == discord.ChatMessage {
		return discord.Reply{}
	}
	reply, language := discord.Reply{Status: outcome}, locale.Of(in.Locale)
	if err := recovering(func() error { reply.Send = render.Note(language, note); return nil }); err != nil {
		e.Log.Error("cannot word a note", "key", note.Text.Key, "error", err)
		// The apology has no placeholder and no plural form that could be missing.
		return discord.Reply{Send: render.Note(language, view.Refuse("trouble.internal")), Status: discord.StatusFailed}
	}
	return reply
}

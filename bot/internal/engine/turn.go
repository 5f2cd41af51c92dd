package engine

import (
	"context"
	"math/rand/v2"
	"slices"
	"strconv"
	"time"

	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/locale"
	"github.com/parlorbot/parlor/internal/store"
	"github.com/parlorbot/parlor/internal/view"
)

// A Turn is one attempt at handling an interaction or a job.
type Turn struct {
	User     view.User // "" in a job
	Language view.Language
	// Place is where figures belong: a server's id, a group DM's, or "" in a DM with the bot.
	Place   string
	Channel string
	Now     time.Time // in UTC
	Random  *rand.Rand
	Options Options

	engine *Engine
	ctx    context.Context
	in     *discord.Interaction // nil in a job
	// interaction is its id, which doubles as that of the game that it starts. So a second delivery starts no second game.
	interaction        string
	games              []*record
	writes             []store.Write
	results, withdrawn []store.Result
	// focus is the game that the user has pressed or named, if any.
	focus  *record
	retire *discord.Retirement
	post   *Post
	// committed are called once the writes, if there are any, are stored.
	committed []func()
	// scheduled says that one of the writes is a job.
	scheduled bool
}

func (e *Engine) turnOf(ctx context.Context, in *discord.Interaction) *Turn {
	return &Turn{
		User: view.User(in.User), Language: locale.Of(in.Locale), Place: placeOf(in), Channel: in.Channel,
		Now: e.Clock.Now().UTC(), Random: e.Random, Options: in.Values, engine: e, ctx: ctx,
		in: in, interaction: strconv.FormatUint(in.ID, 36),
	}
}

func placeOf(in *discord.Interaction) string {
	if in.InGroup {
		return "group:" + in.Channel
	}
	return in.Server
}

// Context ends with the turn's deadline.
func (t *Turn) Context() context.Context { return t.ctx }

// Is reports whether the turn is an interaction of that kind.
func (t *Turn) Is(kind discord.Kind) bool { return t.in != nil && t.in.Kind == kind }

// Verb returns that of the control that was used, or "".
func (t *Turn) Verb() string {
	if t.in == nil {
		return ""
	}
	return view.ParseID(t.in.Name).Verb
}

// HasArg reports whether the custom id of the control that was used has that argument.
func (t *Turn) HasArg(arg string) bool {
	return t.in != nil && slices.Contains(view.ParseID(t.in.Name).Args, arg)
}

// OnPrivateMessage reports whether the control that was used is on a message that only the user sees.
func (t *Turn) OnPrivateMessage() bool { return t.in != nil && t.in.OnPrivate }

// OnOwnMessage reports whether the control that was used is on a message that answered this user.
func (t *Turn) OnOwnMessage() bool { return t.in != nil && t.in.MessageOwner == string(t.User) }

// ReadsChat reports whether numbers in chat reach the channel's games.
func (t *Turn) ReadsChat() bool {
	if !t.engine.ReadsChat {
		return false
	}
	settings, err := t.engine.Store.Settings(t.ctx, t.Place)
	return err == nil && (len(settings.ChatChannels) == 0 || slices.Contains(settings.ChatChannels, t.Channel))
}

// HostReadsChat reports whether the host has switched guessing in chat on at all.
func (t *Turn) HostReadsChat() bool { return t.engine.ReadsChat }

// MissingToPost is the Interaction's.
func (t *Turn) MissingToPost(channel string) (permissions []string, link string) {
	return t.in.MissingToPost(channel)
}

// IsBot reports whether a user whom an option names is a bot.
func (t *Turn) IsBot(user view.User) bool { return t.in.Bots[string(user)] }

// ManagesServer reports whether the user has Manage Server.
func (t *Turn) ManagesServer() bool { return t.in.ManagesServer() }

// Write adds to the turn's commit. It is for the packages that keep tables of their own; a game has none.
func (t *Turn) Write(writes ...store.Write) { t.writes = append(t.writes, writes...) }

// Request has a job run at its time, unless one like it already waits. Like Write, it is not for games.
func (t *Turn) Request(job store.Job) {
	t.writes, t.scheduled = append(t.writes, store.Request(job)), true
}

// Schedule has a job run at its time, in place of one like it.
func (t *Turn) Schedule(job store.Job) {
	t.writes, t.scheduled = append(t.writes, store.Schedule(job)), true
}

// Decline refuses as returning the note would, but the turn's changes are stored.
func (t *Turn) Decline(note view.Note) discord.Reply {
	return t.engine.note(t.in, note, discord.StatusRefused)
}

// Options are a command's options or a form's fields, as text. Under discord.Choice
// is a select's option, or a chat message's text.
type Options map[string]string

// Has reports whether an option was given.
func (o Options) Has(name string) bool {
	_, given := o[name]
	return given
}

// Bool returns false for an option that was not given.
func (o Options) Bool(name string) bool { return o[name] == "true" }

// Int returns an option that Discord has checked to be an integer, or fallback if it was not given.
func (o Options) Int(name string, fallback int) int {
	if !o.Has(name) {
		return fallback
	}
	n, _ := strconv.Atoi(o[name])
	return n
}

package router

import (
	"context"
	"slices"
	"strconv"

	"github.com/parlorbot/parlor/bot/internal/records"
	"github.com/parlorbot/parlor/bot/internal/session"
	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/locale"
	"github.com/parlorbot/parlor/internal/store"
	"github.com/parlorbot/parlor/internal/view"
)

// A Request is a turn with whoever asked for it: one try at handling an interaction or a job.
type Request struct {
	*session.Turn
	User     view.User // "" in a job
	Language view.Language
	// Control is the custom id of the control that was used. For a slash command it has only the command's name.
	Control view.ID
	Options Options

	router *Router
	in     *discord.Interaction // It is empty in a job.
	// focus is the game that the user has pressed or named, if any.
	focus *session.Game
	// kept is the game whose jobs are to edit the message of this request's reply.
	kept     *session.Game
	retire   *discord.Retirement
	attempts map[session.Owner]*attempt
}

func (rt *Router) newRequest(ctx context.Context, in *discord.Interaction) *Request {
	place := in.Server
	if in.InGroup {
		place = "group:" + in.Channel
	}
	control := view.ParseID(in.Name)
	if control.Verb == view.More { // An option of that menu stands for the button with its verb.
		control.Verb = in.Values[discord.Choice]
	}
	return &Request{
		Turn: rt.core.Begin(ctx, strconv.FormatUint(in.ID, 36), place, in.Channel),
		User: view.User(in.User), Language: locale.Of(in.Locale), Control: control, Options: in.Values,
		router: rt, in: in,
	}
}

// Is reports whether the request is an interaction of that kind.
func (r *Request) Is(kind discord.Kind) bool { return r.in.Kind == kind }

// Interaction returns what Discord said about the user and the channel. In a job it is empty.
func (r *Request) Interaction() *discord.Interaction { return r.in }

// HasArg reports whether the custom id of the control that was used has that argument.
func (r *Request) HasArg(arg string) bool { return slices.Contains(r.Control.Args, arg) }

// OnPrivateMessage reports whether the control that was used is on a message that only the user sees.
func (r *Request) OnPrivateMessage() bool { return r.in.OnPrivate }

// IsBot reports whether a user whom an option names is a bot.
func (r *Request) IsBot(user view.User) bool { return r.in.Bots[string(user)] }

// HostReadsChat reports whether the host has switched guessing in chat on at all.
func (r *Request) HostReadsChat() bool { return r.router.config.ReadsChat }

// ReadsChat reports whether numbers in chat reach the channel's games.
func (r *Request) ReadsChat() bool {
	if !r.HostReadsChat() || !r.in.BotReadsChannel() {
		return false
	}
	place, err := r.router.config.Records.Place(r.Context(), r.Place)
	return err == nil && (len(place.ChatChannels) == 0 || slices.Contains(place.ChatChannels, r.Channel))
}

// OffersSetUp reports whether the user is to be offered the form that sets the daily post up.
func (r *Request) OffersSetUp(place records.Place) bool {
	return r.in.ServerInstalled && r.in.ManagesServer() && place.Channel == ""
}

// CheckBotCanSend refuses unless the bot can send in its own name in the request's channel,
// or one that an option names.
func (r *Request) CheckBotCanSend(channel string) error {
	missing, link := r.in.MissingToPost(channel)
	var names []view.Text
	for _, permission := range missing {
		names = append(names, view.Say("permission."+permission))
	}
	switch {
	case len(names) == 0:
		return nil
	case link == "":
		return view.Refuse("trouble.cannot_send")
	}
	return view.Refuse("settings.refuse.missing", "Channel", view.Channel(channel), "Permissions", names, "Link", link)
}

// Decline refuses with a note, and still lets the request's changes be stored. A note returned as an error does not.
func (r *Request) Decline(note view.Note) discord.Reply {
	return r.router.note(r.in, note, discord.StatusRefused)
}

// WriteLater returns a function that commits a write of its own, for when the request is over.
func (r *Request) WriteLater(write store.Write) func() {
	return func() {
		ctx, cancel := context.WithTimeout(context.Background(), session.JobTimeout)
		defer cancel()
		config := r.router.config
		if err := config.Store.Commit(ctx, config.Clock.Now(), write); err != nil {
			config.Log.Warn("cannot store what followed an answer", "name", r.in.Name, "error", err)
		}
	}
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

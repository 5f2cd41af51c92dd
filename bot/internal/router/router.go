// Package router takes an interaction to its handler, and the handler's work to a reply. It works out which game
// a command or a typed move means, catches slips, and keeps each user within an allowance. It knows no game.
package router

import (
	"context"
	"slices"

	"github.com/parlorbot/parlor/bot/internal/records"
	"github.com/parlorbot/parlor/bot/internal/session"
	"github.com/parlorbot/parlor/internal/cache"
	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/store"
	"github.com/parlorbot/parlor/internal/typed"
	"github.com/parlorbot/parlor/internal/view"
)

// Config is what a Router runs with. It fills in the core's Kinds and Listeners itself, from the commands.
type Config struct {
	session.Config
	Commands []Command
	Records  *records.Records
	// ReadsChat says that the host has switched guessing in chat on.
	ReadsChat bool
}

// A Router is a discord.Handler, and runs the jobs of one shard.
type Router struct {
	config   Config
	core     *session.Core
	commands map[string]Command
	kinds    map[string]gameHandlers

	users cache.Cache[view.User, *user]
	// names and focuses are copies of what is stored. They spare nearly every press a read or a write.
	names   cache.Cache[store.Member, string]
	focuses cache.Cache[store.Focus, string]
}

// New returns a router that is ready for interactions, once it has brought the database in line with its commands.
func New(ctx context.Context, config Config) (*Router, error) {
	rt := &Router{
		config: config, commands: map[string]Command{}, kinds: map[string]gameHandlers{},
		users:   cache.New[view.User, *user](usersCached, userCachedFor),
		names:   cache.New[store.Member, string](usersCached, cache.StoredFor),
		focuses: cache.New[store.Focus, string](usersCached, cache.StoredFor),
	}
	config.Kinds = map[string]session.Decoder{}
	config.Listeners = map[string]session.Listener{"": config.Records.Hear}
	var recurring []store.Write
	for _, c := range config.Commands {
		rt.commands[c.Name] = c
		for _, game := range c.Games {
			handlers := game.handlers()
			handlers.command = c.Name
			rt.kinds[handlers.kind], config.Kinds[handlers.kind] = handlers, handlers.decode
		}
		if c.Contest != nil {
			config.Listeners[c.Name] = c.Contest.Hear
		}
		if c.RecurringJob != "" {
			recurring = append(recurring, store.RequestForEachServer(c.Name, c.RecurringJob))
		}
	}
	rt.core = session.New(config.Config)
	if err := config.Records.Recount(ctx, rankings(config.Commands)); err != nil {
		return nil, err
	}
	return rt, config.Store.Commit(ctx, config.Clock.Now(), recurring...)
}

// Commands returns the commands that it routes to.
func (rt *Router) Commands() []Command { return rt.config.Commands }

// QueueFor puts a channel's interactions in one queue, so that its moves apply in order.
// What a user does on a private message waits for nobody else.
// Without a queue the interaction is not handled, and gets only the reply that is returned, if any.
func (rt *Router) QueueFor(in *discord.Interaction) (string, discord.Reply) {
	switch {
	case in.Kind == discord.Autocomplete:
		return "typing:" + in.User, discord.Reply{}
	case in.Kind == discord.ChatMessage && !typed.IsBareNumber(in.Values[discord.Choice]):
		return "", discord.Reply{}
	case !rt.user(view.User(in.User)).interactions.AllowN(rt.config.Clock.Now(), 1):
		return "", rt.note(in, view.Refuse("trouble.fast"), discord.StatusLimited)
	}
	id := view.ParseID(in.Name)
	c := rt.commands[id.Command]
	if in.OnPrivate || slices.Contains(c.QueuePerUser, in.Kind) || slices.Contains(c.VerbsPerUser, id.Verb) {
		return "user:" + in.User, discord.Reply{}
	}
	return in.Channel, discord.Reply{}
}

// Handle gives every interaction a reply, whatever its handler does.
func (rt *Router) Handle(ctx context.Context, in *discord.Interaction) discord.Reply {
	var r *Request
	var reply discord.Reply
	err := session.Retry(func() (err error) {
		r = rt.newRequest(ctx, in)
		reply, err = r.route()
		if err == nil && in.Kind != discord.Autocomplete {
			reply, err = r.finish(reply)
		}
		return err
	})
	if err != nil {
		reply = r.refuse(err)
	}
	// A select keeps its choice until its message is edited, and that choice cannot be made again.
	chose := in.Kind == discord.Press && Options(in.Values).Has(discord.Choice)
	if chose && reply.Update == nil && reply.Later == nil && reply.Status != "" {
		reply.Update = rt.redraw(ctx, in)
	}
	return reply
}

func (r *Request) route() (discord.Reply, error) {
	c := r.router.commands[r.Control.Command]
	switch {
	case r.Is(discord.ChatMessage):
		return r.routeChat()
	case r.Is(discord.Autocomplete) && c.Complete != nil:
		return discord.Reply{Suggestions: c.Complete(r, r.in.Focused)}, nil
	case r.Is(discord.SlashCommand) && c.Run != nil:
		return c.Run(r)
	case r.Is(discord.Press), r.Is(discord.Submit):
		return r.routeControl(c)
	}
	return discord.Reply{}, ErrUnknownControl
}

func (r *Request) routeControl(c Command) (discord.Reply, error) {
	switch {
	case c.Verbs[r.Control.Verb] != nil:
		return c.Verbs[r.Control.Verb](r)
	case c.Press != nil:
		return c.Press(r)
	case c.Games == nil:
		return discord.Reply{}, ErrUnknownControl
	}
	// The stored game says which of the command's games it is.
	g, err := r.load(r.Control.Game)
	if err != nil {
		return discord.Reply{}, err
	}
	return r.router.kinds[g.Kind()].press(r, g)
}

// routeChat gives a chat message to each command until one answers it.
func (r *Request) routeChat() (reply discord.Reply, err error) {
	if !r.ReadsChat() {
		return reply, nil
	}
	for _, c := range r.router.config.Commands {
		if c.Chat != nil && reply.Send == nil && err == nil {
			reply, err = c.Chat(r)
		}
	}
	return reply, err
}

// redraw draws the game that a control belongs to. It returns nil if it cannot, since the reply matters more.
func (rt *Router) redraw(ctx context.Context, in *discord.Interaction) (message *discord.Message) {
	r := rt.newRequest(ctx, in)
	if rt.commands[r.Control.Command].Games == nil {
		return nil
	}
	// What was chosen must not change the drawing, and the game may know the interaction by now.
	r.Control.Verb, r.Options, r.ID = "", nil, ""
	_ = session.Retry(func() error { // Nothing is committed here, so Retry only catches a panic.
		g, err := r.load(r.Control.Game)
		if err == nil {
			message, err = r.draw(g)
			r.putNames(message)
		}
		return err
	})
	return message
}

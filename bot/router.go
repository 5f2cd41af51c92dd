package bot

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"slices"
	"strconv"
	"time"

	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/store"
	"github.com/parlorbot/parlor/internal/typed"
	"github.com/parlorbot/parlor/internal/view"
	"github.com/parlorbot/parlor/render"
)

// A command is a slash command, and every control whose custom id begins with its name.
//
// A handler refuses by returning a view.Note as its error; any other error is for
// the operator. It is run again from the start if somebody else saved its game
// first, so whatever it does besides saving must be harmless to repeat.
type command struct {
	view.Command
	run   func(*turn) (discord.Reply, error)
	press func(*turn, view.ID) (discord.Reply, error)
	// overhear, if set, gets each chat message that is a bare number.
	overhear func(*turn) (discord.Reply, error)
	// aside lists the kinds of interaction that may take long and move no shared game.
	aside []discord.Kind
	// boards are where its results show, in /stats and /leaderboard.
	boards []scoreboard
}

// A turn is one attempt at one interaction.
type turn struct {
	*bot
	ctx      context.Context
	in       *discord.Interaction
	now      time.Time
	language view.Language // the user's
}

// maxTries is far more than two processes that share a game need.
const maxTries = 50

var (
	errUnknownControl = view.Refuse("trouble.unknown")
	// errHandled is an interaction that came twice. Its first delivery was answered.
	errHandled = errors.New("already handled")
)

// Admit puts a channel's interactions in one queue, so that its moves apply in order.
func (b *bot) Admit(in *discord.Interaction) (string, discord.Reply) {
	if in.Kind == discord.Said {
		if _, isNumber := typed.Digits(in.Values[discord.Choice]); !isNumber || !b.settings.ChatGuesses {
			return "", discord.Reply{}
		}
	}
	if !b.interactions.spend(in.User, b.clock.Now()) {
		return "", privately(in, errTooFast, "limited")
	}
	if c := b.command(view.ParseID(in.Name).Command); c != nil && slices.Contains(c.aside, in.Kind) {
		return "user:" + in.User, discord.Reply{}
	}
	return in.Channel, discord.Reply{}
}

// Handle gives every interaction a reply, whatever its handler does.
func (b *bot) Handle(ctx context.Context, in *discord.Interaction) discord.Reply {
	reply, err := b.attempt(ctx, in)
	for tries := 1; errors.Is(err, store.ErrConflict) && tries < maxTries; tries++ {
		reply, err = b.attempt(ctx, in)
	}
	note, refused := errors.AsType[view.Note](err)
	switch {
	case err == nil:
		reply.Outcome = "played"
		return reply
	case errors.Is(err, errHandled):
		return discord.Reply{}
	case refused:
		return privately(in, note, "refused")
	}
	b.log.Error("cannot handle an interaction", "name", in.Name, "error", err)
	return privately(in, view.Refuse("trouble.internal"), "failed")
}

// Excuse words a trouble of the connection's.
func (b *bot) Excuse(in *discord.Interaction, trouble discord.Trouble) discord.Reply {
	return privately(in, view.Refuse("trouble."+string(trouble)), "refused")
}

// privately stays silent in chat, where nothing is private.
func privately(in *discord.Interaction, note view.Note, outcome string) discord.Reply {
	if in.Kind == discord.Said {
		return discord.Reply{}
	}
	return discord.Reply{Post: render.Note(view.LanguageOf(in.Locale), note), Outcome: outcome}
}

func (b *bot) attempt(ctx context.Context, in *discord.Interaction) (reply discord.Reply, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	t := &turn{bot: b, ctx: ctx, in: in, now: b.clock.Now(), language: view.LanguageOf(in.Locale)}
	id := view.ParseID(in.Name)
	c := b.command(id.Command)
	switch {
	case in.Kind == discord.Said:
		return t.overheard()
	case c != nil && in.Kind == discord.Commanded:
		return c.run(t)
	case c != nil && c.press != nil:
		return c.press(t, id)
	}
	return discord.Reply{}, errUnknownControl
}

// overheard gives a chat message to each game until one answers it.
func (t *turn) overheard() (reply discord.Reply, err error) {
	for _, c := range t.commands {
		if c.overhear != nil && reply.Post == nil && err == nil {
			reply, err = c.overhear(t)
		}
	}
	return reply, err
}

func (b *bot) command(name string) *command {
	if index := slices.IndexFunc(b.commands, func(c command) bool { return c.Name == name }); index >= 0 {
		return &b.commands[index]
	}
	return nil
}

func (t *turn) user() view.User { return view.User(t.in.User) }

func (t *turn) given(option string) bool {
	_, given := t.in.Values[option]
	return given
}

func (t *turn) flag(option string) bool { return t.in.Values[option] == "true" }

// integer returns an option that Discord has checked to be one, or fallback if it is not given.
func (t *turn) integer(option string, fallback int) int {
	if !t.given(option) {
		return fallback
	}
	n, _ := strconv.Atoi(t.in.Values[option])
	return n
}

func (t *turn) form(form view.Form) (discord.Reply, error) {
	return discord.Reply{Modal: render.Form(t.language, form)}, nil
}

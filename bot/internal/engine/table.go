package engine

import (
	"slices"
	"time"

	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/view"
)

const (
	// After idleAfter without a move, anyone may end a game.
	idleAfter = 5 * time.Minute
	// A move that comes within typingTime of a game's end may have been meant for it.
	typingTime = 15 * time.Second
)

// A TableState is the state of a game that a channel, or a player, runs one of at a time.
type TableState[S any] interface {
	State
	Ending
	// Begin is called as the game first shows. It reports whether having seen it is having played it.
	Begin(*Turn) (seen bool)
	GiveUp()
	// Again returns a new game with the same settings.
	Again(*Turn) (S, error)
}

// A Table starts, shows, replaces and ends the games of one command.
type Table[S TableState[S]] struct {
	Command string
	Draw    func(*Turn, *Game[S]) (*discord.Message, error)
	// PlayTyped plays the moves that were typed into a command's options or a form.
	PlayTyped func(*Turn, *Game[S], Options) error
	// TooLate refuses typed moves if they were meant for a game that has just ended.
	TooLate func(t *Turn, ended *Game[S], typed Options) error
	// Watching lists the verbs that change nothing, and so are open to those who watch a solo game.
	Watching []string
}

// Press handles the verbs that every table has, and leaves the others to own.
func (tb Table[S]) Press(t *Turn, id view.ID, own func(*Turn, *Game[S], view.ID) (discord.Reply, error)) (discord.Reply, error) {
	g, err := Load[S](t, id)
	switch {
	case err != nil:
		return discord.Reply{}, err
	case id.Verb == view.Share && g.record.round != nil && g.State.Over():
		return g.shareAttempt()
	case id.Verb == view.PlayAgain:
		return tb.Start(t, StartRequest[S]{Audience: g.Audience(), New: g.State.Again})
	case id.Verb == view.PlayAlone: // A draft holds settings that the user asked for.
		return tb.Start(t, StartRequest[S]{Audience: Private, New: g.State.Again, Replace: g.record.Draft})
	case id.Verb == view.Replace && g.record.Draft:
		return tb.startDraft(t, g, id.Arg())
	case id.Verb == view.Replace:
		return tb.Post(t, g)
	case g.record.Draft:
		return discord.Reply{}, ErrUnknownControl
	case g.Solo() && !g.State.Over() && g.User(StarterSeat) != t.User && !slices.Contains(tb.Watching, id.Verb):
		return discord.Reply{}, offerOwn(g.ID(), view.Say("table.solo", "Starter", g.User(StarterSeat)))
	}
	t.turnTo(g.record, g.State)
	switch {
	case id.Verb == view.GiveUp && !g.State.Over() && len(g.Movers()) > 0 && mayEnd(t, g):
		return t.Form(view.GiveUpForm(g.ID())), nil
	case id.Verb == view.GiveUp, id.Verb == view.SubmitGiveUp && t.Options.Bool(view.GiveUpField):
		return tb.Update(t, g, func() error { return tb.GiveUp(t, g) })
	case id.Verb == view.SubmitGiveUp:
		return tb.Update(t, g, nil)
	}
	return own(t, g, id)
}

// turnTo makes a running game the one that the user's typed moves go to. Chat names no game.
func (t *Turn) turnTo(game *record, state Ending) {
	watches := game.Solo && game.row.Players[StarterSeat] != string(t.User)
	if !t.Is(discord.ChatMessage) && !watches && (!state.Over() || game.changed) {
		t.focus = game
	}
}

// Redraw is the Command's.
func (tb Table[S]) Redraw(t *Turn, id view.ID) (*discord.Message, error) {
	g, err := Load[S](t, id)
	if err != nil {
		return nil, err
	}
	return tb.Draw(t, g)
}

// Update makes a change, unless the game is over, and redraws the control's message. change may be nil.
func (tb Table[S]) Update(t *Turn, g *Game[S], change func() error) (discord.Reply, error) {
	if change != nil && !g.State.Over() {
		if err := change(); err != nil {
			return discord.Reply{}, err
		}
	}
	if t.onRefusal() {
		return tb.Post(t, g)
	}
	message, err := tb.Draw(t, g)
	return discord.Reply{Update: message}, err
}

// Submit plays the moves of a form, which the verb opener opens.
func (tb Table[S]) Submit(t *Turn, g *Game[S], opener string) (discord.Reply, error) {
	return tb.Update(t, g, func() error { return t.Submitted(g.ID().To(opener, t.args()...), tb.PlayTyped(t, g, t.Options)) })
}

// Post shows a game in a new message, at the foot of the channel.
func (tb Table[S]) Post(t *Turn, g *Game[S]) (discord.Reply, error) {
	message, err := tb.Draw(t, g)
	if err != nil {
		return discord.Reply{}, err
	}
	message.Private = message.Private || g.Private()
	t.turnTo(g.record, g.State)
	return discord.Reply{Send: message}, nil
}

// GiveUp ends a running game, if the user may.
func (tb Table[S]) GiveUp(t *Turn, g *Game[S]) error {
	if !mayEnd(t, g) {
		return denial(g, g.ID())
	}
	g.State.GiveUp()
	g.log(view.GiveUp)
	return g.conclude()
}

// mayEnd lets anybody end a game whose starter has been forgotten.
func mayEnd[S State](t *Turn, g *Game[S]) bool {
	starter := g.User(StarterSeat)
	return starter == t.User || starter == "" || t.in.ManagesMessages() || t.Now.Sub(g.LastMoved()) >= idleAfter
}

func denial[S State](running *Game[S], wanted view.ID) view.Note {
	return offerOwn(wanted, view.Say("table.denied", "Starter", running.User(StarterSeat)))
}

// offerOwn refuses, and offers a private game with the settings of the wanted one.
func offerOwn(wanted view.ID, why view.Text) view.Note {
	return view.Note{Text: why, Buttons: []view.Button{{ID: wanted.To(view.PlayAlone), Label: "table.private", Style: view.Blue}}}
}

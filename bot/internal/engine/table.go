package engine

import (
	"time"

	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/view"
)

// After idleAfter without a move, anyone may end a game.
const idleAfter = 5 * time.Minute

// A TableState is the state of a game that a channel, or a player in private, runs one of at a time.
type TableState[S any] interface {
	State
	Ending
	GiveUp()
	// Again returns a new game with the same settings.
	Again(*Turn) (S, error)
}

// A Table starts, shows, replaces and ends the games of one command.
type Table[S TableState[S]] struct {
	Command string
	Draw    func(*Turn, *Game[S]) (*discord.Message, error)
	// PlayTyped plays the moves that were typed into a command's options.
	PlayTyped func(*Turn, *Game[S], Options) error
}

// Press handles the verbs that every table has, and leaves the others to own.
func (tb Table[S]) Press(t *Turn, id view.ID, own func(*Turn, *Game[S], view.ID) (discord.Reply, error)) (discord.Reply, error) {
	g, err := Load[S](t, id)
	switch {
	case err != nil:
		return discord.Reply{}, err
	case id.Verb == view.PlayAgain:
		return tb.Start(t, StartRequest[S]{Private: g.Private(), New: g.State.Again})
	case id.Verb == view.PlayAlone: // A draft holds settings that the user asked for.
		return tb.Start(t, StartRequest[S]{Private: true, New: g.State.Again, Replace: g.record.Draft})
	case id.Verb == view.Replace && g.record.Draft:
		return tb.startDraft(t, g, id.Arg())
	case id.Verb == view.Replace:
		return tb.Post(t, g)
	case g.record.Draft:
		return discord.Reply{}, ErrUnknownControl
	case id.Verb == view.GiveUp:
		return tb.Update(t, g, func() error { return tb.GiveUp(t, g) })
	}
	return own(t, g, id)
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
	message, err := tb.Draw(t, g)
	return discord.Reply{Update: message}, err
}

// Post shows a game in a new message, at the foot of the channel.
func (tb Table[S]) Post(t *Turn, g *Game[S]) (discord.Reply, error) {
	message, err := tb.Draw(t, g)
	if err != nil {
		return discord.Reply{}, err
	}
	message.Private = g.Private()
	return discord.Reply{Post: message}, nil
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

func mayEnd[S State](t *Turn, g *Game[S]) bool {
	return g.User(StarterSeat) == t.User || t.in.ManagesMessages() || t.Now.Sub(g.LastMoved()) >= idleAfter
}

// denial offers a private game with the settings of the wanted one.
func denial[S State](running *Game[S], wanted view.ID) view.Note {
	return view.Note{
		Text:    view.Say("table.denied", "Starter", running.User(StarterSeat)),
		Buttons: []view.Button{{ID: wanted.To(view.PlayAlone), Label: "table.private", Style: view.Blue}},
	}
}

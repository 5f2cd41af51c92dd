package router

import (
	"slices"
	"time"

	"github.com/parlorbot/parlor/bot/internal/session"
	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/view"
)

// After idleAfter without a move, anyone may end a game.
const idleAfter = 5 * time.Minute

// A TableState is the state of a game that a channel, or a player, runs one of at a time.
type TableState interface {
	session.State
	GiveUp()
}

// A Table is a Kind whose games each take a slot. It starts, shows, replaces and ends them.
type Table[S TableState] struct {
	// Kind is stored with each game.
	Kind string
	Draw func(*Request, *Game[S]) (*discord.Message, error)
	// Press gets the verbs that are the game's own. The table handles those that all games have.
	Press func(*Request, *Game[S]) (discord.Reply, error)
	// Again returns a new game with the same settings.
	Again func(*Request, S) (S, error)
	// Variant, if set, names what players take for different games, such as the number and the code.
	Variant func(S) string
	// Begin, if set, is called as a game first shows. It reports whether to have seen it is to have played it.
	Begin func(state S, now time.Time) bool
	// PlayTyped, if set, plays the moves that were typed into a command's options or a form.
	PlayTyped func(*Request, *Game[S], Options) error
	// TooLate refuses typed moves if they were meant for a game that has just ended. It goes with PlayTyped.
	TooLate func(r *Request, ended *Game[S], typed Options) error
	// Watching lists the verbs that change nothing, and so are open to those who watch a solo game.
	Watching []string
}

func (tb Table[S]) handlers() gameHandlers {
	handlers := Kind[S]{Name: tb.Kind, Draw: tb.Draw, Press: tb.press}.handlers()
	handlers.begin = func(r *Request, g *session.Game) bool { return tb.Begin != nil && tb.Begin(g.State().(S), r.Now) }
	handlers.playAndShow = func(r *Request, g *session.Game, typed Options) (discord.Reply, error) {
		return tb.playAndShow(r, GameOf[S](r, g), typed)
	}
	if tb.PlayTyped != nil {
		handlers.tooLate = func(r *Request, g *session.Game, typed Options) error {
			return tb.TooLate(r, GameOf[S](r, g), typed)
		}
	}
	return handlers
}

func (tb Table[S]) press(r *Request, g *Game[S]) (discord.Reply, error) {
	verb := r.Control.Verb
	again := func(r *Request) (S, error) { return tb.Again(r, g.State) }
	watches := g.Audience() == session.Solo && g.Starter() != r.User && !g.State.Over()
	ends := (verb == view.GiveUp || verb == view.SubmitGiveUp) && MayEnd(r, g.Game)
	switch {
	case verb == view.Share && g.Attempt() != nil && g.State.Over():
		return r.router.commands[g.Owner().Kind].Contest.Share(r, g.Game)
	case verb == view.PlayAgain && g.Private() && tb.Variant != nil:
		return tb.Offer(r, tb.Variant(g.State), again)
	case verb == view.PlayAgain:
		return tb.Start(r, StartRequest[S]{Audience: g.Audience(), New: again})
	case verb == view.PlayAlone: // A draft holds settings that the user has asked for, so they may replace a game.
		return tb.Start(r, StartRequest[S]{Audience: session.Private, New: again, Replace: g.Draft})
	case verb == view.Replace && g.Draft:
		return tb.startDraft(r, g, r.Control.Arg())
	case verb == view.Replace, verb == view.Resume:
		return g.Show()
	case g.Draft:
		return discord.Reply{}, ErrUnknownControl
	case watches && !ends && !slices.Contains(tb.Watching, verb):
		return discord.Reply{}, offerOwn(g.ControlID(), view.Say("table.solo", "Starter", g.Starter()))
	}
	r.focusOn(g.Game)
	switch {
	case verb == view.GiveUp && !g.State.Over() && len(g.Movers) > 0 && MayEnd(r, g.Game):
		return r.Form(view.GiveUpForm(g.ControlID())), nil
	case verb == view.GiveUp, verb == view.SubmitGiveUp && r.Options.Bool(view.GiveUpField):
		return g.Update(func() error { return GiveUp(r, g) })
	case verb == view.SubmitGiveUp:
		return g.Update(nil)
	}
	return tb.Press(r, g)
}

// Update makes a change, unless the game is over, and redraws the control's message. change may be nil.
func (g *Game[S]) Update(change func() error) (discord.Reply, error) {
	if change != nil && !g.State.Over() {
		if err := change(); err != nil {
			return discord.Reply{}, err
		}
	}
	if g.request.HasArg(retry) { // The control is on a note, and not on the game's message.
		return g.Show()
	}
	message, err := g.Draw()
	return discord.Reply{Update: message}, err
}

// Show sends the game in a new message, at the foot of the channel.
func (g *Game[S]) Show() (discord.Reply, error) {
	message, err := g.Draw()
	if err != nil {
		return discord.Reply{}, err
	}
	message.Private = message.Private || g.Private()
	g.request.focusOn(g.Game)
	return discord.Reply{Send: message}, nil
}

// Submit plays the moves of a form, which the verb opener opens.
func (tb Table[S]) Submit(r *Request, g *Game[S], opener string) (discord.Reply, error) {
	return g.Update(func() error { return r.Submitted(opener, tb.PlayTyped(r, g, r.Options)) })
}

// GiveUp ends a running game, if the user may.
func GiveUp[S TableState](r *Request, g *Game[S]) error {
	if !MayEnd(r, g.Game) {
		return denial(g.Starter(), g.ControlID())
	}
	g.State.GiveUp()
	g.LogAction(string(r.User), view.GiveUp)
	return nil
}

// MayEnd reports whether the user may end a game. Anybody may end one whose starter has been forgotten.
func MayEnd(r *Request, g *session.Game) bool {
	starter := view.User(g.Player(session.StarterSeat))
	return starter == r.User || starter == "" || r.in.ManagesMessages() || r.Now.Sub(g.Moved) >= idleAfter
}

func denial(starter view.User, wanted view.ID) view.Note {
	return offerOwn(wanted, view.Say("table.denied", "Starter", starter))
}

// offerOwn refuses, and offers a private game with the settings of the wanted one.
func offerOwn(wanted view.ID, why view.Text) view.Note {
	own := view.Button{ID: wanted.To(view.PlayAlone), Label: "table.private", Style: view.Blue}
	return view.Note{Text: why, Buttons: []view.Button{own}}
}

package engine

import (
	"cmp"
	"slices"

	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/view"
)

// A StartRequest is what a command or a button asks of a table.
type StartRequest[S TableState[S]] struct {
	Audience Audience
	// New makes the game that begins if none runs, or if Replace is set.
	New     func(*Turn) (S, error)
	Replace bool
	// Continues, if set, reports whether the options only repeat a game's settings. Typed moves then go to it in spite of Replace.
	Continues func(S) bool
	// Agreed is the id of a running game that the user has agreed to end.
	Agreed string
	// Typed, unless nil, holds moves for whichever game results.
	Typed Options
}

// movesIn reports whether the request holds moves that can be meant for a game.
func (r StartRequest[S]) movesIn(g *Game[S]) bool {
	return r.Typed != nil && (!r.Replace || r.Continues != nil && r.Continues(g.State))
}

// Run is Start for a slash command, whose options name the audience. If they name none,
// typed moves go to the running game that the user last pressed or named here.
func (tb Table[S]) Run(t *Turn, request StartRequest[S]) (discord.Reply, error) {
	switch options := t.Options; {
	case options.Bool(view.PrivateOption):
		request.Audience = Private
	case options.Bool(view.SoloOption):
		request.Audience = Solo
	case request.Typed != nil && !options.Has(view.PrivateOption) && !options.Has(view.SoloOption):
		running, ended, err := tb.focused(t, request)
		if err == nil && ended != nil && ended.record.cutOff {
			return tb.Post(t, ended)
		}
		if err = cmp.Or(err, tb.checkTooLate(t, ended, request)); err != nil {
			return discord.Reply{}, err
		}
		if running != nil {
			return tb.playAndPost(t, running, request.Typed)
		}
	}
	return tb.Start(t, request)
}

// checkTooLate keeps moves that were typed for a game that has just ended from going to another.
func (tb Table[S]) checkTooLate(t *Turn, last *Game[S], request StartRequest[S]) error {
	if last == nil || !request.movesIn(last) || t.Now.Sub(last.LastMoved()) > typingTime {
		return nil
	}
	return tb.TooLate(t, last, request.Typed)
}

// Start shows the slot's running game, or begins a new one there.
func (tb Table[S]) Start(t *Turn, request StartRequest[S]) (discord.Reply, error) {
	slot, err := tb.Slot(t, request.Audience)
	if err != nil {
		return discord.Reply{}, err
	}
	return tb.StartIn(t, slot, request)
}

// StartIn is Start for a slot that the handler has looked at.
func (tb Table[S]) StartIn(t *Turn, slot Slot[S], request StartRequest[S]) (discord.Reply, error) {
	if g := slot.Running(); g != nil && (!request.Replace || request.movesIn(g)) {
		return tb.playAndPost(t, g, request.Typed)
	}
	if err := cmp.Or(tb.checkTooLate(t, slot.Game, request), t.CheckStart()); err != nil {
		return discord.Reply{}, err
	}
	state, err := request.New(t)
	if err != nil {
		return discord.Reply{}, err
	}
	g := Start(t, tb.Command, state)
	if question, ask := tb.checkReplace(t, slot, g, request.Agreed); ask {
		// The question's button refers to a draft, since the settings may not fit a custom id.
		g.record.Draft, g.record.Typed = true, request.Typed
		g.setAudience(slot.audience)
		return t.Decline(question), tb.rehearse(t, request)
	}
	return tb.begin(t, slot, g, request.Typed)
}

// rehearse refuses a draft's typed moves now, and not after the question. They are made when
// the draft begins: made before, they would show how a game goes that can still be dropped.
func (tb Table[S]) rehearse(t *Turn, request StartRequest[S]) error {
	if request.Typed == nil {
		return nil
	}
	state, err := request.New(t)
	if err != nil {
		return err
	}
	g := Start(t, tb.Command, state)
	t.games = slices.DeleteFunc(t.games, func(r *record) bool { return r == g.record })
	return tb.PlayTyped(t, g, request.Typed)
}

func (tb Table[S]) startDraft(t *Turn, draft *Game[S], agreed string) (discord.Reply, error) {
	slot, err := tb.Slot(t, draft.Audience())
	if err != nil {
		return discord.Reply{}, err
	}
	if question, ask := tb.checkReplace(t, slot, draft, agreed); ask {
		return discord.Reply{}, question
	}
	return tb.begin(t, slot, draft, draft.record.Typed)
}

// checkReplace returns what to tell the user, if the slot's game stands in the way of next.
func (tb Table[S]) checkReplace(t *Turn, slot Slot[S], next *Game[S], agreed string) (question view.Note, ask bool) {
	old := slot.Running()
	switch {
	case t.in.OnlyPrivate && slot.audience != Private:
		return offerOwn(next.ID(), view.Say("trouble.only_private")), true
	case old == nil:
		return question, false
	case !mayEnd(t, old):
		return denial(old, next.ID()), true
	case len(old.Movers()) == 0 || agreed == old.ID().Game:
		return question, false
	case old.Private():
		question.Text = view.Say("table.confirm.private", "Command", tb.Command)
	case old.Solo():
		question.Text = view.Say("table.confirm.solo", "Command", tb.Command)
	default:
		question.Text = view.Say("table.confirm", "Command", tb.Command)
	}
	question.Buttons = []view.Button{{ID: next.ID().To(view.Replace, old.ID().Game), Label: "table.replace", Style: view.Red}}
	return question, true
}

func (tb Table[S]) begin(t *Turn, slot Slot[S], g *Game[S], typed Options) (discord.Reply, error) {
	if old := slot.Running(); old != nil {
		if err := tb.GiveUp(t, old); err != nil {
			return discord.Reply{}, err
		}
	}
	slot.Put(g)
	if g.State.Begin(t) {
		g.addMover()
	}
	// A draft from before moves waited for the answer may have been won by its first.
	if err := g.conclude(); err != nil {
		return discord.Reply{}, err
	}
	return tb.playAndPost(t, g, typed)
}

func (tb Table[S]) playAndPost(t *Turn, g *Game[S], typed Options) (discord.Reply, error) {
	if typed != nil {
		if err := tb.PlayTyped(t, g, typed); err != nil {
			return discord.Reply{}, err
		}
	}
	return tb.Post(t, g)
}

package router

import (
	"cmp"
	"time"

	"github.com/parlorbot/parlor/bot/internal/session"
	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/view"
)

const (
	// A command takes about this long to type, and a number in chat much less.
	typingTime, chatTypingTime = 15 * time.Second, 3 * time.Second
	// For this long after a game's end, somebody may still be typing a move for it.
	unseenAfterEnd = time.Minute
)

// A StartRequest is what a command or a button asks of a table.
type StartRequest[S TableState] struct {
	Audience session.Audience
	// New makes the game that begins if none runs, or if Replace is set.
	New     func(*Request) (S, error)
	Replace bool
	// Continues, if set, reports whether the options only repeat a game's settings.
	// Typed moves then go to that game in spite of Replace.
	Continues func(S) bool
	// Agreed is the id of a running game that the user has agreed to end.
	Agreed string
	// Typed, unless nil, holds moves for whichever game results.
	Typed Options
}

// movesIn reports whether the request holds moves that can be meant for a game.
func (s StartRequest[S]) movesIn(g *session.Game) bool {
	state, sameKind := g.State().(S)
	return s.Typed != nil && (!s.Replace || sameKind && s.Continues != nil && s.Continues(state))
}

// Run is Start for a slash command, whose options name the audience. If they name none,
// typed moves go to the running game that the user last pressed or named here.
func (tb Table[S]) Run(r *Request, request StartRequest[S]) (discord.Reply, error) {
	switch options := r.Options; {
	case options.Bool(view.PrivateOption):
		request.Audience = session.Private
	case options.Bool(view.SoloOption):
		request.Audience = session.Solo
	case request.Typed != nil && !options.Has(view.PrivateOption) && !options.Has(view.SoloOption):
		return tb.runTyped(r, request)
	}
	return tb.Start(r, request)
}

// runTyped may play in any of the command's games that takes typed moves, and not only in this table's.
func (tb Table[S]) runTyped(r *Request, request StartRequest[S]) (discord.Reply, error) {
	target, err := r.typedTarget(request.Typed, func(g *session.Game) bool {
		return r.router.kinds[g.Kind()].tooLate != nil && request.movesIn(g)
	})
	if err != nil {
		return discord.Reply{}, err
	}
	if target == nil {
		return tb.Start(r, request)
	}
	if target.State().Over() { // Its round has closed, which its ending says.
		request.Typed = nil
	}
	return r.router.kinds[target.Kind()].playAndShow(r, target, request.Typed)
}

func (r *Request) justEnded(g *session.Game) bool {
	return r.Now.Sub(cmp.Or(g.Ended, g.Moved)) <= typingTime
}

// Slot returns the channel's slot, or one of the user's own.
func (tb Table[S]) Slot(r *Request, audience session.Audience) (session.Slot, error) {
	return r.Slot(tb.Kind, audience, string(r.User))
}

// Start shows the slot's running game, or begins a new one there.
func (tb Table[S]) Start(r *Request, request StartRequest[S]) (discord.Reply, error) {
	slot, err := tb.Slot(r, request.Audience)
	if err != nil {
		return discord.Reply{}, err
	}
	return tb.StartIn(r, slot, request)
}

// Offer opens the user's private game of one variant, whatever else they have running, and gives nothing up.
func (tb Table[S]) Offer(r *Request, variant string, deal func(*Request) (S, error)) (discord.Reply, error) {
	slot, err := tb.VariantSlot(r, variant)
	if err != nil {
		return discord.Reply{}, err
	}
	return tb.StartIn(r, slot, StartRequest[S]{Audience: session.Private, New: deal})
}

// VariantSlot returns the user's private slot. If another variant runs in that, this one gets a slot of its own.
func (tb Table[S]) VariantSlot(r *Request, variant string) (session.Slot, error) {
	slot, err := tb.Slot(r, session.Private)
	if err != nil {
		return slot, err
	}
	side, err := r.SideSlot(tb.Kind, string(r.User), variant)
	running := slot.Running()
	if side.Running() != nil || running != nil && tb.Variant(running.State().(S)) != variant {
		return side, err
	}
	return slot, err
}

// StartIn is Start for a slot that the handler has looked at.
func (tb Table[S]) StartIn(r *Request, slot session.Slot, request StartRequest[S]) (discord.Reply, error) {
	running := slot.Running()
	if running != nil && (!request.Replace || request.movesIn(running)) {
		if request.Typed != nil {
			if err := r.checkSeen(running); err != nil {
				return discord.Reply{}, err
			}
		}
		return tb.playAndShow(r, GameOf[S](r, running), request.Typed)
	}
	if slot.Game != nil && request.movesIn(slot.Game) && r.justEnded(slot.Game) {
		if err := tb.TooLate(r, GameOf[S](r, slot.Game), request.Typed); err != nil {
			return discord.Reply{}, err
		}
	}
	if err := r.CheckStart(); err != nil {
		return discord.Reply{}, err
	}
	state, err := request.New(r)
	if err != nil {
		return discord.Reply{}, err
	}
	g := Start(r, tb.Kind, state)
	question, ask := checkReplace(r, slot, g.ControlID(), request.Agreed)
	if !ask {
		return tb.begin(r, slot, g, request.Typed)
	}
	// The question's button refers to a draft, since the settings may not fit a custom id.
	g.Draft, g.Typed = true, request.Typed
	g.SetAudience(slot.Audience)
	return r.Decline(question), tb.rehearse(r, request)
}

// rehearse tries a draft's typed moves on a game that is thrown away, so that bad ones are refused before the
// question. The draft itself gets them when it begins. Sooner, they would show how it goes while it can be dropped.
func (tb Table[S]) rehearse(r *Request, request StartRequest[S]) error {
	if request.Typed == nil {
		return nil
	}
	state, err := request.New(r)
	if err != nil {
		return err
	}
	g := Start(r, tb.Kind, state)
	g.Drop()
	return tb.PlayTyped(r, g, request.Typed)
}

func (tb Table[S]) startDraft(r *Request, draft *Game[S], agreed string) (discord.Reply, error) {
	slot, err := tb.Slot(r, draft.Audience())
	if err != nil {
		return discord.Reply{}, err
	}
	question, ask := checkReplace(r, slot, draft.ControlID(), agreed)
	if ask {
		return discord.Reply{}, question
	}
	return tb.begin(r, slot, draft, draft.Typed)
}

// checkReplace returns what to tell the user, if anything keeps the next game from taking the slot at once.
func checkReplace(r *Request, slot session.Slot, next view.ID, agreed string) (question view.Note, ask bool) {
	old := slot.Running()
	switch {
	case r.in.OnlyPrivate && slot.Audience != session.Private:
		return offerOwn(next, view.Say("trouble.only_private")), true
	case old == nil:
		return question, false
	case !MayEnd(r, old):
		return denial(view.User(old.Player(session.StarterSeat)), next), true
	case len(old.Movers) == 0 || agreed == old.ID():
		return question, false
	}
	running := view.ID{Command: next.Command, Game: old.ID()}
	return view.Note{Text: view.Say("table.confirm"), Buttons: []view.Button{
		{ID: next.To(view.Replace, old.ID()), Label: "table.replace", Style: view.Red},
		{ID: running.To(view.Resume), Label: "table.resume", Style: view.Blue},
	}}, true
}

func (tb Table[S]) begin(r *Request, slot session.Slot, g *Game[S], typed Options) (discord.Reply, error) {
	if old := slot.Running(); old != nil {
		if err := GiveUp(r, GameOf[S](r, old)); err != nil {
			return discord.Reply{}, err
		}
	}
	slot.Put(g.Game)
	if r.router.kinds[tb.Kind].begin(r, g.Game) {
		g.AddMover(string(r.User))
	}
	return tb.playAndShow(r, g, typed)
}

func (tb Table[S]) playAndShow(r *Request, g *Game[S], typed Options) (discord.Reply, error) {
	if typed != nil {
		r.focusOn(g.Game)
		if err := tb.PlayTyped(r, g, typed); err != nil {
			return discord.Reply{}, err
		}
	}
	return g.Show()
}

package bot

import (
	"errors"
	"time"

	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/store"
	"github.com/parlorbot/parlor/internal/view"
)

// After idleAfter without a move, anyone may end a game.
const idleAfter = 5 * time.Minute

const privateOption = "private"

// A tableState is the state of a game that a channel, or a player in private, runs one of at a time.
type tableState[S any] interface {
	state
	over() bool
	giveUp()
	// result returns how a finished game went, as if one person had played it.
	result(ended time.Time) store.Result
	// again returns a new game with the same settings.
	again(*turn) S
}

// A table starts, shows, replaces and ends the games of one kind.
type table[S tableState[S]] struct {
	kind string
	draw func(*turn, *session[S]) *discord.Message
}

// A control handles the verbs that are one kind's own.
type control[S state] func(*turn, *session[S], view.ID) (discord.Reply, error)

// A wish is what a command or a button asks of a table.
type wish[S tableState[S]] struct {
	private bool
	fresh   S    // begins if no game runs
	replace bool // fresh is wanted even if one does
	// agreed is the id of a running game that the user has agreed to end.
	agreed string
	// move, if any, is made in whichever game results.
	move func(*turn, *session[S]) error
}

// enter grants a wish with a new message, at the foot of the channel.
func (tb table[S]) enter(t *turn, w wish[S]) (discord.Reply, error) {
	slot, err := tb.slot(t, w.private)
	if err != nil {
		return discord.Reply{}, err
	}
	return tb.grant(t, slot, w)
}

func (tb table[S]) grant(t *turn, slot slot[S], w wish[S]) (_ discord.Reply, err error) {
	s := slot.running()
	isNew := s == nil || w.replace
	if isNew {
		if err := t.mayStart(); err != nil {
			return discord.Reply{}, err
		}
		s = newSession(t, tb.kind, w.private, w.fresh)
	}
	if w.move != nil {
		err = w.move(t, s)
	}
	switch {
	case err != nil:
	case isNew:
		err = tb.begin(t, slot, s, w.agreed)
	case w.move != nil:
		err = tb.saveMove(t, s)
	}
	if err != nil {
		return discord.Reply{}, err
	}
	return tb.post(t, s), nil
}

// A slot is a channel's or a player's place for a game. It keeps its last game until the next begins.
type slot[S tableState[S]] struct {
	name string
	row  *store.Game // nil if it is empty
	game *session[S] // also nil if that is damaged
}

func (s slot[S]) running() *session[S] {
	if s.game == nil || s.game.State.over() {
		return nil
	}
	return s.game
}

func (tb table[S]) slot(t *turn, private bool) (slot[S], error) {
	return tb.slotNamed(t, t.slotName(private))
}

func (t *turn) slotName(private bool) string {
	if private {
		return "user:" + t.in.User
	}
	return "channel:" + t.in.Channel
}

func (tb table[S]) slotNamed(t *turn, name string) (slot[S], error) {
	row, err := t.store.GameIn(t.ctx, tb.kind, name)
	if errors.Is(err, store.ErrNotFound) {
		return slot[S]{name: name}, nil
	} else if err != nil {
		return slot[S]{}, err
	}
	game, err := decode[S](t, row)
	if errors.Is(err, errDamaged) {
		err = nil // It must not lock its channel.
	}
	return slot[S]{name, &row, game}, err
}

// begin puts next into the slot, unless the game that runs there stands in the way.
func (tb table[S]) begin(t *turn, slot slot[S], next *session[S], agreed string) error {
	var rows []store.Game
	if old := slot.running(); old != nil {
		if objection := tb.objection(t, old, next, agreed); objection != nil {
			return tb.keepDraft(t, next, objection)
		}
		old.State.giveUp()
		if err := conclude(t, old); err != nil {
			return err
		}
		rows = append(rows, old.encode(t))
	} else if slot.row != nil {
		rows = append(rows, *slot.row)
	}
	for i := range rows {
		rows[i].Slot = ""
	}
	next.row.Slot, next.Draft, next.Moved = slot.name, false, t.now.UTC()
	if err := conclude(t, next); err != nil {
		return err
	}
	return t.save(append(rows, next.encode(t))...)
}

func (tb table[S]) objection(t *turn, old, next *session[S], agreed string) error {
	if !mayEnd(t, old) {
		return denial(old, next)
	}
	if len(old.Movers) == 0 || agreed == old.row.ID {
		return nil
	}
	key := "table.confirm"
	if old.row.Private {
		key = "table.confirm.private"
	}
	return view.Note{
		Text:    view.Say(key, "Command", tb.kind),
		Buttons: []view.Button{{ID: next.id().To(view.Replace, old.row.ID), Label: "table.replace", Style: view.Red}},
	}
}

// keepDraft stores the game that an objection's button refers to: its settings may not fit a custom id.
func (tb table[S]) keepDraft(t *turn, next *session[S], objection error) error {
	if next.Draft {
		return objection
	}
	next.Draft = true
	if err := next.create(t); err != nil {
		return err
	}
	return objection
}

func mayEnd[S state](t *turn, s *session[S]) bool {
	return s.user(starterSeat) == t.user() || t.in.ManagesMessages() || t.now.Sub(s.Moved) >= idleAfter
}

// denial offers a private game with the settings of wanted.
func denial[S state](running, wanted *session[S]) error {
	return view.Note{
		Text:    view.Say("table.denied", "Starter", running.user(starterSeat)),
		Buttons: []view.Button{{ID: wanted.id().To(view.PlayAlone), Label: "table.private", Style: view.Blue}},
	}
}

// press handles the verbs that every table has, and leaves the others to own.
func (tb table[S]) press(t *turn, id view.ID, own control[S]) (discord.Reply, error) {
	s, err := load[S](t, id)
	switch {
	case err != nil:
		return discord.Reply{}, err
	case id.Verb == view.PlayAgain:
		return tb.enter(t, wish[S]{private: s.row.Private, fresh: s.State.again(t)})
	case id.Verb == view.PlayAlone: // A draft holds settings that the user asked for.
		return tb.enter(t, wish[S]{private: true, fresh: s.State.again(t), replace: s.Draft})
	case id.Verb == view.Replace && s.Draft:
		return tb.replace(t, s, id.Arg())
	case id.Verb == view.Replace:
		return tb.post(t, s), nil
	case s.Draft:
		return discord.Reply{}, errUnknownControl
	case id.Verb == view.GiveUp:
		return tb.play(t, s, giveUp)
	}
	return own(t, s, id)
}

func (tb table[S]) replace(t *turn, draft *session[S], agreed string) (discord.Reply, error) {
	slot, err := tb.slot(t, draft.row.Private)
	if err != nil {
		return discord.Reply{}, err
	}
	if err := tb.begin(t, slot, draft, agreed); err != nil {
		return discord.Reply{}, err
	}
	return tb.post(t, draft), nil
}

func giveUp[S tableState[S]](t *turn, s *session[S]) error {
	if !mayEnd(t, s) {
		return denial(s, s)
	}
	s.State.giveUp()
	return nil
}

// play makes a move and redraws the control's message. Once the game is over it only redraws.
func (tb table[S]) play(t *turn, s *session[S], move func(*turn, *session[S]) error) (discord.Reply, error) {
	if s.State.over() {
		return discord.Reply{Update: tb.draw(t, s)}, nil
	}
	err := move(t, s)
	if err == nil {
		err = tb.saveMove(t, s)
	}
	if err != nil {
		return discord.Reply{}, err
	}
	return discord.Reply{Update: tb.draw(t, s)}, nil
}

// update saves a change that is no move, and redraws the control's message.
func (tb table[S]) update(t *turn, s *session[S]) (discord.Reply, error) {
	return discord.Reply{Update: tb.draw(t, s)}, t.save(s.encode(t))
}

// saveMove saves a game that was running, with its results if the move ended it.
func (tb table[S]) saveMove(t *turn, s *session[S]) error {
	if err := conclude(t, s); err != nil {
		return err
	}
	return t.save(s.encode(t))
}

func (tb table[S]) post(t *turn, s *session[S]) discord.Reply {
	message := tb.draw(t, s)
	message.Private = s.row.Private
	return discord.Reply{Post: message}
}

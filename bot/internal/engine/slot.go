package engine

import (
	"errors"
	"slices"

	"github.com/parlorbot/parlor/internal/store"
)

// A Slot is a channel's or a player's place for a game. It keeps its last game until the next begins.
type Slot[S TableState[S]] struct {
	// Game is nil if the slot is empty, or its game damaged.
	Game *Game[S]

	name    string
	private bool
	holder  *record // nil if it is empty
}

// Running returns the slot's game, or nil if that is over.
func (s Slot[S]) Running() *Game[S] {
	if s.Game == nil || s.Game.State.Over() {
		return nil
	}
	return s.Game
}

// Slot returns the channel's slot, or the user's private one.
func (tb Table[S]) Slot(t *Turn, private bool) (Slot[S], error) {
	if private {
		return tb.slotNamed(t, "user:"+string(t.User), true)
	}
	return tb.slotNamed(t, "channel:"+t.Channel, false)
}

func (tb Table[S]) slotNamed(t *Turn, name string, private bool) (Slot[S], error) {
	slot := Slot[S]{name: name, private: private}
	row, err := t.engine.Store.GameIn(t.ctx, tb.Command, name)
	if errors.Is(err, store.ErrNotFound) {
		return slot, nil
	} else if err != nil {
		return slot, err
	}
	slot.Game, err = open[S](t, row)
	switch {
	case errors.Is(err, errDamaged): // It must not lock its channel.
		slot.holder = &record{row: row}
		t.games = append(t.games, slot.holder)
	case err != nil:
		return slot, err
	default:
		slot.holder = slot.Game.record
	}
	return slot, nil
}

// put gives the slot to a game.
func (s Slot[S]) put(g *Game[S]) {
	if s.holder != nil {
		s.holder.row.Slot, s.holder.changed = "", true
	}
	r := g.record
	r.row.Slot, r.row.Private, r.Draft, r.Typed, r.changed = s.name, s.private, false, nil, true
	r.Moved = g.turn.Now
}

// Unfinished returns the user's other games in this one's server that are running, and that only they have moved in.
// Changes to them are not saved.
func (tb Table[S]) Unfinished(t *Turn, g *Game[S]) (games []*Game[S], err error) {
	rows, err := t.engine.Store.SlottedGamesOf(t.ctx, tb.Command, g.record.row.Server, string(t.User))
	for _, row := range slices.DeleteFunc(rows, func(row store.Game) bool { return row.Slot == g.record.row.Slot }) {
		if other, unreadable := decode[S](t, row); unreadable == nil && !other.State.Over() && other.playedOnlyBy(t.User) {
			games = append(games, other)
		}
	}
	return games, err
}

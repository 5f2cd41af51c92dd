package session

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/parlorbot/parlor/internal/store"
)

// slot loads the channel's, in that turn.
func (r *rig) slot(turn *Turn) Slot {
	slot, err := turn.Slot(kind, Shared, "")
	require.NoError(r.t, err)
	return slot
}

// put returns a new game that has taken the channel's slot, in a turn that is not yet committed.
func (r *rig) put() *Game {
	g := r.begin()
	r.slot(g.turn).Put(g)
	return g
}

func TestEachSlotHoldsItsOwnGame(t *testing.T) {
	r := newRig(t)
	slots := []struct {
		load       func(*Turn) (Slot, error)
		audience   Audience
		everywhere bool
	}{
		{func(t *Turn) (Slot, error) { return t.Slot(kind, Shared, "ada") }, Shared, false},
		{func(t *Turn) (Slot, error) { return t.NextSlot(kind) }, Shared, false},
		{func(t *Turn) (Slot, error) { return t.Slot(kind, Solo, "ada") }, Solo, false},
		{func(t *Turn) (Slot, error) { return t.Slot(kind, Solo, "bob") }, Solo, false},
		{func(t *Turn) (Slot, error) { return t.Slot(kind, Private, "ada") }, Private, true},
		{func(t *Turn) (Slot, error) { return t.Slot(kind, Private, "bob") }, Private, true},
		{func(t *Turn) (Slot, error) { return t.SideSlot(kind, "ada", "fast") }, Private, true},
	}
	for i, each := range slots {
		g := r.begin()
		slot, err := each.load(g.turn)
		require.NoError(t, err)
		require.Nil(t, slot.Running(), i)
		slot.Put(g)
		r.commit(g.turn)

		slot, err = each.load(r.turn())
		require.NoError(t, err)
		assert.Equal(t, g.ID(), slot.Running().ID(), i)
		assert.Equal(t, each.audience, slot.Game.Audience(), i)
		slot, err = each.load(r.Begin(t.Context(), "", "1", "garden"))
		require.NoError(t, err)
		assert.Equal(t, each.everywhere, slot.Game != nil, i)
	}
}

func TestASlotKeepsItsLastGameUntilTheNextBegins(t *testing.T) {
	r := newRig(t)
	first := r.put()
	r.commit(first.turn)
	r.play(first.ID(), "ada", goal)
	slot := r.slot(r.turn())
	assert.Equal(t, first.ID(), slot.Game.ID())
	assert.Nil(t, slot.Running())

	second, rival := r.put(), r.put()
	r.commit(second.turn)
	require.ErrorIs(t, r.Commit(rival.turn), store.ErrConflict)
	assert.Equal(t, second.ID(), r.slot(r.turn()).Game.ID())
	assert.Equal(t, afterNoon(time.Second), second.Follows)
}

func TestADamagedGameDoesNotLockItsSlot(t *testing.T) {
	r := newRig(t)
	r.commit(r.put().turn)
	r.exec(`UPDATE games SET state = '{'`)
	next := r.put()
	r.commit(next.turn)
	assert.Equal(t, next.ID(), r.slot(r.turn()).Game.ID())
}

func TestADraftBeginsWhenItTakesTheSlot(t *testing.T) {
	r := newRig(t)
	draft := r.begin()
	draft.Draft, draft.Typed = true, map[string]string{"add": "1"}
	r.commit(draft.turn)
	r.clock.Advance(time.Minute)
	g := r.load(draft.ID())
	r.slot(g.turn).Put(g)
	assert.False(t, g.Draft)
	assert.Nil(t, g.Typed)
	assert.Equal(t, []time.Time{afterNoon(time.Minute), afterNoon(time.Minute)}, []time.Time{g.Began(), g.Moved})
}

func TestAGameThatHasBeenPlayedKeepsItsBeginningInANewSlot(t *testing.T) {
	r := newRig(t)
	id := r.start()
	r.play(id, "ada", 1)
	g := r.load(id)
	r.slot(g.turn).Put(g)
	r.commit(g.turn)
	assert.Equal(t, afterNoon(0), r.slot(r.turn()).Game.Began())
}

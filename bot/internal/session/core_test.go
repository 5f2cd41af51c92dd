package session

import (
	"strconv"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/parlorbot/parlor/internal/playtest"
	"github.com/parlorbot/parlor/internal/store"
)

func TestOfTwoTurnsOnOneGameTheSecondStoresNothing(t *testing.T) {
	r := newRig(t)
	id := r.start()
	var committed []string
	first, second := r.load(id), r.load(id)
	for player, g := range map[string]*Game{"ada": first, "bob": second} {
		require.NoError(t, Play(g, player, add(1)))
		assert.False(t, g.turn.HasWrites())
		g.turn.Write(store.SetName(store.Member{Place: "1", User: player}, player))
		assert.True(t, g.turn.HasWrites())
		g.turn.AfterCommit(func() { committed = append(committed, player) })
	}
	r.commit(first.turn)
	require.ErrorIs(t, r.Commit(second.turn), store.ErrConflict)

	names, err := r.config.Store.Names(t.Context(), "1", "ada", "bob")
	require.NoError(t, err)
	assert.Equal(t, map[string]string{"ada": "ada"}, names)
	assert.Equal(t, []string{"ada"}, committed)
	assert.Equal(t, []string{"ada"}, r.load(id).Players())
}

func TestALookAtAGameConflictsWithNoMove(t *testing.T) {
	r := newRig(t)
	id := r.start()
	look := r.load(id)
	r.play(id, "ada", 1)
	r.commit(look.turn)
	assert.Equal(t, 1, sumOf(r.load(id)))
}

func TestAChangeToTheStateAloneIsSavedUnlessItIsDropped(t *testing.T) {
	r := newRig(t)
	kept := r.load(r.start())
	dropped, err := kept.turn.Load(r.start())
	require.NoError(t, err)
	kept.State().(*tally).Sum, dropped.State().(*tally).Sum = 3, 4
	dropped.Drop()
	assert.Equal(t, []*Game{kept}, kept.turn.Changed())
	r.commit(kept.turn)
	assert.Equal(t, []int{3, 0}, []int{sumOf(r.load(kept.ID())), sumOf(r.load(dropped.ID()))})
}

func TestAGameRecognisesItsLastTurns(t *testing.T) {
	r := newRig(t)
	id := r.start()
	require.ErrorIs(t, r.Commit(r.turnAs(id).Start(kind, "ada", &tally{}).turn), store.ErrExists)
	for i := range handledKept + 1 {
		for _, turnID := range []string{"press" + strconv.Itoa(i), ""} {
			g, err := r.turnAs(turnID).Load(id)
			require.NoError(t, err, "a turn without an id may come any number of times")
			g.LogAction("ada", "wait")
			r.commit(g.turn)
		}
	}
	_, err := r.turnAs("press1").Load(id)
	require.ErrorIs(t, err, ErrHandled)
	_, err = r.turnAs("press0").Load(id)
	require.NoError(t, err)
}

func TestRetry(t *testing.T) {
	for _, c := range []struct {
		conflicts, tries int
		last, want       error
	}{
		{0, 1, assert.AnError, assert.AnError},
		{3, 4, nil, nil},
		{mostTries, mostTries, nil, store.ErrConflict},
	} {
		tries := 0
		err := Retry(func() error {
			tries++
			if tries <= c.conflicts {
				return store.ErrConflict
			}
			return c.last
		})
		assert.Equal(t, c.want, err)
		assert.Equal(t, c.tries, tries)
	}
	assert.ErrorContains(t, Retry(func() error { panic("a bug") }), "panic: a bug")
}

func TestACommitWhoseConnectionBreaksFindsOutHowItWent(t *testing.T) {
	t.Parallel()
	via, next := playtest.Meddle(t, playtest.Postgres(t))
	r := newRigOn(t, via)
	id := r.start()
	commit := func(turn *Turn, fault playtest.CommitFault) error {
		next.Store(&fault)
		return r.Commit(turn)
	}
	move := func(turn *Turn) *Turn {
		g, err := turn.Load(id)
		require.NoError(t, err)
		require.NoError(t, Play(g, "ada", add(1)))
		return turn
	}
	before, after := playtest.CommitFault{BreakBefore: true}, playtest.CommitFault{BreakAfter: true}
	require.NoError(t, commit(move(r.turn()), after))
	require.ErrorIs(t, commit(move(r.turn()), before), errNotCommitted)
	require.ErrorIs(t, commit(r.begin().turn, before), errNotCommitted)
	assert.Equal(t, 1, sumOf(r.load(id)))

	turn, reads := move(r.turn()), 0
	r.config.Kinds[kind] = func(encoded string) (*Game, error) {
		reads++
		if reads == 1 {
			return nil, assert.AnError
		}
		return Decode[*tally](encoded)
	}
	began := time.Now()
	require.NoError(t, commit(turn, after), "a read that fails tells nothing, so it reads again")
	assert.GreaterOrEqual(t, time.Since(began), 2*confirmEvery, "the server gets time to finish")

	require.ErrorIs(t, commit(move(r.turnAs("")), after), store.ErrUnconfirmed, "a game keeps no trace of this turn")
	gameless := r.turn()
	gameless.Schedule(store.Job{Due: afterNoon(time.Hour)})
	require.ErrorIs(t, commit(gameless, after), store.ErrUnconfirmed)
}

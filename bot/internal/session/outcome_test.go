package session

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/parlorbot/parlor/internal/score"
)

func TestTheOutcomesOfPlayingTogether(t *testing.T) {
	won, lost := score.Result{Category: "own", Won: true}, score.Result{Category: "own"}
	running, nowhere := score.Result{Category: "own", Unfinished: true}, score.Result{Unranked: "practice"}
	sharedLoss := score.Result{Category: "all", Unranked: "shared"}
	sharedWin := score.Result{Category: "all", Unranked: "shared", Won: true}
	ended := func(ender int, movers ...int) Progress { return Progress{Over: true, Movers: movers, Ender: &ender} }
	for name, c := range map[string]struct {
		progress Progress
		result   score.Result
		want     []Outcome
	}{
		"nobody moved":          {ended(0), lost, nil},
		"no result":             {ended(1, 1), score.Result{}, nil},
		"alone":                 {ended(1, 1), won, []Outcome{{1, won, true}}},
		"alone, and running":    {Progress{Movers: []int{1}}, lost, []Outcome{{1, running, true}}},
		"ended by another":      {ended(2, 1), lost, []Outcome{{2, sharedLoss, false}}},
		"a shared win":          {ended(0, 2, 0), won, []Outcome{{2, sharedWin, false}, {0, sharedWin, false}}},
		"a shared loss":         {ended(0, 2, 0), lost, []Outcome{{0, sharedLoss, false}}},
		"shared, and running":   {Progress{Movers: []int{2, 0}}, nowhere, nil},
		"shared, in no ranking": {ended(0, 2, 0), nowhere, []Outcome{{2, nowhere, false}}},
	} {
		assert.Equal(t, c.want, c.progress.Together(c.result, "all"), name)
	}
}

func TestOnlyTheOwnersListenerHearsAndOnlyOnce(t *testing.T) {
	r := newRig(t)
	owned := r.begin()
	owned.SetOwner(Owner{Kind: "cup", ID: "final"})
	r.commit(owned.turn)
	r.play(owned.ID(), "ada", 1)
	assert.Empty(t, r.heard)

	g := r.load(owned.ID())
	require.NoError(t, Play(g, "ada", add(9)))
	require.NoError(t, g.turn.Settle())
	r.commit(g.turn)
	r.commit(r.load(g.ID()).turn)
	won := []Outcome{{0, score.Result{Category: kind, Won: true, Unranked: "true"}, true}}
	assert.Equal(t, map[string][]Report{"cup": {{g, nil, won}}}, r.heard)
	assert.Equal(t, Owner{Kind: "cup", ID: "final"}, g.Owner())
}

func TestAListenerHearsWhatNoLongerCounts(t *testing.T) {
	r := newRig(t)
	id := r.start()
	r.play(id, "ada", goal)
	r.play(id, "ada", 1)
	reports := r.heard[""]
	require.Len(t, reports, 2)
	assert.Equal(t, reports[0].Outcomes, reports[1].Earlier)
	assert.Equal(t, []Outcome{{0, score.Result{Category: kind, Unranked: "false"}, true}}, reports[1].Outcomes)
}

func TestAListenersErrorUndoesTheMove(t *testing.T) {
	r := newRig(t)
	g := r.load(r.start())
	r.listenerErr = assert.AnError
	require.NoError(t, Play(g, "ada", add(goal)))
	require.ErrorIs(t, r.Commit(g.turn), assert.AnError)
	assert.Zero(t, sumOf(r.load(g.ID())))
}

func TestNobodyHearsOfADraftOrOfAVoidGame(t *testing.T) {
	r := newRig(t)
	draft := r.begin()
	draft.Draft = true
	require.NoError(t, Play(draft, "ada", add(goal)))
	r.commit(draft.turn)

	id := r.start()
	r.play(id, "ada", 1)
	void := r.load(id)
	void.State().(*tally).Sum = goal
	void.Void()
	r.commit(void.turn)
	assert.Empty(t, r.heard)
	assert.Equal(t, afterNoon(time.Second), r.load(id).Ended)
}

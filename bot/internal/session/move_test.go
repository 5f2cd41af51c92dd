package session

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestMovesTakeSeatsAndAreLogged(t *testing.T) {
	r := newRig(t)
	id := r.start()
	r.play(id, "bob", 1)
	r.play(id, Parlor, 2)
	r.play(id, "bob", 3)

	g := r.load(id)
	assert.Equal(t, 6, sumOf(g))
	assert.Equal(t, []string{kind, "1", "lobby"}, []string{g.Kind(), g.Place(), g.Channel()})
	assert.Equal(t, []string{"ada", "bob", Parlor}, g.Players())
	assert.Equal(t, []string{"", "ada", Parlor, ""}, []string{g.Player(-1), g.Player(0), g.Player(2), g.Player(3)})
	assert.Equal(t, []int{1, 2}, g.Movers)
	assert.Equal(t, []bool{false, true, false}, []bool{g.HasMoved("ada"), g.HasMoved("bob"), g.HasMoved("cy")})
	assert.Equal(t, []time.Time{afterNoon(0), afterNoon(3 * time.Second)}, []time.Time{g.Began(), g.Moved})
	assert.Nil(t, g.Ender)
	moves, whole := g.Moves()
	assert.True(t, whole)
	assert.Equal(t, []LoggedMove{
		{1, afterNoon(time.Second), "add 1"},
		{2, afterNoon(2 * time.Second), "add 2"},
		{1, afterNoon(3 * time.Second), "add 3"},
	}, moves)
}

func TestAMoveThatIsRefusedOrDoesNothingLeavesNoTrace(t *testing.T) {
	r := newRig(t)
	g := r.load(r.start())
	require.ErrorIs(t, Play(g, "bob", add(-1)), errNegative)
	require.NoError(t, Play(g, "bob", add(0)))
	assert.Equal(t, []string{"ada"}, g.Players())
	assert.Empty(t, g.turn.Changed())
}

func TestASeatIsStoredWithoutAMove(t *testing.T) {
	r := newRig(t)
	g := r.load(r.start())
	assert.Equal(t, StarterSeat, g.Seat("ada"))
	assert.Empty(t, g.turn.Changed())
	assert.Equal(t, 1, g.Seat("bob"))
	r.commit(g.turn)
	assert.Equal(t, "bob", r.load(g.ID()).Player(1))
}

func TestALoggedActionEndsAGameWithoutMakingAMover(t *testing.T) {
	r := newRig(t)
	id := r.start()
	r.clock.Advance(time.Minute)
	g := r.load(id)
	g.State().(*tally).Sum = goal + 1
	g.LogAction("bob", "give up")
	assert.Equal(t, new(1), g.Ender)
	assert.Equal(t, []time.Time{afterNoon(0), afterNoon(time.Minute)}, []time.Time{g.Moved, g.Ended})
	assert.Empty(t, g.Movers)
}

func TestAFullLogKeepsItsBeginningWithoutGaps(t *testing.T) {
	longest := strings.Repeat("x", longestLog-len("0 0 \n"))
	for first, kept := range map[string]int{longest: 1, longest + "x": 0} {
		g := (&Turn{}).Start(kind, "ada", &tally{})
		g.LogAction("ada", first)
		g.LogAction("ada", "y")
		moves, whole := g.Moves()
		assert.Len(t, moves, kept)
		assert.False(t, whole)
	}
}

func TestAGameFromBeforeThereWereLogsPlaysOn(t *testing.T) {
	r := newRig(t)
	id := r.start()
	r.exec(`UPDATE games SET state = '{"format":1,"state":{"sum":4}}'`)
	r.play(id, "ada", 1)
	g := r.load(id)
	moves, whole := g.Moves()
	assert.Equal(t, 5, sumOf(g))
	assert.Empty(t, moves)
	assert.False(t, whole)
	assert.Zero(t, g.Began())
}

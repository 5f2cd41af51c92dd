package session

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/parlorbot/parlor/internal/store"
)

func TestLoadSaysWhyAGameCannotBePlayed(t *testing.T) {
	r := newRig(t)
	id := r.start()
	assert.Same(t, t.Context(), r.turn().Context())
	for state, want := range map[string]error{
		`{`: ErrDamaged, `{"format":1}`: ErrDamaged, `{"format":1,"state":{"sum":-1}}`: ErrDamaged,
		`{"format":1,"state":{"sum":"one"}}`: ErrDamaged, `{"format":2,"state":"new"}`: store.ErrNewer,
	} {
		r.exec(`UPDATE games SET state = $1`, state)
		_, err := r.turn().Load(id)
		require.ErrorIs(t, err, want, state)
	}
	assert.Equal(t, 4, strings.Count(r.log.String(), "a stored game is damaged"))

	r.exec(`UPDATE games SET kind = 'chess'`)
	for _, gone := range []string{id, "never"} {
		_, err := r.turn().Load(gone)
		require.ErrorIs(t, err, ErrGone)
	}
}

func TestAFailedReadIsNeverTakenForAGameThatIsGone(t *testing.T) {
	r := newRig(t)
	id := r.start()
	r.exec(`ALTER TABLE games RENAME TO elsewhere`)
	_, err := r.turn().Load(id)
	require.ErrorContains(t, err, "games")
	require.NotErrorIs(t, err, ErrGone)
	_, err = r.turn().Slot(kind, Shared, "")
	require.Error(t, err)
	_, err = r.turn().Running(kind, "ada")
	require.Error(t, err)
}

func TestRunningGamesAreChangedOnlyOnceJoined(t *testing.T) {
	r := newRig(t)
	id, damaged, over, draft := r.start(), r.start(), r.start(), r.begin()
	r.exec(`UPDATE games SET state = '{' WHERE id = $1`, damaged)
	r.exec(`UPDATE games SET state = '{"state":{"sum":10}}' WHERE id = $1`, over)
	draft.Draft = true
	r.commit(draft.turn)

	turn := r.turn()
	running, err := turn.Running(kind, "ada")
	require.NoError(t, err)
	require.Len(t, running, 1)
	require.NoError(t, Play(running[0], "ada", add(goal)))
	assert.Empty(t, turn.Changed())

	_, err = turn.Join(running[0])
	require.NoError(t, err)
	again, err := turn.Load(id)
	require.NoError(t, err)
	assert.Same(t, running[0], again)
	r.commit(turn)
	unended, err := r.config.Store.UnendedGames(t.Context(), kind, store.Member{Place: "1", User: "ada"})
	require.NoError(t, err)
	assert.Len(t, unended, 3, "its row says that it has ended")
}

func TestAStateIsEncodedApartFromItsGame(t *testing.T) {
	turn := &Turn{core: New(Config{Kinds: map[string]Decoder{kind: Decode[*tally]}})}
	state, err := turn.DecodeState(kind, Encode(&tally{Sum: 7}))
	require.NoError(t, err)
	assert.Equal(t, &tally{Sum: 7}, state)
	_, err = turn.DecodeState(kind, "null")
	require.ErrorIs(t, err, ErrDamaged)
}

package session

import (
	"errors"
	"log/slog"
	"strconv"
	"testing"
	"time"

	"github.com/jonboulle/clockwork"
	"github.com/stretchr/testify/require"

	"github.com/parlorbot/parlor/internal/playtest"
	"github.com/parlorbot/parlor/internal/score"
	"github.com/parlorbot/parlor/internal/store"
)

// A tally is a made-up game. Its players add numbers: they win at ten, and lose beyond.
type tally struct {
	Sum int `json:"sum"`
}

const kind, goal = "tally", 10

func (s *tally) Valid() bool { return s != nil && s.Sum >= 0 }

func (s *tally) Over() bool { return s.Sum >= goal }

func (s *tally) Outcomes(p Progress) []Outcome {
	if !p.Over {
		return nil
	}
	return p.Together(score.Result{Category: kind, Won: s.Sum == goal, Unranked: strconv.FormatBool(p.Owned)}, "shared")
}

type add int

var errNegative = errors.New("no taking away")

func (n add) Apply(_ *Turn, _ int, s *tally) error {
	switch {
	case n < 0:
		return errNegative
	case n == 0:
		return ErrNoEffect
	}
	s.Sum += int(n)
	return nil
}

func (n add) String() string { return "add " + strconv.Itoa(int(n)) }

// A rig is a core that knows the tally, on a database of its own.
type rig struct {
	*Core
	t        *testing.T
	location string
	clock    *clockwork.FakeClock
	log      *playtest.Output
	// heard holds the reports by their listener, and listenerErr is what each listener returns.
	heard       map[string][]Report
	listenerErr error
	turns       int
}

func newRig(t *testing.T) *rig { return newRigOn(t, playtest.Database(t)) }

func newRigOn(t *testing.T, location string) *rig {
	db, err := store.Open(t.Context(), location)
	require.NoError(t, err)
	t.Cleanup(func() { _ = db.Close() })
	r := &rig{
		t: t, location: location, clock: clockwork.NewFakeClockAt(playtest.Noon),
		log: &playtest.Output{}, heard: map[string][]Report{},
	}
	listener := func(name string) Listener {
		return func(_ *Turn, reports []Report) error {
			r.heard[name] = append(r.heard[name], reports...)
			return r.listenerErr
		}
	}
	r.Core = New(Config{
		Store: db, Shard: store.Shard{Count: 1}, Clock: r.clock, Log: slog.New(slog.NewTextHandler(r.log, nil)),
		Kinds:     map[string]Decoder{kind: Decode[*tally]},
		Listeners: map[string]Listener{"": listener(""), "cup": listener("cup")},
	})
	return r
}

// turn begins one with a new id.
func (r *rig) turn() *Turn {
	r.turns++
	return r.turnAs("turn" + strconv.Itoa(r.turns))
}

func (r *rig) turnAs(id string) *Turn { return r.Begin(r.t.Context(), id, "1", "lobby") }

func (r *rig) commit(turn *Turn) {
	r.t.Helper()
	require.NoError(r.t, r.Commit(turn))
}

// begin starts a game of Ada's, in a turn of its own that is not yet committed.
func (r *rig) begin() *Game { return r.turn().Start(kind, "ada", &tally{}) }

// start stores a game of Ada's, and returns its id.
func (r *rig) start() string {
	g := r.begin()
	r.commit(g.turn)
	return g.ID()
}

// load reads a game in a turn of its own.
func (r *rig) load(id string) *Game {
	r.t.Helper()
	g, err := r.turn().Load(id)
	require.NoError(r.t, err)
	return g
}

// play commits a move, a second after the last.
func (r *rig) play(id, player string, n add) {
	r.t.Helper()
	r.clock.Advance(time.Second)
	g := r.load(id)
	require.NoError(r.t, Play(g, player, n))
	r.commit(g.turn)
}

func (r *rig) exec(statement string, arguments ...any) {
	r.t.Helper()
	_, err := playtest.SQL(r.t, r.location).Exec(statement, arguments...)
	require.NoError(r.t, err)
}

func sumOf(g *Game) int { return g.State().(*tally).Sum }

func afterNoon(d time.Duration) time.Time { return playtest.Noon.Add(d) }

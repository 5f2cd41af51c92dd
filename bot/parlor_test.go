package bot

import (
	"context"
	"database/sql"
	"encoding/json"
	"log/slog"
	"math/rand/v2"
	"net"
	"net/http"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/jonboulle/clockwork"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/parlorbot/parlor/bot/internal/router"
	"github.com/parlorbot/parlor/games/mines"
	. "github.com/parlorbot/parlor/internal/playtest"
	"github.com/parlorbot/parlor/internal/standin"
	"github.com/parlorbot/parlor/internal/view"
)

func TestMain(m *testing.M) { WithoutLeaks(m) }

// The figures that the manual gives.
const (
	picksOpen, roundTime, challengeLife  = 15 * time.Second, 5 * time.Second, 24 * time.Hour
	interactionsAtOnce, interactionEvery = 200, 50 * time.Millisecond
	startsAtOnce, startEvery             = 60, 2 * time.Second
	winsToRank, worstGuessScore          = 5, 20
	leftGameCounts, typingTime           = 24 * time.Hour, 15 * time.Second
	picksBoard                           = "race.picks"
)

type message = standin.Message

// A parlor is the bot as Run runs it, but with a fake clock and seeded luck, on a stand-in.
type parlor struct {
	t         testing.TB
	discord   *standin.Discord
	clock     clock
	network   *Network // nil in real time
	transport *http.Transport
	listen    func(network, address string) (net.Listener, error)
	settings  Config
	games     []router.Command
	random    *rand.Rand
	output    *Output
	db        *sql.DB
	stop      func()

	ada, bob, german, moderator Player
}

type lockedSource struct {
	sync.Mutex
	rand.Source
}

func (s *lockedSource) Uint64() uint64 {
	s.Lock()
	defer s.Unlock()
	return s.Source.Uint64()
}

// A clock is the bot's, for games and jobs. It stands still unless a test moves it.
// Discord's deadlines and delays are in simulated time, which passes by itself.
type clock struct{ *clockwork.FakeClock }

// settlingTime is simulated. It lets a job wait out a lock that housekeeping holds,
// and keeps the next press from being taken for a slip on the job's edit.
const settlingTime = time.Second

// Advance returns once the bot has done what came due.
func (c clock) Advance(d time.Duration) {
	Settle()
	c.FakeClock.Advance(d)
	time.Sleep(settlingTime)
}

// play runs a test on a running bot, in simulated time.
func play(t *testing.T, test func(*testing.T, *parlor)) {
	prepare(t, standin.Options{}, func(t *testing.T, p *parlor) { test(t, p.start()) })
}

// prepare is play for a test that starts the bot itself.
func prepare(t *testing.T, options standin.Options, test func(*testing.T, *parlor)) {
	Simulate(t, func(t *testing.T) { test(t, newParlor(t, options, &Network{})) })
}

// inRealTime is for benchmarks, and for tests in which the database makes the bot wait.
func inRealTime(t testing.TB, options standin.Options) *parlor {
	if test, ok := t.(*testing.T); ok {
		test.Parallel()
	}
	return newParlor(t, options, nil)
}

func newParlor(t testing.TB, options standin.Options, network *Network) *parlor {
	p := &parlor{
		t: t, network: network, clock: clock{clockwork.NewFakeClockAt(Noon)}, settings: DefaultConfig(), games: games(),
		random: rand.New(&lockedSource{Source: rand.NewPCG(1, 2)}), output: Watch(t),
		transport: &http.Transport{}, listen: net.Listen,
	}
	if network != nil {
		p.transport, p.listen = network.Transport(), network.Listen
	}
	options.Clock, options.Listen = p.clock, p.listen
	p.discord = Discord(t, options)
	p.settings.Token, p.settings.APIURL, p.settings.Database = p.discord.Token, p.discord.URL, Database(t)
	p.settings.Listen = "127.0.0.1:0"
	p.db = SQL(t, p.settings.Database)
	p.ada, p.bob, p.german, p.moderator = p.player(Ada), p.player(Bob), p.player(German), p.player(Moderator)
	return p
}

func (p *parlor) player(user standin.User) Player {
	return Player{T: p.t, Discord: p.discord, User: user, Channel: Lobby, Simulated: p.network != nil}
}

func (p *parlor) bot() *bot {
	log := slog.New(slog.NewTextHandler(p.output, &slog.HandlerOptions{Level: slog.LevelDebug}))
	return &bot{
		settings: p.settings, log: log, games: p.games, clock: p.clock,
		random: p.random, transport: p.transport, listen: p.listen,
	}
}

func (p *parlor) run(ctx context.Context) error { return p.bot().run(ctx, p.output) }

func (p *parlor) start() *parlor {
	ctx, cancel := context.WithCancel(context.Background())
	starts := strings.Count(p.output.String(), "Invite")
	ended := make(chan error, 1)
	process := *p
	go func() { ended <- process.run(ctx) }()
	p.stop = sync.OnceFunc(func() {
		cancel()
		assert.NoError(p.t, <-ended)
	})
	p.t.Cleanup(p.stop)
	Eventually(p.t, "the bot runs", func() bool {
		return len(ended) > 0 || strings.Count(p.output.String(), "Invite") > starts
	})
	return p
}

func (p *parlor) restart() {
	p.stop()
	p.start()
}

func (p *parlor) count(query string, args ...any) (n int) {
	require.NoError(p.t, p.db.QueryRow("SELECT count(*) FROM "+query, args...).Scan(&n))
	return n
}

func (p *parlor) exec(query string, args ...any) {
	_, err := p.db.Exec(query, args...)
	require.NoError(p.t, err)
}

func gameOf(m *message) string { return view.ParseID(m.Controls()[0].CustomID).Game }

func (p *parlor) stored(m *message) (state string) {
	require.NoError(p.t, p.db.QueryRow(`SELECT state FROM games WHERE id = $1`, gameOf(m)).Scan(&state))
	return state
}

type peeked struct {
	Secret       json.Number
	Width, Mines int
	Cells        string
}

// peek cheats, for the tests that need a win, a loss or a wrong mark on purpose.
func (p *parlor) peek(m *message) peeked {
	var stored struct{ State struct{ Game peeked } }
	require.NoError(p.t, json.Unmarshal([]byte(p.stored(m)), &stored))
	return stored.State.Game
}

// cells names the cells that are stored with one of the letters.
func (g peeked) cells(letters string) (names []string) {
	for i, letter := range g.Cells {
		if strings.ContainsRune(letters, letter) {
			names = append(names, mines.Cell{Column: i % g.Width, Row: i / g.Width}.String())
		}
	}
	return names
}

// rig replaces a running board's cells: * is a mine, o is open.
func (p *parlor) rig(m *message, rows ...string) {
	old := p.peek(m).Cells
	p.exec(`UPDATE games SET state = $1 WHERE id = $2`,
		strings.Replace(p.stored(m), `"`+old+`"`, `"`+strings.Join(rows, "")+`"`, 1), gameOf(m))
}

// withButton returns a message as another release might have drawn it.
func withButton(m *message, customID string) *message {
	drawn := *m
	drawn.Components = []standin.Component{{Type: standin.Row, Components: []standin.Component{
		{Type: standin.Button, CustomID: customID, Label: new("it")},
	}}}
	return &drawn
}

package bot

import (
	"context"
	"database/sql"
	"encoding/json"
	"log/slog"
	"math/rand/v2"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/jonboulle/clockwork"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/parlorbot/parlor/games/mines"
	. "github.com/parlorbot/parlor/internal/playtest"
	"github.com/parlorbot/parlor/internal/standin"
	"github.com/parlorbot/parlor/internal/view"
)

func TestMain(m *testing.M) { WithoutLeaks(m) }

type message = standin.Message

// A parlor is the bot as Run runs it, but with a fake clock and seeded luck, on a stand-in.
type parlor struct {
	t        testing.TB
	discord  *standin.Discord
	clock    *clockwork.FakeClock
	settings Config
	commands []command
	random   *rand.Rand
	output   *Output
	db       *sql.DB
	stop     func()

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

func prepare(t testing.TB, options standin.Options) *parlor {
	if test, ok := t.(*testing.T); ok {
		test.Parallel()
	}
	clock := clockwork.NewFakeClockAt(time.Date(2026, 5, 1, 12, 0, 0, 0, time.UTC))
	options.Clock = clock
	p := &parlor{
		t: t, discord: Discord(t, options), clock: clock, settings: DefaultConfig(), commands: registrations(),
		random: rand.New(&lockedSource{Source: rand.NewPCG(1, 2)}), output: Watch(t),
	}
	p.settings.Token, p.settings.APIURL, p.settings.Database = p.discord.Token, p.discord.URL, Database(t)
	p.settings.Listen = "127.0.0.1:0"
	p.db = SQL(t, p.settings.Database)
	p.ada, p.bob, p.german, p.moderator = p.player(Ada), p.player(Bob), p.player(German), p.player(Moderator)
	return p
}

func open(t testing.TB) *parlor { return prepare(t, standin.Options{}).start() }

func (p *parlor) player(user standin.User) Player {
	return Player{T: p.t, Discord: p.discord, User: user, Channel: Lobby}
}

func (p *parlor) run(ctx context.Context) error {
	log := slog.New(slog.NewTextHandler(p.output, &slog.HandlerOptions{Level: slog.LevelDebug}))
	return (&bot{settings: p.settings, log: log, clock: p.clock, random: p.random, commands: p.commands}).run(ctx, p.output)
}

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
	Eventually(p.t, "the bot runs", func() bool { return len(ended) > 0 || strings.Count(p.output.String(), "Invite") > starts })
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
	p.exec(`UPDATE games SET state = $1 WHERE id = $2`, strings.Replace(p.stored(m), `"`+old+`"`, `"`+strings.Join(rows, "")+`"`, 1), gameOf(m))
}

// withButton returns a message as another release might have drawn it.
func withButton(m *message, customID string) *message {
	drawn := *m
	drawn.Components = []standin.Component{{Type: standin.Row, Components: []standin.Component{
		{Type: standin.Button, CustomID: customID, Label: new("it")},
	}}}
	return &drawn
}

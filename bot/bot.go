// Package bot is Parlor: it turns commands and presses into moves of stored games,
// and those into replies. Handlers return their reply and know nothing of locks,
// SQL, HTTP or retries.
package bot

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"math/rand/v2"
	"sync"

	"github.com/jonboulle/clockwork"

	"github.com/parlorbot/parlor/internal/config"
	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/monitor"
	"github.com/parlorbot/parlor/internal/store"
	"github.com/parlorbot/parlor/render"
)

// Config holds the settings of config.example.toml, as fields with the same names.
type Config = config.Config

// DefaultConfig returns the defaults. Run needs its Token set.
func DefaultConfig() Config { return config.Default() }

// Run migrates the database, connects, registers the commands, prints the invite
// link to out, and plays until ctx ends. It then finishes what is in flight and
// returns nil. An error is one line with its cause and its mend.
func Run(ctx context.Context, settings Config, out io.Writer, log *slog.Logger) error {
	b := &bot{settings: settings, log: log, clock: clockwork.NewRealClock(), random: rand.New(systemRandom{}), commands: registrations()}
	return b.run(ctx, out)
}

// registrations lists every command. A new game adds its line here.
func registrations() []command {
	games := []command{
		guessCommand(),
		minesCommand(),
		raceCommand(),
	}
	return append(games, statsCommand(), leaderboardCommand(games), helpCommand())
}

type bot struct {
	settings Config
	log      *slog.Logger
	clock    clockwork.Clock
	random   *rand.Rand
	commands []command
	store    *store.Store
	// What one user may do, far above real play.
	interactions, starts *allowance
}

// systemRandom is unpredictable and safe for concurrent use.
type systemRandom struct{}

func (systemRandom) Uint64() uint64 { return rand.Uint64() }

func (b *bot) run(ctx context.Context, out io.Writer) (err error) {
	if b.store, err = store.Open(ctx, b.settings.Database); ctx.Err() != nil && err != nil {
		return nil
	} else if err != nil {
		return databaseMend(err)
	}
	defer func() { err = cmp.Or(err, b.store.Close()) }()

	b.interactions, b.starts = newAllowance(interactionsAtOnce, interactionEvery), newAllowance(startsAtOnce, startEvery)

	metrics := monitor.New()
	options := discord.Options{
		Token: b.settings.Token, APIURL: b.settings.APIURL, ShardID: b.settings.ShardID, ShardCount: b.settings.ShardCount,
		ReadChat: b.settings.ChatGuesses, Handler: b, Log: b.log, Clock: b.clock,
		OnReady:  func(inviteURL string) { fmt.Fprintln(out, "Parlor is running. Invite it to a server:", inviteURL) },
		OnAnswer: metrics.Answered, OnError: metrics.Failed,
	}
	for _, c := range b.commands {
		options.Commands = append(options.Commands, render.Command(c.Command))
	}
	client := discord.New(options)
	if b.settings.Listen != "" {
		server, err := metrics.Serve(b.settings.Listen, monitor.Checks{"gateway": client.Check, "database": b.store.Check})
		if err != nil {
			return fmt.Errorf("cannot serve /healthz and /metrics (%w): set listen, or PARLOR_LISTEN, to a free address", err)
		}
		defer server.Close() //nolint:errcheck // Nothing is lost with it.
		b.log.Info("serving /healthz and /metrics", "address", server.Addr)
	}
	ctx, stop := context.WithCancel(ctx)
	var chores sync.WaitGroup
	defer chores.Wait()
	defer stop()
	chores.Go(func() { b.keepHouse(ctx) })
	return client.Run(ctx)
}

func databaseMend(err error) error {
	if errors.Is(err, store.ErrNewer) {
		return fmt.Errorf("cannot use the database (%w): run that version, or restore a backup from before it", err)
	}
	return fmt.Errorf("cannot use the database (%w): set PARLOR_DATABASE, or database in config.toml, to a file in a folder that this user can write, or to a running PostgreSQL", err)
}

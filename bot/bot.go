// Package bot is Parlor: it puts the games, the database and the connection to Discord together.
package bot

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"log/slog"
	"math/rand/v2"
	"net"
	"net/http"
	"sync"
	"time"

	"github.com/jonboulle/clockwork"

	"github.com/parlorbot/parlor/bot/internal/records"
	"github.com/parlorbot/parlor/bot/internal/router"
	"github.com/parlorbot/parlor/bot/internal/session"
	"github.com/parlorbot/parlor/internal/config"
	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/host"
	"github.com/parlorbot/parlor/internal/monitor"
	"github.com/parlorbot/parlor/internal/store"
	"github.com/parlorbot/parlor/render"
)

// Config holds the settings of config.example.toml, as fields with the same names.
type Config = config.Config

// DefaultConfig returns the defaults. Run needs its Token set.
func DefaultConfig() Config { return config.Default() }

// Run checks the settings, migrates the database, connects, registers the commands,
// prints the invite link to out, and plays until ctx ends. It then finishes what is in
// flight and returns nil. An error is one line with its cause and what to change.
func Run(ctx context.Context, settings Config, out io.Writer, log *slog.Logger) error {
	return newBot(ctx, settings, log).run(ctx, out)
}

// A bot is the settings, and the parts of the world that tests replace.
type bot struct {
	settings  Config
	log       *slog.Logger
	games     []router.Command
	clock     clockwork.Clock
	random    *rand.Rand
	transport *http.Transport
	listen    func(network, address string) (net.Listener, error)
}

func newBot(ctx context.Context, settings Config, log *slog.Logger) *bot {
	return &bot{
		settings: settings, log: log, games: games(), clock: clockwork.FromContext(ctx),
		random:    rand.New(systemRandom{}),
		transport: &http.Transport{Proxy: http.ProxyFromEnvironment, ForceAttemptHTTP2: true}, listen: net.Listen,
	}
}

// systemRandom is unpredictable and safe for concurrent use.
type systemRandom struct{}

func (systemRandom) Uint64() uint64 { return rand.Uint64() }

func (b *bot) run(ctx context.Context, out io.Writer) (err error) {
	if err := config.Validate(b.settings); err != nil {
		return err
	}
	if store.IsSQLite(b.settings.Database) && b.settings.ShardCount > 1 {
		b.log.Warn("shards cannot share an SQLite file, " +
			"so each has its own games and results; give them all one PostgreSQL")
	}
	db, err := host.Open(ctx, b.settings.Database, b.log)
	if err != nil && ctx.Err() != nil {
		return nil // A stop during the start is a clean stop.
	} else if err != nil {
		return err
	}
	defer func() { err = cmp.Or(err, db.Close()) }()
	return b.serve(ctx, db.Store, out)
}

func (b *bot) newRouter(ctx context.Context, db *store.Store) (*router.Router, error) {
	shard, kept := store.Shard{ID: b.settings.ShardID, Count: b.settings.ShardCount}, records.New(db)
	return router.New(ctx, router.Config{
		Config:   session.Config{Store: db, Shard: shard, Log: b.log, Clock: b.clock, Random: b.random},
		Commands: b.commands(db, kept), Records: kept, ReadsChat: b.settings.ChatGuesses,
	})
}

func (b *bot) clientOptions() discord.Options {
	return discord.Options{
		Token: b.settings.Token, APIURL: b.settings.APIURL, ShardID: b.settings.ShardID,
		ShardCount: b.settings.ShardCount,
		ReadChat:   b.settings.ChatGuesses, Log: b.log, Clock: b.clock,
		Transport: b.transport, OnError: func(string) {},
	}
}

func (b *bot) serve(ctx context.Context, db *store.Store, out io.Writer) error {
	handler, err := b.newRouter(ctx, db)
	if ctx.Err() != nil {
		return nil // A stop during the start is a clean stop.
	} else if err != nil {
		return host.Explain(err)
	}
	metrics, options := monitor.New(), b.clientOptions()
	options.Handler, options.OnError = handler, metrics.Failed
	options.OnReady = func(links discord.Links) { printLinks(out, links) }
	options.OnAnswer = func(status discord.Status, took time.Duration) { metrics.Answered(string(status), took) }
	for _, c := range handler.Commands() {
		if c.Run != nil {
			options.Commands = append(options.Commands, render.Command(c.Command))
		}
	}
	client := discord.New(options)
	if b.settings.Listen != "" {
		listener, err := b.listen("tcp", b.settings.Listen)
		if err != nil {
			return fmt.Errorf("cannot serve /healthz and /metrics (%w): "+
				"set listen, or PARLOR_LISTEN, to a free address", err)
		}
		server := metrics.Serve(listener, monitor.Checks{
			"gateway": client.CheckGateway, "answers": client.CheckAnswers, "database": db.Check,
		})
		defer server.Close() //nolint:errcheck // Nothing is lost with it.
		b.log.Info("serving /healthz and /metrics", "address", server.Addr)
	}
	ctx, stop := context.WithCancel(ctx)
	var background sync.WaitGroup
	defer background.Wait()
	defer stop()
	background.Go(func() { b.deleteOldData(ctx, db) })
	if b.settings.ShardID == 0 {
		background.Go(func() { b.forgetDepartedServers(ctx, db, client) })
	}
	background.Go(func() { handler.RunJobs(ctx, client) })
	return client.Run(ctx)
}

func printLinks(out io.Writer, links discord.Links) {
	second := "Install it for yourself, to play in any DM or server: " + links.User
	if links.User == "" {
		second = "To let people play in any DM or server, " + discord.SwitchOnUserInstalls + "."
	}
	fmt.Fprintf(out, "Parlor is running. Invite it to a server: %s\n%s\n", links.Server, second)
}

// Package playground serves a chat page on the stand-in, with the real bot
// connected to it. It knows no game and no command: the page shows whatever the
// bot registered and sent.
package playground

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"syscall"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/parlorbot/parlor/bot"
	"github.com/parlorbot/parlor/internal/standin"
)

const history = 100 // messages

// Run serves the page at listen, prints its address to out, and returns when ctx ends.
// The bot gets a throwaway database, and none of the operator's settings.
func Run(ctx context.Context, listen string, out io.Writer, log *slog.Logger) error {
	folder, err := os.MkdirTemp("", "parlor-play-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(folder)
	return play(ctx, folder, listen, log, func(address net.Addr) {
		fmt.Fprintf(out, "Play at http://%s (Ctrl+C stops it and forgets the games)\n", address)
	})
}

// RunIn is Run with a folder that keeps the database and the clock for the next run. The chat starts empty each time.
func RunIn(ctx context.Context, folder, listen string, out io.Writer, log *slog.Logger) error {
	return play(ctx, folder, listen, log, func(address net.Addr) {
		fmt.Fprintf(out, "Play at http://%s (Ctrl+C stops it, and the games stay in %s)\n", address, folder)
	})
}

func play(ctx context.Context, folder, listen string, log *slog.Logger, ready func(net.Addr)) error {
	listener, err := net.Listen("tcp", listen)
	if errors.Is(err, syscall.EADDRINUSE) {
		return fmt.Errorf("%s is in use: stop what listens there, or choose another port, "+
			"as in --listen 127.0.0.1:8081", listen)
	} else if err != nil {
		return fmt.Errorf("cannot listen (%w): give a host and a port, as in --listen 127.0.0.1:8080", err)
	}
	defer listener.Close() //nolint:errcheck // The server may have closed it.
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return fmt.Errorf("cannot keep the games (%w): choose another folder", err)
	}
	clock, err := openClock(filepath.Join(folder, "clock"))
	if err != nil {
		return err
	}
	changes := newSignal()
	discord, err := standin.Start(standin.Options{History: history, Clock: clock, OnChange: changes.raise})
	if err != nil {
		return err
	}
	defer discord.Close()
	discord.Introduce(players...)
	discord.Furnish(channels, role)
	discord.SetApplication(standin.Application{UserInstalls: true})

	settings := bot.DefaultConfig()
	settings.Token, settings.APIURL = discord.Token, discord.URL
	settings.Database = filepath.Join(folder, "parlor-play.db") // A real bot's may be in the same folder.
	settings.ChatGuesses = true
	h := &host{settings: settings, log: log, discord: discord, clock: clock, restarts: make(chan struct{})}
	ownName, _, _ := net.SplitHostPort(listen)
	server := &http.Server{Handler: guard(ownName, newChat(h, changes).routes()), ReadHeaderTimeout: 10 * time.Second}

	group, ctx := errgroup.WithContext(ctx)
	server.BaseContext = func(net.Listener) context.Context { return ctx } // Close leaves the sockets open.
	context.AfterFunc(ctx, func() { _ = server.Close() })
	group.Go(func() error { return h.run(ctx) })
	group.Go(func() error {
		clock.run(ctx)
		return nil
	})
	group.Go(func() error {
		if h.awaitStart(ctx, 0) != nil {
			return nil //nolint:nilerr // A stop during the start is a clean stop.
		}
		ready(listener.Addr())
		if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
			return err
		}
		return nil
	})
	return group.Wait()
}

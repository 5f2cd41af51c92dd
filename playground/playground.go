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

	"github.com/jonboulle/clockwork"

	"github.com/parlorbot/parlor/bot"
	"github.com/parlorbot/parlor/internal/standin"
)

const history = 100 // messages

// Run serves the page at listen, prints its address to out, and returns when ctx ends.
// The bot gets a throwaway database, and none of the operator's settings.
func Run(ctx context.Context, listen string, out io.Writer, log *slog.Logger) error {
	listener, err := net.Listen("tcp", listen)
	if errors.Is(err, syscall.EADDRINUSE) {
		return fmt.Errorf("%s is in use: stop what listens there, or choose another port, as in --listen 127.0.0.1:8081", listen)
	} else if err != nil {
		return fmt.Errorf("cannot listen (%w): give a host and a port, as in --listen 127.0.0.1:8080", err)
	}
	defer listener.Close() //nolint:errcheck // The server may have closed it.
	folder, err := os.MkdirTemp("", "parlor-play-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(folder)

	changes, clock := newSignal(), newClock()
	discord, err := standin.Start(standin.Options{History: history, Clock: clock, OnChange: changes.raise})
	if err != nil {
		return err
	}
	defer discord.Close()
	discord.Introduce(players...)
	discord.Furnish(channels, role)
	discord.SetApplication(standin.Application{UserInstalls: true})

	settings := bot.DefaultConfig()
	settings.Token, settings.APIURL, settings.Database = discord.Token, discord.URL, filepath.Join(folder, "parlor.db")
	settings.ChatGuesses = true
	host, _, _ := net.SplitHostPort(listen)
	server := &http.Server{Handler: guard(host, newChat(discord, changes, clock).routes()), ReadHeaderTimeout: 10 * time.Second}

	group, ctx := errgroup.WithContext(ctx)
	server.BaseContext = func(net.Listener) context.Context { return ctx } // Close leaves the sockets open.
	context.AfterFunc(ctx, func() { _ = server.Close() })
	group.Go(func() error { return bot.Run(clockwork.AddToContext(ctx, clock), settings, io.Discard, log) })
	group.Go(func() error {
		for changed := changes.next(); len(discord.Commands()) == 0; changed = changes.next() {
			select {
			case <-changed:
			case <-ctx.Done():
				return nil
			}
		}
		fmt.Fprintf(out, "Play at http://%s (Ctrl+C stops it and forgets the games)\n", listener.Addr())
		if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
			return err
		}
		return nil
	})
	return group.Wait()
}

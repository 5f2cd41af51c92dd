package bot

import (
	"context"
	"io"
	"log/slog"

	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/host"
)

// Check tests the settings, the database, the token and the application's set-up, and prints
// what to change. With a channel's id it also posts one of each kind of screen there.
// It returns an error if a check failed. It never logs in, so it can run beside the bot.
func Check(ctx context.Context, settings Config, channel string, out io.Writer) error {
	return newBot(ctx, settings, slog.New(slog.DiscardHandler)).check(ctx, channel, out)
}

func (b *bot) check(ctx context.Context, channel string, out io.Writer) error {
	checkup := host.Checkup{
		Settings: b.settings, Client: discord.New(b.clientOptions()), Out: out, Channel: channel, Screens: b.screens,
	}
	return checkup.Run(ctx)
}

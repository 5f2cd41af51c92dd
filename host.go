package main

import (
	"context"
	"errors"
	"os"

	"github.com/parlorbot/parlor/bot"
	"github.com/parlorbot/parlor/internal/host"
)

type checkCommand struct {
	settingsFlag
	Channel host.ID `placeholder:"ID" help:"Also post one of each kind of screen in this channel."`
}

func (c checkCommand) Run(ctx context.Context) error {
	settings, err := c.load()
	if err != nil {
		return err
	}
	return bot.Check(ctx, settings, string(c.Channel), os.Stdout)
}

type backupCommand struct {
	settingsFlag
	File string `arg:"" help:"The new file."`
}

func (c backupCommand) Run(ctx context.Context) error {
	settings, err := c.load()
	if err != nil {
		return err
	}
	return host.Backup(ctx, settings.Database, c.File, os.Stdout)
}

type restoreCommand struct {
	settingsFlag
	File string `arg:"" help:"The backup. It stays as it is."`
}

func (c restoreCommand) Run(ctx context.Context) error {
	settings, err := c.load()
	if err != nil {
		return err
	}
	return host.Restore(ctx, settings.Database, c.File, os.Stdout)
}

type copyCommand struct {
	settingsFlag
	To string `required:"" placeholder:"URL" help:"An empty database: a postgres:// URL, or an SQLite file's path."`
}

func (c copyCommand) Run(ctx context.Context) error {
	settings, err := c.load()
	if err != nil {
		return err
	}
	return host.Copy(ctx, settings.Database, c.To, os.Stdout, os.Stderr)
}

type exportCommand struct {
	settingsFlag
	User host.ID `required:"" placeholder:"ID" help:"The user's id."`
}

func (c exportCommand) Run(ctx context.Context) error {
	settings, err := c.load()
	if err != nil {
		return err
	}
	return host.Export(ctx, settings.Database, c.User, os.Stdout)
}

type forgetCommand struct {
	settingsFlag
	User   host.ID `xor:"whom" placeholder:"ID" help:"A user's id."`
	Server host.ID `xor:"whom" placeholder:"ID" help:"A server's id."`
}

func (c forgetCommand) Run(ctx context.Context) error {
	switch settings, err := c.load(); {
	case err != nil:
		return err
	case c.User != "":
		return host.ForgetUser(ctx, settings.Database, c.User, os.Stdout)
	case c.Server != "":
		return host.ForgetServer(ctx, settings.Database, c.Server, os.Stdout)
	}
	return errors.New("say whom to forget, with --user ID or --server ID")
}

// Parlor is a Discord bot for guessing a number, minesweeper and Racewars.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"math/rand/v2"
	"os"
	"os/signal"
	"regexp"
	"runtime/debug"
	"strings"
	"syscall"

	"github.com/alecthomas/kong"

	"github.com/parlorbot/parlor/bot"
	"github.com/parlorbot/parlor/internal/config"
	"github.com/parlorbot/parlor/internal/locale"
	"github.com/parlorbot/parlor/internal/matchup"
	"github.com/parlorbot/parlor/internal/view"
	"github.com/parlorbot/parlor/playground"
	"github.com/parlorbot/parlor/render"
)

type commandLine struct {
	Run     runCommand     `cmd:"" default:"withargs" help:"Run the bot. This is the default."`
	Play    playCommand    `cmd:"" help:"Try every game in a browser. It needs no token."`
	Check   checkCommand   `cmd:"" help:"Test the settings, the database and the Discord application, and say what to change."`
	Backup  backupCommand  `cmd:"" help:"Copy an SQLite database to a new file, while the bot runs."`
	Restore restoreCommand `cmd:"" help:"Put a backup in the place of an SQLite database. Stop the bot first."`
	Copy    copyCommand    `cmd:"" help:"Move to another database: copy everything into an empty one. Stop the bot first."`
	Export  exportCommand  `cmd:"" help:"Print all that is stored about a user, as JSON."`
	Forget  forgetCommand  `cmd:"" help:"Delete all that is stored about a user or a server."`
	Race    raceCommand    `cmd:"" help:"Print the transcript of one Racewars battle."`
	Version versionCommand `cmd:"" help:"Print the version."`
}

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // A second signal ends the process at once.
	var languages []string
	for _, language := range locale.Languages() {
		languages = append(languages, string(language))
	}
	chosen := kong.Parse(&commandLine{}, kong.Name("parlor"), kong.BindTo(ctx, (*context.Context)(nil)),
		kong.Vars{"languages": strings.Join(languages, ","), "language": string(locale.Default)},
		kong.Writers(os.Stdout, withoutPasswords{os.Stderr}),
		kong.Description("A Discord bot for games that a channel shares."))
	if err := chosen.Run(); err != nil {
		fmt.Fprintln(os.Stderr, "parlor:", strings.Join(strings.Fields(err.Error()), " "))
		os.Exit(1)
	}
}

// withoutPasswords is for the parser's errors, which repeat an argument that is out of place.
type withoutPasswords struct{ io.Writer }

var password = regexp.MustCompile(`(://).*(@)|(?i:(password\s*=).*)`)

func (w withoutPasswords) Write(line []byte) (int, error) {
	_, err := w.Writer.Write(password.ReplaceAll(line, []byte("$1$3[secret]$2")))
	return len(line), err
}

// settingsFlag belongs to each command that needs the bot's settings.
type settingsFlag struct {
	Config string `placeholder:"FILE" help:"The settings (default: config.toml, if there is one). The environment overrides them."`
}

func (f settingsFlag) load() (config.Config, error) {
	settings, warnings, err := config.Load(f.Config, os.Getenv)
	for _, warning := range warnings {
		logAt(settings.LogLevel).Warn(warning)
	}
	return settings, err
}

type runCommand struct{ settingsFlag }

func (c runCommand) Run(ctx context.Context) error {
	settings, err := c.load()
	if err != nil {
		return err
	}
	return bot.Run(ctx, settings, os.Stdout, logAt(settings.LogLevel))
}

type playCommand struct {
	Listen string `default:"127.0.0.1:8080" help:"The address of the page."`
	Keep   string `placeholder:"FOLDER" help:"Keep the games and the clock in this folder, for the next run."`
}

func (c playCommand) Run(ctx context.Context) error {
	if c.Keep != "" {
		return playground.RunIn(ctx, c.Keep, c.Listen, os.Stdout, logAt(slog.LevelWarn))
	}
	return playground.Run(ctx, c.Listen, os.Stdout, logAt(slog.LevelWarn))
}

func logAt(level slog.Level) *slog.Logger {
	return slog.New(slog.NewTextHandler(os.Stderr, &slog.HandlerOptions{Level: level}))
}

type raceCommand struct {
	Squad     string `help:"The first squad, such as \"undead 1000, orc 1000\"."`
	Name      string `help:"The first squad's name."`
	Enemy     string `help:"The second squad, which strikes first."`
	EnemyName string `help:"The second squad's name."`
	Seed      *int64 `placeholder:"N" help:"The same seed and squads, with their races in the same order, give the same battle."`
	Ghosts    bool   `help:"Let ghosts haunt the battle."`
	Lang      string `enum:"${languages}" default:"${language}" help:"The language: ${enum}."`
}

func (c raceCommand) Run(ctx context.Context) error {
	language := view.Language(c.Lang)
	order := matchup.Order{
		Squads: [2]string{c.Squad, c.Enemy}, Names: [2]string{c.Name, c.EnemyName}, Ghosts: c.Ghosts, Seed: c.Seed,
	}
	plan, err := matchup.Read(order)
	if note, refused := errors.AsType[view.Note](err); refused {
		return errors.New(render.Plain(language, note.Text))
	} else if err != nil {
		return err
	}
	match, err := plan.Arrange(ctx, rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64())))
	if err != nil {
		return err
	}
	if warning := match.Warning(); warning.Key != "" {
		fmt.Fprintln(os.Stderr, render.Plain(language, warning))
	}
	battle, err := match.Battle()
	if err != nil {
		return err
	}
	_, err = fmt.Print(render.Transcript(language, battle))
	return err
}

type versionCommand struct{}

func (versionCommand) Run() error {
	build, _ := debug.ReadBuildInfo() // A module's binary always has it.
	_, err := fmt.Println("parlor", build.Main.Version, build.GoVersion)
	return err
}

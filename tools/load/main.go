// Load measures the built bot against the stand-in, beside a plain discordgo bot.
// docs/performance.md has its method and results.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"runtime"
	"syscall"
	"time"

	"github.com/alecthomas/kong"
)

const (
	module         = "github.com/parlorbot/parlor"
	channelsAtPlay = 2000
)

type plan struct {
	Games    int           `default:"10000" help:"How many games are running."`
	Database string        `placeholder:"URL" help:"A PostgreSQL server for a second run, in a database of its own."`
	Distance time.Duration `default:"2ms" help:"What is added to each round trip to PostgreSQL."`
	Shards   int           `default:"1" help:"How many processes share PostgreSQL."`
	Scale    float64       `default:"1" help:"Multiplies the numbers of games and presses. The pace stays."`
}

func main() {
	var p plan
	parser := kong.Parse(&p, kong.Name("load"))
	if p.Shards < 1 || p.Shards > 1 && p.Database == "" || p.Games < channelsAtPlay {
		parser.Fatalf("it takes at least %d games, and --database for more than one shard", channelsAtPlay)
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	err := p.run(ctx)
	stop()
	parser.FatalIfErrorf(err)
}

func (p plan) scaled(n int) int { return max(1, int(float64(n)*p.Scale)) }

func (p plan) run(ctx context.Context) error {
	fmt.Printf("%s, %s/%s, %d cores\n\nSQLite\n", runtime.Version(), runtime.GOOS, runtime.GOARCH, runtime.NumCPU())
	err := p.measure(ctx, "", 1, p.rush, p.match, p.compareCPU, reportMemory, p.ramp)
	if p.Database == "" {
		return err
	}
	return errors.Join(err, p.runOnPostgres(ctx))
}

func (p plan) runOnPostgres(ctx context.Context) error {
	database, err := createDatabase(ctx, p.Database, p.Distance)
	if err != nil {
		return fmt.Errorf("preparing PostgreSQL: %w", err)
	}
	defer database.drop()
	roundTrip, err := database.roundTrip(ctx)
	if err != nil {
		return err
	}
	fmt.Printf("\nPostgreSQL, %.1f ms away, shards: %d\n", milliseconds(roundTrip), p.Shards)
	return p.measure(ctx, database.link.URL, p.Shards, p.rush, p.match, reportMemory, p.ramp)
}

// A step measures one thing and prints it. It may play at the tables, of which half have a large board.
type step func(ctx context.Context, parlor *subject, tables []*table) error

// measure runs Parlor on a database, fills that with games, and takes the steps.
func (p plan) measure(ctx context.Context, database string, shards int, steps ...step) error {
	parlor, err := launch(ctx, module, shards, "PARLOR_DATABASE="+database)
	if err != nil {
		return err
	}
	defer parlor.stop()
	var filling sample
	tables, err := p.fill(ctx, parlor, &filling)
	if err != nil {
		return err
	}
	fmt.Printf("%d games are running, after %s\n", parlor.tables, &filling)
	err = filling.failure
	for _, step := range steps {
		err = errors.Join(err, step(ctx, parlor, tables)) // One lost press must not cost the other figures.
	}
	return err
}

// fill starts the games and presses once in each. It returns the last tables, which go on playing.
func (p plan) fill(ctx context.Context, parlor *subject, into *sample) (tables []*table, err error) {
	for parlor.tables < p.scaled(p.Games) {
		parlor.leave(tables) // The bot keeps their games, and the stand-in stays light.
		tables, err = parlor.seat(ctx, p.scaled(channelsAtPlay), smallBoard, largeBoard)
		if err != nil {
			return nil, err
		}
		if err := parlor.play(ctx, into, tables, len(tables), unpaced); err != nil {
			return nil, err
		}
	}
	return tables, nil
}

func reportMemory(_ context.Context, parlor *subject, _ []*table) error {
	now, err := parlor.read()
	if err == nil {
		fmt.Printf("Resident memory of a process: %.1f MiB, and at most %.1f MiB\n", now.resident, now.peak)
	}
	return err
}

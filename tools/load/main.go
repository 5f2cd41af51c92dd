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
	"slices"

	"github.com/alecthomas/kong"
)

const (
	module         = "github.com/parlorbot/parlor"
	channelsAtPlay = 1000
)

type plan struct {
	Games    int     `default:"10000" help:"How many games are running."`
	Database string  `placeholder:"URL" help:"An empty PostgreSQL database on this machine, in place of SQLite."`
	Shards   int     `default:"1" help:"How many processes share that database."`
	Scale    float64 `default:"1" help:"Multiplies the numbers of games and presses. The pace stays."`
}

func main() {
	var p plan
	parser := kong.Parse(&p, kong.Name("load"))
	if p.Shards < 1 || p.Shards > 1 && p.Database == "" || p.Games < 2*channelsAtPlay {
		parser.Fatalf("it takes at least %d games, and --database for more than one shard", 2*channelsAtPlay)
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	err := p.run(ctx)
	stop()
	parser.FatalIfErrorf(err)
}

func (p plan) scaled(n int) int { return max(1, int(float64(n)*p.Scale)) }

// A trial is presses of one sort on one bot.
type trial struct {
	name   string
	bot    *subject
	tables []*table
	sample
}

func (p plan) run(ctx context.Context) error {
	fmt.Printf("%s, %s/%s, %d cores\n", runtime.Version(), runtime.GOOS, runtime.GOARCH, runtime.NumCPU())
	parlor, err := launch(ctx, module, p.Shards, "PARLOR_DATABASE="+p.Database)
	if err != nil {
		return err
	}
	defer parlor.stop()
	small, large, err := p.age(ctx, parlor)
	if err != nil {
		return err
	}
	for _, step := range []func() error{
		func() error { return reportMemory(parlor) },
		func() error { return p.rush(ctx, &trial{name: "small boards", bot: parlor, tables: small}) },
		func() error {
			return p.rush(ctx, &trial{name: "half of them large", bot: parlor, tables: inTurn(small, large)[:len(small)]})
		},
		func() error { return p.match(ctx, parlor) },
		func() error { return p.compareCPU(ctx, parlor, small, large) },
		func() error { return reportMemory(parlor) },
	} {
		if err := step(); err != nil {
			return err
		}
	}
	if parlor.unanswered > 0 {
		return fmt.Errorf("%d presses went unanswered", parlor.unanswered)
	}
	return nil
}

// age starts the games and plays in each, and returns the tables to measure.
func (p plan) age(ctx context.Context, parlor *subject) (small, large []*table, err error) {
	const pressesEach = 3
	var s sample
	for parlor.tables < p.scaled(p.Games) {
		parlor.leave(inTurn(small, large)) // The bot keeps their games, and the stand-in stays light.
		if small, err = parlor.seat(ctx, p.scaled(channelsAtPlay), "/mines size:small"); err != nil {
			return nil, nil, err
		}
		if large, err = parlor.seat(ctx, p.scaled(channelsAtPlay), "/mines size:large"); err != nil {
			return nil, nil, err
		}
		if err = parlor.play(ctx, &s, inTurn(small, large), 2*len(small)*pressesEach, 0); err != nil {
			return nil, nil, err
		}
	}
	// Those that are measured go further into play.
	err = parlor.play(ctx, &s, inTurn(small, large), p.scaled(20_000), 0)
	fmt.Printf("%d games are running, after %s\n", parlor.tables, &s)
	return small, large, err
}

func inTurn(a, b []*table) (both []*table) {
	for i := range a {
		both = append(both, a[i], b[i])
	}
	return both
}

// compareCPU has the trials take turns, so that the machine's moods hit them alike.
func (p plan) compareCPU(ctx context.Context, parlor *subject, small, large []*table) error {
	const turns, perSecond = 5, 250
	var trials []*trial
	for _, baseline := range []struct{ name, setting string }{{"plain discordgo", "BASELINE_TUNED="}, {"with Parlor's connection settings", "BASELINE_TUNED=1"}} {
		bot, err := launch(ctx, module+"/tools/load/baseline", 1, baseline.setting)
		if err != nil {
			return err
		}
		defer bot.stop()
		grids, err := bot.seat(ctx, len(small), "/mines")
		if err != nil {
			return err
		}
		trials = append(trials, &trial{name: baseline.name, bot: bot, tables: grids})
	}
	expert, expertErr := parlor.seat(ctx, p.scaled(perSecond), "/mines size:expert")
	puzzles, err := parlor.seat(ctx, p.scaled(perSecond), "/mines puzzle:hard")
	if err = errors.Join(expertErr, err); err != nil {
		return err
	}
	trials = append(trials, &trial{name: "small board", bot: parlor, tables: small}, &trial{name: "large board", bot: parlor, tables: large},
		&trial{name: "expert board", bot: parlor, tables: expert}, &trial{name: "hard puzzle", bot: parlor, tables: puzzles})
	for _, t := range slices.Repeat(trials, turns) {
		if err := t.bot.play(ctx, &t.sample, t.tables, p.scaled(1000), perSecond); err != nil {
			return err
		}
	}
	fmt.Println("CPU a press")
	for _, t := range trials {
		fmt.Printf("  %s: %.2f ms, %.2f × plain, %.2f × tuned (%s)\n", t.name, t.cpuEach(), t.cpuEach()/trials[0].cpuEach(), t.cpuEach()/trials[1].cpuEach(), &t.sample)
	}
	return nil
}

func (p plan) rush(ctx context.Context, t *trial) error {
	const perSecond = 500
	return t.measureWaits(ctx, p.scaled(60*perSecond), perSecond)
}

func (t *trial) measureWaits(ctx context.Context, presses, perSecond int) error {
	err := t.bot.play(ctx, &t.sample, t.tables, presses, perSecond)
	if err == nil {
		fmt.Printf("%d presses a second by %d players, %s: median %.1f ms, 99th percentile %.1f ms, slowest %.1f ms (%s)\n",
			perSecond, len(t.tables), t.name, t.wait(50), t.wait(99), t.wait(100), &t.sample)
	}
	return err
}

func reportMemory(parlor *subject) error {
	now, err := parlor.read()
	if err == nil {
		fmt.Printf("Resident memory of a process: %.1f MiB, and at most %.1f MiB\n", now.resident, now.peak)
	}
	return err
}

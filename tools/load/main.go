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
	Scale float64 `default:"1" help:"Multiplies the numbers of games and presses. The pace stays."`
}

func main() {
	var p plan
	parser := kong.Parse(&p, kong.Name("load"))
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
	baseline, err := launch(ctx, module+"/tools/load/baseline")
	if err != nil {
		return err
	}
	defer baseline.stop()
	grids, err := baseline.seat(ctx, p.scaled(channelsAtPlay), "/mines")
	if err != nil {
		return err
	}
	costs, rushes, parlors := []*trial{{name: "baseline", bot: baseline, tables: grids}}, []*trial{}, []*subject{}
	for _, age := range []struct{ games, presses int }{{10_000, 40_000}, {100_000, 500_000}} {
		parlor, err := launch(ctx, module)
		if err != nil {
			return err
		}
		defer parlor.stop()
		small, large, err := p.age(ctx, parlor, p.scaled(age.games), p.scaled(age.presses))
		if err != nil {
			return err
		}
		of := func(boards string, tables []*table) *trial {
			return &trial{name: fmt.Sprint(parlor.tables, " games, ", boards), bot: parlor, tables: tables}
		}
		costs = append(costs, of("small boards", small), of("large boards", large))
		rushes = append(rushes, of("small boards", small), of("half of them large", inTurn(small, large)[:len(small)]))
		parlors = append(parlors, parlor)
	}
	err = errors.Join(p.compareCPU(ctx, costs), p.rush(ctx, rushes), reportMemory(parlors))
	for _, bot := range append(parlors, baseline) {
		if bot.unanswered > 0 {
			err = errors.Join(err, fmt.Errorf("%d presses went unanswered", bot.unanswered))
		}
	}
	return err
}

// age brings a Parlor to so many games and presses, and returns the tables to measure.
func (p plan) age(ctx context.Context, parlor *subject, games, presses int) (small, large []*table, err error) {
	small, smallErr := parlor.seat(ctx, (games+1)/2, "/mines size:small")
	large, largeErr := parlor.seat(ctx, (games+1)/2, "/mines size:large")
	if err := errors.Join(smallErr, largeErr); err != nil {
		return nil, nil, err
	}
	// Half of the presses touch every game. The others take those that are measured further into play.
	var s sample
	all := inTurn(small, large)
	small, large = small[:p.scaled(channelsAtPlay)], large[:p.scaled(channelsAtPlay)]
	err = errors.Join(parlor.play(ctx, &s, all, presses/2, 0), parlor.play(ctx, &s, inTurn(small, large), presses/2, 0))
	fmt.Printf("A Parlor has %d running games, after %s\n", parlor.tables, &s)
	return small, large, err
}

func inTurn(a, b []*table) (both []*table) {
	for i := range a {
		both = append(both, a[i], b[i])
	}
	return both
}

// compareCPU has the trials take turns, so that the machine's moods hit them alike. The first is the baseline.
func (p plan) compareCPU(ctx context.Context, trials []*trial) error {
	const turns, perSecond = 5, 250
	for _, t := range slices.Repeat(trials, turns) {
		if err := t.bot.play(ctx, &t.sample, t.tables, p.scaled(2000), perSecond); err != nil {
			return err
		}
	}
	fmt.Println("\nCPU a press")
	for _, t := range trials {
		fmt.Printf("  %s: %.2f ms, %.2f × the baseline (%s)\n", t.name, t.cpuEach(), t.cpuEach()/trials[0].cpuEach(), &t.sample)
	}
	return nil
}

func (p plan) rush(ctx context.Context, trials []*trial) error {
	const perSecond = 500
	fmt.Printf("\n%d presses a second over %d channels\n", perSecond, p.scaled(channelsAtPlay))
	for _, t := range trials {
		if err := t.bot.play(ctx, &t.sample, t.tables, p.scaled(60*perSecond), perSecond); err != nil {
			return err
		}
		fmt.Printf("  %s: median %.1f ms, 99th percentile %.1f ms, slowest %.1f ms (%s)\n", t.name, t.wait(50), t.wait(99), t.wait(100), &t.sample)
	}
	return nil
}

func reportMemory(parlors []*subject) error {
	fmt.Println("\nResident memory")
	for _, parlor := range parlors {
		now, err := parlor.read()
		if err != nil {
			return err
		}
		fmt.Printf("  %d games: %.1f MiB, and at most %.1f MiB\n", parlor.tables, now.resident, now.peak)
	}
	return nil
}

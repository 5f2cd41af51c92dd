// Load measures the built bot against the stand-in, beside a plain discordgo bot.
// docs/performance.md has its method and results.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime"
	"slices"

	"github.com/alecthomas/kong"
)

type plan struct {
	Scale    float64 `default:"1" help:"Multiplies the numbers of games and presses. The pace stays."`
	Database string  `default:"parlor.db" help:"The postgres:// URL of an empty database, to measure that instead of SQLite."`
}

func main() {
	var p plan
	parser := kong.Parse(&p, kong.Name("load"))
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	err := p.run(ctx, os.Stdout)
	stop()
	parser.FatalIfErrorf(err)
}

func (p plan) scaled(n int) int { return max(1, int(float64(n)*p.Scale)) }

// A run is the two bots, and the games that they have so far.
type run struct {
	plan
	out                 io.Writer
	baseline, parlor    *subject
	grids, small, large []*table
	all                 []*table // small and large in turn
}

func (p plan) run(ctx context.Context, out io.Writer) error {
	folder, err := os.MkdirTemp("", "parlor-load")
	if err != nil {
		return err
	}
	defer os.RemoveAll(folder)
	const module = "github.com/parlorbot/parlor"
	r := &run{plan: p, out: out}
	if r.baseline, err = launch(ctx, folder, module+"/internal/load/baseline", ""); err != nil {
		return err
	}
	defer r.baseline.stop()
	if r.parlor, err = launch(ctx, folder, module, p.Database); err != nil {
		return err
	}
	defer r.parlor.stop()
	fmt.Fprintf(out, "%s, %s/%s, %d cores\n", runtime.Version(), runtime.GOOS, runtime.GOARCH, runtime.NumCPU())
	if r.grids, err = r.baseline.seat(ctx, p.scaled(channelsAtPlay), "/mines"); err != nil {
		return err
	}
	if err := r.stage(ctx, p.scaled(10_000), p.scaled(40_000)); err != nil {
		return err
	}
	return r.stage(ctx, p.scaled(100_000), p.scaled(500_000))
}

const channelsAtPlay = 1000

// stage brings Parlor up to so many games and presses, and then measures it.
func (r *run) stage(ctx context.Context, games, presses int) error {
	each := (games - len(r.all) + 1) / 2
	small, smallErr := r.parlor.seat(ctx, each, "/mines size:small")
	large, largeErr := r.parlor.seat(ctx, each, "/mines size:large")
	if err := errors.Join(smallErr, largeErr); err != nil {
		return err
	}
	for i := range each {
		r.small, r.large, r.all = append(r.small, small[i]), append(r.large, large[i]), append(r.all, small[i], large[i])
	}
	// Half of the presses touch every game. The others bring those that are measured to all phases of play.
	var ageing sample
	each = max(0, presses-r.parlor.presses+1) / 2
	measured := slices.Concat(r.atPlay(r.small), r.atPlay(r.large))
	if err := errors.Join(r.parlor.play(ctx, &ageing, r.all, each, 0), r.parlor.play(ctx, &ageing, measured, each, 0)); err != nil {
		return err
	}
	fmt.Fprintf(r.out, "\nWith %d running games, after %d presses (%d unanswered)\n", len(r.all), r.parlor.presses, ageing.unanswered)
	if err := errors.Join(r.compareCPU(ctx), r.rush(ctx, "small boards", r.small), r.rush(ctx, "half of them large", r.all)); err != nil {
		return err
	}
	now, err := r.parlor.read()
	fmt.Fprintf(r.out, "  resident memory: %.1f MiB, at most %.1f MiB so far\n", now.resident, now.peak)
	return err
}

func (r *run) atPlay(tables []*table) []*table { return tables[:r.scaled(channelsAtPlay)] }

// compareCPU has the three take turns, so that the machine's moods hit them alike.
func (r *run) compareCPU(ctx context.Context) error {
	const turns, perSecond = 5, 250
	var baseline, small, large sample
	for range turns {
		presses := r.scaled(2000)
		if err := errors.Join(
			r.baseline.play(ctx, &baseline, r.grids, presses, perSecond),
			r.parlor.play(ctx, &small, r.atPlay(r.small), presses, perSecond),
			r.parlor.play(ctx, &large, r.atPlay(r.large), presses, perSecond),
		); err != nil {
			return err
		}
	}
	report := func(name string, s *sample) {
		fmt.Fprintf(r.out, "  %s: %.3f ms of CPU a press, %.2f × the baseline; %d presses, %d requests, %d unanswered\n",
			name, s.cpuEach(), s.cpuEach()/baseline.cpuEach(), len(s.waits), s.requests, s.unanswered)
	}
	report("baseline", &baseline)
	report("small board", &small)
	report("large board", &large)
	return nil
}

func (r *run) rush(ctx context.Context, name string, tables []*table) error {
	const perSecond = 500
	var s sample
	tables = r.atPlay(tables)
	if err := r.parlor.play(ctx, &s, tables, r.scaled(60*perSecond), perSecond); err != nil {
		return err
	}
	fmt.Fprintf(r.out, "  %d a second over %d channels, %s: %d presses, %d requests, %d unanswered; median %.1f ms, 99th percentile %.1f ms, slowest %.1f ms\n",
		perSecond, len(tables), name, len(s.waits), s.requests, s.unanswered, s.wait(50), s.wait(99), s.wait(100))
	return nil
}

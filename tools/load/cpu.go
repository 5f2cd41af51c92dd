package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
)

// A trial is the presses of one game on one bot.
type trial struct {
	bot    *subject
	game   game
	tables []*table
	sample
}

// compareCPU has the trials take turns, so that the machine's changing speed affects them alike.
func (p plan) compareCPU(ctx context.Context, parlor *subject, _ []*table) error {
	const players, turns, pressesInATurn, perSecond = 150, 5, 450, 250
	baseline, err := launch(ctx, module+"/tools/load/baseline", 1)
	if err != nil {
		return err
	}
	defer baseline.stop()
	plain := &trial{bot: baseline, game: fixedGrid}
	trials := []*trial{plain}
	for _, g := range []game{smallBoard, largeBoard, expertBoard, lock, lastStand, duel} {
		trials = append(trials, &trial{bot: parlor, game: g})
	}
	for _, t := range trials {
		t.tables, err = t.bot.seat(ctx, p.scaled(players), t.game)
		if err != nil {
			return err
		}
		defer t.bot.leave(t.tables)
	}
	for _, t := range slices.Repeat(trials, turns) {
		if err := t.bot.play(ctx, &t.sample, t.tables, p.scaled(pressesInATurn), perSecond); err != nil {
			return err
		}
	}
	fmt.Println("CPU a press")
	for _, t := range trials {
		fmt.Printf("  %s: %.2f ms, %.2f × (%s)\n", t.game.name, t.cpuEach(), t.cpuEach()/plain.cpuEach(), &t.sample)
		err = errors.Join(err, t.failure)
	}
	return err
}

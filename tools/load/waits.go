package main

import (
	"context"
	"fmt"
	"time"
)

// rush presses at the rate of a very busy bot.
func (p plan) rush(ctx context.Context, parlor *subject, tables []*table) error {
	const perSecond, seconds = 500, 20
	var s sample
	if err := parlor.play(ctx, &s, tables, p.scaled(seconds*perSecond), perSecond); err != nil {
		return err
	}
	fmt.Printf("%d presses a second: %s\n", perSecond, s.describeWaits())
	return s.failure
}

// ramp raises the rate until the bot falls behind. It must be a run's last step, since a player
// whose answer was lost is left with an old board.
func (p plan) ramp(ctx context.Context, parlor *subject, tables []*table) error {
	const first, rise, seconds, longestWait = 500, 250, 5, 100 * time.Millisecond
	const last = 2 * channelsAtPlay // Any faster, and the players would be the limit.
	fmt.Println("Raising the rate")
	held := 0
	for perSecond := first; perSecond <= last; perSecond += rise {
		var s sample
		if err := parlor.play(ctx, &s, tables, p.scaled(seconds*perSecond), perSecond); err != nil {
			return err
		}
		fmt.Printf("  %d: %s\n", perSecond, s.describeWaits())
		if s.unanswered > 0 || s.wait(99) > longestWait {
			break
		}
		held = perSecond
	}
	fmt.Printf("The highest rate with 99%% answered within %s: %d presses a second\n", longestWait, held)
	return nil
}

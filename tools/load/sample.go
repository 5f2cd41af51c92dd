package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"
)

// A sample is what some presses cost.
type sample struct {
	waits                []time.Duration
	unanswered, requests int
	cpu                  time.Duration
	// failure is that of the first press that went unanswered.
	failure error
}

// unpaced is the rate at which the players press as fast as the bot answers.
const unpaced = 0

// play adds presses to a sample, at the tables in turn. At a set rate, a slow answer holds
// back no other table's press, and a wait counts from when its press was due.
func (s *subject) play(ctx context.Context, into *sample, tables []*table, presses, perSecond int) error {
	var mu sync.Mutex
	var group errgroup.Group
	if perSecond == unpaced {
		group.SetLimit(crowd)
	} else {
		for _, t := range tables {
			t.react() // No wait is to include a player's own.
		}
	}
	before, err := s.read()
	if err != nil {
		return err
	}
	start := time.Now()
	for i := 0; i < presses && ctx.Err() == nil; i++ {
		due, t := time.Now(), tables[i%len(tables)]
		if perSecond != unpaced {
			due = start.Add(time.Duration(i) * time.Second / time.Duration(perSecond))
			time.Sleep(time.Until(due))
		}
		group.Go(func() error {
			err := t.press(s.discord)
			wait := time.Since(due)
			mu.Lock()
			defer mu.Unlock()
			into.waits = append(into.waits, wait)
			if err != nil {
				into.unanswered++
				into.failure = cmp.Or(into.failure, err)
			}
			return nil
		})
	}
	_ = group.Wait() // Its errors are in the sample.
	after, err := s.read()
	into.cpu += after.cpu - before.cpu
	into.requests += after.requests - before.requests
	return errors.Join(ctx.Err(), err)
}

func (s *sample) String() string {
	return fmt.Sprintf("%d presses, %d requests, %d unanswered", len(s.waits), s.requests, s.unanswered)
}

func (s *sample) describeWaits() string {
	return fmt.Sprintf("median %.1f ms, 99th percentile %.1f ms, slowest %.1f ms (%s)",
		milliseconds(s.wait(50)), milliseconds(s.wait(99)), milliseconds(s.wait(100)), s)
}

func (s *sample) cpuEach() float64 { return milliseconds(s.cpu) / float64(len(s.waits)) }

func (s *sample) wait(percentile int) time.Duration {
	slices.Sort(s.waits)
	return s.waits[(len(s.waits)-1)*percentile/100]
}

func milliseconds(d time.Duration) float64 { return d.Seconds() * 1000 }

package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/parlorbot/parlor/internal/standin"
)

// A table is a channel with one player, who presses only once they have their last answer.
type table struct {
	mu      sync.Mutex
	player  standin.User
	channel standin.Channel
	private bool
	board   *standin.Message
	seen    time.Time
}

// Parlor takes a quicker press for a slip.
const reactionTime = 450 * time.Millisecond

// crowd is how many interactions are open at once when nothing sets the pace.
const crowd = 16

// newTable opens a channel. A server has ten, and servers take turns at the shards.
func (s *subject) newTable() *table {
	s.tables++
	id := strconv.Itoa(1e18 + s.tables)
	return &table{player: standin.User{ID: id, Name: "player"}, channel: standin.Channel{ID: id, Server: strconv.Itoa(1e18 + s.tables/10<<22)}}
}

func (s *subject) leave(tables []*table) {
	for _, t := range tables {
		s.discord.Remove(t.channel)
	}
}

// seat starts a game at each of so many new tables.
func (s *subject) seat(ctx context.Context, count int, command string) ([]*table, error) {
	tables := make([]*table, count)
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(crowd)
	for i := 0; i < count && ctx.Err() == nil; i++ {
		tables[i] = s.newTable()
		group.Go(func() error { return tables[i].see(s.discord.Command(tables[i].player, tables[i].channel, command)) })
	}
	interrupted := ctx.Err()
	return tables, cmp.Or(group.Wait(), interrupted)
}

var errUnanswered = errors.New("unanswered")

// see takes a refusal or an apology for a failure: those cost less than a move.
func (t *table) see(x *standin.Exchange, err error) error {
	if err != nil {
		return err
	}
	switch response := x.Wait(); {
	case response.Message == nil:
		return fmt.Errorf("%w: %s", errUnanswered, response.Failure)
	case response.Message.Private() && (!t.private || len(response.Message.Files) == 0):
		return fmt.Errorf("%w: %s", errUnanswered, response.Message.Text())
	default:
		t.board, t.seen = response.Message, time.Now()
		return nil
	}
}

// press plays whole games: both steps of a hint, the cell that it lights up, and Play again after the win.
func (t *table) press(discord *standin.Discord) error {
	const green = 3
	t.mu.Lock()
	defer t.mu.Unlock()
	time.Sleep(time.Until(t.seen.Add(reactionTime)))
	controls := t.board.Controls()
	index := slices.IndexFunc(controls, func(c standin.Component) bool { return c.Style == green && !c.Disabled })
	if index < 0 {
		index = slices.IndexFunc(controls, func(c standin.Component) bool {
			return strings.HasSuffix(c.CustomID, ":hint") || c.Type == standin.Select
		})
	}
	// The baseline's grid has neither.
	return t.see(discord.Press(t.player, t.board, controls[max(index, 0)].CustomID, "hint"))
}

// A sample is what some presses cost.
type sample struct {
	waits                []time.Duration
	unanswered, requests int
	cpu                  time.Duration
}

// play adds presses to a sample, at the tables in turn. At a pace, a slow answer holds
// back no later press, and a wait counts from when its press was due. At pace 0 the bot sets it.
func (s *subject) play(ctx context.Context, into *sample, tables []*table, presses, perSecond int) error {
	before, err := s.read()
	if err != nil {
		return err
	}
	var mu sync.Mutex
	var group errgroup.Group
	if perSecond == 0 {
		group.SetLimit(crowd)
	} else {
		time.Sleep(reactionTime) // So that no wait includes a player's own.
	}
	start := time.Now()
	for i := 0; i < presses && ctx.Err() == nil; i++ {
		due, t := time.Now(), tables[s.presses%len(tables)]
		if s.presses++; perSecond > 0 {
			due = start.Add(time.Duration(i) * time.Second / time.Duration(perSecond))
			time.Sleep(time.Until(due))
		}
		group.Go(func() error {
			err := t.press(s.discord)
			mu.Lock()
			defer mu.Unlock()
			if into.waits = append(into.waits, time.Since(due)); errors.Is(err, errUnanswered) {
				into.unanswered++
				s.unanswered++
				return nil
			}
			return err
		})
	}
	played := group.Wait()
	after, err := s.read()
	into.cpu += after.cpu - before.cpu
	into.requests += after.requests - before.requests
	return errors.Join(ctx.Err(), played, err)
}

func (s *sample) String() string {
	return fmt.Sprintf("%d presses, %d requests, %d unanswered", len(s.waits), s.requests, s.unanswered)
}

func (s *sample) cpuEach() float64 { return milliseconds(s.cpu) / float64(len(s.waits)) }

func (s *sample) wait(percentile int) float64 {
	slices.Sort(s.waits)
	return milliseconds(s.waits[(len(s.waits)-1)*percentile/100])
}

func milliseconds(d time.Duration) float64 { return d.Seconds() * 1000 }

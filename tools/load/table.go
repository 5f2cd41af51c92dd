package main

import (
	"cmp"
	"context"
	"fmt"
	"strconv"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/parlorbot/parlor/internal/standin"
	"github.com/parlorbot/parlor/internal/view"
)

// A table is a channel with one player, who presses only once they have their last answer.
type table struct {
	player  standin.User
	channel standin.Channel
	moves   []move

	mu      sync.Mutex
	message *standin.Message
	next    string // the id of the control that the player will press
	seen    time.Time
}

// Parlor takes a quicker press for a slip.
const reactionTime = 500 * time.Millisecond

// crowd is how many interactions are open at once when nothing sets the pace.
const crowd = 16

// newTable opens a channel. A server has ten, and servers take turns at the shards.
func (s *subject) newTable(moves []move) *table {
	s.tables++
	id, server := strconv.Itoa(1e18+s.tables), strconv.Itoa(1e18+s.tables/10<<22)
	return &table{
		player: standin.User{ID: id, Name: "player"}, channel: standin.Channel{ID: id, Server: server}, moves: moves,
	}
}

func (s *subject) leave(tables []*table) {
	for _, t := range tables {
		s.discord.Remove(t.channel)
	}
}

// seat opens so many tables, and starts the games at them in turn.
func (s *subject) seat(ctx context.Context, count int, games ...game) ([]*table, error) {
	tables := make([]*table, count)
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(crowd)
	for i := 0; i < count && ctx.Err() == nil; i++ {
		g := games[i%len(games)]
		t := s.newTable(g.moves)
		tables[i] = t
		group.Go(func() error { return t.see(answerTo(s.discord.Command(t.player, t.channel, g.command))) })
	}
	interrupted := ctx.Err()
	return tables, cmp.Or(group.Wait(), interrupted)
}

// answerTo waits for the message that an interaction posts or updates.
func answerTo(x *standin.Exchange, err error) (*standin.Message, error) {
	if err != nil {
		return nil, err
	}
	response := x.Wait()
	if response.Message == nil {
		return nil, fmt.Errorf("no answer: %s", cmp.Or(response.Failure, "it was only acknowledged"))
	}
	return response.Message, nil
}

// see takes an answer that offers no move for a failure. It is a refusal or an apology, which costs less than a move.
func (t *table) see(answer *standin.Message, err error) error {
	if err != nil {
		return err
	}
	next := choose(answer, t.moves...)
	if next == "" {
		return fmt.Errorf("an answer offers no move: %s", answer.Text())
	}
	t.message, t.next, t.seen = answer, next, time.Now()
	return nil
}

func (t *table) react() { time.Sleep(time.Until(t.seen.Add(reactionTime))) }

// press chooses the hint if the control is a menu.
func (t *table) press(discord *standin.Discord) error {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.react()
	return t.see(answerTo(discord.Press(t.player, t.message, t.next, view.GiveHint)))
}

// Package discord connects a Handler to Discord: it keeps the gateway open, hands
// over each channel's interactions in order, and sends the replies.
//
// It imports nothing of ours. The work-arounds for discordgo v0.28.1 are all here,
// each marked "discordgo:" with its reason.
package discord

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"github.com/jonboulle/clockwork"
)

// A Handler decides what to reply. Its methods must not panic.
type Handler interface {
	// Admit takes a quick look at an interaction as it arrives, and names the queue
	// that it waits in. With no queue, instead is the whole reply.
	Admit(in *Interaction) (queue string, instead Reply)
	// Handle is called for one interaction of a queue at a time. ctx ends while
	// there is still time to send an apology.
	Handle(ctx context.Context, in *Interaction) Reply
	// Excuse words a trouble that came up on this side.
	Excuse(in *Interaction, trouble Trouble) Reply
}

// A Trouble is a reason why an interaction cannot get its proper reply.
type Trouble string

// The troubles.
const (
	Busy    Trouble = "busy"    // its queue is full
	Blocked Trouble = "blocked" // the server's AutoMod refused the reply
)

// Options say where and as whom to connect.
type Options struct {
	Token, APIURL       string
	ShardID, ShardCount int
	ReadChat            bool // asks for the privileged Message Content intent
	Commands            []Command
	Handler             Handler
	Log                 *slog.Logger
	// Clock times cues and reconnects. Discord's own deadlines run in real time.
	Clock clockwork.Clock
	// OnReady is called once, when the commands are registered.
	OnReady func(inviteURL string)
	// OnAnswer is called when an interaction's first answer is through or has failed.
	OnAnswer func(outcome string, took time.Duration)
	// OnError is called for each failed request.
	OnError func(cause string)
}

// A Client is one shard's connection.
type Client struct {
	Options
	rest      *rest
	outbox    *outbox
	shows     *shows
	moves     *queues // interactions waiting for the handler
	replies   *queues // replies to chat waiting for Discord
	connected atomic.Bool
}

// The bounds of the queues: jobs in one, and jobs in all of a kind.
const (
	movesPerQueue, movesInAll     = 256, 8192
	repliesPerQueue, repliesInAll = 5, 1024
)

// New returns a client that has not dialled yet.
func New(options Options) *Client {
	c := &Client{Options: options, moves: newQueues(movesPerQueue, movesInAll), replies: newQueues(repliesPerQueue, repliesInAll)}
	c.rest = newREST(options)
	c.shows = &shows{clock: options.Clock, cue: c.receiveCue, playing: map[string][]*show{}}
	c.outbox = &outbox{client: c, lanes: map[string]*lane{}}
	return c
}

// Check returns an error unless the gateway is delivering events.
func (c *Client) Check(context.Context) error {
	if !c.connected.Load() {
		return errors.New("not connected")
	}
	return nil
}

// Run serves until ctx ends, and then finishes what is in flight. An error is one
// that trying again would not mend, and says what would.
func (c *Client) Run(ctx context.Context) error {
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	var starting sync.WaitGroup
	var once sync.Once
	var startErr error
	err := newGateway(c, func(application string) {
		once.Do(func() {
			starting.Go(func() {
				if startErr = c.announce(ctx, application); startErr != nil {
					stop(startErr)
				}
			})
		})
	}).run(ctx)
	stop(nil)
	starting.Wait()
	c.shows.close()
	c.moves.close()
	c.replies.close()
	c.outbox.sending.Wait()
	c.rest.session.Client.CloseIdleConnections()
	if err != nil {
		return err
	}
	return startErr
}

// What replying in chat takes: View Channel, Send Messages, Read Message History
// (to reply to a message), and Send Messages in Threads.
const chatPermissions = 1<<10 | 1<<11 | 1<<16 | 1<<38

func (c *Client) announce(ctx context.Context, application string) error {
	// Commands are global, so one shard registers them for all.
	if c.ShardID == 0 {
		if err := c.rest.register(ctx, application, c.Commands); ctx.Err() != nil {
			return nil //nolint:nilerr // A stop during the start is a clean stop.
		} else if err != nil {
			return fmt.Errorf("cannot register the commands (%w): check the application in the developer portal, then start again", err)
		}
	}
	var permissions int64
	if c.ReadChat {
		permissions = chatPermissions
	}
	c.OnReady(fmt.Sprintf("https://discord.com/oauth2/authorize?client_id=%s&scope=bot+applications.commands&permissions=%d", application, permissions))
	return nil
}

// Package discord connects a Handler to Discord: it keeps the gateway open, hands
// over each channel's interactions in order, and sends the replies.
//
// It imports nothing of ours but the cache. The work-arounds for discordgo v0.28.1 are all here,
// each marked "discordgo:" with its reason.
package discord

import (
	"context"
	"log/slog"
	"net/http"
	"sync"
	"sync/atomic"
	"time"

	"github.com/jonboulle/clockwork"
)

// A Handler decides what to reply. Its methods must not panic.
type Handler interface {
	// QueueFor takes a quick look at an interaction as it arrives, and names the queue
	// that it waits in. With no queue, instead is the whole reply.
	QueueFor(in *Interaction) (queue string, instead Reply)
	// Handle is called for one interaction of a queue at a time. ctx ends while
	// there is still time to send an apology.
	Handle(ctx context.Context, in *Interaction) Reply
	// ErrorReply tells the user of a trouble that came up in this package.
	ErrorReply(in *Interaction, trouble Trouble) Reply
}

// A Trouble is a reason why an interaction cannot get its proper reply.
type Trouble string

// The troubles.
const (
	Busy    Trouble = "busy"     // its queue is full
	Late    Trouble = "late"     // too little of its three seconds is left
	Blocked Trouble = "blocked"  // the server's AutoMod refused the reply
	Garbled Trouble = "internal" // it names no channel or no user
)

// Options say where and as whom to connect.
type Options struct {
	Token, APIURL       string
	ShardID, ShardCount int
	ReadChat            bool // asks for the privileged Message Content intent
	Commands            []Command
	Handler             Handler
	Log                 *slog.Logger
	// Transport is cloned to carry the requests and the gateway's socket.
	Transport *http.Transport
	// Clock times reconnects and the registration's retries. Discord's own deadlines do not use it.
	Clock clockwork.Clock
	// OnReady is called once, after the first try at registering the commands.
	OnReady func(Links)
	// OnAnswer is called when an interaction's first answer is through or has failed.
	OnAnswer func(status Status, took time.Duration)
	// OnError is called for each failed request.
	OnError func(cause string)
}

// A Client is one shard's connection.
type Client struct {
	Options
	rest      *rest
	outbox    *outbox
	chat      *chat
	moves     *queues // interactions and jobs that wait for their turn
	taps      *taps
	ages      ages
	failures  failures
	connected atomic.Bool
}

const movesPerQueue, movesInAll = 256, 8192

// New returns a client that has not dialled yet.
func New(options Options) *Client {
	c := &Client{Options: options, rest: newREST(options), taps: newTaps(), moves: newQueues(movesPerQueue, movesInAll)}
	c.outbox = &outbox{client: c, lanes: map[string]*lane{}}
	c.chat = newChat(c)
	return c
}

// Run serves until ctx ends, and then finishes what is in flight. An error is one
// that trying again would not cure, and says what to change.
func (c *Client) Run(ctx context.Context) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	var starting sync.WaitGroup
	var once sync.Once
	var startErr error
	err := newGateway(c, func(application string) {
		once.Do(func() {
			starting.Go(func() {
				if startErr = c.register(ctx, application); startErr != nil {
					stop()
				}
			})
		})
	}).run(ctx)
	stop()
	starting.Wait()
	c.moves.close()
	c.chat.close()
	c.outbox.sending.Wait()
	c.rest.client.CloseIdleConnections()
	if err != nil {
		return err
	}
	return startErr
}

// Enqueue runs work in its turn among a queue's interactions. It reports false if there is no room.
func (c *Client) Enqueue(queue string, work func()) bool { return c.moves.add(queue, work) }

// Edit replaces a message without waiting. done gets nil once the message shows it or something newer.
func (c *Client) Edit(token Token, message *Message, done func(error)) {
	c.outbox.edit(token, message, done)
}

package discord

import (
	"context"
	"time"

	"github.com/bwmarrin/discordgo"
)

// receive runs on the gateway's goroutine, so it only queues.
func (c *Client) receive(event *discordgo.Event) {
	var in *Interaction
	var err error
	switch event.Type {
	case interactionEvent, disguisedEvent:
		in, err = decodeInteraction(event.RawData)
	case "MESSAGE_CREATE":
		in, err = decodeChat(event.RawData)
	}
	if err != nil {
		c.Log.Error("cannot decode an event", "type", event.Type, "error", err)
	}
	if in == nil {
		return
	}
	in.received = time.Now()
	queue, instead := c.Handler.Admit(in)
	if queue == "" {
		c.deliver(in, instead)
	} else if !c.moves.add(queue, func() { c.handle(in) }) && in.Kind != Said {
		c.deliver(in, c.Handler.Excuse(in, Busy))
	}
}

// receiveCue queues a cue among the channel's presses, so that a press which
// updates the message first also cancels it.
func (c *Client) receiveCue(s *show) {
	in := *s.origin
	in.Kind, in.Name, in.Values, in.message, in.received = Cued, s.name, nil, s.message, time.Now()
	queued := c.moves.add(in.Channel, func() {
		if c.shows.stop(s) {
			c.handle(&in)
		}
	})
	if !queued {
		c.shows.stop(s)
	}
}

func (c *Client) handle(in *Interaction) {
	if in.Kind == Said && !c.replies.hasRoom(in.Channel) {
		return // A move that would get no reply is not made.
	}
	in.Playing = c.shows.isPlaying(in.Channel, in.message)
	ctx, cancel := context.WithDeadline(context.Background(), in.received.Add(handleWithin))
	defer cancel()
	c.deliver(in, c.Handler.Handle(ctx, in))
}

// deliver never waits for Discord.
func (c *Client) deliver(in *Interaction, reply Reply) {
	switch {
	case reply.Update != nil:
		c.shows.start(in, in.message, reply.Then)
		c.outbox.update(in, reply)
	case in.Kind == Cued, reply.Post == nil && reply.Modal == nil:
		// Nobody waits for an answer.
	case in.Kind == Said:
		c.replies.add(in.Channel, func() {
			if failure := c.rest.replyInChat(in, reply.Post); failure != nil {
				c.Log.Warn("cannot reply in chat; check the bot's permissions there", "channel", in.Channel, "error", failure)
			}
		})
	default:
		c.shows.start(in, in.id(), reply.Then)
		c.outbox.post(in, reply)
	}
}

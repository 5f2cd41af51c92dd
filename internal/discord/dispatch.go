package discord

import (
	"context"
	"time"

	"github.com/bwmarrin/discordgo"
)

// A handler gets handleWithin from an interaction's arrival, but never goes on past handleBy from its making.
const handleWithin, handleBy = 1500 * time.Millisecond, 2200 * time.Millisecond

// receive runs on the gateway's goroutine, so it only queues.
func (c *Client) receive(event *discordgo.Event) {
	var in *Interaction
	var err error
	switch event.Type {
	case "INTERACTION_CREATE":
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
	in.created = in.received
	if in.Kind != ChatMessage {
		// Until a resume is complete, its events are replays.
		in.created = c.ages.created(in, !c.connected.Load())
		c.chat.learn(in)
	}
	if in.Channel == "" || in.User == "" {
		c.Log.Error("an interaction names no channel or no user", "name", in.Name)
		c.deliver(in, c.Handler.ErrorReply(in, Garbled))
		return
	}
	if (in.Kind == Press || in.Kind == Submit) && c.taps.unmeant(in) {
		c.deliver(in, Reply{Acknowledge: true, Status: StatusRefused})
		return
	}
	queue, instead := c.Handler.QueueFor(in)
	if queue == "" {
		c.deliver(in, instead)
	} else if !c.Enqueue(queue, func() { c.handle(in) }) {
		c.deliver(in, c.Handler.ErrorReply(in, Busy))
	}
}

// handle makes no move that cannot be answered.
func (c *Client) handle(in *Interaction) {
	deadline := in.received.Add(handleWithin)
	if latest := in.created.Add(handleBy); latest.Before(deadline) {
		deadline = latest
		in.stale = !in.received.Before(latest)
	}
	switch {
	case in.Kind == ChatMessage && !c.chat.canReply(in.Channel):
	case !time.Now().Before(deadline), c.rest.bannedUntil().After(deadline):
		c.deliver(in, c.Handler.ErrorReply(in, Late))
	default:
		ctx, cancel := context.WithDeadline(context.Background(), deadline)
		defer cancel()
		c.deliver(in, c.Handler.Handle(ctx, in))
	}
}

// deliver never waits for Discord.
func (c *Client) deliver(in *Interaction, reply Reply) {
	switch {
	case in.Kind == Autocomplete:
		c.outbox.start(in, func() { _ = c.answer(in, Reply{Suggestions: reply.Suggestions, Status: StatusSuggested}) })
	case in.Kind == ChatMessage:
		if reply.Send != nil || reply.Reaction != "" {
			c.chat.reply(in, reply)
		}
	case reply.Send == nil && reply.Update == nil && reply.Modal == nil && !reply.Acknowledge:
	case reply.Modal != nil && reply.Update != nil:
		c.outbox.answerThenEdit(in, true, func() *Message {
			if c.answer(in, Reply{Modal: reply.Modal, Status: reply.Status}) != nil {
				return nil
			}
			return reply.Update
		})
	case reply.Later != nil && reply.Modal == nil:
		c.deliverLater(in, reply)
	case reply.Update != nil:
		c.outbox.update(in, reply)
	default:
		c.outbox.start(in, func() { _ = c.answer(in, reply) })
	}
}

// deliverLater answers that the reply will follow, and sends it when it is known.
func (c *Client) deliverLater(in *Interaction, expected Reply) {
	if expected.Update == nil {
		c.outbox.start(in, func() {
			expected.Retire = nil // Only the reply that comes is carried out.
			failure := c.answer(in, expected)
			if reply := expected.Later(); failure == nil && reply.Send != nil {
				c.Edit(in.TokenFor(expected), reply.Send, func(err error) {
					if err == nil {
						c.retire(reply.Retire)
					}
				})
			}
		})
		return
	}
	c.outbox.answerThenEdit(in, false, func() *Message {
		failure := c.answer(in, Reply{Status: expected.Status})
		reply := expected.Later()
		if failure != nil {
			return nil
		}
		c.followUp(in, reply)
		return reply.Update
	})
}

// retire is for once the new message is there: the old one may point to it.
func (c *Client) retire(old *Retirement) {
	if old != nil {
		c.outbox.sending.Go(func() {
			time.Sleep(old.After)
			c.Edit(old.Token, old.Message, func(error) {})
		})
	}
}

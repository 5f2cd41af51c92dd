package discord

import (
	"context"
	"net/http"
	"time"

	"github.com/bwmarrin/discordgo"
)

// An interaction's time, counted from its arrival.
const (
	handleWithin = 1500 * time.Millisecond
	// An answer that hangs is sent once more beside the first; Discord takes only one.
	resendAfter = 2 * time.Second
	answerBy    = 3 * time.Second
)

func callback(in *Interaction, kind discordgo.InteractionResponseType, data any, uploads []*discordgo.File) request {
	return newRequest(http.MethodPost, "/interactions/"+in.id()+"/"+in.token+"/callback", in.token, struct {
		Type discordgo.InteractionResponseType `json:"type"`
		Data any                               `json:"data,omitempty"`
	}{kind, data}, uploads)
}

// firstAnswer acknowledges a press without a change if the reply holds nothing.
func firstAnswer(in *Interaction, reply Reply) request {
	switch {
	case reply.Post != nil:
		b := reply.Post.body()
		if reply.Post.Private {
			b.Flags |= flagPrivate
		}
		return callback(in, discordgo.InteractionResponseChannelMessageWithSource, b, b.uploads())
	case reply.Update != nil:
		b := reply.Update.body()
		return callback(in, discordgo.InteractionResponseUpdateMessage, b, b.uploads())
	case reply.Modal != nil:
		return callback(in, discordgo.InteractionResponseModal, reply.Modal, nil)
	}
	return callback(in, discordgo.InteractionResponseDeferredMessageUpdate, nil, nil)
}

// answer sends an interaction's one answer, and reports how it went.
func (c *Client) answer(in *Interaction, reply Reply) *requestError {
	failure := c.rest.answer(firstAnswer(in, reply), in.received)
	outcome := reply.Outcome
	if failure != nil {
		outcome = "unanswered"
		c.Log.Warn("Discord did not take an answer", "to", in.Name, "error", failure)
		if failure.code == codeAutoMod && c.rest.answer(firstAnswer(in, c.Handler.Excuse(in, Blocked)), in.received) == nil {
			outcome = "refused"
		}
	}
	c.OnAnswer(outcome, time.Since(in.received))
	return failure
}

// answer starts no attempt after the deadline but the first.
func (r *rest) answer(req request, received time.Time) *requestError {
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	results := make(chan *requestError, maxAttempts)
	sent, open, taken := 0, 0, false
	attempt := func() {
		sent, open = sent+1, open+1
		go func() {
			_, failure := r.send(ctx, req)
			results <- failure
		}()
	}
	attempt()
	again := time.NewTimer(max(time.Until(received.Add(resendAfter)), 2*retryPause))
	defer again.Stop()
	for {
		select {
		case <-again.C:
			if open == 0 || time.Since(received) < answerBy {
				attempt()
			}
		case failure := <-results:
			open--
			if failure == nil {
				return nil
			}
			// An earlier attempt got through, though we may never hear so.
			taken = taken || failure.code == codeAlreadyAnswered && sent > 1
			pause, worthIt := failure.pause()
			switch {
			case worthIt && !taken && sent < maxAttempts && time.Since(received)+pause < answerBy:
				again.Reset(pause)
			case open > 0:
				again.Stop()
			case taken:
				return nil
			default:
				return failure
			}
		}
	}
}

package discord

import (
	"context"
	"net/http"
	"time"

	"github.com/bwmarrin/discordgo"
)

// An interaction's time, counted from its making.
const (
	// An answer that hangs is sent once more beside the first; Discord takes only one.
	resendAfter = 2 * time.Second
	answerBy    = 3 * time.Second
)

// firstAnswer acknowledges a press without a change if the reply holds nothing.
func firstAnswer(in *Interaction, reply Reply) request {
	answer := struct {
		Type discordgo.InteractionResponseType `json:"type"`
		Data any                               `json:"data,omitempty"`
	}{Type: discordgo.InteractionResponseDeferredMessageUpdate}
	var uploads []*discordgo.File
	switch {
	case in.Kind == Autocomplete:
		answer.Type = discordgo.InteractionApplicationCommandAutocompleteResult
		answer.Data = map[string][]OptionChoice{"choices": fittedChoices(reply.Suggestions)}
	case reply.Modal != nil:
		answer.Type, answer.Data = discordgo.InteractionResponseModal, reply.Modal.fitted()
	case reply.Update != nil:
		b := reply.Update.body()
		answer.Type, answer.Data, uploads = discordgo.InteractionResponseUpdateMessage, b, b.uploads()
	case reply.Send == nil, reply.Acknowledge:
	case reply.Later != nil:
		answer.Type = discordgo.InteractionResponseDeferredChannelMessageWithSource
		answer.Data = map[string]int{"flags": reply.Send.newBody().Flags & flagPrivate}
	default:
		b := reply.Send.newBody()
		answer.Type, answer.Data, uploads = discordgo.InteractionResponseChannelMessageWithSource, b, b.uploads()
	}
	return newRequest(http.MethodPost, "/interactions/"+in.id()+"/"+in.token+"/callback", in.token, answer, uploads)
}

// answer sends an interaction's one answer and any post that follows it, and reports how the answer went.
func (c *Client) answer(in *Interaction, reply Reply) *requestError {
	if reply.Modal != nil {
		c.taps.opened(in, reply.Modal)
	} else if reply.Send != nil {
		c.taps.posted(in.id(), reply.Send)
	}
	returned := func() {}
	if reply.Update != nil {
		returned = c.taps.updating(in.message, reply.Update, in)
	} else if reply.Send != nil && !reply.Acknowledge {
		returned = c.taps.posting(in)
	}
	failure, status := c.rest.answer(firstAnswer(in, reply), in.created), reply.Status
	if failure != nil && failure.refusedContent() && (reply.Update.hasPictures() || reply.Send.hasPictures()) {
		c.Log.Warn("Discord refused an answer, so it goes without its picture", "to", in.Name, "error", failure)
		failure = c.rest.answer(firstAnswer(in, reply.withoutPictures()), in.created)
	}
	returned()
	if failure != nil && reply.IfLost != nil {
		reply.IfLost()
	}
	switch {
	case failure != nil:
		status = StatusUnanswered
		c.Log.Warn("Discord did not take an answer",
			"to", in.Name, "age", time.Since(in.created).Round(time.Millisecond), "error", failure)
		if failure.code == codeAutoMod &&
			c.rest.answer(firstAnswer(in, c.Handler.ErrorReply(in, Blocked)), in.created) == nil {
			status = StatusRefused
		}
	case in.stale:
		c.ages.misjudged(in)
	}
	c.report(in, status)
	switch {
	case failure != nil:
	case reply.Send != nil && (reply.Update != nil || reply.Acknowledge):
		c.followUp(in, reply)
	default:
		c.retire(reply.Retire)
	}
	return failure
}

// withoutPictures changes the message that goes in the answer itself.
func (r Reply) withoutPictures() Reply {
	if r.Update != nil {
		r.Update = r.Update.withoutPictures()
	} else {
		r.Send = r.Send.withoutPictures()
	}
	return r
}

// followUp posts a reply's new message, if it has one, after the answer.
func (c *Client) followUp(in *Interaction, reply Reply) {
	message := reply.Send
	if message == nil {
		return
	}
	defer c.taps.posting(in)()
	send := func(b *body) *requestError {
		path := "/webhooks/" + in.application + "/" + in.token
		return c.rest.postOnce(newRequest(http.MethodPost, path, in.token, b, b.uploads()))
	}
	failure := send(message.newBody())
	if failure != nil && failure.refusedContent() && message.hasPictures() {
		failure = send(message.withoutPictures().newBody())
	}
	if failure != nil {
		c.Log.Warn("Discord did not take a follow-up", "to", in.Name, "error", failure)
		return
	}
	c.retire(reply.Retire)
}

// answer starts no attempt after the deadline but the first.
func (r *rest) answer(req request, created time.Time) *requestError {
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
	again := time.NewTimer(max(time.Until(created.Add(resendAfter)), 2*retryPause))
	defer again.Stop()
	for {
		select {
		case <-again.C:
			if open == 0 || time.Since(created) < answerBy {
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
			case worthIt && !taken && sent < maxAttempts && time.Since(created)+pause < answerBy:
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

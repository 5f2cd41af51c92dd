package standin

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"time"
)

// The answers to an interaction.
const (
	Posted       = 4
	Deferred     = 5
	Acknowledged = 6
	Updated      = 7
	Suggested    = 8
	Opened       = 9
)

const followUpsWithoutBot = 5

func (d *Discord) answer(c call) (any, error) {
	x := c.exchange
	switch {
	case x == nil || x.id != c.PathValue("id") || x.settled() && x.response.Answer == 0:
		return nil, errUnknownInteraction
	case x.settled():
		return nil, errAlreadyAnswered
	}
	var answer struct {
		Type int             `json:"type"`
		Data json.RawMessage `json:"data"`
	}
	if err := decode(c.payload, &answer); err != nil {
		return nil, err
	}
	response, err := d.responseTo(x, answer.Type, answer.Data, c.uploads)
	if err == nil {
		x.settle(response)
	}
	return nil, err
}

func (d *Discord) responseTo(x *Exchange, answer int, data []byte, uploads []File) (response Response, err error) {
	response.Answer = answer
	switch {
	case (answer == Suggested) != (x.kind == completing):
		return response, fmt.Errorf("answer type %d does not fit this interaction", answer)
	case answer == Suggested:
		response.Choices, err = readSuggestions(data)
		return response, err
	case answer == Acknowledged && x.message != "":
		return response, nil
	case answer == Deferred:
		var c struct {
			Flags int `json:"flags"`
		}
		if err = decode(data, &c); err != nil || c.Flags&^flagEphemeral != 0 {
			return response, errors.Join(err, errors.New("a deferred answer takes only the ephemeral flag"))
		}
		response.Message = &Message{
			ID: d.newID(), Channel: x.Channel.ID, Author: d.Bot, Time: d.options.Clock.Now(),
			Flags: c.Flags | x.forcedFlags(change{}, nil), Origin: x.origin(),
		}
		x.message = response.Message.ID
		d.keep(response.Message)
		return response, nil
	case answer == Opened && x.kind != submitted:
		response.Modal = &Modal{}
		if err = decode(data, response.Modal); err == nil {
			err = response.Modal.check()
		}
		return response, err
	case answer != Posted && (answer != Updated || x.message == ""):
		return response, fmt.Errorf("answer type %d does not fit this interaction", answer)
	}
	var c change
	if err = decode(data, &c); err != nil {
		return response, err
	}
	if answer == Updated {
		response.Message, err = d.edit(x.Channel.ID, x.message, c, uploads)
	} else if response.Message, err = d.postAnswer(x, c, uploads); err == nil {
		x.message = response.Message.ID
	}
	return response, err
}

func (d *Discord) postAnswer(x *Exchange, c change, uploads []File) (*Message, error) {
	c.Flags |= x.forcedFlags(c, uploads)
	return d.post(Message{Channel: x.Channel.ID, Origin: x.origin()}, c, uploads)
}

func readSuggestions(data []byte) ([]Choice, error) {
	var suggested struct {
		Choices []Choice `json:"choices"`
	}
	if err := decode(data, &suggested); err != nil {
		return nil, err
	}
	var r rules
	r.choices(suggested.Choices)
	return suggested.Choices, r.err()
}

func (x *Exchange) origin() *Origin { return &Origin{x.id, x.User, x.command} }

func (d *Discord) checkToken(c call) error {
	switch x := c.exchange; {
	case x == nil || d.options.Clock.Since(x.issued) > tokenLife:
		return errInvalidToken
	case x.response.Answer == 0 || c.PathValue("application") != d.Bot.ID:
		return errUnknownWebhook
	}
	return nil
}

func (d *Discord) followUp(c call) (any, error) {
	var create change
	if err := cmp.Or(d.checkToken(c), decode(c.payload, &create)); err != nil {
		return nil, err
	}
	x := c.exchange
	if x.Channel.byUserInstall() && len(x.followUps) == followUpsWithoutBot {
		return nil, errTooManyFollowUps
	}
	posted, err := d.postAnswer(x, create, c.uploads)
	if err == nil {
		x.followUps = append(x.followUps, posted)
	}
	return posted, err
}

func (d *Discord) editOriginal(c call) (any, error) {
	if err := d.checkToken(c); err != nil {
		return nil, err
	}
	x, now := c.exchange, d.options.Clock.Now()
	x.edits = slices.DeleteFunc(x.edits, func(at time.Time) bool { return now.Sub(at) >= 2*time.Second })
	if len(x.edits) == 5 {
		return nil, errRateLimited
	}
	x.edits = append(x.edits, now)
	var edit change
	if err := decode(c.payload, &edit); err != nil {
		return nil, err
	}
	return d.edit(x.Channel.ID, x.message, edit, c.uploads)
}

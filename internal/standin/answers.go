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
	case x == nil || x.id != c.PathValue("id") || x.settled() && x.outcome.Answer == 0:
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
	outcome, err := d.outcomeOf(x, answer.Type, answer.Data, c.uploads)
	if err == nil {
		x.settle(outcome)
	}
	return nil, err
}

func (d *Discord) outcomeOf(x *Exchange, answer int, data []byte, uploads []File) (outcome Outcome, err error) {
	outcome.Answer = answer
	switch {
	case (answer == Suggested) != (x.kind == completing):
		return outcome, fmt.Errorf("answer type %d does not fit this interaction", answer)
	case answer == Suggested:
		outcome.Choices, err = readSuggestions(data)
		return outcome, err
	case answer == Acknowledged && x.message != "":
		return outcome, nil
	case answer == Deferred:
		var c struct {
			Flags int `json:"flags"`
		}
		if err = decode(data, &c); err != nil || c.Flags&^flagEphemeral != 0 {
			return outcome, errors.Join(err, errors.New("a deferred answer takes only the ephemeral flag"))
		}
		outcome.Message = &Message{ID: d.newID(), Channel: x.Channel.ID, Author: d.Bot, Time: d.options.Clock.Now(), Flags: c.Flags, Origin: x.origin()}
		x.message = outcome.Message.ID
		d.keep(outcome.Message)
		return outcome, nil
	case answer == Opened && x.kind != submitted:
		outcome.Modal = &Modal{}
		if err = decode(data, outcome.Modal); err == nil {
			err = outcome.Modal.check()
		}
		return outcome, err
	case answer != Posted && (answer != Updated || x.message == ""):
		return outcome, fmt.Errorf("answer type %d does not fit this interaction", answer)
	}
	var c change
	if err = decode(data, &c); err != nil {
		return outcome, err
	}
	if answer == Updated {
		outcome.Message, err = d.edit(x.Channel.ID, x.message, c, uploads)
	} else if outcome.Message, err = d.post(Message{Channel: x.Channel.ID, Origin: x.origin()}, c, uploads); err == nil {
		x.message = outcome.Message.ID
	}
	return outcome, err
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
	case x.outcome.Answer == 0 || c.PathValue("application") != d.Bot.ID:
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
	if x.Channel.WithoutBot && len(x.followUps) == followUpsWithoutBot {
		return nil, errTooManyFollowUps
	}
	posted, err := d.post(Message{Channel: x.Channel.ID, Origin: x.origin()}, create, c.uploads)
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

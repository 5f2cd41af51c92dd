package standin

import (
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"
)

type object = map[string]any

// Interaction types.
const (
	commanded  = 2
	pressed    = 3
	completing = 4
	submitted  = 5
)

const (
	answerWithin = 3 * time.Second
	tokenLife    = 15 * time.Minute
)

// An Exchange is an interaction and its first answer.
type Exchange struct {
	User    User
	Channel Channel

	id, token string
	kind      int
	command   string
	message   string // the id of @original: the control's message, or the posted answer
	event     object
	issued    time.Time
	sent      time.Time
	edits     []time.Time
	followUps []*Message
	deadline  *time.Timer
	done      chan struct{}
	response  Response
}

// A Response is what the user saw come of an interaction.
type Response struct {
	// Answer is the callback type, or 0 for "This interaction failed".
	Answer  int
	Message *Message // as posted or updated
	Modal   *Modal
	Choices []Choice // of an autocomplete
	Failure string
	Took    time.Duration
}

// Wait returns once the interaction is answered or has failed.
func (x *Exchange) Wait() Response {
	<-x.done
	return x.response
}

// FollowUps returns the messages that were posted after an interaction's answer.
func (d *Discord) FollowUps(x *Exchange) []*Message {
	d.mu.Lock()
	defer d.mu.Unlock()
	return slices.Clone(x.followUps)
}

// Token returns the interaction's token, which must appear in no log.
func (x *Exchange) Token() string { return x.token }

// Command sends a line such as "/mines size:large". An error is what Discord's
// client would not let the user send.
func (d *Discord) Command(user User, channel Channel, line string) (*Exchange, error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	name, data, err := d.parseLine(channel, line, false)
	if err != nil {
		return nil, err
	}
	return d.interact(&Exchange{User: user, Channel: channel, kind: commanded, command: name}, data, nil), nil
}

// Complete asks for suggestions for the last option of a half-typed line.
func (d *Discord) Complete(user User, channel Channel, line string) (*Exchange, error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	name, data, err := d.parseLine(channel, line, true)
	if err != nil {
		return nil, err
	}
	return d.interact(&Exchange{User: user, Channel: channel, kind: completing, command: name}, data, nil), nil
}

// Press presses a button, or chooses a select's value, on this version of a message.
func (d *Discord) Press(user User, on *Message, customID, value string) (*Exchange, error) {
	controls := on.Controls()
	index := slices.IndexFunc(controls, func(c Component) bool { return c.CustomID == customID && !c.Disabled })
	if index < 0 || on.Private() && on.Origin.User.ID != user.ID {
		return nil, errors.New("the message has no such control to press")
	}
	data := object{"component_type": controls[index].Type, "custom_id": customID}
	if controls[index].Type == Select {
		if !controls[index].offers(value) {
			return nil, errors.New("the select has no such option")
		}
		data["values"] = []string{value}
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	if current := d.find(on.Channel, on.ID); controls[index].Type == Select && current != nil {
		made := choice{user.ID, on.ID, current.Edits}
		if d.chosen[made] == value {
			return nil, errors.New("that option is still chosen, so choosing it sends nothing")
		}
		delete(d.chosen, choice{user.ID, on.ID, current.Edits - 1})
		d.chosen[made] = value
	}
	x := &Exchange{User: user, Channel: d.channels[on.Channel], kind: pressed, message: on.ID}
	return d.interact(x, data, on), nil
}

// A choice is a user's in a select. Their client keeps it until the message is edited.
type choice struct {
	user, message string
	edits         int
}

// Submit fills in the modal that answered opener. Fields without a value keep what they show.
func (d *Discord) Submit(opener *Exchange, values map[string]string) (*Exchange, error) {
	modal := opener.Wait().Modal
	if modal == nil {
		return nil, errors.New("no modal is open")
	}
	var labels []object
	for index, label := range modal.Components {
		if label.Type == Text {
			labels = append(labels, object{"type": Text, "id": index + 1})
			continue
		}
		value, err := label.Component.filledIn(values)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", label.Caption(), err)
		}
		field := object{"type": label.Component.Type, "custom_id": label.Component.CustomID}
		if label.Component.Type == Select {
			field["values"] = []any{value}
		} else {
			field["value"] = value
		}
		labels = append(labels, object{"type": Label, "component": field})
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	x := &Exchange{User: opener.User, Channel: opener.Channel, kind: submitted, message: opener.message}
	data := object{"custom_id": modal.CustomID, "components": labels}
	return d.interact(x, data, d.find(x.Channel.ID, x.message)), nil
}

func (c Component) offers(value string) bool {
	return slices.ContainsFunc(c.Options, func(o Option) bool { return o.Value == value })
}

func (c Component) filledIn(values map[string]string) (any, error) {
	value, given := values[c.CustomID]
	if !given {
		value = c.Value
		if chosen := slices.IndexFunc(c.Options, func(o Option) bool { return o.Default }); chosen >= 0 {
			value = c.Options[chosen].Value
		}
	}
	switch {
	case value == "" && (c.Required == nil || *c.Required):
		return nil, reject("required")
	case utf8.RuneCountInString(value) > c.longestInput():
		return nil, reject("long", "Limit", c.longestInput())
	case c.Type == RadioGroup && value == "":
		return nil, nil //nolint:nilnil // An unanswered radio group is null.
	case c.Type != TextInput && !c.offers(value):
		return nil, errors.New("there is no such option")
	}
	return value, nil
}

// Redeliver sends an interaction's event once more.
func (d *Discord) Redeliver(x *Exchange) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.dispatch(x.Channel, "INTERACTION_CREATE", func(int) any { return x.event })
}

func (d *Discord) interact(x *Exchange, data object, on *Message) *Exchange {
	d.users[x.User.ID], d.channels[x.Channel.ID] = x.User, x.Channel
	x.id, x.token, x.done = d.newID(), "interaction."+rand.Text(), make(chan struct{})
	x.issued, x.sent = d.options.Clock.Now(), time.Now()
	x.event = object{
		"id": x.id, "application_id": d.Bot.ID, "type": x.kind, "token": x.token, "version": 1, "data": data,
		"locale": cmp.Or(x.User.Locale, "en-US"), "entitlements": []any{}, "attachment_size_limit": 10 << 20,
		"channel_id": x.Channel.ID, "channel": object{"id": x.Channel.ID, "type": x.Channel.kind()},
		"app_permissions": strconv.FormatInt(d.botPermissions(x.Channel), 10), "context": x.Channel.context(),
		"authorizing_integration_owners": object{"0": cmp.Or(x.Channel.Server, "0")},
	}
	if x.Channel.byUserInstall() {
		x.event["authorizing_integration_owners"] = object{"1": x.User.ID}
	}
	if x.Channel.Server == "" {
		x.event["user"] = x.User
	} else {
		x.event["guild_id"], x.event["guild_locale"] = x.Channel.Server, "en-US"
		x.event["member"] = object{
			"user": x.User, "roles": []any{}, "permissions": strconv.FormatInt(x.User.permissions(), 10),
		}
	}
	if on != nil {
		x.event["message"] = on
	}
	for _, key := range d.omitted {
		delete(x.event, key)
	}
	d.exchanges[x.token], d.tokens = x, append(d.tokens, x.token)
	if len(d.tokens) > d.options.Tokens {
		delete(d.exchanges, d.tokens[0])
		d.tokens = d.tokens[1:]
	}
	x.deadline = time.AfterFunc(answerWithin, func() {
		d.mu.Lock()
		defer d.mu.Unlock()
		if !x.settled() {
			x.settle(Response{Failure: cmp.Or(x.response.Failure, "the bot did not answer within 3 s")})
		}
	})
	d.dispatch(x.Channel, "INTERACTION_CREATE", func(int) any { return x.event })
	return x
}

func (x *Exchange) settled() bool {
	select {
	case <-x.done:
		return true
	default:
		return false
	}
}

func (x *Exchange) settle(response Response) {
	x.deadline.Stop()
	x.response, x.response.Took = response, time.Since(x.sent)
	close(x.done)
}

// Say posts a chat line.
func (d *Discord) Say(user User, channel Channel, text string) (*Message, error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	m := &Message{
		ID: d.newID(), Channel: channel.ID, Author: user, Time: d.options.Clock.Now(), Content: strings.TrimSpace(text),
	}
	if err := m.check(); err != nil {
		return nil, err
	}
	d.channels[channel.ID] = channel
	d.keep(m)
	d.announce("MESSAGE_CREATE", m, nil)
	return m, nil
}

// Announce sends a message's event again, as another type or with more fields:
// that is how an edit, or a webhook's post, reaches the bot.
func (d *Discord) Announce(event string, m *Message, fields map[string]any) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.announce(event, m, fields)
}

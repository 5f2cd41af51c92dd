package standin

import (
	"errors"
	"slices"
	"time"
)

// nonceLife is the least that Discord's "few minutes" can mean.
const nonceLife = 2 * time.Minute

// The types of channel that a Channel's Holder can be.
const (
	Category     = 4
	Directory    = 14
	Forum        = 15
	MediaChannel = 16
)

var errNotText = &apiError{status: 400, Code: 50008, Message: "Cannot send messages in a non-text channel"}

func (d *Discord) reach(c call) (Channel, error) {
	channel, known := d.channels[c.PathValue("channel")]
	switch {
	case !known:
		return channel, errUnknownChannel
	case channel.WithoutBot:
		return channel, errMissingAccess
	}
	return channel, nil
}

func (d *Discord) getChannel(c call) (any, error) {
	channel, err := d.reach(c)
	if err == nil && !d.may(channel, ViewChannel) {
		err = errMissingAccess
	}
	return object{"id": channel.ID, "type": channel.kind(), "name": channel.Name}, err
}

func (d *Discord) react(c call) (any, error) {
	channel, err := d.reach(c)
	if err == nil {
		err = d.limits.spend(c.header, "reactions:"+channel.ID, 1, reactionWindow)
	}
	old := d.find(channel.ID, c.PathValue("message"))
	switch {
	case err != nil:
		return nil, err
	case !d.may(channel, ViewChannel|ReadHistory|AddReactions):
		return nil, errMissingPermissions
	case old == nil:
		return nil, errUnknownMessage
	}
	m := *old
	m.Reactions, m.Edits = append(slices.Clone(m.Reactions), c.PathValue("emoji")), m.Edits+1
	d.keep(&m)
	return nil, nil //nolint:nilnil // Discord answers with no content.
}

func (d *Discord) createMessage(c call) (any, error) {
	channel, err := d.reach(c)
	if err != nil {
		return nil, err
	}
	if channel.Holder != 0 {
		return nil, errNotText
	}
	if err := d.limits.spend(c.header, channel.ID, channelRequests, channelWindow); err != nil {
		return nil, err
	}
	var create change
	if err := decode(c.payload, &create); err != nil {
		return nil, err
	}
	if !d.may(channel, create.toSend(channel, c.uploads)) {
		return nil, errMissingPermissions
	}
	if len(create.Nonce) > 25 {
		return nil, errors.New("a nonce has 25 characters at most")
	}
	first := d.nonces[create.Nonce]
	if create.EnforceNonce && first != nil && d.options.Clock.Since(first.Time) < nonceLife {
		return first, nil
	}
	if create.Flags&flagEphemeral != 0 {
		return nil, errors.New("only an answer to an interaction can be private")
	}
	m := Message{Channel: channel.ID}
	if to := create.Reference; to != nil && d.find(channel.ID, to.Message) != nil {
		m.ReplyTo = to.Message
	} else if to != nil && (to.FailIfNotExists == nil || *to.FailIfNotExists) {
		return nil, errors.New("the message to reply to does not exist")
	}
	posted, err := d.post(m, create, c.uploads)
	if err == nil {
		d.nonces[create.Nonce] = posted
		d.announce("MESSAGE_CREATE", posted, nil)
	}
	return posted, err
}

func (d *Discord) editMessage(c call) (any, error) {
	channel, err := d.reach(c)
	if err != nil {
		return nil, err
	}
	if err := d.limits.spend(c.header, "edits:"+channel.ID, channelRequests, channelWindow); err != nil {
		return nil, err
	}
	var edit change
	if err := decode(c.payload, &edit); err != nil {
		return nil, err
	}
	switch old := d.find(channel.ID, c.PathValue("message")); {
	case !d.may(channel, edit.toShow(c.uploads)):
		return nil, errMissingPermissions
	case old == nil || old.Private():
		return nil, errUnknownMessage
	case old.Author.ID != d.Bot.ID:
		return nil, errors.New("only its author can edit a message")
	default:
		return d.edit(channel.ID, old.ID, edit, c.uploads)
	}
}

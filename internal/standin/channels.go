package standin

import "errors"

func (d *Discord) createMessage(c call) (any, error) {
	channel, known := d.channels[c.PathValue("channel")]
	if !known {
		return nil, errMissingAccess
	}
	if err := d.limits.spend(c.header, channel.ID, channelRequests, channelWindow); err != nil {
		return nil, err
	}
	var create change
	if err := decode(c.payload, &create); err != nil {
		return nil, err
	}
	if needed := create.needs(channel, c.uploads); d.granted&needed != needed && channel.Server != "" {
		return nil, errMissingPermissions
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
		d.announce("MESSAGE_CREATE", posted, nil)
	}
	return posted, err
}

func (c change) needs(channel Channel, uploads []File) int64 {
	permissions := int64(viewChannel | sendMessages)
	if channel.Thread {
		permissions = viewChannel | sendInThreads
	}
	if c.Reference != nil {
		permissions |= readHistory
	}
	if c.Embeds != nil && len(*c.Embeds) > 0 {
		permissions |= embedLinks
	}
	if len(uploads) > 0 {
		permissions |= attachFiles
	}
	return permissions
}

package standin

// Permission bits.
const (
	ManageServer    = 1 << 5
	AddReactions    = 1 << 6
	ViewChannel     = 1 << 10
	SendMessages    = 1 << 11
	ManageMessages  = 1 << 13
	EmbedLinks      = 1 << 14
	AttachFiles     = 1 << 15
	ReadHistory     = 1 << 16
	MentionEveryone = 1 << 17
	SendInThreads   = 1 << 38
	UseExternalApps = 1 << 50

	// everyPermission leaves out Administrator, which would override a missing one.
	everyPermission   = 1<<51 - 1 - 1<<3
	memberPermissions = ViewChannel | SendMessages | SendInThreads | EmbedLinks | AttachFiles | UseExternalApps
	// answerPermissions are all that an application has in a DM, or where its bot user is not.
	answerPermissions = EmbedLinks | AttachFiles | MentionEveryone
)

func (u User) permissions() int64 { return (u.Permissions | memberPermissions) &^ u.Lacks }

// Grant limits the bot's permissions in servers, as an invite link does. It starts with all.
func (d *Discord) Grant(permissions int64) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.granted = permissions
}

// GrantIn overrides Grant in one channel.
func (d *Discord) GrantIn(channel Channel, permissions int64) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.grantedIn[channel.ID] = permissions
}

func (d *Discord) botPermissions(channel Channel) int64 {
	if channel.WithoutBot || channel.Server == "" {
		return answerPermissions
	}
	if permissions, overridden := d.grantedIn[channel.ID]; overridden {
		return permissions & everyPermission
	}
	return d.granted & everyPermission
}

func (d *Discord) may(channel Channel, needed int64) bool {
	return channel.Server == "" || d.botPermissions(channel)&needed == needed
}

// toSend returns the permissions that a new message takes.
func (c change) toSend(channel Channel, uploads []File) int64 {
	permissions := c.toShow(uploads)
	if channel.Thread {
		permissions |= SendInThreads
	} else {
		permissions |= SendMessages
	}
	if c.Reference != nil {
		permissions |= ReadHistory
	}
	return permissions
}

// toShow returns the permissions that a message's content takes, in an edit too.
func (c change) toShow(uploads []File) int64 {
	permissions := int64(ViewChannel)
	if c.Embeds != nil && len(*c.Embeds) > 0 {
		permissions |= EmbedLinks
	}
	if len(uploads) > 0 {
		permissions |= AttachFiles
	}
	return permissions
}

// forcedFlags makes a new answer private, as Discord does without a word, if its user could not have sent it.
// An update keeps its message's flags, so it stays public whoever caused it.
func (x *Exchange) forcedFlags(c change, uploads []File) int {
	needed := UseExternalApps | c.toSend(x.Channel, uploads)
	if x.Channel.Server != "" && x.Channel.byUserInstall() && x.User.permissions()&needed != needed {
		return flagEphemeral
	}
	return 0
}

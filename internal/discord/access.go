package discord

import (
	"strconv"

	"github.com/bwmarrin/discordgo"
)

const (
	useExternalApps = 1 << 50
	allPermissions  = -1
)

// An access is somebody's permissions in a channel.
type access struct {
	permissions int64
	thread      bool
}

// bit returns the permission that does another's work here: a thread has its own for sending.
func (a access) bit(permission int64) int64 {
	if a.thread && permission&discordgo.PermissionSendMessages != 0 {
		return permission&^discordgo.PermissionSendMessages | discordgo.PermissionSendMessagesInThreads
	}
	return permission
}

func (a access) has(permissions int64) bool {
	needed := a.bit(permissions)
	return a.permissions&needed == needed || a.permissions&discordgo.PermissionAdministrator != 0
}

// readAccess notes who has installed the application, and what the user and the bot may do.
func (in *Interaction) readAccess(w *wireInteraction) {
	here := w.Channel.access(w.BotPermissions)
	in.member = access{w.Member.Permissions, here.thread}
	in.bot = map[string]access{in.Channel: here}
	if in.Server == "" {
		// A DM has no permissions, whatever Discord says. The bot is in it or not.
		in.bot[in.Channel] = access{permissions: allPermissions}
		return
	}
	in.ServerInstalled = w.Installs[strconv.Itoa(serverInstall)] != ""
	in.byUserAlone = w.Installs[strconv.Itoa(userInstall)] != "" && !in.ServerInstalled
	in.OnlyPrivate = in.byUserAlone && !in.member.has(useExternalApps|discordgo.PermissionSendMessages)
	// Without its bot user, an application has only the permissions that an answer can use.
	in.BotInServer = !in.byUserAlone && here.permissions&(chatPermissions|discordgo.PermissionAdministrator) != 0
	for id, channel := range w.Data.Resolved.Channels {
		in.bot[id], in.BotInServer = channel.access(channel.BotPermissions), channel.BotPermissions != nil
	}
}

// access takes permissions that Discord has left out for granted.
func (c wireChannel) access(permissions *int64) access {
	a := access{allPermissions, (&discordgo.Channel{Type: c.Type}).IsThread()}
	if permissions != nil {
		a.permissions = *permissions
	}
	return a
}

func (in *Interaction) botIsAbsent() bool { return in.InGroup || in.Server != "" && !in.BotInServer }

// ManagesMessages reports whether the user has Manage Messages in the channel.
func (in *Interaction) ManagesMessages() bool {
	return in.member.has(discordgo.PermissionManageMessages)
}

// ManagesServer reports whether the user has Manage Server.
func (in *Interaction) ManagesServer() bool { return in.member.has(discordgo.PermissionManageServer) }

// WouldHide reports whether Discord would turn a new public message private. In a server that only
// a user install reaches, an answer has the rights of its user. An update is never hidden.
func (in *Interaction) WouldHide(m *Message) bool {
	if m == nil || m.Private || !in.byUserAlone {
		return false
	}
	return in.OnlyPrivate ||
		len(m.Embeds) > 0 && !in.member.has(discordgo.PermissionEmbedLinks) ||
		len(m.Files) > 0 && !in.member.has(discordgo.PermissionAttachFiles)
}

// BotReadsChannel reports whether the bot can see chat in the interaction's channel, and reply to it.
func (in *Interaction) BotReadsChannel() bool {
	return in.Kind == ChatMessage || !in.botIsAbsent() && in.bot[in.Channel].has(replyPermissions)
}

// WouldPing reports whether the bot's mention of a role that an option names would notify anybody in a channel.
// For a channel that no option names, it goes by the interaction's own.
func (in *Interaction) WouldPing(role, channel string) bool {
	bot, named := in.bot[channel]
	if !named {
		bot = in.bot[in.Channel]
	}
	return in.mentionable[role] || bot.has(discordgo.PermissionMentionEveryone)
}

// postPermissions are what an embed takes, in the order in which they are named.
var postPermissions = []int64{
	discordgo.PermissionViewChannel, discordgo.PermissionSendMessages, discordgo.PermissionEmbedLinks,
}

// permissionNames are those that locale files have.
var permissionNames = map[int64]string{
	discordgo.PermissionViewChannel:           "view",
	discordgo.PermissionSendMessages:          "send",
	discordgo.PermissionSendMessagesInThreads: "threads",
	discordgo.PermissionEmbedLinks:            "embed",
}

// MissingBot is all that MissingToPost names where the bot user is not.
const MissingBot = "bot"

// MissingToPost names what the bot lacks to post in the interaction's own channel, or in one that an option names.
// In a server, it also gives a link that adds the bot with those permissions.
func (in *Interaction) MissingToPost(channel string) (missing []string, link string) {
	bot, known := in.bot[channel]
	switch {
	case in.InGroup:
		return []string{MissingBot}, ""
	case in.botIsAbsent():
		return []string{MissingBot}, InviteToPost(in.application) + "&guild_id=" + in.Server
	case !known:
		return nil, ""
	}
	// A new invite replaces the role's permissions, so it asks for those of chat that it has too.
	wanted := bot.permissions & chatPermissions
	for _, permission := range postPermissions {
		wanted |= bot.bit(permission)
		if !bot.has(permission) {
			missing = append(missing, permissionNames[bot.bit(permission)])
		}
	}
	if missing == nil {
		return nil, ""
	}
	return missing, inviteURL(in.application, wanted) + "&guild_id=" + in.Server
}

package discord

import (
	"context"
	"net/http"
	"net/url"
	"time"

	"github.com/bwmarrin/discordgo"

	"github.com/parlorbot/parlor/internal/cache"
)

const (
	repliesPerChannel, repliesInAll = 5, 1024
	channelsKept                    = 16384
	permissionsKeptFor              = 24 * time.Hour
	replyWithin                     = time.Minute

	// Replying to a message takes these, and in a thread Send Messages in Threads in place of Send Messages.
	replyPermissions = discordgo.PermissionViewChannel | discordgo.PermissionSendMessages |
		discordgo.PermissionReadMessageHistory
	chatPermissions = replyPermissions | discordgo.PermissionSendMessagesInThreads | discordgo.PermissionAddReactions
)

// chat replies to chat messages. Unlike an answer to an interaction, that takes permissions and is rate-limited.
type chat struct {
	client  *Client
	replies *queues
	// permissions are the bot's in a channel, as the last interaction there or a refusal has shown.
	permissions cache.Cache[string, access]
	ctx         context.Context
	abandon     func()
}

func newChat(client *Client) *chat {
	c := &chat{client: client, replies: newQueues(repliesPerChannel, repliesInAll)}
	c.permissions = cache.New[string, access](channelsKept, permissionsKeptFor)
	c.ctx, c.abandon = context.WithCancel(context.Background())
	return c
}

func (c *chat) learn(in *Interaction) {
	if c.client.ReadChat {
		c.permissions.Add(in.Channel, in.bot[in.Channel])
	}
}

// may is true where nothing is known against it.
func (c *chat) may(channel string, needed int64) bool {
	bot, known := c.permissions.Get(channel)
	return !known || bot.has(needed)
}

func (c *chat) canReply(channel string) bool {
	return c.may(channel, replyPermissions) && c.replies.hasRoom(channel) &&
		c.client.rest.limiter.wait(channel) <= longestPause
}

func (c *chat) reply(in *Interaction, reply Reply) {
	c.replies.add(in.Channel, func() {
		if reply.Later != nil {
			reply = reply.Later()
		}
		ctx, cancel := context.WithTimeout(c.ctx, replyWithin)
		defer cancel()
		if reply.Reaction != "" && c.react(ctx, in, reply.Reaction) || reply.Send == nil {
			return
		}
		b := reply.Send.body()
		b.ReplyTo = &reference{Message: in.id()}
		post := newRequest(http.MethodPost, "/channels/"+in.Channel+"/messages", "", b, b.uploads())
		failure := c.client.rest.sendLimited(ctx, in.Channel, post)
		if failure == nil {
			c.client.retire(reply.Retire)
			return
		}
		if failure.status == http.StatusForbidden {
			c.permissions.Add(in.Channel, access{})
		}
		c.client.Log.Warn("cannot reply in chat; check the bot's permissions there",
			"channel", in.Channel, "error", failure)
	})
}

// react reports false if the bot may not, or Discord did not take it.
func (c *chat) react(ctx context.Context, in *Interaction, emoji string) bool {
	if !c.may(in.Channel, discordgo.PermissionAddReactions) {
		return false
	}
	path := "/channels/" + in.Channel + "/messages/" + in.id() + "/reactions/" + url.PathEscape(emoji) + "/@me"
	failure := c.client.rest.sendLimited(ctx, "reactions:"+in.Channel, newRequest(http.MethodPut, path, "", nil, nil))
	if failure != nil && failure.code == codeMissingPermissions {
		c.permissions.Add(in.Channel, access{permissions: replyPermissions})
	}
	return failure == nil
}

// close gives the replies that still wait a few seconds.
func (c *chat) close() {
	defer c.abandon()
	defer time.AfterFunc(longestPause, c.abandon).Stop()
	c.replies.close()
}

package bot

import (
	"regexp"
	"strconv"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	. "github.com/parlorbot/parlor/internal/playtest"
	"github.com/parlorbot/parlor/internal/standin"
)

// playInChat is play for a bot that reads chat, and has just the permissions of its own invite link.
func playInChat(t *testing.T, test func(*testing.T, *parlor)) {
	prepare(t, standin.Options{}, func(t *testing.T, p *parlor) { test(t, p.startInChat()) })
}

// mayReply is the permissions to reply, in threads too, but not to react.
const mayReply = 1<<10 | 1<<11 | 1<<16 | 1<<38

func (p *parlor) startInChat() *parlor {
	t := p.t
	p.settings.ChatGuesses = true
	p.start()
	permissions, err := strconv.ParseInt(regexp.MustCompile(`permissions=(\d+)`).FindStringSubmatch(p.output.String())[1], 10, 64)
	require.NoError(t, err)
	assert.Equal(t, int64(mayReply|1<<6), permissions)
	p.discord.Grant(permissions)
	return p
}

func (p *parlor) say(player Player, text string) *message {
	said, err := p.discord.Say(player.User, player.Channel, text)
	require.NoError(p.t, err)
	return said
}

func (p *parlor) replyTo(player Player, text string) (reply *message) {
	said := p.say(player, text)
	Eventually(p.t, "the bot replies", func() bool {
		seen := player.Sees()
		reply = seen[len(seen)-1]
		return reply.ReplyTo == said.ID
	})
	return reply
}

func TestABareNumberInChatIsAGuess(t *testing.T) {
	playInChat(t, func(t *testing.T, p *parlor) {
		p.discord.Grant(mayReply)
		for _, channel := range []standin.Channel{Lobby, Thread} {
			ada := p.ada.In(channel)
			first := ada.Type("/guess max:1.000.000")
			reply := p.replyTo(ada, " 1,000,000 ")
			Says(t, reply, "higher than my number", "1 guess")
			assert.Empty(t, reply.Pinged)
			Says(t, ada.Fill(first, "Guess", "number", "1"), "2 guesses")
			Says(t, p.replyTo(ada, "0"), "given up")
		}
	})
}

func TestAllOtherChatIsIgnoredInSilence(t *testing.T) {
	playInChat(t, func(t *testing.T, p *parlor) {
		p.say(p.ada, "5")
		p.ada.Type("/guess private:true")
		p.say(p.ada, "5")
		m := p.ada.Type("/guess")
		before := p.stored(m)
		for _, text := range []string{"my secret diary", "5 apples", "101", "4.5", "-5", "0"} {
			p.say(p.bob, text)
		}
		p.say(p.bob.In(Garden), "5")
		p.say(p.player(standin.User{ID: "9", Bot: true}), "5")
		edited := *p.say(p.bob, "five")
		edited.Content = "5"
		p.discord.Announce("MESSAGE_UPDATE", &edited, nil)
		p.discord.Announce("MESSAGE_CREATE", &edited, map[string]any{"webhook_id": "8"})
		p.discord.Announce("MESSAGE_CREATE", &edited, map[string]any{"type": 18})

		p.ada.Type("/guess")
		p.stop()
		assert.Zero(t, p.discord.Requests(standin.ChatMessage))
		assert.Equal(t, before, p.stored(m))
		assert.Empty(t, p.mentions("diary"))
		assert.NotContains(t, p.output.String(), "diary")
	})
}

func TestAFloodOfGuessesQueuesFewReplies(t *testing.T) {
	playInChat(t, func(t *testing.T, p *parlor) {
		p.discord.Grant(mayReply)
		p.ada.Type("/guess digits:50")
		p.nth(standin.ChatMessage, func(n int, _ standin.Request) standin.Fault {
			return map[int]standin.Fault{1: {Status: 429, RetryAfter: 0.1, Delay: 2 * time.Second}}[n]
		})
		for n := range 100 {
			p.say(p.player(standin.User{ID: strconv.Itoa(n)}), strconv.Itoa(n+1))
		}
		Says(t, p.ada.Type("/guess"), "5 guesses")
		p.stop()
		assert.Equal(t, 5+1, p.discord.Requests(standin.ChatMessage), "each guess that counted got its reply")
	})
}

func TestChatIsOffByDefaultAndARefusedIntentNamesItsSwitch(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		p.ada.Type("/guess")
		p.say(p.ada, "5")
		Says(t, p.ada.Type("/guess"), "What is your guess?")
		p.stop()

		p.settings.ChatGuesses = true
		p.discord.SetGatewayPolicy(standin.GatewayPolicy{RefuseMessageContent: true})
		require.ErrorContains(t, p.run(t.Context()), "switch on Message Content Intent on the Bot page")
		assert.Equal(t, 2, p.discord.Gateway().Identifies)
	})
}

func TestChatKeepsToItsChannelsRateLimit(t *testing.T) {
	playInChat(t, func(t *testing.T, p *parlor) {
		p.discord.Grant(mayReply)
		p.ada.Type("/guess digits:50")
		for n := range 12 {
			p.replyTo(p.ada, strconv.Itoa(n+1))
		}
		assert.Zero(t, p.discord.RateLimited())
	})
}

func TestNumbersDoNotCountWhereTheBotMayNotWrite(t *testing.T) {
	playInChat(t, func(t *testing.T, p *parlor) {
		const viewChannel, sendMessages, readHistory = 1 << 10, 1 << 11, 1 << 16
		ada := p.ada.In(Thread)
		p.discord.Grant(viewChannel | sendMessages | readHistory)
		ada.Type("/guess digits:50")
		p.say(ada, "1")
		Says(t, ada.Type("/guess"), "What is your guess?")
		assert.Zero(t, p.discord.Requests(standin.ChatMessage))

		// A permission that is taken away between two commands shows only in a refusal.
		p.ada.Type("/guess digits:50")
		p.discord.Grant(viewChannel)
		for n := range 5 {
			p.say(p.ada, strconv.Itoa(n+1))
			Settle()
		}
		assert.Equal(t, 1, p.discord.Requests(standin.ChatMessage))
		p.discord.Grant(viewChannel | sendMessages | readHistory)
		p.ada.Type("/help")
		Says(t, p.replyTo(p.ada, "9"), "2 guesses")
	})
}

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

// openChat starts a bot that has just the permissions of its own invite link.
func openChat(t *testing.T) *parlor {
	p := prepare(t, standin.Options{})
	p.settings.ChatGuesses = true
	p.start()
	permissions, err := strconv.ParseInt(regexp.MustCompile(`permissions=(\d+)`).FindStringSubmatch(p.output.String())[1], 10, 64)
	require.NoError(t, err)
	assert.Equal(t, int64(1<<10|1<<11|1<<16|1<<38), permissions)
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
	p := openChat(t)
	for _, channel := range []standin.Channel{Lobby, Thread, DM} {
		ada := p.ada.In(channel)
		ada.Type("/guess max:1.000.000")
		reply := p.replyTo(ada, " 1,000,000 ")
		Says(t, reply, "higher than my number", "1 guess")
		assert.Empty(t, reply.Pinged)
		Says(t, ada.Fill(reply, "Guess", "number", "1"), "2 guesses")
		Says(t, p.replyTo(ada, "0"), "given up")
	}
}

func TestAllOtherChatIsIgnoredInSilence(t *testing.T) {
	p := openChat(t)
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
}

func TestAFloodOfGuessesQueuesFewReplies(t *testing.T) {
	p := openChat(t)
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
}

func TestChatIsOffByDefaultAndARefusedIntentNamesItsSwitch(t *testing.T) {
	p := open(t)
	p.ada.Type("/guess")
	p.say(p.ada, "5")
	Says(t, p.ada.Type("/guess"), "What is your guess?")
	p.stop()

	p.settings.ChatGuesses = true
	p.discord.SetGatewayPolicy(standin.GatewayPolicy{RefuseMessageContent: true})
	require.ErrorContains(t, p.run(t.Context()), "switch on Message Content Intent on the Bot page")
	assert.Equal(t, 2, p.discord.Gateway().Identifies)
}

// Package playtest lets tests play the bot through the stand-in as people do: by
// what its messages show. Only tests import it.
package playtest

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/parlorbot/parlor/internal/standin"
)

// The cast.
var (
	Ada       = standin.User{ID: "7001", Name: "Ada"}
	Bob       = standin.User{ID: "7002", Name: "Bob"}
	German    = standin.User{ID: "7003", Name: "Jo", Locale: "de"}
	Moderator = standin.User{ID: "7004", Name: "Mod", Permissions: standin.ManageMessages | standin.ManageServer}
)

// The places. Of two shards, Lobby's server is on the first and Abroad's on the second.
var (
	Lobby  = standin.Channel{ID: "100", Server: "8388608", Name: "lobby"}
	Garden = standin.Channel{ID: "101", Server: Lobby.Server, Name: "garden"}
	Thread = standin.Channel{ID: "102", Server: Lobby.Server, Thread: true}
	Abroad = standin.Channel{ID: "200", Server: "4194304"}
	DM     = standin.Channel{ID: "300"}
	// Only a user install reaches these.
	Group   = standin.Channel{ID: "400", WithoutBot: true}
	Foreign = standin.Channel{ID: "500", Server: "12582912", WithoutBot: true}
	// Botless is in a server that has added the commands without the bot user.
	Botless = standin.Channel{ID: "800", Server: "16777216", Name: "botless", WithoutBot: true, HasCommands: true}
)

// Discord starts a stand-in, and fails the test if it ever has to refuse a request.
func Discord(t testing.TB, options standin.Options) *standin.Discord {
	if options.Schema == nil {
		options.Schema = checkSchema
	}
	d, err := standin.Start(options)
	require.NoError(t, err)
	d.Introduce(Ada, Bob, German, Moderator)
	d.Furnish([]standin.Channel{Lobby, Garden, Abroad, Botless}, standin.Role{ID: "600", Name: "players"})
	t.Cleanup(func() {
		d.Close()
		assert.Empty(t, d.Refusals())
	})
	return d
}

// A Player is a person in a channel. Each action must be answered.
type Player struct {
	T       testing.TB
	Discord *standin.Discord
	standin.User
	Channel standin.Channel
	// Simulated says that the player is in simulated time, where waiting costs nothing.
	Simulated bool
	// Witness, unless nil, is shown every answer that the player gets.
	Witness interface{ See(*standin.Message) }
	hasty   bool
}

// A simulated player reads each answer for so long that nothing they do next is taken for a slip.
const readingTime = 6 * time.Second

// Hasty returns the same person, going on without reading the answers.
func (p Player) Hasty() Player {
	p.hasty = true
	return p
}

func (p Player) read() {
	switch {
	case p.Simulated && p.hasty:
		Settle()
	case p.Simulated:
		time.Sleep(readingTime)
	}
}

// insist acts again while the bot takes it for a slip. In real time, that is quicker than reading.
func (p Player) insist(act func() *standin.Exchange) (x *standin.Exchange) {
	p.T.Helper()
	Eventually(p.T, "the bot takes it", func() bool {
		x = act()
		if p.Simulated || x.Wait().Answer != standin.Acknowledged || len(p.Discord.FollowUps(x)) > 0 {
			return true
		}
		time.Sleep(50 * time.Millisecond)
		return false
	})
	return x
}

// In returns the same person in another channel.
func (p Player) In(channel standin.Channel) Player {
	p.Channel = channel
	return p
}

// Mention returns the markup that pings the player.
func (p Player) Mention() string { return "<@" + p.ID + ">" }

// Send sends a command without waiting for its answer.
func (p Player) Send(line string) *standin.Exchange {
	p.T.Helper()
	x, err := p.Discord.Command(p.User, p.Channel, line)
	require.NoError(p.T, err)
	return x
}

// Type sends a command and returns its answer.
func (p Player) Type(line string) *standin.Message {
	p.T.Helper()
	return p.Answer(p.Send(line))
}

// Tap uses a control without waiting for the answer. It is named by its label,
// its emoji, the end of its custom id, or the label of a select's option.
func (p Player) Tap(on *standin.Message, name string) *standin.Exchange {
	p.T.Helper()
	control, value := Find(on, name)
	require.NotNil(p.T, control, "no control %q on:\n%s", name, on.Text())
	x, err := p.Discord.Press(p.User, on, control.CustomID, value)
	require.NoError(p.T, err, name)
	return x
}

// Press uses a control and returns the message that was updated or posted.
func (p Player) Press(on *standin.Message, name string) *standin.Message {
	p.T.Helper()
	return p.Answer(p.insist(func() *standin.Exchange { return p.Tap(on, name) }))
}

// Fill opens a modal, fills in alternating names and values, and returns the answer.
func (p Player) Fill(on *standin.Message, name string, namesAndValues ...string) *standin.Message {
	p.T.Helper()
	return p.Submit(p.insist(func() *standin.Exchange { return p.Tap(on, name) }), namesAndValues...)
}

// Submit fills in the modal that an interaction opens.
func (p Player) Submit(opener *standin.Exchange, namesAndValues ...string) *standin.Message {
	p.T.Helper()
	values := map[string]string{}
	for pair := range slices.Chunk(namesAndValues, 2) {
		values[pair[0]] = pair[1]
	}
	opener.Wait()
	p.read()
	return p.Answer(p.insist(func() *standin.Exchange {
		x, err := p.Discord.Submit(opener, values)
		require.NoError(p.T, err)
		return x
	}))
}

// TapGiveUp presses Give up, under More if it is there.
func (p Player) TapGiveUp(on *standin.Message) *standin.Exchange {
	p.T.Helper()
	if Offers(on, "extras") {
		on = p.Press(on, "extras")
	}
	return p.insist(func() *standin.Exchange { return p.Tap(on, "giveup") })
}

// GiveUp presses Give up, and says yes if it is asked.
func (p Player) GiveUp(on *standin.Message) *standin.Message {
	p.T.Helper()
	x := p.TapGiveUp(on)
	if x.Wait().Modal != nil {
		return p.Submit(x, "sure", "true")
	}
	return p.Answer(x)
}

// Answer waits for the message that answers an interaction, or the one that follows the answer.
func (p Player) Answer(x *standin.Exchange) *standin.Message {
	p.T.Helper()
	response := x.Wait()
	require.Empty(p.T, response.Failure)
	p.read()
	answer, followUps := response.Message, p.Discord.FollowUps(x)
	if len(followUps) > 0 {
		answer = followUps[0]
	} else if response.Answer == standin.Acknowledged {
		require.Fail(p.T, "the press was only acknowledged")
	}
	require.NotNil(p.T, answer)
	if p.Witness != nil {
		p.Witness.See(answer)
	}
	return answer
}

// Sees returns the channel's messages.
func (p Player) Sees() []*standin.Message { return p.Discord.Messages(p.User, p.Channel) }

// Find returns the control that Tap would use, or nil.
func Find(on *standin.Message, name string) (control *standin.Component, value string) {
	for _, c := range on.Controls() {
		if c.Caption() == name || c.Emoji.Name == name || strings.HasSuffix(c.CustomID, ":"+name) {
			return &c, ""
		}
		for _, option := range c.Options {
			if option.Label == name || option.Value == name {
				return &c, option.Value
			}
		}
	}
	return nil, ""
}

// Offers reports whether a message has such a control, enabled.
func Offers(on *standin.Message, name string) bool {
	control, _ := Find(on, name)
	return control != nil && !control.Disabled
}

// Refused asserts a private note that says these things.
func Refused(t testing.TB, note *standin.Message, says ...string) {
	t.Helper()
	assert.True(t, note.Private(), "not private: %s", note.Text())
	Says(t, note, says...)
}

// Says asserts that a message says these things.
func Says(t testing.TB, message *standin.Message, says ...string) {
	t.Helper()
	for _, each := range says {
		assert.Contains(t, message.Text(), each)
	}
}

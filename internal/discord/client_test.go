package discord

import (
	"context"
	"fmt"
	"io"
	"log/slog"
	"net"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/jonboulle/clockwork"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	. "github.com/parlorbot/parlor/internal/playtest"
	"github.com/parlorbot/parlor/internal/standin"
)

func TestMain(m *testing.M) {
	gatewayPatience = 2 * time.Second
	WithoutLeaks(m)
}

// A rig is a client on a stand-in, whose one command /echo repeats its text over a button.
type rig struct {
	t       *testing.T
	discord *standin.Discord
	clock   *clockwork.FakeClock
	client  *Client
	output  *Output
	ended   chan error
	ada     Player
	// gate holds up the handler in the Lobby while it is locked.
	gate sync.RWMutex
}

func (*rig) Admit(in *Interaction) (string, Reply) { return in.Channel, Reply{} }

func (r *rig) Handle(_ context.Context, in *Interaction) Reply {
	if in.Channel == Lobby.ID {
		r.gate.RLock()
		defer r.gate.RUnlock()
	}
	button := Component{Type: Button, Style: 1, Label: "again", CustomID: "echo"}
	return Reply{Post: &Message{V2: true, Components: []Component{
		{Type: Text, Content: "echo " + in.Values["text"]}, {Type: Row, Components: []Component{button}},
	}}}
}

func (*rig) Excuse(_ *Interaction, trouble Trouble) Reply {
	return Reply{Post: &Message{Content: string(trouble), Private: true}}
}

func prepare(t *testing.T, options standin.Options) *rig {
	t.Parallel()
	r := &rig{t: t, clock: clockwork.NewFakeClock(), output: Watch(t), ended: make(chan error, 1)}
	options.Clock = r.clock
	r.discord = Discord(t, options)
	r.ada = Player{T: t, Discord: r.discord, User: Ada, Channel: Lobby}
	r.client = New(Options{
		Token: r.discord.Token, APIURL: r.discord.URL, ShardCount: 1, Handler: r, Clock: r.clock,
		Log: slog.New(slog.NewTextHandler(r.output, &slog.HandlerOptions{Level: slog.LevelDebug})),
		Commands: []Command{{ApplicationCommand: discordgo.ApplicationCommand{Name: "echo", Description: "Echo", Options: []*discordgo.ApplicationCommandOption{
			{Type: discordgo.ApplicationCommandOptionString, Name: "text", Description: "Text"},
		}}}},
		OnReady: func(string) {}, OnAnswer: func(string, time.Duration) {}, OnError: func(string) {},
	})
	return r
}

func (r *rig) launch() *rig {
	var running sync.WaitGroup
	running.Go(func() { r.ended <- r.client.Run(r.t.Context()) })
	r.t.Cleanup(running.Wait)
	return r
}

func (r *rig) connected() bool {
	return r.client.Check(r.t.Context()) == nil && r.discord.Gateway().Connected == 1 && len(r.discord.Commands()) > 0
}

func open(t *testing.T, options standin.Options) *rig {
	r := prepare(t, options).launch()
	Eventually(t, "it is connected", r.connected)
	return r
}

func (r *rig) echoes() { Says(r.t, r.ada.Type("/echo text:hello"), "echo hello") }

func TestEventsOfEveryLengthArriveWhole(t *testing.T) {
	r := open(t, standin.Options{})
	for _, length := range []int{1, 3900} {
		text := strings.Repeat("🎲", length)
		echo := r.ada.Type("/echo text:" + text)
		Says(t, echo, text)
		Says(t, r.ada.Press(echo, "again"), "echo")
	}
	assert.NotContains(t, r.output.String(), "unknown component")
}

func TestAFullQueueRefusesAtOnceAndHoldsUpNoOtherChannel(t *testing.T) {
	r := open(t, standin.Options{NoSchema: true})
	r.gate.Lock()
	defer r.gate.Unlock()
	for range movesPerQueue {
		r.ada.Send("/echo")
	}
	Refused(t, r.ada.Type("/echo"), string(Busy))
	Says(t, r.ada.In(Garden).Type("/echo"), "echo")
}

func TestQueuesKeepOrderAndTheirBounds(t *testing.T) {
	q, release := newQueues(3, 4), make(chan struct{})
	var done []int
	job := func(n int) func() { return func() { <-release; done = append(done, n) } }
	for n := range 5 {
		assert.Equal(t, n < 3, q.add("a", job(n)))
	}
	assert.True(t, q.add("b", func() { <-release }))
	assert.False(t, q.add("c", func() {}))
	close(release)
	q.close()
	assert.Equal(t, []int{0, 1, 2}, done)
	assert.Empty(t, q.jobs)
}

func TestAFullOutboxDropsAndCounts(t *testing.T) {
	r := prepare(t, standin.Options{})
	var outcomes []string
	r.client.OnAnswer = func(outcome string, _ time.Duration) { outcomes = append(outcomes, outcome) }
	r.client.outbox.unsent = maxUnsent
	r.client.deliver(&Interaction{}, Reply{Post: &Message{}})
	r.client.deliver(&Interaction{}, Reply{Update: &Message{}})
	assert.Equal(t, []string{"unanswered", "unanswered"}, outcomes)
	assert.Empty(t, r.client.outbox.lanes)
}

// discordgo's own limiter would have each edit wait for the one before.
func TestEditsDoNotWaitForEachOther(t *testing.T) {
	r := open(t, standin.Options{})
	r.discord.Inject(func(standin.Request) standin.Fault { return standin.Fault{Hang: true} })
	ctx, cancel := context.WithCancel(t.Context())
	var editing sync.WaitGroup
	failures := make([]*requestError, 20)
	for i := range failures {
		editing.Go(func() {
			_, failures[i] = r.client.rest.send(ctx, newRequest("PATCH", "/webhooks/1/interaction.SECRETSECRET/messages/@original", "", struct{}{}, nil))
		})
	}
	Eventually(t, "all are under way", func() bool { return r.discord.Requests(standin.Edit) == len(failures) })
	cancel()
	editing.Wait()
	for _, failure := range failures {
		require.EqualError(t, failure, "context canceled", "none timed out, and none repeats its URL")
	}
}

func TestInteractionsPassDiscordgoUndecoded(t *testing.T) {
	for event, want := range map[string]string{
		`{"t":"INTERACTION_CREATE","s":2,"op":0,"d":`: `{"t":"interaction_create","s":2,"op":0,"d":`,
		`{"op":0,"t":"INTERACTION_CREATE","s":2,"d":`: `{"op":0,"t":"INTERACTION_CREATE","s":2,"d":`,
		`{"t":"MESSAGE_CREATE","s":2,"op":0,"d":`:     `{"t":"MESSAGE_CREATE","s":2,"op":0,"d":`,
	} {
		frame := func(start string) string { return "\x81\x7e\x00\xc8" + fmt.Sprintf("%-200s", start) }
		ours, theirs := net.Pipe()
		go func() {
			_, _ = io.WriteString(theirs, "HTTP\r\n\r\n"+frame(event))
			_ = theirs.Close()
		}()
		read, err := io.ReadAll(newSocket(ours, time.Minute))
		require.NoError(t, err)
		assert.Equal(t, "HTTP\r\n\r\n"+frame(want), string(read))
	}
}

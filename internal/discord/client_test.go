package discord

import (
	"context"
	"log/slog"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/jonboulle/clockwork"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	. "github.com/parlorbot/parlor/internal/playtest"
	"github.com/parlorbot/parlor/internal/standin"
)

func TestMain(m *testing.M) { WithoutLeaks(m) }

// A rig is a client on a stand-in, whose one command /echo repeats its text over a button.
type rig struct {
	t       *testing.T
	discord *standin.Discord
	clock   *clockwork.FakeClock
	network *Network
	client  *Client
	output  *Output
	ended   chan error
	ada     Player
	// gate, if set, holds up the handler in the Lobby until it is closed.
	gate chan struct{}
}

func (*rig) QueueFor(in *Interaction) (string, Reply) { return in.Channel, Reply{} }

func (r *rig) Handle(_ context.Context, in *Interaction) Reply {
	if in.Channel == Lobby.ID && r.gate != nil {
		<-r.gate
	}
	button := Component{Type: Button, Style: 1, Label: "again", CustomID: "echo"}
	return Reply{Send: &Message{V2: true, Components: []Component{
		{Type: Text, Content: "echo " + in.Values["text"]}, {Type: Row, Components: []Component{button}},
	}}}
}

func (*rig) ErrorReply(_ *Interaction, trouble Trouble) Reply {
	return Reply{Send: &Message{Content: string(trouble), Private: true}}
}

func newRig(t *testing.T, options standin.Options) *rig {
	r := &rig{t: t, clock: clockwork.NewFakeClock(), network: &Network{}, output: Watch(t), ended: make(chan error, 1)}
	options.Clock, options.Listen = r.clock, r.network.Listen
	r.discord = Discord(t, options)
	r.ada = Player{T: t, Discord: r.discord, User: Ada, Channel: Lobby, Simulated: true}
	r.client = New(Options{
		Token: r.discord.Token, APIURL: r.discord.URL, ShardCount: 1, Handler: r, Clock: r.clock,
		Transport: r.network.Transport(),
		Log:       slog.New(slog.NewTextHandler(r.output, &slog.HandlerOptions{Level: slog.LevelDebug})),
		Commands: []Command{{
			Name: "echo", Description: "Echo", Options: []CommandOption{{Type: 3, Name: "text", Description: "Text"}},
		}},
		OnReady: func(Links) {}, OnAnswer: func(Status, time.Duration) {}, OnError: func(string) {},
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
	return r.client.CheckGateway(r.t.Context()) == nil && r.discord.Gateway().Connected == 1 &&
		len(r.discord.Commands()) > 0
}

// play runs a test on a connected client, in simulated time.
func play(t *testing.T, options standin.Options, test func(*testing.T, *rig)) {
	prepare(t, options, func(t *testing.T, r *rig) {
		Eventually(t, "it is connected", r.launch().connected)
		test(t, r)
	})
}

// prepare is play for a test that launches the client itself.
func prepare(t *testing.T, options standin.Options, test func(*testing.T, *rig)) {
	Simulate(t, func(t *testing.T) { test(t, newRig(t, options)) })
}

func (r *rig) echoes() { Says(r.t, r.ada.Type("/echo text:hello"), "echo hello") }

func TestEventsOfEveryLengthArriveWhole(t *testing.T) {
	play(t, standin.Options{}, func(t *testing.T, r *rig) {
		for _, length := range []int{1, 3900} {
			text := strings.Repeat("🎲", length)
			echo := r.ada.Type("/echo text:" + text)
			Says(t, echo, text)
			Says(t, r.ada.Press(echo, "again"), "echo")
		}
		assert.NotContains(t, r.output.String(), "unknown component")
	})
}

func TestAFullQueueRefusesAtOnceAndHoldsUpNoOtherChannel(t *testing.T) {
	play(t, standin.Options{Schema: NoSchema}, func(t *testing.T, r *rig) {
		r.gate = make(chan struct{})
		defer close(r.gate)
		for range movesPerQueue {
			r.ada.Send("/echo")
		}
		Refused(t, r.ada.Type("/echo"), string(Busy))
		Says(t, r.ada.In(Garden).Type("/echo"), "echo")
	})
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
	prepare(t, standin.Options{}, func(t *testing.T, r *rig) {
		var statuses []Status
		r.client.OnAnswer = func(status Status, _ time.Duration) { statuses = append(statuses, status) }
		r.client.outbox.unsent = maxUnsent
		r.client.deliver(&Interaction{}, Reply{Send: &Message{}})
		r.client.deliver(&Interaction{}, Reply{Update: &Message{}})
		assert.Equal(t, []Status{StatusUnanswered, StatusUnanswered}, statuses)
		assert.Empty(t, r.client.outbox.lanes)
	})
}

func TestEditsDoNotWaitForEachOther(t *testing.T) {
	play(t, standin.Options{}, func(t *testing.T, r *rig) {
		r.discord.Inject(func(standin.Request) standin.Fault { return standin.Fault{Hang: true} })
		ctx, cancel := context.WithCancel(t.Context())
		var editing sync.WaitGroup
		failures := make([]*requestError, 20)
		for i := range failures {
			editing.Go(func() {
				const path = "/webhooks/1/interaction.SECRETSECRET/messages/@original"
				_, failures[i] = r.client.rest.send(ctx, newRequest("PATCH", path, "", struct{}{}, nil))
			})
		}
		Eventually(t, "all are under way", func() bool { return r.discord.Requests(standin.Edit) == len(failures) })
		cancel()
		editing.Wait()
		for _, failure := range failures {
			require.EqualError(t, failure, "context canceled", "none timed out, and none repeats its URL")
		}
	})
}

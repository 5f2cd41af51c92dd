package playground

import (
	"bytes"
	"context"
	"encoding/json"
	"io"
	"log/slog"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/gorilla/websocket"
	"github.com/jonboulle/clockwork"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/playtest"
	"github.com/parlorbot/parlor/internal/standin"
)

const longBattle = "/race squad:undead 1000, orc 1000 name:Crypt enemy:human 1000, elf 1000 enemy_name:Tower seed:7"

// A visitor does what the page does, without a browser.
type visitor struct {
	t       *testing.T
	address string
	player  int
}

func (v visitor) act(verb string, a action) {
	v.t.Helper()
	a.Player = players[v.player].ID
	body, _ := json.Marshal(a)
	response, err := http.Post(v.address+"/api/"+verb, "application/json", bytes.NewReader(body))
	require.NoError(v.t, err)
	defer response.Body.Close()
	var got result
	require.NoError(v.t, json.NewDecoder(response.Body).Decode(&got))
	require.Zero(v.t, got)
}

func (v visitor) look() (s scene) {
	v.t.Helper()
	address := strings.Replace(v.address, "http", "ws", 1) + "/api/events?player=" + players[v.player].ID
	socket, response, err := websocket.DefaultDialer.Dial(address, nil)
	require.NoError(v.t, err)
	defer response.Body.Close()
	defer socket.Close()
	require.NoError(v.t, socket.ReadJSON(&s))
	return s
}

// last returns all that the newest message holds.
func (v visitor) last() string {
	messages := v.look().Messages
	text, _ := json.Marshal(messages[len(messages)-1])
	return string(text)
}

func TestASkipRunsEachJobAtItsTime(t *testing.T) {
	t.Parallel()
	v := visitor{t, serve(t), 0}
	v.act("command", action{Text: longBattle})
	start := v.look().Now
	v.act("skip", action{Seconds: 22})
	assert.Contains(t, v.last(), "Round 2")

	v.act("skip", action{Seconds: 24 * 60 * 60})
	assert.Contains(t, v.last(), "Victory", "every page came while the token lasted")
	assert.WithinDuration(t, start.Add(24*time.Hour), v.look().Now, time.Minute)
}

func TestTheBotsEditOfItsOwnMessageShows(t *testing.T) {
	changes, seat := newSignal(), seatOf("", "")
	stand := playtest.Discord(t, standin.Options{OnChange: changes.raise})
	stand.Furnish(channels)
	page := newChat(&host{discord: stand, clock: &clock{FakeClock: clockwork.NewFakeClock()}}, changes)
	client := discord.New(discord.Options{
		Token: stand.Token, APIURL: stand.URL, ShardCount: 1, Transport: &http.Transport{}, OnError: func(string) {},
	})
	id, err := client.Send(t.Context(), seat.channel.ID, "post", &discord.Message{Content: "Nobody yet"})
	require.NoError(t, err)
	before, changed := page.scene(seat).Messages[0], changes.next()
	require.NoError(t, client.EditMessage(t.Context(), seat.channel.ID, id, &discord.Message{Content: "Fox"}))
	<-changed
	after := page.scene(seat).Messages[0]
	assert.NotEqual(t, before.Version, after.Version)
	assert.Contains(t, after.HTML, "Fox")
}

func TestTheGermanPlayerIsAnsweredInGerman(t *testing.T) {
	const german = 3
	v := visitor{t, serve(t), german}
	v.act("command", action{Text: "/help", Locale: "en-US"})
	assert.Contains(t, v.last(), "Willkommen")
}

func TestGamesAndTheClockOutliveARestartAndARun(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	run := func(ctx context.Context, listen string, out io.Writer, log *slog.Logger) error {
		return RunIn(ctx, folder, listen, out, log)
	}
	t.Run("first", func(t *testing.T) {
		v := visitor{t, serveWith(t, run), 0}
		v.act("skip", action{Seconds: 3600})
		v.act("command", action{Text: "/mines size:large mark:A1"})
		v.act("restart", action{})
		v.act("command", action{Text: "/mines mark:A2"})
		assert.Contains(t, v.last(), "43 mines left")
	})
	v := visitor{t, serveWith(t, run), 0}
	v.act("command", action{Text: "/mines mark:A3"})
	assert.Contains(t, v.last(), "42 mines left")
	assert.WithinDuration(t, time.Now().Add(time.Hour), v.look().Now, time.Minute)
}

package discord

import (
	"context"
	"encoding/json"
	"net"
	"net/url"
	"reflect"
	"strings"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"
)

// A session is one identify, and the connections that resume it.
type session struct {
	client    *Client
	discordgo *discordgo.Session
	socket    *socket // the latest

	// Set by discordgo's reader, and read only while that is not running.
	address     string
	identified  bool
	failedSince int // connections since the last READY or RESUMED
}

func newSession(client *Client, address string, onReady func(application string)) *session {
	dg, _ := discordgo.New("Bot " + client.Token) // It never fails.
	s := &session{client: client, discordgo: dg, address: address}
	dg.LogLevel = -1 // discordgo: it logs tokens, and a false error for every V2 message.
	dg.ShouldReconnectOnError, dg.StateEnabled = false, false
	dg.SyncEvents = true // discordgo: otherwise events race each other to their queue.
	dg.Compress = false  // The socket reads opcodes.
	dg.Dialer = &websocket.Dialer{NetDial: func(string, string) (net.Conn, error) { return s.socket, nil }}
	dg.ShardID, dg.ShardCount = client.ShardID, client.ShardCount
	dg.Identify.Intents = discordgo.IntentsNone
	if client.ReadChat {
		dg.Identify.Intents = discordgo.IntentGuildMessages | discordgo.IntentDirectMessages |
			discordgo.IntentMessageContent
	}
	dg.AddHandler(func(*discordgo.Session, *discordgo.Connect) { s.socket.opened.Store(true) })
	dg.AddHandler(func(_ *discordgo.Session, event *discordgo.Event) {
		if event.Type == "READY" {
			onReady(s.ready(event.RawData))
		}
		if event.Type == "READY" || event.Type == "RESUMED" {
			s.failedSince = 0
			client.connected.Store(true)
			client.Log.Info("connected to the gateway", "resumed", event.Type == "RESUMED")
		}
		client.receive(event)
	})
	return s
}

func (s *session) ready(raw []byte) (application string) {
	var ready struct {
		ResumeURL   string   `json:"resume_gateway_url"`
		Application wireUser `json:"application"`
	}
	_ = json.Unmarshal(raw, &ready) // Without these, registering fails and says so.
	s.identified = true
	if ready.ResumeURL != "" {
		s.address = ready.ResumeURL // discordgo: it ignores this.
	}
	return ready.Application.ID
}

func (s *session) resumable() bool { return s.identified && s.failedSince < resumeAttempts }

// serve holds one connection until it ends, and returns why.
func (s *session) serve(ctx context.Context) error {
	defer s.client.connected.Store(false)
	s.failedSince++
	base := strings.Replace(strings.TrimSuffix(s.address, "/"), "ws", "http", 1)
	address, err := url.Parse(base + "/?v=" + discordgo.APIVersion + "&encoding=json")
	if err != nil {
		return err
	}
	socket, dg := newSocket(s.client.rest.client.Transport, address), s.discordgo
	defer socket.watchdog.Stop()
	released := make(chan struct{})
	release := sync.OnceFunc(func() { close(released) })
	s.socket, socket.onLost = socket, func() {
		if socket.opened.Load() {
			s.forgetSocket()
			release()
		}
	}
	defer dg.AddHandler(func(*discordgo.Session, *discordgo.Disconnect) { release() })()

	// discordgo: without an address of its own, Open would ask a fixed host for one.
	*field[string](dg, "gateway") = "ws://socket"
	keepSocket := context.AfterFunc(ctx, func() { socket.end(ctx.Err()) })
	err = dg.Open()
	keepSocket()
	if err != nil {
		socket.end(err)
		return err
	}
	select {
	case <-released:
	case <-ctx.Done():
		s.sayGoodbye()
		socket.end(ctx.Err())
		<-released
	}
	_ = dg.Close() // This stops the heartbeat.
	return context.Cause(socket.ctx)
}

// discordgo: closing a Session that still has a socket takes a second, a third of an interaction's time.
func (s *session) forgetSocket() {
	s.discordgo.Lock()
	defer s.discordgo.Unlock()
	*field[*websocket.Conn](s.discordgo, "wsConn") = nil
}

// sayGoodbye makes the bot show as offline at once.
func (s *session) sayGoodbye() {
	s.discordgo.RLock()
	conn := *field[*websocket.Conn](s.discordgo, "wsConn")
	s.discordgo.RUnlock()
	if conn != nil {
		goodbye := websocket.FormatCloseMessage(websocket.CloseNormalClosure, "")
		_ = conn.WriteControl(websocket.CloseMessage, goodbye, time.Now().Add(time.Second))
	}
}

// field reaches an unexported field. That is safe only because discordgo's version is pinned.
func field[T any](session *discordgo.Session, name string) *T {
	return (*T)(reflect.ValueOf(session).Elem().FieldByName(name).Addr().UnsafePointer())
}

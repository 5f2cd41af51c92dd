package discord

import (
	"context"
	"crypto/tls"
	"encoding/json"
	"io"
	"net"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"
)

// gatewayPatience is how long Discord may take to greet us or to answer a heartbeat.
var gatewayPatience = 15 * time.Second

// A session is one identify, and the connections that resume it.
type session struct {
	client    *Client
	discordgo *discordgo.Session
	socket    *socket // the latest, if any was dialled

	// Set by discordgo's reader, and read only while that is not running.
	resumeURL   *url.URL
	failedSince int // connections since the last READY or RESUMED
}

func newSession(client *Client, gatewayURL string, onReady func(application string)) *session {
	s := &session{client: client, discordgo: newDiscordgo(client.Token)}
	dg := s.discordgo
	dg.Client = &http.Client{Transport: knownGateway(gatewayURL)}
	dg.ShouldReconnectOnError, dg.StateEnabled = false, false
	dg.SyncEvents = true // discordgo: otherwise events race each other to their queue.
	dg.Compress = false  // The socket reads opcodes.
	dg.ShardID, dg.ShardCount = client.ShardID, client.ShardCount
	dg.Identify.Intents = discordgo.IntentsNone
	if client.ReadChat {
		dg.Identify.Intents = discordgo.IntentGuildMessages | discordgo.IntentDirectMessages | discordgo.IntentMessageContent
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
	s.resumeURL, _ = url.Parse(ready.ResumeURL)
	return ready.Application.ID
}

func (s *session) resumable() bool { return s.resumeURL != nil && s.failedSince < resumeAttempts }

// serve holds one connection until it ends, and returns why.
func (s *session) serve(ctx context.Context) error {
	defer s.client.connected.Store(false)
	s.failedSince++
	s.socket = nil
	opening, cancel := context.WithTimeout(ctx, gatewayPatience)
	defer cancel()
	keepSocket := func() bool { return false }
	dialWith := func(dial func(context.Context, string, string) (net.Conn, error)) func(context.Context, string, string) (net.Conn, error) {
		return func(_ context.Context, network, address string) (net.Conn, error) {
			conn, err := dial(opening, network, address)
			if err != nil {
				return nil, err
			}
			socket := newSocket(conn, gatewayPatience)
			s.socket, keepSocket = socket, context.AfterFunc(opening, func() { socket.end(opening.Err()) })
			return socket, nil
		}
	}
	s.discordgo.Dialer = &websocket.Dialer{
		NetDialContext:    dialWith(new(net.Dialer).DialContext),
		NetDialTLSContext: dialWith(new(tls.Dialer).DialContext),
		Proxy:             s.redirectResume,
	}
	if err := s.discordgo.Open(); err != nil {
		return err
	}
	keepSocket()
	select {
	case <-s.socket.ended:
		s.client.connected.Store(false)
		// discordgo: it may report one loss twice, so we go by the socket, and wait here until it has let go.
		_ = s.discordgo.Close()
		return s.socket.cause
	case <-ctx.Done():
		s.leave()
		return ctx.Err()
	}
}

// leave says goodbye, so that the bot shows as offline at once.
func (s *session) leave() {
	// discordgo: Close sleeps for a second, which a restart need not wait for.
	go s.discordgo.Close() //nolint:errcheck // We are leaving either way.
	select {
	case <-s.socket.ended:
	case <-time.After(time.Second):
		s.socket.end(nil)
	}
}

// discordgo: it ignores resume_gateway_url, and the dialer's proxy hook is the
// one place that sees the address in time to change it.
func (s *session) redirectResume(request *http.Request) (noProxy *url.URL, err error) {
	if s.resumeURL != nil && s.resumeURL.Host != "" {
		request.Host, request.URL.Host, request.URL.Path = s.resumeURL.Host, s.resumeURL.Host, s.resumeURL.Path
	}
	return nil, nil //nolint:nilnil // That is how the hook says "no proxy".
}

// discordgo: Open asks for the gateway's address again, at a fixed host and
// without a context. A knownGateway answers with the one that we were just given.
type knownGateway string

func (address knownGateway) RoundTrip(*http.Request) (*http.Response, error) {
	answer, err := json.Marshal(map[string]knownGateway{"url": address})
	return &http.Response{StatusCode: http.StatusOK, Body: io.NopCloser(strings.NewReader(string(answer)))}, err
}

// Package standin stands in for Discord on loopback, with a real gateway socket
// and real HTTP. It keeps messages as Discord does and refuses what Discord's
// documentation forbids.
//
// It shares no types with the bot, so that a mistake in one is not also in the other.
package standin

import (
	"crypto/rand"
	"crypto/tls"
	"io"
	"log"
	"net"
	"net/http"
	"slices"
	"strconv"
	"sync"
	"time"

	"github.com/jonboulle/clockwork"
)

// A User is a person, or a bot.
type User struct {
	ID          string `json:"id"`
	Name        string `json:"username"`
	DisplayName string `json:"global_name,omitempty"`
	Bot         bool   `json:"bot,omitempty"`
	Locale      string `json:"-"`
	// Permissions are those beyond an ordinary member's, and Lacks those of a member's that they have not.
	Permissions int64 `json:"-"`
	Lacks       int64 `json:"-"`
}

// A Channel is a text channel, a thread or forum post, or with no Server, a DM.
type Channel struct {
	ID, Server, Name string
	Thread           bool
	// Holder is the type of a channel that holds other channels or threads, and takes no message itself.
	Holder int
	// WithoutBot is a group DM or, with a Server, one that the bot is no member of.
	WithoutBot bool
	// HasCommands says that such a server has added the commands alone. Otherwise only a user install reaches it.
	HasCommands bool
}

// A Role is one that an option can name. That of @everyone has its server's id.
type Role struct {
	ID          string `json:"id"`
	Name        string `json:"name"`
	Mentionable bool   `json:"mentionable"`
}

// context is where an interaction happens, as Discord numbers it.
func (c Channel) context() int {
	switch {
	case c.Server != "":
		return 0
	case c.WithoutBot:
		return 2
	}
	return 1
}

func (c Channel) byUserInstall() bool { return c.WithoutBot && !c.HasCommands }

// kind is the channel's type, as Discord numbers them.
func (c Channel) kind() int {
	switch {
	case c.Holder != 0:
		return c.Holder
	case c.Thread:
		return 11
	case c.Server == "" && c.WithoutBot:
		return 3
	case c.Server == "":
		return 1
	}
	return 0
}

// Options adjust a stand-in.
type Options struct {
	// History is how many public messages a channel keeps, and how many private ones of each user; 0 is 1000.
	History int
	// Tokens is how many of the last interactions can still be answered or edited; 0 is 20,000.
	Tokens int
	// Heartbeat is the interval that the gateway asks for; 0 is Discord's.
	Heartbeat time.Duration
	// Clock times tokens and their rate limit. The 3 s for an answer, and the other limits, do not use it.
	Clock clockwork.Clock
	// Schema, if set, judges each request's body before the stand-in's own rules do.
	Schema func(route Route, body []byte) error
	// TLS, if set, encrypts both the socket and HTTP, which is then HTTP/2.
	TLS *tls.Config
	// Listen is nil for net.Listen.
	Listen func(network, address string) (net.Listener, error)
	// Skew is how far Discord's clock, in ids and Date headers, is ahead of this host's.
	Skew time.Duration
	// OnChange is called, under a lock, whenever what people see has changed.
	OnChange func()
}

// Discord is a running stand-in.
type Discord struct {
	// URL and Token are what the bot needs to connect.
	URL, Token string
	// Bot is the bot's own user, and its id the application's.
	Bot User

	options Options
	server  *http.Server
	closed  chan struct{}

	mu          sync.Mutex
	lastID      uint64
	users       map[string]User
	channels    map[string]Channel
	commands    []Command
	messages    map[string][]*Message // by channel, oldest first
	exchanges   map[string]*Exchange  // by token
	tokens      []string              // oldest first
	roles       []Role
	granted     int64
	grantedIn   map[string]int64 // by channel
	application Application
	nonces      map[string]*Message
	refusals    []string
	requests    map[Route]int
	inject      func(Request) Fault
	gateway     gatewayState
	limits      rateLimits
	wires       wires
	omitted     []string
	// entryPoint says that the application has Activities, and so a command of type 4.
	entryPoint bool
	chosen     map[choice]string
}

// Start listens on a free loopback port.
func Start(options Options) (*Discord, error) {
	if options.History == 0 {
		options.History = 1000
	}
	if options.Tokens == 0 {
		options.Tokens = 20_000
	}
	if options.Heartbeat == 0 {
		options.Heartbeat = 41250 * time.Millisecond
	}
	if options.Clock == nil {
		options.Clock = clockwork.NewRealClock()
	}
	if options.Listen == nil {
		options.Listen = net.Listen
	}
	if options.OnChange == nil {
		options.OnChange = func() {}
	}
	d := &Discord{
		Token: "standin." + rand.Text(), Bot: User{ID: "1300000000000000001", Name: "Parlor", Bot: true},
		options: options, closed: make(chan struct{}), granted: -1,
		users: map[string]User{}, channels: map[string]Channel{}, messages: map[string][]*Message{},
		exchanges: map[string]*Exchange{}, requests: map[Route]int{}, gateway: newGatewayState(),
		limits: rateLimits{buckets: map[string]*bucket{}}, chosen: map[choice]string{},
		grantedIn: map[string]int64{}, nonces: map[string]*Message{},
	}
	d.Introduce(d.Bot)
	listener, err := options.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return nil, err
	}
	d.URL = "http://" + listener.Addr().String()
	listener = wireListener{listener, &d.wires}
	if options.TLS != nil {
		config := options.TLS.Clone()
		config.NextProtos = []string{"h2", "http/1.1"}
		listener, d.URL = tls.NewListener(listener, config), "https://"+listener.Addr().String()
	}
	d.server = &http.Server{
		Handler: d.routes(), ReadHeaderTimeout: 10 * time.Second, ErrorLog: log.New(io.Discard, "", 0),
	}
	go d.server.Serve(listener) //nolint:errcheck // It ends with Close.
	return d, nil
}

// Close drops every connection.
func (d *Discord) Close() {
	close(d.closed)
	_ = d.server.Close()
}

// Introduce makes users known, so that a command's option can name them.
func (d *Discord) Introduce(users ...User) {
	d.mu.Lock()
	defer d.mu.Unlock()
	for _, user := range users {
		d.users[user.ID] = user
	}
}

// Furnish makes channels and roles known, so that a command's option can name them.
func (d *Discord) Furnish(channels []Channel, roles ...Role) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.roles = append(d.roles, roles...)
	for _, channel := range channels {
		d.channels[channel.ID] = channel
	}
}

// Remove deletes channels. With a server's last, the bot has left that server.
func (d *Discord) Remove(channels ...Channel) {
	d.mu.Lock()
	defer d.mu.Unlock()
	for _, channel := range channels {
		delete(d.channels, channel.ID)
		delete(d.messages, channel.ID)
	}
}

// Commands returns what the bot has registered.
func (d *Discord) Commands() []Command {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.commands
}

// Refusals returns the reason for each request that broke one of Discord's rules.
func (d *Discord) Refusals() []string {
	d.mu.Lock()
	defer d.mu.Unlock()
	return slices.Clone(d.refusals)
}

// Requests returns how many requests a route has had.
func (d *Discord) Requests(route Route) int {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.requests[route]
}

func (d *Discord) noteRefusal(reason string) {
	if len(d.refusals) < d.options.History {
		d.refusals = append(d.refusals, reason)
	}
}

// now is the time by Discord's clock.
func (d *Discord) now() time.Time { return time.Now().Add(d.options.Skew) }

// newID returns a snowflake: milliseconds since 2015, above 22 bits of count.
func (d *Discord) newID() string {
	const epoch = 1420070400000
	d.lastID = max(d.lastID+1, uint64(d.now().UnixMilli()-epoch)<<22)
	return strconv.FormatUint(d.lastID, 10)
}

package standin

import (
	"crypto/rand"
	"encoding/json"
	"maps"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/gorilla/websocket"
)

const (
	opDispatch       = 0
	opHeartbeat      = 1
	opIdentify       = 2
	opResume         = 6
	opInvalidSession = 9
	opHello          = 10
	opHeartbeatAck   = 11

	intentGuildMessages  = 1 << 9
	intentDirectMessages = 1 << 12
	intentMessageContent = 1 << 15

	dailyIdentifies = 1000
	replayKept      = 500
)

// GatewayPolicy is what the application is allowed on the gateway.
type GatewayPolicy struct {
	RefuseMessageContent bool
	// IdentifyGap is the least time between identifies. Discord's is 5 s, which tests of restarts would wait for.
	IdentifyGap time.Duration
	// MaxConcurrency is how many shards in a row may identify within that gap; 0 is 1.
	MaxConcurrency int
	// Spent is how many of the day's identifies were used before the stand-in started.
	Spent int
}

// GatewayStats is what the gateway has seen.
type GatewayStats struct {
	Identifies, Resumes int
	Connected           int // sessions that get events now
	Intents             int // of the last identify
}

type gatewayState struct {
	GatewayPolicy
	stats        GatewayStats
	sessions     map[string]*session
	upcoming     []Mishap
	lastIdentify map[uint64]time.Time // by shard id modulo MaxConcurrency
}

func newGatewayState() gatewayState {
	return gatewayState{sessions: map[string]*session{}, lastIdentify: map[uint64]time.Time{}}
}

type session struct {
	id      string
	shard   [2]uint64
	intents int
	conn    *connection // nil while it waits for a resume
	sent    []packet
	last    int
}

type packet struct {
	Type     string `json:"t,omitempty"`
	Sequence int    `json:"s,omitempty"`
	Op       int    `json:"op"`
	Data     any    `json:"d"`

	closeCode int
	ping      bool
}

type connection struct {
	*websocket.Conn
	outgoing chan packet
	session  *session
	silent   bool
}

// SetGatewayPolicy applies to later identifies.
func (d *Discord) SetGatewayPolicy(policy GatewayPolicy) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.gateway.GatewayPolicy = policy
}

// Gateway returns what the gateway has seen.
func (d *Discord) Gateway() GatewayStats {
	d.mu.Lock()
	defer d.mu.Unlock()
	stats := d.gateway.stats
	for _, s := range d.gateway.sessions {
		if s.conn != nil {
			stats.Connected++
		}
	}
	return stats
}

func (d *Discord) socketURL(path string) string {
	return strings.Replace(d.URL, "http", "ws", 1) + path
}

func (d *Discord) gatewayInfo(call) (any, error) {
	return object{"url": d.socketURL("/gateway"), "shards": 1, "session_start_limit": object{
		"total": dailyIdentifies, "remaining": dailyIdentifies - d.gateway.Spent - d.gateway.stats.Identifies,
		"reset_after": time.Hour.Milliseconds(), "max_concurrency": max(1, d.gateway.MaxConcurrency),
	}}, nil
}

func (d *Discord) serveGateway(w http.ResponseWriter, r *http.Request) {
	socket, err := new(websocket.Upgrader).Upgrade(w, r, nil)
	if err != nil {
		return
	}
	socket.SetReadLimit(4096)
	conn := &connection{Conn: socket, outgoing: make(chan packet, 8192)}
	ended := make(chan struct{})
	defer close(ended)
	go conn.write(ended, d.closed)
	conn.send(packet{Op: opHello, Data: object{"heartbeat_interval": d.options.Heartbeat.Milliseconds()}})
	for err == nil {
		var received struct {
			Op   int             `json:"op"`
			Data json.RawMessage `json:"d"`
		}
		err = conn.ReadJSON(&received)
		d.mu.Lock()
		if err == nil {
			d.hear(conn, received.Op, received.Data, r.URL.Path)
		} else if s := conn.session; websocket.IsCloseError(err, 1000, 1001) {
			d.forget(s)
		} else if s != nil && s.conn == conn {
			s.conn = nil
		}
		d.mu.Unlock()
	}
}

func (c *connection) write(ended, closed <-chan struct{}) {
	defer c.Close()
	for {
		select {
		case p := <-c.outgoing:
			if p.closeCode != 0 {
				_ = c.WriteMessage(websocket.CloseMessage, websocket.FormatCloseMessage(p.closeCode, ""))
				return
			}
			if p.ping {
				_ = c.WriteMessage(websocket.PingMessage, nil)
			} else if c.WriteJSON(p) != nil {
				return
			}
		case <-ended:
			return
		case <-closed:
			return
		}
	}
}

// send drops a connection that has stopped reading, as Discord does.
func (c *connection) send(p packet) {
	select {
	case c.outgoing <- p:
	default:
		_ = c.Close()
	}
}

func (c *connection) closeWith(code int) { c.send(packet{closeCode: code}) }

type credentials struct {
	Token     string     `json:"token"`
	Intents   int        `json:"intents"`
	Shard     *[2]uint64 `json:"shard"`
	SessionID string     `json:"session_id"`
	Sequence  int        `json:"seq"`
}

func (d *Discord) hear(conn *connection, op int, data []byte, path string) {
	if op == opIdentify {
		d.gateway.stats.Identifies++
	}
	var given credentials
	switch {
	case conn.silent:
	case op == opHeartbeat:
		conn.send(packet{Op: opHeartbeatAck})
	case op != opIdentify && op != opResume:
		conn.closeWith(4001)
	case json.Unmarshal(data, &given) != nil:
		conn.closeWith(4002)
	case conn.session != nil:
		conn.closeWith(4005)
	case strings.TrimPrefix(given.Token, "Bot ") != d.Token ||
		d.gateway.Spent+d.gateway.stats.Identifies > dailyIdentifies:
		conn.closeWith(4004)
	case len(d.gateway.upcoming) > 0:
		d.suffer(conn, d.gateway.upcoming[0])
		d.gateway.upcoming = d.gateway.upcoming[1:]
	case op == opIdentify:
		d.identify(conn, given)
	case path != "/resume/":
		d.noteRefusal("gateway: a resume must go to resume_gateway_url")
		conn.send(packet{Op: opInvalidSession, Data: false})
	default:
		d.resume(conn, given)
	}
}

func (d *Discord) identify(conn *connection, given credentials) {
	s := &session{id: rand.Text(), shard: [2]uint64{0, 1}, intents: given.Intents, conn: conn}
	if given.Shard != nil {
		s.shard = *given.Shard
	}
	now, key := d.options.Clock.Now(), s.shard[0]%uint64(max(1, d.gateway.MaxConcurrency))
	switch {
	case s.shard[0] >= s.shard[1]:
		conn.closeWith(4010)
	case s.intents&intentMessageContent != 0 && d.gateway.RefuseMessageContent:
		conn.closeWith(4014)
	case now.Sub(d.gateway.lastIdentify[key]) < d.gateway.IdentifyGap:
		conn.send(packet{Op: opInvalidSession, Data: false})
	default:
		maps.DeleteFunc(d.gateway.sessions, func(_ string, old *session) bool {
			return old.conn == nil && old.shard == s.shard
		})
		conn.session, d.gateway.sessions[s.id] = s, s
		d.gateway.stats.Intents, d.gateway.lastIdentify[key] = s.intents, now
		s.dispatch("READY", object{
			"v": 10, "session_id": s.id, "resume_gateway_url": d.socketURL("/resume/"),
			"user": d.Bot, "application": object{"id": d.Bot.ID, "flags": 0}, "guilds": []any{},
		})
	}
}

func (d *Discord) resume(conn *connection, given credentials) {
	s := d.gateway.sessions[given.SessionID]
	if s == nil || s.last-given.Sequence > len(s.sent) {
		conn.send(packet{Op: opInvalidSession, Data: false})
		return
	}
	d.gateway.stats.Resumes++
	conn.session, s.conn = s, conn
	for _, missed := range s.sent {
		if missed.Sequence > given.Sequence {
			conn.send(missed)
		}
	}
	s.dispatch("RESUMED", object{})
}

func (d *Discord) forget(s *session) {
	if s != nil {
		delete(d.gateway.sessions, s.id)
	}
}

func (s *session) dispatch(event string, data any) {
	s.last++
	p := packet{Op: opDispatch, Type: event, Sequence: s.last, Data: data}
	s.sent = append(s.sent[max(0, len(s.sent)+1-replayKept):], p)
	if s.conn != nil {
		s.conn.send(p)
	}
}

// dispatch sends to each session of the channel's shard what data gives for its intents, unless nil.
func (d *Discord) dispatch(channel Channel, event string, data func(intents int) any) {
	server, _ := strconv.ParseUint(channel.Server, 10, 64) // DMs go to shard 0.
	for _, s := range d.gateway.sessions {
		if payload := data(s.intents); payload != nil && (server>>22)%s.shard[1] == s.shard[0] {
			s.dispatch(event, payload)
		}
	}
}

func (d *Discord) announce(event string, m *Message, fields object) {
	channel := d.channels[m.Channel]
	d.dispatch(channel, event, func(intents int) any {
		payload := object{
			"id": m.ID, "type": 0, "channel_id": m.Channel, "author": m.Author,
			"content": m.Content, "timestamp": m.Time,
		}
		needed := intentDirectMessages
		if channel.Server != "" {
			needed, payload["guild_id"] = intentGuildMessages, channel.Server
			if intents&intentMessageContent == 0 &&
				!slices.Contains(mention.FindAllString(m.Content, -1), "<@"+d.Bot.ID+">") {
				payload["content"] = ""
			}
		}
		if intents&needed == 0 || channel.WithoutBot || !d.may(channel, ViewChannel) {
			return nil
		}
		maps.Copy(payload, fields)
		return payload
	})
}

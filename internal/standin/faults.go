package standin

import (
	"fmt"
	"net/http"
	"time"
)

// A Request describes a request to whoever decides on its Fault.
type Request struct {
	Route   Route
	Channel string
	Files   int
}

// A Fault is how a request goes wrong. The zero Fault is none.
type Fault struct {
	Delay time.Duration // before the request takes effect or is refused
	// Status refuses the request, with Discord's error Code or RetryAfter seconds.
	Status, Code int
	RetryAfter   float64
	Cloudflare   bool          // the refusal is not Discord's: it is no JSON, and RetryAfter is in a header
	Hang         bool          // it never takes effect and never returns
	Linger       time.Duration // it takes effect, and returns this much later
	LoseResponse bool          // it takes effect, and the connection breaks
}

// Refusals of a message that no permission foretells.
var (
	BlockedByAutoMod = Fault{Status: http.StatusBadRequest, Code: 200000}
	SendingDisabled  = Fault{Status: http.StatusForbidden, Code: 40004}
	HarmfulLink      = Fault{Status: http.StatusBadRequest, Code: 240000}
)

// Inject has decide choose a fault for each later request; nil ends that.
// decide is called under the stand-in's lock, in the order of arrival.
func (d *Discord) Inject(decide func(Request) Fault) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.inject = decide
}

func (d *Discord) faultFor(route Route, c *call) Fault {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.requests[route]++
	request := Request{Route: route, Channel: c.PathValue("channel"), Files: len(c.uploads)}
	if c.exchange = d.exchanges[c.PathValue("token")]; c.exchange != nil {
		request.Channel = c.exchange.Channel.ID
	}
	if d.inject == nil {
		return Fault{}
	}
	return d.inject(request)
}

// before reports whether the request goes on to take effect. A delayed one does
// even if the bot has stopped waiting for it.
func (f Fault) before(w http.ResponseWriter, r *http.Request, closed <-chan struct{}) bool {
	if f.Hang {
		wait(time.Hour, r.Context().Done(), closed)
		panic(http.ErrAbortHandler)
	}
	wait(f.Delay, nil, closed)
	if f.Cloudflare {
		w.Header().Set("Retry-After", fmt.Sprint(f.RetryAfter))
		http.Error(w, "error code: 1015", f.Status)
	} else if f.Status != 0 {
		// Like a proxy's error page, it repeats the path, and so the token.
		writeJSON(w, f.Status, apiError{
			Code: f.Code, Message: "injected fault at " + r.URL.Path, RetryAfter: f.RetryAfter,
		})
	}
	return f.Status == 0
}

func (f Fault) after(r *http.Request, closed <-chan struct{}) {
	wait(f.Linger, r.Context().Done(), closed)
	if f.LoseResponse {
		panic(http.ErrAbortHandler)
	}
}

func wait(d time.Duration, abandoned, closed <-chan struct{}) {
	if d > 0 {
		select {
		case <-time.After(d):
		case <-abandoned:
		case <-closed:
		}
	}
}

// Omit leaves keys out of every later interaction, as Discord may with optional ones.
func (d *Discord) Omit(keys ...string) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.omitted = keys
}

// A Mishap is something that the gateway does to a connection. Set one field.
type Mishap struct {
	Drop    bool // without a close frame
	Silence bool // it stays open and says nothing more
	Ping    bool // it sends a WebSocket ping, which does no harm
	Close   int  // with this code
	Op      int  // it sends this opcode; 9 also invalidates the session
}

// Disturb does a mishap to every open connection.
func (d *Discord) Disturb(mishap Mishap) {
	d.mu.Lock()
	defer d.mu.Unlock()
	for _, s := range d.gateway.sessions {
		if s.conn != nil {
			d.suffer(s.conn, mishap)
		}
	}
}

// DisturbNext answers the next identifies or resumes with these mishaps, one each.
func (d *Discord) DisturbNext(mishaps ...Mishap) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.gateway.upcoming = mishaps
}

func (d *Discord) suffer(conn *connection, mishap Mishap) {
	if mishap.Ping {
		conn.send(packet{ping: true})
		return
	}
	if mishap.Op == opInvalidSession || mishap.Close == 4007 || mishap.Close == 4009 {
		d.forget(conn.session)
	}
	if conn.session != nil {
		conn.session.conn = nil
	}
	switch {
	case mishap.Drop:
		_ = conn.Close()
	case mishap.Close != 0:
		conn.closeWith(mishap.Close)
	case mishap.Op != 0:
		conn.send(packet{Op: mishap.Op, Data: false})
	}
	conn.silent = true
}

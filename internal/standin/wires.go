package standin

import (
	"net"
	"sync/atomic"
)

// wires numbers the connections, so that those from before a moment can be cut off.
type wires struct{ accepted, deadUpTo atomic.Int64 }

// BlackHole makes every open connection but the gateway's swallow what is sent
// either way, without closing, as after a route has changed. New connections work.
func (d *Discord) BlackHole() {
	d.mu.Lock()
	defer d.mu.Unlock()
	for _, s := range d.gateway.sessions {
		if s.conn != nil {
			wireOf(s.conn.NetConn()).spared.Store(true)
		}
	}
	d.wires.deadUpTo.Store(d.wires.accepted.Load())
}

func wireOf(conn net.Conn) *wire {
	if encrypted, ok := conn.(interface{ NetConn() net.Conn }); ok {
		conn = encrypted.NetConn()
	}
	return conn.(*wire)
}

type wireListener struct {
	net.Listener
	wires *wires
}

func (l wireListener) Accept() (net.Conn, error) {
	conn, err := l.Listener.Accept()
	if err != nil {
		return nil, err
	}
	return &wire{Conn: conn, wires: l.wires, number: l.wires.accepted.Add(1)}, nil
}

type wire struct {
	net.Conn
	wires  *wires
	number int64
	spared atomic.Bool
}

func (w *wire) dead() bool { return w.number <= w.wires.deadUpTo.Load() && !w.spared.Load() }

func (w *wire) Read(p []byte) (int, error) {
	for {
		if n, err := w.Conn.Read(p); err != nil || !w.dead() {
			return n, err
		}
	}
}

func (w *wire) Write(p []byte) (int, error) {
	if w.dead() {
		return len(p), nil
	}
	return w.Conn.Write(p)
}

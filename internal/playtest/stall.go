package playtest

import (
	"bytes"
	"net"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/parlorbot/parlor/internal/playtest/link"
)

// A CommitFault is what happens to the next commit on its way to PostgreSQL and back.
type CommitFault struct {
	Stall       time.Duration // its reply is held back
	BreakBefore bool          // the connection breaks, and the server never gets it
	BreakAfter  bool          // the connection breaks in place of its reply
}

// Meddle returns another URL for a PostgreSQL database, on which a fault can be set.
func Meddle(t testing.TB, location string) (string, *atomic.Pointer[CommitFault]) {
	next := &atomic.Pointer[CommitFault]{}
	via, listener, err := link.Proxy(location, func(client, server net.Conn) {
		Relay(client, &meddler{Conn: server, next: next})
	})
	require.NoError(t, err)
	t.Cleanup(func() { _ = listener.Close() })
	return via, next
}

type meddler struct {
	net.Conn
	next    *atomic.Pointer[CommitFault]
	pending atomic.Pointer[CommitFault]
}

func (m *meddler) Write(p []byte) (int, error) {
	if bytes.Contains(p, []byte("statement_timeout")) { // Every commit begins by setting it.
		fault := m.next.Swap(nil)
		if fault != nil && fault.BreakBefore {
			return 0, net.ErrClosed
		}
		m.pending.Store(fault)
	}
	return m.Conn.Write(p)
}

func (m *meddler) Read(p []byte) (int, error) {
	n, err := m.Conn.Read(p)
	if fault := m.pending.Swap(nil); fault != nil {
		time.Sleep(fault.Stall)
		if fault.BreakAfter {
			return 0, net.ErrClosed
		}
	}
	return n, err
}

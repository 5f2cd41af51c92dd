package playtest

import (
	"bytes"
	"net"
	"net/url"
	"sync/atomic"
	"testing"
	"time"

	"github.com/jackc/pgx/v5/pgconn"
	"github.com/stretchr/testify/require"
)

// A CommitFault is what happens to the next commit on its way to PostgreSQL and back.
type CommitFault struct {
	Stall       time.Duration // its reply is held back
	BreakBefore bool          // the connection breaks, and the server never gets it
	BreakAfter  bool          // the connection breaks in place of its reply
}

// Meddle returns another URL for a PostgreSQL database, on which a fault can be set.
func Meddle(t testing.TB, location string) (string, *atomic.Pointer[CommitFault]) {
	config, err := pgconn.ParseConfig(location)
	require.NoError(t, err)
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	t.Cleanup(func() { _ = listener.Close() })
	next := &atomic.Pointer[CommitFault]{}
	go func() {
		for client, err := listener.Accept(); err == nil; client, err = listener.Accept() {
			if server, err := net.Dial(pgconn.NetworkAddress(config.Host, config.Port)); err == nil {
				Relay(client, &meddler{Conn: server, next: next})
			}
		}
	}()
	via := url.URL{
		Scheme: "postgres", User: url.UserPassword(config.User, config.Password),
		Host: listener.Addr().String(), Path: config.Database, RawQuery: "sslmode=disable",
	}
	return via.String(), next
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

// Package link stands for the network in front of a PostgreSQL database, in tests and in the load command.
package link

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"io"
	"net"
	"net/url"
	"strings"
	"sync/atomic"
	"time"

	"github.com/jackc/pgx/v5/pgconn"
)

// A Link delays each round trip, and counts them.
type Link struct {
	// URL reaches the database through the link.
	URL string

	listener     net.Listener
	delay        atomic.Int64
	work, upkeep atomic.Int64
}

// RoundTrips is a count of them.
type RoundTrips struct {
	// Work are those that run statements.
	Work int
	// Upkeep are the driver's own: it connects, pings an idle connection, and prepares a statement at its first use.
	Upkeep int
}

// New returns a link without a delay. It listens on a loopback port until it is closed.
func New(location string) (*Link, error) {
	l := &Link{}
	var err error
	l.URL, l.listener, err = Proxy(location, l.carry)
	return l, err
}

// Close takes no more connections. Those that are open end with their clients.
func (l *Link) Close() { _ = l.listener.Close() }

// SetDelay adds so much to each later round trip.
func (l *Link) SetDelay(delay time.Duration) { l.delay.Store(int64(delay)) }

// Count returns the round trips of all connections while a function runs.
func (l *Link) Count(during func()) RoundTrips {
	work, upkeep := l.work.Load(), l.upkeep.Load()
	during()
	return RoundTrips{Work: int(l.work.Load() - work), Upkeep: int(l.upkeep.Load() - upkeep)}
}

func (l *Link) carry(client, server net.Conn) {
	go func() {
		_, _ = io.Copy(client, server)
		_ = client.Close()
	}()
	defer server.Close() //nolint:errcheck // The client has gone.
	from := bufio.NewReader(client)
	var request bytes.Buffer
	works, err := false, copyMessage(&request, from) // The first message has no type.
	for err == nil {
		if works {
			l.work.Add(1)
		} else {
			l.upkeep.Add(1)
		}
		time.Sleep(time.Duration(l.delay.Load()))
		_, err = request.WriteTo(server)
		if err == nil {
			works, err = copyRequest(&request, from)
		}
	}
}

// The types of a client's messages in PostgreSQL's protocol. It waits for no answer to those of a pipeline.
const (
	pipelined                 = "PBDEC"
	execute, query, terminate = 'E', 'Q', 'X'
)

// copyRequest copies all that a client sends before it waits for an answer, and reports whether that runs a statement.
func copyRequest(to *bytes.Buffer, from *bufio.Reader) (works bool, err error) {
	for {
		kind, err := from.ReadByte()
		if err != nil || kind == terminate {
			return false, io.EOF
		}
		to.WriteByte(kind)
		err = copyMessage(to, from)
		works = works || kind == execute || kind == query && !bytes.Contains(to.Bytes(), []byte("-- ping"))
		if err != nil || strings.IndexByte(pipelined, kind) < 0 {
			return works, err
		}
	}
}

// copyMessage copies a message that begins with its own length.
func copyMessage(to io.Writer, from *bufio.Reader) error {
	length, err := from.Peek(4)
	if err == nil {
		_, err = io.CopyN(to, from, int64(binary.BigEndian.Uint32(length)))
	}
	return err
}

// Proxy returns another URL for a PostgreSQL database, and has carry join each client of it to the server.
func Proxy(location string, carry func(client, server net.Conn)) (string, net.Listener, error) {
	config, err := pgconn.ParseConfig(location)
	if err != nil {
		return "", nil, err
	}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return "", nil, err
	}
	go func() {
		for client, err := listener.Accept(); err == nil; client, err = listener.Accept() {
			server, err := net.Dial(pgconn.NetworkAddress(config.Host, config.Port))
			if err != nil {
				_ = client.Close()
				continue
			}
			go carry(client, server)
		}
	}()
	via := url.URL{
		Scheme: "postgres", User: url.UserPassword(config.User, config.Password),
		Host: listener.Addr().String(), Path: config.Database, RawQuery: "sslmode=disable",
	}
	return via.String(), listener, nil
}

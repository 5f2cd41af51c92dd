package playtest

import (
	"context"
	"fmt"
	"io"
	"net"
	"net/http"
	"sync"
	"syscall"
	"testing"
	"testing/synctest"
	"time"
)

// Noon is when a simulated test begins.
var Noon = time.Date(2026, 5, 1, 12, 0, 0, 0, time.UTC)

// Simulate runs a test beside the others, in simulated time: that passes only while
// every goroutine waits, so no deadline depends on the machine. The test must use a Network.
func Simulate(t *testing.T, test func(*testing.T)) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		time.Sleep(time.Until(Noon))
		t.Cleanup(func() { time.Sleep(time.Minute) }) // Time stops with the test, and timers may still be running.
		test(t)
	})
}

// Settle returns, in simulated time, once nothing more happens without time passing.
func Settle() { time.Sleep(time.Microsecond) }

// A Network is in memory, since waiting on a real socket would hold up simulated time.
type Network struct {
	mu        sync.Mutex
	listeners map[string]*listener
}

// Listen takes the place of net.Listen. It chooses the port.
func (n *Network) Listen(string, string) (net.Listener, error) {
	n.mu.Lock()
	defer n.mu.Unlock()
	if n.listeners == nil {
		n.listeners = map[string]*listener{}
	}
	l := &listener{
		address: &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1), Port: 1 + len(n.listeners)}, conns: make(chan net.Conn),
	}
	l.closed, l.close = context.WithCancel(context.Background())
	n.listeners[l.address.String()] = l
	return l, nil
}

// Dial reaches only this network's listeners.
func (n *Network) Dial(_ context.Context, _, address string) (net.Conn, error) {
	n.mu.Lock()
	l := n.listeners[address]
	n.mu.Unlock()
	if l != nil {
		// A pipe has no buffer, and two ends that write at once would wait for each other. The relay is one.
		client, clientSide := net.Pipe()
		server, serverSide := net.Pipe()
		select {
		case l.conns <- server:
			Relay(clientSide, serverSide)
			return client, nil
		case <-l.closed.Done():
		}
	}
	return nil, fmt.Errorf("dial %s: %w", address, syscall.ECONNREFUSED)
}

// Transport returns one that dials on this network.
func (n *Network) Transport() *http.Transport {
	return &http.Transport{DialContext: n.Dial, ForceAttemptHTTP2: true}
}

// Relay copies between two connections, in the background, until one ends.
func Relay(a, b io.ReadWriteCloser) {
	for from, to := range map[io.ReadWriteCloser]io.ReadWriteCloser{a: b, b: a} {
		go func() {
			_, _ = io.Copy(to, from)
			_ = to.Close()
		}()
	}
}

type listener struct {
	address net.Addr
	conns   chan net.Conn
	closed  context.Context
	close   func()
}

func (l *listener) Accept() (net.Conn, error) {
	select {
	case conn := <-l.conns:
		return conn, nil
	case <-l.closed.Done():
		return nil, net.ErrClosed
	}
}

func (l *listener) Close() error {
	l.close()
	return nil
}

func (l *listener) Addr() net.Addr { return l.address }

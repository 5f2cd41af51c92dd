package discord

import (
	"bufio"
	"bytes"
	"context"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"sync/atomic"
	"time"

	"github.com/gorilla/websocket"
)

// gatewayPatience is how long Discord may take to greet us or to answer a heartbeat.
const gatewayPatience = 15 * time.Second

var (
	errReconnect      = errors.New("asked to reconnect")
	errInvalidSession = errors.New("the session is no longer valid")
	errSilent         = errors.New("the gateway has gone silent")
)

// A socket is the gateway's connection as discordgo reads it. It ends, with a
// cause, before discordgo meets what it would mishandle:
//
//   - discordgo: Open deadlocks if op 7 or op 11 comes before READY.
//   - discordgo: on op 9 it identifies again at once, as often as it is refused.
//   - discordgo: after READY it drops the close code, and answers any error with
//     code 1000, which forfeits the resume.
//   - discordgo: it has no read deadline.
type socket struct {
	net.Conn // only for the addresses and deadlines that a net.Conn must have

	transport http.RoundTripper
	address   *url.URL
	ctx       context.Context // its cause is why the socket ended
	end       context.CancelCauseFunc
	// onLost is called by discordgo's reader, just before it gets an error.
	onLost func()

	opened   atomic.Bool // Session.Open has read its last frame
	awaiting atomic.Bool // Discord owes us an answer
	watchdog *time.Timer

	remote io.Writer
	frames *bufio.Reader
	unread int // of the current frame
}

func newSocket(transport http.RoundTripper, address *url.URL) *socket {
	s := &socket{transport: transport, address: address}
	s.Conn, _ = net.Pipe()
	s.ctx, s.end = context.WithCancelCause(context.Background())
	s.watchdog = time.AfterFunc(gatewayPatience, func() { s.end(errSilent) })
	s.awaiting.Store(true)
	return s
}

func (s *socket) Close() error {
	s.end(net.ErrClosed)
	return nil
}

// Write reports no error once the socket is open: discordgo's heartbeat would
// answer it by closing whichever connection is the current one by then.
func (s *socket) Write(p []byte) (int, error) {
	if s.remote == nil {
		return len(p), s.upgrade(p)
	}
	if int(p[0]&0x0f) != websocket.PongMessage && !s.awaiting.Swap(true) {
		s.watchdog.Reset(gatewayPatience)
	}
	if _, err := s.remote.Write(p); err != nil {
		s.end(err)
	}
	return len(p), nil
}

// upgrade sends the handshake as any other request, so that it takes the same proxy and TLS.
func (s *socket) upgrade(handshake []byte) error {
	request, err := http.ReadRequest(bufio.NewReader(bytes.NewReader(handshake)))
	if err != nil {
		return err
	}
	request.URL, request.Host, request.RequestURI = s.address, "", ""
	response, err := s.transport.RoundTrip(request.WithContext(s.ctx))
	if err != nil {
		return err
	}
	context.AfterFunc(s.ctx, func() { _ = response.Body.Close() })
	if response.StatusCode != http.StatusSwitchingProtocols {
		return refusal(response, nil)
	}
	head := bytes.NewBufferString(fmt.Sprintf("HTTP/1.1 %s\r\n", response.Status))
	_ = response.Header.Write(head)
	head.WriteString("\r\n")
	s.remote, s.unread = response.Body.(io.Writer), head.Len()
	s.frames = bufio.NewReaderSize(io.MultiReader(head, response.Body), 16<<10)
	return nil
}

// Read never passes the end of a frame, so that it sees the start of each.
func (s *socket) Read(p []byte) (n int, err error) {
	if s.unread == 0 {
		s.unread, err = s.inspectFrame()
	}
	if err == nil {
		n, err = s.frames.Read(p[:min(len(p), s.unread)])
		s.unread -= n
	}
	if err != nil {
		s.end(err)
		s.onLost()
	}
	return n, err
}

// inspectFrame returns the length of the next frame (RFC 6455, 5.2).
func (s *socket) inspectFrame() (int, error) {
	head, err := s.frames.Peek(2)
	if err != nil {
		return 0, err
	}
	frameType, length := int(head[0]&0x0f), int(head[1]&0x7f)
	if frameType != websocket.PingMessage {
		s.watchdog.Stop()
		s.awaiting.Store(false)
	}
	// Only events and the greeting are long, and discordgo can be trusted with those.
	if headLength, long := map[int]int{126: 4, 127: 10}[length]; long {
		head, err = s.frames.Peek(headLength)
		if err != nil {
			return 0, err
		}
		digits := append(make([]byte, 10-headLength), head[2:]...)
		return headLength + int(binary.BigEndian.Uint64(digits)&(1<<30-1)), nil
	}
	frame, err := s.frames.Peek(2 + length)
	if err != nil {
		return 0, err
	}
	return len(frame), s.judge(frameType, frame[2:])
}

func (s *socket) judge(frameType int, payload []byte) error {
	if frameType == websocket.CloseMessage && len(payload) >= 2 {
		return &websocket.CloseError{Code: int(binary.BigEndian.Uint16(payload)), Text: string(payload[2:])}
	}
	var packet struct {
		Op   int `json:"op"`
		Data any `json:"d"`
	}
	_ = json.Unmarshal(payload, &packet) // What is no packet is discordgo's to judge.
	switch {
	case packet.Op == 9 && packet.Data != true:
		return errInvalidSession
	case packet.Op == 9, packet.Op == 7, packet.Op == 11 && !s.opened.Load():
		return errReconnect
	}
	return nil
}

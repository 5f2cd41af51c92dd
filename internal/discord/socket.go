package discord

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"encoding/json"
	"errors"
	"net"
	"sync"
	"sync/atomic"
	"time"

	"github.com/gorilla/websocket"
)

var (
	errReconnect      = errors.New("asked to reconnect")
	errInvalidSession = errors.New("the session is no longer valid")
)

// A socket is the gateway's connection as discordgo reads it, above TLS. It ends
// the connection, with a cause, before discordgo meets what it would mishandle:
//
//   - discordgo: Open deadlocks if op 7 or op 11 comes before READY.
//   - discordgo: on op 9 it identifies again at once, as often as it is refused.
//   - discordgo: after READY it drops the close code, and answers any error with
//     code 1000, which forfeits the resume.
//   - discordgo: it has no read deadline.
type socket struct {
	net.Conn
	patience time.Duration // Discord answers everything that we send
	opened   atomic.Bool   // Session.Open has read its last frame
	awaiting atomic.Bool

	buffered *bufio.Reader
	upgraded bool
	unread   int // of the current frame

	once  sync.Once
	ended chan struct{}
	cause error // set once ended is closed
}

func newSocket(conn net.Conn, patience time.Duration) *socket {
	return &socket{Conn: conn, patience: patience, buffered: bufio.NewReaderSize(conn, 16<<10), ended: make(chan struct{})}
}

func (s *socket) end(cause error) {
	s.once.Do(func() {
		s.cause = cause
		_ = s.Conn.Close()
		close(s.ended)
	})
}

func (s *socket) Close() error {
	s.end(net.ErrClosed)
	return nil
}

func (s *socket) Write(p []byte) (int, error) {
	deadline := time.Now().Add(s.patience)
	_ = s.SetWriteDeadline(deadline)
	if !s.awaiting.Swap(true) {
		_ = s.SetReadDeadline(deadline)
	}
	return s.Conn.Write(p)
}

// Read never passes the end of a frame, so that it sees the start of each.
func (s *socket) Read(p []byte) (n int, err error) {
	if s.unread == 0 {
		s.unread, err = s.inspectNext()
	}
	if err == nil {
		n, err = s.buffered.Read(p[:min(len(p), s.unread)])
		s.unread -= n
	}
	if err != nil {
		s.end(err)
	} else if s.awaiting.Swap(false) {
		_ = s.SetReadDeadline(time.Time{})
	}
	return n, err
}

// inspectNext returns the length of the HTTP response's head, and then of each frame (RFC 6455, 5.2).
func (s *socket) inspectNext() (int, error) {
	for length := 4; !s.upgraded; length++ {
		head, err := s.buffered.Peek(length)
		if s.upgraded = bytes.HasSuffix(head, []byte("\r\n\r\n")); s.upgraded || err != nil {
			return length, err
		}
	}
	head, err := s.buffered.Peek(2)
	if err != nil {
		return 0, err
	}
	length := int(head[1] & 0x7f)
	if length < 126 {
		frame, err := s.buffered.Peek(2 + length)
		if err != nil {
			return 0, err
		}
		return len(frame), s.inspectShort(int(frame[0]&0x0f), frame[2:])
	}
	headLength := map[int]int{126: 4, 127: 10}[length]
	if head, err = s.buffered.Peek(headLength); err != nil {
		return 0, err
	}
	length = 0
	for _, digit := range head[2:] {
		length = (length<<8 | int(digit)) & (1<<30 - 1)
	}
	if start, err := s.buffered.Peek(headLength + len(interactionStart)); err == nil {
		disguiseInteraction(start[headLength:])
	}
	return headLength + length, nil
}

const (
	interactionEvent, disguisedEvent = "INTERACTION_CREATE", "interaction_create"
	interactionStart                 = `{"t":"` + interactionEvent + `"`
)

// discordgo: it spends an eighth of a press on failing to decode the interaction, but
// hands on at once an event whose name it does not know. One that we miss only costs that time.
func disguiseInteraction(start []byte) {
	if string(start) == interactionStart {
		copy(start, `{"t":"`+disguisedEvent)
	}
}

// inspectShort need not see long frames: only events and the greeting are long.
func (s *socket) inspectShort(frameType int, payload []byte) error {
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

package discord

import (
	"errors"
	"sync"
	"time"
)

const (
	overtakeAfter = 500 * time.Millisecond // how long an update waits for the one in flight
	slowRequest   = time.Second            // after one this slow, none waits: it needs its whole three seconds
	maxRepairs    = 3
	maxUnsent     = 4096 // requests in flight; past it Discord is taking none of them
)

var errOutboxFull = errors.New("too many requests are in flight")

// An outbox sends replies without making the handler wait. docs/architecture.md has its states.
//
// Discord may apply overlapping updates in any order. So a message has one update
// in flight and one waiting, and is edited once more if it may have ended on
// anything but the newest.
type outbox struct {
	client  *Client
	sending sync.WaitGroup

	mu     sync.Mutex
	lanes  map[string]*lane // by message, while it has requests in flight
	unsent int
	slow   bool // the last update was
}

// An update is the answer to a press or, without one, an edit.
type update struct {
	press *Interaction
	cause *Interaction // of an edit: the press that it follows, if any
	token Token
	reply Reply
	// optional is an edit that changes nothing visible. It is not worth a repair.
	optional bool
}

// A lane is the updates of one message.
type lane struct {
	message  string
	updates  int     // how many it was given
	waiting  *update // not sent yet
	ahead    *update // in flight, and still worth waiting for
	newest   *update // the last that was sent
	inFlight int
	token    Token         // for repairs; zero until one is known to work
	stale    bool          // the message may not show newest
	failure  *requestError // why not, if known
	repairs  int
	settled  []func(error) // called when the lane ends
}

// start runs an answer that no other waits for.
func (o *outbox) start(in *Interaction, answer func()) {
	o.mu.Lock()
	defer o.mu.Unlock()
	if o.hasRoomFor(in) {
		o.launch(func() *requestError { answer(); return nil }, func(*requestError) {})
	}
}

func (o *outbox) update(in *Interaction, reply Reply) {
	o.mu.Lock()
	defer o.mu.Unlock()
	if o.hasRoomFor(in) {
		o.add(o.lane(in.message), &update{press: in, token: in.TokenFor(reply), reply: reply})
	}
}

func (o *outbox) edit(token Token, message *Message, done func(error)) {
	o.mu.Lock()
	defer o.mu.Unlock()
	if o.unsent >= maxUnsent {
		o.sending.Go(func() { done(errOutboxFull) })
		return
	}
	l := o.lane(token.Message)
	l.token, l.settled = token, append(l.settled, done)
	o.add(l, &update{token: token, reply: Reply{Update: message}})
}

// answerThenEdit puts what answer returns on the control's message, unless a newer update has come meanwhile.
func (o *outbox) answerThenEdit(in *Interaction, optional bool, answer func() *Message) {
	o.mu.Lock()
	defer o.mu.Unlock()
	if !o.hasRoomFor(in) {
		return
	}
	l := o.lane(in.message)
	updates := l.updates
	l.inFlight++
	var message *Message
	o.launch(func() *requestError { message = answer(); return nil }, func(*requestError) {
		l.inFlight--
		if message == nil || l.updates != updates {
			o.advance(l)
			return
		}
		l.token = in.TokenFor(Reply{})
		o.add(l, &update{cause: in, token: l.token, reply: Reply{Update: message}, optional: optional})
	})
}

func (o *outbox) hasRoomFor(in *Interaction) bool {
	if o.unsent >= maxUnsent {
		o.client.report(in, StatusUnanswered)
	}
	return o.unsent < maxUnsent
}

func (o *outbox) lane(message string) *lane {
	if o.lanes[message] == nil {
		o.lanes[message] = &lane{message: message}
	}
	return o.lanes[message]
}

// launch runs send on its own goroutine, and then done under the lock.
func (o *outbox) launch(send func() *requestError, done func(*requestError)) {
	o.unsent++
	o.sending.Go(func() {
		failure := send()
		o.mu.Lock()
		defer o.mu.Unlock()
		o.unsent--
		done(failure)
	})
}

// add displaces the update that waits, whose press is then only acknowledged.
func (o *outbox) add(l *lane, u *update) {
	if old := l.waiting; old != nil && old.press != nil {
		l.inFlight++
		o.launch(
			func() *requestError {
				rest := old.reply
				rest.Update, rest.Acknowledge = nil, true
				return o.client.answer(old.press, rest)
			},
			func(failure *requestError) { o.returned(l, old, failure) })
	}
	l.waiting = u
	l.updates++
	o.advance(l)
}

func (o *outbox) advance(l *lane) {
	switch {
	case l.waiting != nil && (l.ahead == nil || o.slow):
		next := l.waiting
		l.waiting, l.repairs = nil, 0
		o.send(l, next, 0)
	case l.inFlight > 0:
		// A repair waits for them all, since any of them could undo it.
	case l.stale && l.token != Token{} && l.repairs < maxRepairs:
		o.repair(l)
	default:
		o.settle(l)
	}
}

func (o *outbox) send(l *lane, u *update, pause time.Duration) {
	l.ahead, l.newest, l.stale, l.failure = u, u, false, nil
	l.inFlight++
	sent := time.Now().Add(pause)
	patience := time.AfterFunc(overtakeAfter, func() {
		o.mu.Lock()
		defer o.mu.Unlock()
		if l.ahead == u {
			l.ahead = nil
			o.advance(l)
		}
	})
	o.launch(func() *requestError {
		if u.press != nil {
			return o.client.answer(u.press, u.reply)
		}
		time.Sleep(pause)
		defer o.client.taps.updating(l.message, u.reply.Update, u.cause)()
		return o.client.rest.edit(u.token, u.reply.Update)
	}, func(failure *requestError) {
		patience.Stop()
		o.slow = time.Since(sent) > slowRequest
		o.landed(l, u, failure)
	})
}

func (o *outbox) landed(l *lane, u *update, failure *requestError) {
	if l.ahead == u {
		l.ahead = nil
	}
	if failure != nil && u.press == nil && !failure.gone() {
		o.client.Log.Warn("Discord did not take an edit", "error", failure)
	}
	switch {
	case u != l.newest:
		l.stale = l.stale || failure == nil || !failure.refused()
	case failure == nil, u.optional:
	case failure.gone(), failure.retryAfter > longestPause:
		l.failure, l.repairs = failure, maxRepairs
	default:
		l.failure, l.stale = failure, true
	}
	o.returned(l, u, failure)
}

func (o *outbox) returned(l *lane, u *update, failure *requestError) {
	l.inFlight--
	if failure == nil {
		l.token = u.token
	}
	o.advance(l)
}

func (o *outbox) repair(l *lane) {
	message := l.newest.reply.Update
	var pause time.Duration
	if l.failure != nil && l.newest.press == nil {
		if l.failure.refusedContent() {
			message = message.withoutPictures()
		}
		pause, _ = l.failure.pause()
	}
	l.repairs++
	o.send(l, &update{token: l.token, reply: Reply{Update: message}}, pause)
}

func (o *outbox) settle(l *lane) {
	delete(o.lanes, l.message)
	var err error
	if l.failure != nil {
		err = l.failure
	}
	for _, done := range l.settled {
		o.sending.Go(func() { done(err) })
	}
}

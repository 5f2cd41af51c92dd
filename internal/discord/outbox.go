package discord

import (
	"sync"
	"time"
)

const (
	overtakeAfter = time.Second // how long an update waits for the one in flight
	maxRepairs    = 3
	maxUnsent     = 4096 // requests in flight; past it Discord is taking none of them
)

// An outbox sends replies without making the handler wait.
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
}

type update struct {
	in    *Interaction
	reply Reply
}

type lane struct {
	message  string
	waiting  *update
	ahead    *update // in flight, and still worth waiting for
	newest   *update // the last that was sent
	inFlight int
	answered *Interaction  // its token can edit the message
	stale    bool          // the message may not show newest
	failure  *requestError // why not, if known
	repairs  int
}

func (o *outbox) post(in *Interaction, reply Reply) {
	o.mu.Lock()
	defer o.mu.Unlock()
	if o.full(in) {
		return
	}
	o.launch(func() *requestError { return o.client.answer(in, reply) }, func(failure *requestError) {
		if failure != nil {
			o.client.shows.abandon(in)
		}
	})
}

func (o *outbox) update(in *Interaction, reply Reply) {
	o.mu.Lock()
	defer o.mu.Unlock()
	if o.full(in) {
		return
	}
	l := o.lanes[in.message]
	if l == nil {
		l = &lane{message: in.message}
		o.lanes[in.message] = l
	}
	if displaced := l.waiting; displaced != nil && displaced.in.Kind != Cued {
		o.acknowledge(l, displaced)
	}
	l.waiting = &update{in, reply}
	o.advance(l)
}

func (o *outbox) full(in *Interaction) bool {
	if o.unsent < maxUnsent {
		return false
	}
	o.client.OnAnswer("unanswered", time.Since(in.received))
	return true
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

func (o *outbox) advance(l *lane) {
	switch {
	case l.ahead != nil:
	case l.waiting != nil:
		next := l.waiting
		l.waiting, l.repairs = nil, 0
		o.send(l, next, func() *requestError {
			if next.in.Kind == Cued {
				return o.client.rest.edit(next.in, next.reply.Update)
			}
			return o.client.answer(next.in, next.reply)
		})
	case l.inFlight > 0:
		// A repair waits for them all, since any of them could undo it.
	case l.stale && l.answered != nil && l.repairs < maxRepairs:
		o.repair(l)
	default:
		delete(o.lanes, l.message)
	}
}

func (o *outbox) send(l *lane, u *update, request func() *requestError) {
	l.ahead, l.newest, l.stale, l.failure = u, u, false, nil
	l.inFlight++
	patience := time.AfterFunc(overtakeAfter, func() {
		o.mu.Lock()
		defer o.mu.Unlock()
		if l.ahead == u {
			l.ahead = nil
			o.advance(l)
		}
	})
	o.launch(request, func(failure *requestError) {
		patience.Stop()
		o.landed(l, u, failure)
	})
}

func (o *outbox) landed(l *lane, u *update, failure *requestError) {
	if l.ahead == u {
		l.ahead = nil
	}
	if failure != nil {
		o.client.shows.abandon(u.in)
		o.client.Log.Debug("an update failed, so any playing stops", "error", failure)
	}
	switch {
	case u != l.newest:
		l.stale = l.stale || failure == nil || !failure.refused()
	case failure == nil:
	case failure.gone(), u.in.Kind == Cued && l.repairs == 0:
		l.repairs = maxRepairs // Nothing to mend, or a frame that nobody asked for.
	default:
		l.stale, l.failure = true, failure
	}
	o.returned(l, u.in, failure)
}

func (o *outbox) acknowledge(l *lane, u *update) {
	l.inFlight++
	o.launch(func() *requestError { return o.client.answer(u.in, Reply{Outcome: u.reply.Outcome}) },
		func(failure *requestError) { o.returned(l, u.in, failure) })
}

func (o *outbox) returned(l *lane, in *Interaction, failure *requestError) {
	l.inFlight--
	if failure == nil {
		l.answered = in
	}
	o.advance(l)
}

func (o *outbox) repair(l *lane) {
	in, message := l.answered, l.newest.reply.Update
	var pause time.Duration
	if l.failure != nil && l.repairs > 0 {
		if l.failure.refused() {
			message = message.withoutPictures() // Discord is reported to refuse them in some edits.
		}
		pause, _ = l.failure.pause()
	}
	l.repairs++
	o.send(l, &update{in, Reply{Update: message}}, func() *requestError {
		time.Sleep(min(pause, longestPause))
		return o.client.rest.edit(in, message)
	})
}

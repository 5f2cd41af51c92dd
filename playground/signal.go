package playground

import "sync/atomic"

// A signal wakes everyone who waits for the next change.
type signal struct{ waiting atomic.Pointer[chan struct{}] }

func newSignal() *signal {
	s := &signal{}
	s.waiting.Store(new(make(chan struct{})))
	return s
}

// next returns a channel that the next change closes. Take it before reading what may change.
func (s *signal) next() <-chan struct{} { return *s.waiting.Load() }

func (s *signal) raise() { close(*s.waiting.Swap(new(make(chan struct{})))) }

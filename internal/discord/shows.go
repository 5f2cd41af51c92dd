package discord

import (
	"slices"
	"sync"

	"github.com/jonboulle/clockwork"
)

const (
	showsPerChannel = 3 // one more stops the one that has waited longest
	channelsPlaying = 2000
)

// A show is a message that waits for a Cue.
type show struct {
	origin  *Interaction // its token edits the message
	message string
	name    string
	timer   clockwork.Timer
}

// shows holds the messages that play by themselves, in memory only: a restart stops them.
type shows struct {
	clock clockwork.Clock
	cue   func(*show)

	mu      sync.Mutex
	playing map[string][]*show // by channel; nil once closed
}

// start replaces a message's cue. A nil cue only stops the playing.
func (s *shows) start(origin *Interaction, message string, cue *Cue) {
	s.mu.Lock()
	defer s.mu.Unlock()
	channel := origin.Channel
	s.remove(channel, func(other *show) bool { return other.message == message })
	if cue == nil || s.playing == nil || len(s.playing) >= channelsPlaying {
		return
	}
	if others := s.playing[channel]; len(others) == showsPerChannel {
		oldest := others[0]
		s.remove(channel, func(other *show) bool { return other == oldest })
	}
	next := &show{origin: origin, message: message, name: cue.Name}
	next.timer = s.clock.AfterFunc(cue.After, func() { s.cue(next) })
	s.playing[channel] = append(s.playing[channel], next)
}

// stop reports whether the show was still playing.
func (s *shows) stop(stopped *show) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.remove(stopped.origin.Channel, func(other *show) bool { return other == stopped })
}

// abandon stops the show that would edit on in's token, which has failed.
func (s *shows) abandon(in *Interaction) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.remove(in.Channel, func(other *show) bool { return other.origin.token == in.token })
}

func (s *shows) isPlaying(channel, message string) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.ContainsFunc(s.playing[channel], func(other *show) bool { return other.message == message })
}

func (s *shows) remove(channel string, matches func(*show) bool) bool {
	playing := s.playing[channel]
	index := slices.IndexFunc(playing, matches)
	if index < 0 {
		return false
	}
	playing[index].timer.Stop()
	s.playing[channel] = slices.Delete(playing, index, index+1)
	if len(playing) == 1 {
		delete(s.playing, channel)
	}
	return true
}

func (s *shows) close() {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, playing := range s.playing {
		for _, each := range playing {
			each.timer.Stop()
		}
	}
	s.playing = nil
}

package discord

import (
	"slices"
	"strconv"
	"sync"
	"time"

	"github.com/parlorbot/parlor/internal/cache"
)

const (
	// tapWindow is about the time that a person takes to see a change and stop their finger.
	tapWindow = 400 * time.Millisecond
	// On a message that is not among these, every control of the next update counts as new.
	screensKept, tappersKept = 4096, 2048
	screensKeptFor           = 24 * time.Hour
)

// A Feel says how people use a control, and so which quick presses are meant.
type Feel uint8

// The feels. The zero Feel is a control that is pressed once.
const (
	// Steers changes other controls on purpose, so its user may go straight on to them.
	Steers Feel = iota + 1
	// Repeats steers too, and is pressed several times in a row, such as an arrow.
	Repeats
)

// taps finds the presses that nobody meant: the second of a double tap, and one
// on a control that has only just taken another's place.
type taps struct {
	mu      sync.Mutex
	last    cache.Cache[string, *tap]    // by user
	screens cache.Cache[string, *screen] // by message
}

// A tap is what is remembered of a user's last press or submit.
type tap struct {
	Gesture
	id      uint64
	created time.Time
	message string
	button  bool
	form    *uint64 // a hash of what the modal that it opened showed
}

// A screen is the controls that we last sent for a message, and its recent changes.
type screen struct {
	controls []control
	changes  []*change
}

type control struct {
	id          uint32 // a hash of its custom id
	row, column uint8
	feel        Feel
}

// A change is the controls that one update put in the place of others.
type change struct {
	controls       []control
	sent, accepted time.Time // accepted is zero while it is in flight
	// steerer asked for it by pressing steered, and is surprised only at that place.
	steerer string
	steered control
}

func newTaps() *taps {
	return &taps{
		last:    cache.New[string, *tap](tappersKept, answerBy),
		screens: cache.New[string, *screen](screensKept, screensKeptFor),
	}
}

// unmeant must see every press and submit, in order.
func (t *taps) unmeant(in *Interaction) bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	s, _ := t.screens.Get(in.message)
	control := hashControl(in.Name)
	pressed, _ := s.find(control)
	this := &tap{Gesture: in.Gesture(), id: in.ID, created: in.created, message: in.message, button: in.isButton()}
	last, known := t.last.Get(in.User)
	if known && this.id != last.id && this.created.Sub(last.created) <= tapWindow && this.isSecond(last, in.Kind, pressed.feel) {
		return true
	}
	if this.button && s != nil && s.surprises(in, control) {
		return true
	}
	t.last.Add(in.User, this)
	return false
}

func (t *tap) isSecond(first *tap, kind Kind, feel Feel) bool {
	switch {
	case kind == Submit: // It hit the Submit of a form that had just opened, or hit it again.
		return t.message != "" && (first.form != nil && t.values == *first.form || t.Gesture == first.Gesture)
	case !t.button:
		return false
	case !first.button: // It went through a menu or a form that had just closed.
		return t.channel == first.channel
	}
	return t.message == strconv.FormatUint(first.id, 10) || t.message == first.message && t.name == first.name && feel != Repeats
}

func (s *screen) find(id uint32) (control, bool) {
	if s != nil {
		if index := slices.IndexFunc(s.controls, func(c control) bool { return c.id == id }); index >= 0 {
			return s.controls[index], true
		}
	}
	return control{}, false
}

func (s *screen) surprises(in *Interaction, id uint32) bool {
	return slices.ContainsFunc(s.changes, func(c *change) bool {
		return !in.created.Before(c.sent) && !c.settledAt(in.created) && slices.ContainsFunc(c.controls, func(pressed control) bool {
			return pressed.id == id && (in.User != c.steerer || pressed.samePlace(c.steered))
		})
	})
}

func (c *change) settledAt(at time.Time) bool {
	return !c.accepted.IsZero() && at.Sub(c.accepted) > tapWindow
}

func (c control) samePlace(other control) bool { return c.row == other.row && c.column == other.column }

// opened notes what a modal shows before anybody has touched it.
func (t *taps) opened(in *Interaction, modal *Modal) {
	shown := map[string]string{}
	for _, label := range modal.Components {
		if label.Type != Label {
			continue
		}
		field := label.Component
		shown[field.CustomID] = field.Value
		if index := slices.IndexFunc(field.Options, func(o Option) bool { return o.Default }); index >= 0 {
			shown[field.CustomID] = field.Options[index].Value
		}
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	if last, known := t.last.Get(in.User); known && last.id == in.ID {
		last.form = new(hashValues(shown))
	}
}

// posted notes the controls of a new message.
func (t *taps) posted(message string, m *Message) {
	if controls := t.controlsOf(m); len(controls) > 0 {
		t.screens.Add(message, &screen{controls: controls})
	}
}

// updating notes an update, which press, unless nil, has caused. Call returned when its request has.
func (t *taps) updating(message string, m *Message, press *Interaction) (returned func()) {
	c, controls := &change{sent: time.Now()}, t.controlsOf(m)
	t.mu.Lock()
	defer t.mu.Unlock()
	s, known := t.screens.Get(message)
	if !known {
		s = &screen{}
		t.screens.Add(message, s)
	}
	sameShape := slices.EqualFunc(s.controls, controls, control.samePlace)
	for _, now := range controls {
		// The labels of a row set its widths, so a place means nothing once the shape is another.
		before, stayed := s.find(now.id)
		if !stayed && sameShape && now.feel == Repeats {
			continue
		}
		if !stayed || !before.samePlace(now) || !sameShape {
			c.controls = append(c.controls, now)
		}
	}
	if press != nil && sameShape {
		if steered, _ := s.find(hashControl(press.Name)); steered.feel != 0 {
			c.steerer, c.steered = press.User, steered
		}
	}
	// A press can be as old as an interaction gets.
	s.changes = slices.DeleteFunc(s.changes, func(old *change) bool { return old.settledAt(c.sent.Add(-answerBy)) })
	if s.controls = controls; len(c.controls) > 0 {
		s.changes = append(s.changes, c)
	}
	return func() {
		t.mu.Lock()
		defer t.mu.Unlock()
		c.accepted = time.Now()
	}
}

func (t *taps) controlsOf(m *Message) (controls []control) {
	rows := uint8(0)
	for _, row := range m.Components {
		for column, c := range row.Components {
			controls = append(controls, control{hashControl(c.CustomID), rows, uint8(column), c.Feel})
		}
		if row.Type == Row {
			rows++
		}
	}
	return controls
}

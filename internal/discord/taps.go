package discord

import (
	"cmp"
	"slices"
	"strconv"
	"sync"
	"time"

	"github.com/parlorbot/parlor/internal/cache"
)

const (
	// tapWindow is about the time that a person takes to see a change and stop their finger.
	tapWindow = 400 * time.Millisecond
	// slideWindow is longer, because nothing on the controls themselves shows that they have slid.
	slideWindow = 1200 * time.Millisecond
	// A run of taps without a pause extends slideWindow, up to this.
	longestRun = 3 * time.Second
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
	// Slides is one of many that look alike, such as cells. Pressing it may put others in all their places.
	Slides
)

func (f Feel) steers() bool { return f == Steers || f == Repeats }

// taps finds the presses that nobody meant: the second of a double tap, one on a control that
// has only just taken another's place, and one that came as its user's last press moved the chat.
type taps struct {
	mu      sync.Mutex
	last    cache.Cache[string, *tap]    // by user
	shifts  cache.Cache[string, shift]   // by user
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

// A shift is an answer that moves the chat under its user's finger: it adds a message, or changes one's height.
// Other people's presses go on counting, since a crowd that presses Join must not lose any.
type shift struct {
	*flight
	channel string
	pressed control
}

func newTaps() *taps {
	return &taps{
		last:    cache.New[string, *tap](tappersKept, answerBy),
		shifts:  cache.New[string, shift](tappersKept, answerBy+requestTimeout),
		screens: cache.New[string, *screen](screensKept, screensKeptFor),
	}
}

// unmeant must see every press and submit, in order.
func (t *taps) unmeant(in *Interaction) bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	s := t.screen(in.message)
	pressed := s.find(in.Name)
	this := &tap{Gesture: in.Gesture(), id: in.ID, created: in.created, message: in.message, button: in.isButton()}
	last, known := t.last.Get(in.User)
	quick := known && this.id != last.id && this.created.Sub(last.created) <= tapWindow
	if quick && this.isSecond(last, in.Kind, pressed.feel) {
		return true
	}
	if this.button && (s.surprises(in) || t.shifted(in, pressed)) {
		return true
	}
	t.last.Add(in.User, this)
	return false
}

// screen returns an empty one for a message that is not known.
func (t *taps) screen(message string) *screen {
	s, _ := t.screens.Get(message)
	return cmp.Or(s, &screen{})
}

// shifted lets a tap pass that has found its arrow again.
func (t *taps) shifted(in *Interaction, pressed control) bool {
	s, known := t.shifts.Get(in.User)
	return known && s.channel == in.Channel && s.covers(in.created, tapWindow) && !pressed.repeats(s.pressed)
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
	onItsAnswer := t.message == strconv.FormatUint(first.id, 10)
	return onItsAnswer || t.message == first.message && t.name == first.name && feel != Repeats
}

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
	if s := screenOf(m); len(s.controls) > 0 {
		t.screens.Add(message, s)
	}
}

// posting notes that an interaction is answered with a new message. Call returned when its request has.
func (t *taps) posting(in *Interaction) (returned func()) {
	t.mu.Lock()
	defer t.mu.Unlock()
	f := &flight{sent: time.Now()}
	t.shift(in, f)
	return func() { t.land(f) }
}

// updating notes an update, which press, unless nil, has caused. Call returned when its request has.
func (t *taps) updating(message string, m *Message, press *Interaction) (returned func()) {
	f, s := &flight{sent: time.Now()}, screenOf(m)
	t.mu.Lock()
	defer t.mu.Unlock()
	old := t.screen(message)
	if press != nil && s.outline != old.outline {
		t.shift(press, f)
	}
	s.follow(old, f, press)
	t.screens.Add(message, s)
	return func() { t.land(f) }
}

// shift leaves out a command, whose finger is on the keyboard.
func (t *taps) shift(in *Interaction, f *flight) {
	if in.message != "" {
		t.shifts.Add(in.User, shift{f, in.Channel, t.screen(in.message).find(in.Name)})
	}
}

func (t *taps) land(f *flight) {
	t.mu.Lock()
	defer t.mu.Unlock()
	f.accepted = time.Now()
}

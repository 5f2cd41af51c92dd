package discord

import (
	"slices"
	"time"
)

// A screen is what we last sent for a message, and its recent changes.
type screen struct {
	controls []control
	outline  uint64
	changes  []*change
}

type control struct {
	id          uint32 // a hash of its custom id
	row, column uint8
	feel        Feel
}

// A flight is the time in which something that we sent reaches the user's eyes.
type flight struct {
	sent, accepted time.Time // accepted is zero until Discord has answered
}

// A change is the controls that one update put in the place of others.
type change struct {
	*flight
	controls []control
	// user has caused it by pressing a control, unless it has changed the message's shape.
	user    string
	pressed control
	// lastSlip is when user last pressed a control that had slid, and so had not yet looked.
	lastSlip time.Time
}

func screenOf(m *Message) *screen {
	s, rows := &screen{outline: outlineOf(m)}, uint8(0)
	for _, row := range m.Components {
		for column, c := range row.Components {
			s.controls = append(s.controls, control{hashControl(c.CustomID), rows, uint8(column), c.Feel})
		}
		if row.Type == Row {
			rows++
		}
	}
	s.controls = slices.Clone(s.controls) // Thousands of screens are kept, so none is to have spare room.
	return s
}

// find returns the zero control if there is none with that custom id.
func (s *screen) find(customID string) control {
	id := hashControl(customID)
	if index := slices.IndexFunc(s.controls, func(c control) bool { return c.id == id }); index >= 0 {
		return s.controls[index]
	}
	return control{}
}

// follow takes over the changes of the screen before, and adds its own. press has caused it, unless nil.
func (s *screen) follow(old *screen, f *flight, press *Interaction) {
	c := &change{flight: f}
	// The labels of a row set its widths, so a place means nothing once the shape is another.
	sameShape := slices.EqualFunc(old.controls, s.controls, control.samePlace)
	for _, now := range s.controls {
		stayed := sameShape && slices.ContainsFunc(old.controls, now.same)
		if !stayed && !slices.ContainsFunc(old.controls, now.repeats) {
			c.controls = append(c.controls, now)
		}
	}
	if press != nil && sameShape {
		c.user, c.pressed = press.User, old.find(press.Name)
	}
	// A press can be as old as an interaction gets.
	tooOld := func(c *change) bool { return c.settledAt(f.sent, answerBy+longestRun) }
	s.changes = slices.DeleteFunc(old.changes, tooOld)
	if len(c.controls) > 0 {
		s.changes = append(s.changes, c)
	}
}

// surprises reports whether a press is on a control that has only just taken another's place.
func (s *screen) surprises(in *Interaction) bool {
	pressed := hashControl(in.Name)
	for _, c := range s.changes {
		for _, arrived := range c.controls {
			if arrived.id == pressed && c.surprises(in, arrived) {
				return true
			}
		}
	}
	return false
}

// surprises reports whether a press on one of its controls came too soon after it.
func (c *change) surprises(in *Interaction, arrived control) bool {
	own := in.User == c.user
	switch {
	case own && c.pressed.feel.steers() && !arrived.samePlace(c.pressed): // They have asked for it.
		return false
	case own && c.pressed.feel == Slides && arrived.feel == Slides:
		inRun := in.created.Sub(c.lastSlip) <= slideWindow && c.covers(in.created, longestRun)
		if !inRun && !c.covers(in.created, slideWindow) {
			return false
		}
		c.lastSlip = in.created
		return true
	}
	return c.covers(in.created, tapWindow)
}

func (c control) samePlace(other control) bool { return c.row == other.row && c.column == other.column }

func (c control) same(other control) bool { return c.id == other.id && c.samePlace(other) }

// repeats reports that the two are one arrow to their user, though it leads somewhere else each time.
func (c control) repeats(other control) bool {
	return c.feel == Repeats && other.feel == Repeats && c.samePlace(other)
}

// covers reports whether a finger that came down at that time was too fast to take in what was sent.
func (f *flight) covers(at time.Time, window time.Duration) bool {
	return !at.Before(f.sent) && !f.settledAt(at, window)
}

func (f *flight) settledAt(at time.Time, window time.Duration) bool {
	return !f.accepted.IsZero() && at.Sub(f.accepted) > window
}

package session

import (
	"errors"

	"github.com/parlorbot/parlor/internal/store"
)

// An Audience is who sees a game, and who plays it.
type Audience int

// The audiences.
const (
	Shared  Audience = iota // Everybody in the channel sees it and plays.
	Private                 // Only its starter sees it, in any channel.
	Solo                    // Everybody in the channel sees it, and only its starter plays.
)

// Audience returns who sees the game, and who plays it.
func (g *Game) Audience() Audience {
	switch {
	case g.row.Private:
		return Private
	case g.row.Solo:
		return Solo
	}
	return Shared
}

// SetAudience must be called in the turn that starts the game, since later changes are not stored.
func (g *Game) SetAudience(audience Audience) {
	g.row.Private, g.row.Solo = audience == Private, audience == Solo
}

// A Slot holds one game of a kind, for a channel or for a player. It keeps its last game until the next begins.
type Slot struct {
	// Game is nil if the slot is empty, or its game damaged.
	Game     *Game
	Audience Audience

	name    string
	damaged *store.Game
}

// Slot loads the channel's slot, or one of a player's own.
func (t *Turn) Slot(kind string, audience Audience, player string) (Slot, error) {
	switch audience {
	case Private:
		return t.slotNamed(kind, audience, "user:"+player)
	case Solo:
		return t.slotNamed(kind, audience, "solo:"+player+":"+t.Channel)
	}
	return t.slotNamed(kind, audience, t.channelSlot())
}

func (t *Turn) channelSlot() string { return "channel:" + t.Channel }

// HasChannelSlot reports whether the game is in the slot of the turn's channel.
func (g *Game) HasChannelSlot() bool { return g.row.Slot == g.turn.channelSlot() }

// SideSlot loads the slot of a player's private game of one variant, for when another variant has their own slot.
func (t *Turn) SideSlot(kind, player, variant string) (Slot, error) {
	return t.slotNamed(kind, Private, "user:"+player+":"+variant)
}

// NextSlot loads the slot in which a shared game waits until it takes the channel's own.
func (t *Turn) NextSlot(kind string) (Slot, error) {
	return t.slotNamed(kind, Shared, "next:"+t.Channel)
}

func (t *Turn) slotNamed(kind string, audience Audience, name string) (Slot, error) {
	slot := Slot{Audience: audience, name: name}
	for _, g := range t.games {
		if g.Kind() == kind && g.row.Slot == name && !g.changed { // The turn has read it already.
			slot.Game = g
			return slot, nil
		}
	}
	row, err := t.core.config.Store.GameIn(t.ctx, kind, slot.name)
	if err == nil {
		slot.Game, err = t.open(row)
	}
	switch {
	case errors.Is(err, store.ErrNotFound):
		return slot, nil
	case errors.Is(err, ErrDamaged): // It must not lock its slot.
		slot.damaged = &row
		return slot, nil
	}
	return slot, err
}

// Running returns the slot's game, or nil if that is over.
func (s Slot) Running() *Game {
	if s.Game == nil || s.Game.state.Over() {
		return nil
	}
	return s.Game
}

// Put gives the slot to a game, and takes it from the one before. A draft begins at that moment.
func (s Slot) Put(g *Game) {
	if s.Game != nil {
		s.Game.row.Slot, s.Game.changed = "", true
		g.Follows = s.Game.Ended
	}
	if s.damaged != nil {
		s.damaged.Slot = ""
		g.turn.vacated = append(g.turn.vacated, *s.damaged)
	}
	g.row.Slot, g.changed = s.name, true
	g.Draft, g.Typed, g.Moved = false, nil, g.turn.Now
	if g.Log != nil && g.Log.Lines == "" { // A draft may have waited.
		g.Log.Start = g.turn.Now
	}
	g.SetAudience(s.Audience)
}

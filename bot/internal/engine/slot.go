package engine

import (
	"errors"
	"slices"
	"strings"

	"github.com/parlorbot/parlor/internal/store"
)

// An Audience is who sees a game, and who plays it.
type Audience int

// The audiences.
const (
	Shared  Audience = iota // everybody in the channel sees it and plays
	Private                 // only its starter sees it, in any channel
	Solo                    // everybody in the channel sees it, and its starter plays
)

// Audience returns the one that the game was started for.
func (g *Game[S]) Audience() Audience {
	switch {
	case g.Private():
		return Private
	case g.Solo():
		return Solo
	}
	return Shared
}

func (g *Game[S]) setAudience(audience Audience) {
	g.record.row.Private, g.record.Solo = audience == Private, audience == Solo
}

// Slotted is the state of a game that can hold a slot.
type Slotted interface {
	State
	Over() bool
}

// A Slot is a channel's or a player's place for a game. It keeps its last game until the next begins.
type Slot[S Slotted] struct {
	// Game is nil if the slot is empty, or its game damaged.
	Game *Game[S]

	name     string
	audience Audience
	holder   *record // nil if it is empty
}

// Running returns the slot's game, or nil if that is over.
func (s Slot[S]) Running() *Game[S] {
	if s.Game == nil || s.Game.State.Over() {
		return nil
	}
	return s.Game
}

// Slot returns the channel's slot, or one of the user's own.
func (tb Table[S]) Slot(t *Turn, audience Audience) (Slot[S], error) {
	return SlotOf[S](t, tb.Command, audience)
}

// SlotOf is Slot for a game that has no Table.
func SlotOf[S Slotted](t *Turn, command string, audience Audience) (Slot[S], error) {
	name := "channel:" + t.Channel
	switch audience {
	case Private:
		name = privateSlots + string(t.User)
	case Solo:
		name = "solo:" + string(t.User) + ":" + t.Channel
	}
	return slotNamed[S](t, command, name, audience)
}

const privateSlots = "user:"

func slotNamed[S Slotted](t *Turn, command, name string, audience Audience) (Slot[S], error) {
	slot := Slot[S]{name: name, audience: audience}
	row, err := t.engine.Store.GameIn(t.ctx, command, name)
	if errors.Is(err, store.ErrNotFound) {
		return slot, nil
	} else if err != nil {
		return slot, err
	}
	slot.Game, err = open[S](t, row)
	switch {
	case errors.Is(err, errDamaged): // It must not lock its channel.
		slot.holder = &record{row: row}
		t.games = append(t.games, slot.holder)
	case err != nil:
		return slot, err
	default:
		slot.holder = slot.Game.record
	}
	return slot, nil
}

// Put gives the slot to a game.
func (s Slot[S]) Put(g *Game[S]) {
	if s.holder != nil {
		s.holder.row.Slot, s.holder.changed = "", true
	}
	r := g.record
	r.row.Slot, r.Draft, r.Typed, r.changed = s.name, false, nil, true
	g.setAudience(s.audience)
	r.Moved = g.turn.Now
}

// Unfinished returns the user's other games in this one's server that are running, and that only they have moved in.
// Changes to them are not saved.
func (tb Table[S]) Unfinished(t *Turn, g *Game[S]) (games []*Game[S], err error) {
	rows, err := t.engine.Store.SlottedGamesOf(t.ctx, tb.Command, g.record.row.Server, string(t.User))
	for _, row := range slices.DeleteFunc(rows, func(row store.Game) bool { return row.Slot == g.record.row.Slot }) {
		if other, unreadable := decode[S](t, row); unreadable == nil && !other.State.Over() && other.playedOnlyBy(t.User) {
			games = append(games, other)
		}
	}
	return games, err
}

// Park gives a public game a slot of its own. It blocks nobody, and Parked finds it for its players.
func (g *Game[S]) Park() { g.record.row.Slot = "parked:" + g.turn.Channel + ":" + g.record.row.ID }

// Parked returns the user's running games that were parked in this channel.
func Parked[S Slotted](t *Turn, command string) (parked []*Game[S], err error) {
	rows, err := t.engine.Store.SlottedGamesOf(t.ctx, command, t.Place, string(t.User))
	for _, row := range rows {
		if g, unreadable := decode[S](t, row); unreadable == nil && strings.HasPrefix(row.Slot, "parked:"+t.Channel+":") && !g.State.Over() {
			if g, err = open[S](t, row); err != nil {
				return nil, err
			}
			parked = append(parked, g)
		}
	}
	return parked, err
}

package engine

import (
	"errors"

	"github.com/parlorbot/parlor/internal/store"
)

// focusChange returns the write that makes the turn's game the one that its user's typed moves
// go to. It returns none if that is known to be stored, as it is for nearly every press.
func (t *Turn) focusChange() []store.Write {
	if t.focus == nil {
		return nil
	}
	row := t.focus.row
	where, game := store.Focus{User: string(t.User), Channel: t.Channel, Kind: row.Kind}, ""
	if row.Private || t.focus.Solo { // With no focus, moves go to the channel's game.
		game = row.ID
	}
	if known, ok := t.engine.focuses.Get(where); ok && known == game {
		return nil
	}
	t.engine.focuses.Remove(where)
	t.committed = append(t.committed, func() { t.engine.focuses.Add(where, game) })
	return []store.Write{store.SetFocus(where, game)}
}

// focused returns the user's own game that they last pressed or named in this channel, or nil.
func (tb Table[S]) focused(t *Turn) (*Game[S], error) {
	row, err := t.engine.Store.FocusedGame(t.ctx, store.Focus{User: string(t.User), Channel: t.Channel, Kind: tb.Command})
	var g *Game[S]
	if err == nil {
		g, err = open[S](t, row)
	}
	if errors.Is(err, store.ErrNotFound) || errors.Is(err, errDamaged) {
		err = nil
	}
	return g, err
}

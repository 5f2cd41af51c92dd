package engine

import (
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

// focused returns the user's own game that typed moves are meant for: of those that they have pressed or
// named in this channel, the last that runs. It is nil if none does. Unless it is that one, the very last is returned too.
func (tb Table[S]) focused(t *Turn, request StartRequest[S]) (running, ended *Game[S], err error) {
	rows, err := t.engine.Store.FocusedGames(t.ctx, store.Focus{User: string(t.User), Channel: t.Channel, Kind: tb.Command})
	for i, row := range rows {
		if g, unreadable := decode[S](t, row); unreadable != nil || !request.movesIn(g) || i > 0 && g.State.Over() {
			continue
		}
		g, err := open[S](t, row) // That ends an attempt whose round has closed.
		if err != nil || !g.State.Over() {
			return g, ended, err
		}
		if i == 0 {
			ended = g
		}
	}
	return nil, ended, err
}

package session

import (
	"errors"
	"slices"

	"github.com/parlorbot/parlor/internal/store"
)

// Load makes a stored game part of the turn.
func (t *Turn) Load(id string) (*Game, error) {
	row, err := t.core.config.Store.Game(t.ctx, id)
	if errors.Is(err, store.ErrNotFound) {
		return nil, ErrGone
	}
	if err != nil {
		return nil, err
	}
	return t.open(row)
}

func (t *Turn) open(row store.Game) (*Game, error) {
	g, err := t.decode(row)
	if errors.Is(err, ErrDamaged) {
		t.core.config.Log.Error("a stored game is damaged", "kind", row.Kind, "error", err)
	}
	if err != nil {
		return nil, err
	}
	return t.Join(g)
}

// Peek decodes games that are only to be read, and leaves out those that cannot be.
// It takes both results of a query, as in t.Peek(db.Games(ctx, ids)), and passes the error on.
func (t *Turn) Peek(rows []store.Game, err error) ([]*Game, error) {
	var games []*Game
	for _, row := range rows {
		g, unreadable := t.decode(row)
		if unreadable == nil {
			games = append(games, g)
		}
	}
	return games, err
}

// Running peeks at the running games of a kind, in the turn's place, in which a player has a seat.
func (t *Turn) Running(kind, player string) ([]*Game, error) {
	games, err := t.Peek(t.core.config.Store.UnendedGames(t.ctx, kind, store.Member{Place: t.Place, User: player}))
	return slices.DeleteFunc(games, func(g *Game) bool { return g.Draft || g.state.Over() }), err
}

// Join makes a game that was peeked at part of the turn. If the turn has that game already, it returns that copy.
func (t *Turn) Join(g *Game) (*Game, error) {
	for _, joined := range t.games {
		if joined.ID() == g.ID() {
			return joined, nil
		}
	}
	if slices.Contains(g.Handled, t.ID) {
		return nil, ErrHandled
	}
	g.heard = g.Outcomes()
	t.games = append(t.games, g)
	return g, nil
}

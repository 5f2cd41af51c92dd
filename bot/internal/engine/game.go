package engine

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/parlorbot/parlor/internal/store"
	"github.com/parlorbot/parlor/internal/view"
)

// A State is what one kind of game stores: a pointer to a struct with JSON tags.
type State interface {
	// Valid reports whether what was loaded can be played on. It takes a nil receiver.
	Valid() bool
}

// A Game is a stored game, for the length of one turn. The database is its only
// home. Whatever the handler changes in State is saved when it returns.
type Game[S State] struct {
	State  S
	record *record
	turn   *Turn
}

// StarterSeat is the seat of whoever started a game.
const StarterSeat = 0

var errDamaged = errors.New("damaged")

// Start begins a public game that takes no slot. A Table starts those that do.
func Start[S State](t *Turn, command string, state S) *Game[S] {
	r := &record{
		header: header{Format: stateFormat, Language: t.Language, Moved: t.Now, Log: &moveLog{Start: t.Now}},
		row:    store.Game{ID: t.interaction, Kind: command, Server: t.Place, Players: []string{string(t.User)}},
		state:  state, changed: true,
	}
	t.games = append(t.games, r)
	return &Game[S]{state, r, t}
}

// Load returns the game that a control or a job belongs to.
func Load[S State](t *Turn, id view.ID) (*Game[S], error) {
	row, err := t.engine.Store.Game(t.ctx, id.Command, id.Game)
	if errors.Is(err, store.ErrNotFound) || err == nil && row.Private && t.in != nil && row.Players[StarterSeat] != string(t.User) {
		return nil, view.Refuse("trouble.gone", "Command", id.Command)
	} else if err != nil {
		return nil, err
	}
	g, err := open[S](t, row)
	if errors.Is(err, errDamaged) {
		return nil, view.Refuse("trouble.damaged", "Command", id.Command)
	}
	return g, err
}

// open makes a stored game part of the turn, once however often it is loaded.
func open[S State](t *Turn, row store.Game) (*Game[S], error) {
	if index := slices.IndexFunc(t.games, func(r *record) bool { return r.row.ID == row.ID }); index >= 0 {
		return &Game[S]{t.games[index].state.(S), t.games[index], t}, nil
	}
	g, err := decode[S](t, row)
	switch {
	case errors.Is(err, errDamaged):
		t.engine.Log.Error("a stored game is damaged", "kind", row.Kind, "game", row.ID, "error", err)
		return nil, err
	case err != nil:
		return nil, err
	case slices.Contains(g.record.Handled, t.interaction):
		return nil, errHandled
	}
	if err := t.engine.Store.Commit(t.ctx, t.Now, store.Touch(row)); err != nil {
		t.engine.Log.Warn("cannot note that a game was looked at", "error", err)
	}
	t.games = append(t.games, g.record)
	return g, g.findRound()
}

// decode returns a game that is only read.
func decode[S State](t *Turn, row store.Game) (*Game[S], error) {
	var stored document[S]
	err := json.Unmarshal([]byte(row.State), &stored)
	switch {
	case stored.Format > stateFormat:
		return nil, fmt.Errorf("game %s: %w", row.ID, store.ErrNewer)
	case err != nil || !stored.State.Valid():
		return nil, errors.Join(errDamaged, err)
	}
	return &Game[S]{stored.State, &record{header: stored.header, row: row, state: stored.State}, t}, nil
}

// ID returns the custom id that the game's controls begin with.
func (g *Game[S]) ID() view.ID { return view.ID{Command: g.record.row.Kind, Game: g.record.row.ID} }

// Language returns its starter's, which the game speaks to everybody.
func (g *Game[S]) Language() view.Language { return g.record.Language }

// Private reports whether only its starter sees it.
func (g *Game[S]) Private() bool { return g.record.row.Private }

// Solo reports whether everybody sees it, and only its starter plays.
func (g *Game[S]) Solo() bool { return g.record.Solo }

// Ender returns who made the last move of a finished game, or gave it up. It is nil if that was not stored.
func (g *Game[S]) Ender() *view.User {
	if g.record.Ender == nil {
		return nil
	}
	return new(g.User(*g.record.Ender))
}

// Share refuses the second time in a channel.
func (g *Game[S]) Share() error {
	if slices.Contains(g.record.SharedIn, g.turn.Channel) {
		return view.Refuse("table.shared_already")
	}
	g.record.SharedIn = append(g.record.SharedIn, g.turn.Channel)
	return nil
}

// HasMoved reports whether a user has made a move.
func (g *Game[S]) HasMoved(user view.User) bool { return slices.Contains(g.Movers(), g.seatFor(user)) }

// IsNew reports whether this turn began it.
func (g *Game[S]) IsNew() bool {
	return g.record.row.ID == g.turn.interaction || g.turn.Verb() == view.Replace
}

// LastMoved returns when the last move was made or, before the first, when the game began.
func (g *Game[S]) LastMoved() time.Time { return g.record.Moved }

// Movers returns the seats that have moved, in the order of their first moves.
func (g *Game[S]) Movers() []int { return g.record.Movers }

// Seat returns a user's seat, and adds one if they have none.
func (g *Game[S]) Seat(user view.User) int {
	seat := g.seatFor(user)
	if row := &g.record.row; seat == len(row.Players) {
		row.Players, g.record.changed = append(row.Players, string(user)), true
	}
	return seat
}

func (g *Game[S]) seatFor(user view.User) int {
	if seat := slices.Index(g.record.row.Players, string(user)); seat >= 0 {
		return seat
	}
	return len(g.record.row.Players)
}

// Users returns who has each seat.
func (g *Game[S]) Users() (users []view.User) {
	for seat := range g.record.row.Players {
		users = append(users, g.User(seat))
	}
	return users
}

// User returns "" for a seat whose player was forgotten.
func (g *Game[S]) User(seat int) view.User {
	if seat < 0 || seat >= len(g.record.row.Players) {
		return ""
	}
	return view.User(g.record.row.Players[seat])
}

func (g *Game[S]) playedOnlyBy(user view.User) bool {
	return len(g.Movers()) == 1 && g.User(g.Movers()[0]) == user
}

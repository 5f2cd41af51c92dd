package session

import (
	"slices"
	"time"

	"github.com/parlorbot/parlor/internal/store"
)

// A State is all that the core asks of a game. It is a pointer to a struct with JSON tags.
type State interface {
	// Valid reports whether what was loaded can be played on. It takes a nil receiver.
	Valid() bool
	Over() bool
	// Outcomes returns how the game has ended for each seat. While it runs, it returns what
	// the game counts as meanwhile, which for most games is nothing.
	Outcomes(Progress) []Outcome
}

// An Owner is what a game belongs to, such as a daily or a match's round. Most games have the zero Owner.
type Owner = store.Owner

// A Game is a stored game, for the length of one turn. The database is its only home.
// Whatever the turn changes in it, or in its state, is saved with the turn's commit.
type Game struct {
	header
	state State
	row   store.Game
	turn  *Turn
	// heard are the outcomes that the game's listener knows of.
	heard []Outcome
	// changed spares encoding the game to find out. It also covers what is stored beside the JSON.
	changed bool
}

// StarterSeat is the seat of whoever started a game.
const StarterSeat = 0

// Parlor is the player in a seat that the bot itself has taken. Any other player is a user's id.
const Parlor = "parlor"

// Start begins a public game that holds no slot and has no owner.
func (t *Turn) Start(kind, starter string, state State) *Game {
	g := &Game{
		header: header{Format: stateFormat, Moved: t.Now, Log: &moveLog{Start: t.Now}},
		row:    store.Game{ID: t.ID, Kind: kind, Place: t.Place, Channel: t.Channel, Players: []string{starter}},
		state:  state, turn: t, changed: true,
	}
	t.games = append(t.games, g)
	return g
}

// Drop leaves the game out of the turn's commit, with all that the turn has changed in it.
func (g *Game) Drop() {
	g.turn.games = slices.DeleteFunc(g.turn.games, func(other *Game) bool { return other == g })
}

// ID returns the game's.
func (g *Game) ID() string { return g.row.ID }

// Kind returns the name under which its Decoder is listed.
func (g *Game) Kind() string { return g.row.Kind }

// State returns the game's own part.
func (g *Game) State() State { return g.state }

// Place returns where the game began, which is where its results count.
func (g *Game) Place() string { return g.row.Place }

// Channel returns the one in which the game began. It is "" for some games from before that was stored.
func (g *Game) Channel() string { return g.row.Channel }

// Owner returns what the game belongs to.
func (g *Game) Owner() Owner { return g.row.Owner }

// SetOwner is for a game that the turn has started. The owner's listener then hears of its outcome.
func (g *Game) SetOwner(owner Owner) { g.row.Owner = owner }

// Began returns when the game was started. It is zero for a game from before there were logs.
func (g *Game) Began() time.Time {
	if g.Log == nil {
		return time.Time{}
	}
	return g.Log.Start
}

// Players returns who has each seat. A seat whose player was forgotten has "".
func (g *Game) Players() []string { return slices.Clone(g.row.Players) }

// Player returns who has a seat, or "".
func (g *Game) Player(seat int) string {
	if seat < 0 || seat >= len(g.row.Players) {
		return ""
	}
	return g.row.Players[seat]
}

// Seat returns a player's seat, and adds one if they have none.
func (g *Game) Seat(player string) int {
	seat := g.seatFor(player)
	if seat == len(g.row.Players) {
		g.row.Players = append(g.row.Players, player)
		g.changed = true
	}
	return seat
}

// seatFor returns the seat that a player has, or would get.
func (g *Game) seatFor(player string) int {
	seat := slices.Index(g.row.Players, player)
	if seat < 0 {
		return len(g.row.Players)
	}
	return seat
}

// HasMoved reports whether a player has made a move.
func (g *Game) HasMoved(player string) bool { return slices.Contains(g.Movers, g.seatFor(player)) }

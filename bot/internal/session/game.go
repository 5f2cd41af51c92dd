package session

import (
	"slices"
	"time"

	"github.com/parlorbot/parlor/internal/store"
)

// A State is all that the core asks of a game. It is a pointer to a struct with JSON tags.
type State interface {
	// Valid reports whether what was loaded can be played on. It must accept a nil receiver.
	Valid() bool
	Over() bool
	// Outcomes returns how the game has ended for each seat. A game that still runs may return
	// what it counts as if it is never finished, such as a loss. Most return nothing until they are over.
	Outcomes(Progress) []Outcome
}

// An Owner is what a game belongs to, such as a daily or a match's round. Most games have the zero Owner.
type Owner = store.Owner

// A Game is a stored game, for the length of one turn. It is never cached, so each turn loads it anew.
// Whatever the turn changes in it, or in its state, is saved with the turn's commit.
type Game struct {
	header
	state State
	row   store.Game
	turn  *Turn
	// heard are the outcomes that the game's listener knows of.
	heard []Outcome
	// changed says that the game must be saved. While it is false, isChanged compares the JSON to find out.
	// So whatever changes the seats or the slot, which are stored beside the JSON, must set it.
	changed bool
}

// StarterSeat is the seat of whoever started a game.
const StarterSeat = 0

// Parlor is the player in a seat that the bot itself has taken. Any other player is a user's id.
const Parlor = "parlor"

// Start begins a shared game that holds no slot and has no owner. A turn can store only one new game.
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

// ID returns the game's id, which is that of the turn that started it.
func (g *Game) ID() string { return g.row.ID }

// Kind returns which game it is, as a key of Config.Kinds.
func (g *Game) Kind() string { return g.row.Kind }

// State returns the part that belongs to the game's rules, and that the core does not look into.
func (g *Game) State() State { return g.state }

// Place returns where the game began, which is where its results count.
func (g *Game) Place() string { return g.row.Place }

// Channel returns the channel in which the game began. It is "" for some games from before that was stored.
func (g *Game) Channel() string { return g.row.Channel }

// Owner returns what the game belongs to.
func (g *Game) Owner() Owner { return g.row.Owner }

// SetOwner gives a game that the turn has started an owner, whose listener then hears of its outcomes.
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

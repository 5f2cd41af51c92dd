package session

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/parlorbot/parlor/internal/score"
	"github.com/parlorbot/parlor/internal/store"
)

const (
	// stateFormat rises only when older releases would misread a state.
	stateFormat = 1
	// handledKept is how many of its last turns a game would recognise if they came again.
	handledKept = 24
)

// The errors of loading a game.
var (
	ErrGone    = errors.New("the game is gone")
	ErrDamaged = errors.New("the game is damaged")
	// ErrHandled means that the game has already been through a turn with this id.
	ErrHandled = errors.New("already handled")
)

// A header is what is stored of every game, beside its own state. It names seats and
// never users, so that a user can be forgotten without rewriting it.
type header struct {
	Format int `json:"format"`
	// Language is the one that the game speaks to everybody.
	Language string `json:"language"`
	// Moved is when the last move was made or, before the first, when the game began.
	Moved time.Time `json:"moved"`
	// Movers are the seats that have moved, in the order of their first moves.
	Movers []int `json:"movers,omitempty"`
	// Ended and Ender say when the game ended, and which seat's move ended it. Older games may lack them.
	Ended time.Time `json:"ended,omitzero"`
	Ender *int      `json:"ender,omitempty"`
	// Handled holds the ids of the last turns that changed the game.
	Handled []string `json:"handled"`
	// A Draft has not begun, because it would replace a running game and waits for the user to agree.
	// Typed holds the moves that came with its command.
	Draft bool              `json:"draft,omitempty"`
	Typed map[string]string `json:"typed,omitempty"`
	// Follows is when the game before it in its slot ended.
	Follows time.Time `json:"follows,omitzero"`
	// Honours are what the game's end has earned, such as a record. Its listener sets them.
	Honours score.Honours `json:"honours,omitzero"`
	// SharedIn lists the channels in which its result has been shared.
	SharedIn []string `json:"shared_in,omitempty"`
	// Editable is the time until which its message can be changed without a press.
	Editable time.Time `json:"editable,omitzero"`
	// Log is nil in a game from before there were logs.
	Log *moveLog `json:"log,omitempty"`
}

// A document is the JSON of a stored game.
type document[S any] struct {
	header
	State S `json:"state"`
}

// A Decoder reads the stored games of one kind.
type Decoder func(encoded string) (*Game, error)

// Decode is the Decoder of the games whose state is an S.
func Decode[S State](encoded string) (*Game, error) {
	var stored document[S]
	err := json.Unmarshal([]byte(encoded), &stored)
	switch {
	case stored.Format > stateFormat:
		return nil, store.ErrNewer
	case err != nil || !stored.State.Valid():
		return nil, errors.Join(ErrDamaged, err)
	}
	return &Game{header: stored.header, state: stored.State}, nil
}

// Encode returns a state in the form that DecodeState reads. That is how a contest stores its puzzle.
func Encode(state State) string { return encode(state) }

// DecodeState undoes Encode, for a state of the given kind.
func (t *Turn) DecodeState(kind, encoded string) (State, error) {
	g, err := t.decode(store.Game{Kind: kind, State: `{"state":` + encoded + `}`})
	if err != nil {
		return nil, err
	}
	return g.state, nil
}

func encode(value any) string {
	encoded, err := json.Marshal(value)
	if err != nil {
		panic(err) // Only a state's type can cause this, never its value.
	}
	return string(encoded)
}

func (t *Turn) decode(row store.Game) (*Game, error) {
	decoder := t.core.config.Kinds[row.Kind]
	if decoder == nil {
		return nil, ErrGone
	}
	g, err := decoder(row.State)
	if err != nil {
		return nil, fmt.Errorf("game %s: %w", row.ID, err)
	}
	g.row, g.turn = row, t
	return g, nil
}

func (g *Game) isChanged() bool {
	g.changed = g.changed || encode(document[State]{g.header, g.state}) != g.row.State
	return g.changed
}

// write saves a game that has changed. Of any other, it only notes that somebody has looked at it.
func (g *Game) write() store.Write {
	if !g.isChanged() {
		return store.Touch(g.row)
	}
	stored, row := document[State]{g.header, g.state}, g.row
	if g.turn.ID != "" {
		kept := g.Handled[max(0, len(g.Handled)+1-handledKept):]
		stored.Handled = slices.Concat(kept, []string{g.turn.ID})
	}
	row.State, row.Ended = encode(stored), g.state.Over()
	return store.SaveGame(row)
}

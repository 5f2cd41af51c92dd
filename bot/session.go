package bot

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"time"

	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/store"
	"github.com/parlorbot/parlor/internal/view"
)

const (
	// stateFormat rises only when older releases could no longer read a state.
	stateFormat = 1
	// handledKept is how many of its last interactions a game would recognise if they came again.
	handledKept = 24
)

// A state is what one kind of game stores, as a pointer.
type state interface {
	// intact reports whether what was loaded can be played on. It takes a nil receiver.
	intact() bool
}

// A session is a stored game, with what every kind of game keeps about its players.
// The database is its only home: each turn loads it and saves it.
type session[S state] struct {
	row store.Game
	envelope[S]
}

// An envelope is a session's stored state. It names seats, never users, so that
// a user can be forgotten without rewriting it.
type envelope[S state] struct {
	Format   int           `json:"format"`
	Language view.Language `json:"language"`
	Moved    time.Time     `json:"moved"` // or begun, before the first move
	Movers   []int         `json:"movers,omitempty"`
	Handled  []string      `json:"handled"`
	Draft    bool          `json:"draft,omitempty"` // it waits to replace a running game
	Honours  view.Honours  `json:"honours,omitzero"`
	State    S             `json:"state"`
}

const starterSeat = 0

var errDamaged = errors.New("damaged")

// interactionID doubles as the id of the game that the interaction starts, so a second delivery starts no second game.
func (t *turn) interactionID() string { return strconv.FormatUint(t.in.ID, 36) }

func newSession[S state](t *turn, kind string, private bool, fresh S) *session[S] {
	return &session[S]{
		row:      store.Game{ID: t.interactionID(), Kind: kind, Server: t.in.Server, Private: private, Players: []string{t.in.User}},
		envelope: envelope[S]{Format: stateFormat, Language: t.language, Moved: t.now.UTC(), State: fresh},
	}
}

// load returns the game that a control belongs to.
func load[S state](t *turn, id view.ID) (*session[S], error) {
	row, err := t.store.Game(t.ctx, id.Command, id.Game)
	if errors.Is(err, store.ErrNotFound) || err == nil && row.Private && row.Players[starterSeat] != t.in.User {
		return nil, view.Refuse("trouble.gone", "Command", id.Command)
	} else if err != nil {
		return nil, err
	}
	s, err := decode[S](t, row)
	if errors.Is(err, errDamaged) {
		return nil, view.Refuse("trouble.damaged", "Command", id.Command)
	}
	return s, err
}

// parse only reads a stored game. A turn that is about to play it calls decode.
func parse[S state](row store.Game) (*session[S], error) {
	s := &session[S]{row: row}
	err := json.Unmarshal([]byte(row.State), &s.envelope)
	switch {
	case s.Format > stateFormat:
		return nil, fmt.Errorf("game %s: %w", row.ID, store.ErrNewer)
	case err != nil || !s.State.intact():
		return nil, errors.Join(errDamaged, err)
	}
	return s, nil
}

func decode[S state](t *turn, row store.Game) (*session[S], error) {
	s, err := parse[S](row)
	switch {
	case errors.Is(err, errDamaged):
		t.log.Error("a stored game is damaged", "kind", row.Kind, "game", row.ID, "error", err)
		return nil, err
	case err != nil:
		return nil, err
	case t.in.Kind != discord.Cued && slices.Contains(s.Handled, t.interactionID()): // A cue has the id of what set it.
		return nil, errHandled
	}
	if err := t.store.Touch(t.ctx, t.now, row); err != nil {
		t.log.Warn("cannot note that a game was looked at", "error", err)
	}
	return s, nil
}

// encode returns the row to save for this turn.
func (s *session[S]) encode(t *turn) store.Game {
	s.Handled = append(s.Handled[max(0, len(s.Handled)+1-handledKept):], t.interactionID())
	encoded, err := json.Marshal(s.envelope)
	if err != nil {
		panic(err) // Only a state's type can cause this, never its value.
	}
	s.row.State = string(encoded)
	return s.row
}

// create saves a game that has no slot, whose id alone can be taken.
func (s *session[S]) create(t *turn) error {
	err := t.save(s.encode(t))
	if errors.Is(err, store.ErrConflict) {
		return errHandled
	}
	return err
}

func (t *turn) save(rows ...store.Game) error { return t.store.Save(t.ctx, t.now, rows...) }

func (s *session[S]) id() view.ID { return view.ID{Command: s.row.Kind, Game: s.row.ID} }

// seat returns the user's seat, and adds one if they have none.
func (s *session[S]) seat(user string) int {
	if !slices.Contains(s.row.Players, user) {
		s.row.Players = append(s.row.Players, user)
	}
	return slices.Index(s.row.Players, user)
}

// user returns "" for a seat whose player was forgotten.
func (s *session[S]) user(seat int) view.User {
	if seat < 0 || seat >= len(s.row.Players) {
		return ""
	}
	return view.User(s.row.Players[seat])
}

func (s *session[S]) playedOnlyBy(user view.User) bool {
	return len(s.Movers) == 1 && s.user(s.Movers[0]) == user
}

// moved notes a move of the turn's user, and returns their seat.
func (s *session[S]) moved(t *turn) int {
	seat := s.seat(t.in.User)
	if s.Moved = t.now.UTC(); !slices.Contains(s.Movers, seat) {
		s.Movers = append(s.Movers, seat)
	}
	return seat
}

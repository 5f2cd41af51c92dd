package engine

import (
	"encoding/json"
	"slices"
	"time"

	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/score"
	"github.com/parlorbot/parlor/internal/store"
	"github.com/parlorbot/parlor/internal/view"
)

const (
	// stateFormat rises only when older releases would misread a state.
	stateFormat = 1
	// handledKept is how many of its last interactions a game would recognise if they came again.
	handledKept = 24
	// A token is dropped this long before it expires, because that is how often housekeeping looks.
	tokenMargin = time.Minute
)

// A header is what is stored of every game, beside its own state. It names seats,
// never users, so that a user can be forgotten without rewriting it.
type header struct {
	Format   int           `json:"format"`
	Language view.Language `json:"language"`
	Moved    time.Time     `json:"moved"` // or begun, before the first move
	Movers   []int         `json:"movers,omitempty"`
	Handled  []string      `json:"handled"`
	// A Draft waits to replace a running game. Typed holds the options that its first move is in.
	Draft bool    `json:"draft,omitempty"`
	Typed Options `json:"typed,omitempty"`
	// Solo says that everybody sees it, and only its starter plays.
	Solo     bool          `json:"solo,omitempty"`
	Ender    *int          `json:"ender,omitempty"` // the seat that ended it
	Honours  score.Honours `json:"honours,omitzero"`
	SharedIn []string      `json:"shared_in,omitempty"` // channels
	// Editable is until when its jobs can edit its message.
	Editable time.Time `json:"editable,omitzero"`
	Log      *moveLog  `json:"log,omitempty"` // nil in a game from before there were logs
}

// A document is the JSON of a stored game.
type document[S any] struct {
	header
	State S `json:"state"`
}

// A record is a game that a turn has loaded or started, whatever its kind.
type record struct {
	header
	row   store.Game
	state any // nil if it is damaged
	// changed is set by the changes that encoding the game again would not show, and by those that are sure to.
	changed   bool
	keepToken bool
	round     *Round // of an attempt
	// cutOff says that this turn found its round closed, and repeated that it came to begin an attempt that is over.
	cutOff, repeated bool
	writes           []store.Write // follow the game's own
}

func (r *record) encode() string {
	encoded, err := json.Marshal(document[any]{r.header, r.state})
	if err != nil {
		panic(err) // Only a state's type can cause this, never its value.
	}
	return string(encoded)
}

func (r *record) changes(t *Turn, reply discord.Reply) []store.Write {
	r.changed = r.changed || len(r.writes) > 0 || r.keepToken || r.state != nil && r.encode() != r.row.State
	if !r.changed {
		return nil
	}
	if r.state != nil {
		if t.in != nil {
			r.Handled = append(r.Handled[max(0, len(r.Handled)+1-handledKept):], t.interaction)
		}
		r.row.State = r.encode()
	}
	writes := append([]store.Write{store.SaveGame(r.row)}, r.writes...)
	if r.keepToken {
		token := store.Token(t.in.TokenFor(reply))
		writes = append(writes, store.KeepToken(r.row.ID, token, r.Editable))
	}
	return writes
}

func hasHandled(row store.Game, interaction string) bool {
	var h header
	return json.Unmarshal([]byte(row.State), &h) == nil && slices.Contains(h.Handled, interaction)
}

package router

import (
	"errors"
	"slices"

	"github.com/parlorbot/parlor/bot/internal/session"
	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/view"
)

// A Kind is how one kind of game is played through Discord. A game that takes a slot is a Table instead.
type Kind[S session.State] struct {
	// Name is stored with each game.
	Name  string
	Draw  func(*Request, *Game[S]) (*discord.Message, error)
	Press func(*Request, *Game[S]) (discord.Reply, error)
	// Job runs a job that the game has scheduled. What it changes is stored once. To show that, it calls Redraw.
	Job func(r *Request, g *Game[S], name string) error
}

// A Playable is a Kind or a Table.
type Playable interface{ handlers() gameHandlers }

// gameHandlers are a Playable's functions without the type of its state, so that one map can hold all kinds.
type gameHandlers struct {
	kind, command string
	decode        session.Decoder
	draw          func(*Request, *session.Game) (*discord.Message, error)
	press         func(*Request, *session.Game) (discord.Reply, error)
	job           func(*Request, *session.Game, string) error
	// These are set for a Table. They call its Begin, its playAndShow and its TooLate.
	begin       func(*Request, *session.Game) bool
	playAndShow func(*Request, *session.Game, Options) (discord.Reply, error)
	tooLate     func(*Request, *session.Game, Options) error
}

func (k Kind[S]) handlers() gameHandlers {
	return gameHandlers{
		kind: k.Name, decode: session.Decode[S],
		draw:  func(r *Request, g *session.Game) (*discord.Message, error) { return k.Draw(r, GameOf[S](r, g)) },
		press: func(r *Request, g *session.Game) (discord.Reply, error) { return k.Press(r, GameOf[S](r, g)) },
		job:   func(r *Request, g *session.Game, name string) error { return k.Job(r, GameOf[S](r, g), name) },
	}
}

// A Game is a stored game as a handler sees it: with its own type of state, and with users in its seats.
type Game[S session.State] struct {
	*session.Game
	State   S
	request *Request
}

// GameOf returns nil for a nil game. The game must be of a kind whose state is an S.
func GameOf[S session.State](r *Request, g *session.Game) *Game[S] {
	if g == nil {
		return nil
	}
	return &Game[S]{g, g.State().(S), r}
}

// Start begins a public game of the user's that takes no slot. A Table starts those that do.
func Start[S session.State](r *Request, kind string, state S) *Game[S] {
	return GameOf[S](r, r.start(kind, state))
}

func (r *Request) start(kind string, state session.State) *session.Game {
	g := r.Start(kind, string(r.User), state)
	g.Language = string(r.Language)
	return g
}

// Load returns a game of the request's command. It refuses one that is gone, damaged or of another kind.
func Load[S session.State](r *Request, id string) (*Game[S], error) {
	g, err := r.load(id)
	if err != nil {
		return nil, err
	}
	if _, fits := g.State().(S); !fits {
		return nil, ErrUnknownControl
	}
	return GameOf[S](r, g), nil
}

func (r *Request) load(id string) (*session.Game, error) {
	gone := view.Refuse("trouble.gone", "Command", r.Control.Command)
	g, err := r.Load(id)
	switch {
	case errors.Is(err, session.ErrGone):
		return nil, gone
	case errors.Is(err, session.ErrDamaged):
		return nil, view.Refuse("trouble.damaged", "Command", r.Control.Command)
	case err != nil:
		return nil, err
	case g.Audience() == session.Private && r.User != "" && g.Player(session.StarterSeat) != string(r.User):
		return nil, gone
	}
	return g, r.checkRound(g)
}

// Running returns the running games of a kind in this place that the user has a seat in. Changes to them are
// not saved, unless Join has made them part of the request.
func Running[S session.State](r *Request, kind string) (games []*Game[S], err error) {
	running, err := r.Running(kind, string(r.User))
	for _, g := range running {
		games = append(games, GameOf[S](r, g))
	}
	return games, err
}

// draw lets the listeners hear of the game's end first, since the drawing shows what that has earned.
func (r *Request) draw(g *session.Game) (*discord.Message, error) {
	if err := r.Settle(); err != nil {
		return nil, err
	}
	if err := r.checkRound(g); err != nil {
		return nil, err
	}
	return r.router.kinds[g.Kind()].draw(r, g)
}

// Draw returns the game's message as it now stands.
func (g *Game[S]) Draw() (*discord.Message, error) { return g.request.draw(g.Game) }

// Play makes the user's move.
func (g *Game[S]) Play(move session.Move[S]) error {
	return session.Play(g.Game, string(g.request.User), move)
}

// ControlID returns the custom id that the game's controls begin with.
func (g *Game[S]) ControlID() view.ID {
	return view.ID{Command: g.request.router.kinds[g.Kind()].command, Game: g.ID()}
}

// Speaks returns its starter's language, which the game speaks to everybody.
func (g *Game[S]) Speaks() view.Language { return view.Language(g.Language) }

// Private reports whether only its starter sees it.
func (g *Game[S]) Private() bool { return g.Audience() == session.Private }

// User returns who has a seat, or "" if they were forgotten.
func (g *Game[S]) User(seat int) view.User { return view.User(g.Player(seat)) }

// Starter returns who has the first seat.
func (g *Game[S]) Starter() view.User { return g.User(session.StarterSeat) }

// EndedBy returns who made the last move of a finished game, or gave it up. It is nil if that is not known.
func (g *Game[S]) EndedBy() *view.User {
	if g.Ender == nil {
		return nil
	}
	return new(g.User(*g.Ender))
}

// IsNew reports whether this request began it.
func (g *Game[S]) IsNew() bool {
	return g.ID() == g.request.ID || g.request.Control.Verb == view.Replace
}

// ShownHonours returns what the game's end earned. A private game can be taken to another server,
// where the record of the one that it began in would mean nothing.
func (g *Game[S]) ShownHonours() view.Honours {
	honours := g.Honours
	honours.ServerRecord = honours.ServerRecord && g.request.Place == g.Place()
	if g.Attempt() != nil { // Dailies once set records, and some still have them stored.
		honours.PersonalRecord, honours.ServerRecord = false, false
	}
	return honours
}

// Share notes that the game's result is being shared in the channel, and refuses if it has been already.
func (g *Game[S]) Share() error {
	if slices.Contains(g.SharedIn, g.request.Channel) {
		return view.Refuse("table.shared_already")
	}
	g.SharedIn = append(g.SharedIn, g.request.Channel)
	return nil
}

package bot

import (
	"errors"
	"slices"
	"time"

	"github.com/parlorbot/parlor/games/guess"
	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/typed"
	"github.com/parlorbot/parlor/internal/view"
	"github.com/parlorbot/parlor/render"
)

const (
	triesKept = 5
	// A right guess this soon after another was meant for the same game.
	photoFinish = 3 * time.Second
)

var guessTable = table[*guessState]{kind: "guess", draw: drawGuess}

func guessCommand() command {
	return command{
		Command: view.Command{Name: guessTable.kind, Options: []view.Option{
			{Name: view.GuessField, Type: view.Words}, {Name: "max", Type: view.Words},
			{Name: "digits", Type: view.Integer}, {Name: privateOption, Type: view.Switch},
		}},
		run:      runGuess,
		press:    func(t *turn, id view.ID) (discord.Reply, error) { return guessTable.press(t, id, controlGuess) },
		overhear: overhearGuess,
		boards:   guessBoards(),
	}
}

type guessSession = session[*guessState]

type guessState struct {
	Game  *guess.Game `json:"game"`
	Tries []seatedTry `json:"tries,omitempty"` // the last few
	// Practice is decided with the first guess, before anyone knows how the game goes.
	Practice bool `json:"practice,omitempty"`
}

type seatedTry struct {
	guess.Try
	Seat int `json:"seat"`
}

func (g *guessState) intact() bool {
	return g != nil && g.Game != nil && !slices.ContainsFunc(g.Tries, func(try seatedTry) bool {
		return try.Answer != guess.TooLow && try.Answer != guess.TooHigh && (try.Answer != guess.Hit || !g.Game.Won())
	})
}

func (g *guessState) over() bool { return g.Game.Over() }

func (g *guessState) giveUp() { g.Game.GiveUp() }

func (g *guessState) again(t *turn) *guessState {
	return &guessState{Game: guess.New(g.Game.Range(), t.random)}
}

func runGuess(t *turn) (discord.Reply, error) {
	within, err := chosenRange(t)
	if err != nil {
		return discord.Reply{}, err
	}
	w := wish[*guessState]{
		private: t.flag(privateOption), fresh: &guessState{Game: guess.New(within, t.random)},
		replace: t.given("max") || t.given("digits"),
	}
	slot, err := guessTable.slot(t, w.private)
	if err != nil {
		return discord.Reply{}, err
	}
	if t.given(view.GuessField) {
		if note, beaten := beatenToIt(t, slot.game); beaten && !w.replace {
			return discord.Reply{}, note
		}
		w.move = makeGuess(t.in.Values[view.GuessField])
	}
	return guessTable.grant(t, slot, w)
}

// overhearGuess never starts a game, and its refusals are not sent.
func overhearGuess(t *turn) (discord.Reply, error) {
	slot, err := guessTable.slot(t, false)
	if err != nil || slot.running() == nil {
		return discord.Reply{}, err
	}
	return guessTable.grant(t, slot, wish[*guessState]{move: makeGuess(t.in.Values[discord.Choice])})
}

func chosenRange(t *turn) (within guess.Range, err error) {
	switch {
	case t.given("max") && t.given("digits"):
		return within, view.Refuse("guess.refuse.both")
	case t.given("max"):
		if within, err = guess.UpTo(t.in.Values["max"]); err != nil {
			return within, view.Refuse("guess.refuse.max", "Typed", view.Typed(t.in.Values["max"]), "Limit", guess.MaxDigits)
		}
	case t.given("digits"):
		if within, err = guess.OfDigits(t.integer("digits", 0)); err != nil {
			return within, view.Refuse("guess.refuse.digits", "Limit", guess.MaxDigits)
		}
	}
	return within, nil
}

// beatenToIt keeps the second of two right guesses from starting a game that nobody asked for.
func beatenToIt(t *turn, last *guessSession) (view.Note, bool) {
	if last == nil || !last.State.Game.Won() || len(last.State.Tries) == 0 || t.now.Sub(last.Moved) > photoFinish {
		return view.Note{}, false
	}
	hit := last.State.Tries[len(last.State.Tries)-1]
	digits, _ := typed.Digits(t.in.Values[view.GuessField])
	note := view.Refuse("guess.refuse.beaten", "Number", view.Abridge(hit.Number), "User", last.user(hit.Seat))
	return note, last.user(hit.Seat) != t.user() && typed.Significant(digits) == typed.Significant(hit.Number)
}

func controlGuess(t *turn, s *guessSession, id view.ID) (discord.Reply, error) {
	switch {
	case id.Verb == view.AskGuess && !s.State.over():
		return t.form(guessView(s).Form())
	case id.Verb == view.AskGuess, id.Verb == view.SubmitGuess:
		return guessTable.play(t, s, makeGuess(t.in.Values[view.GuessField]))
	}
	return discord.Reply{}, errUnknownControl
}

func makeGuess(text string) func(*turn, *guessSession) error {
	return func(t *turn, s *guessSession) error {
		try, err := s.State.Game.Guess(text)
		switch {
		case err != nil:
			return refuseGuess(s.State.Game, text, err)
		case try.Answer == guess.Quit && s.row.ID == t.interactionID():
			return view.Refuse("guess.refuse.nothing_to_quit")
		case try.Answer == guess.Quit:
			return giveUp(t, s)
		}
		kept := s.State.Tries[max(0, len(s.State.Tries)+1-triesKept):]
		s.State.Tries = slices.Concat(kept, []seatedTry{{try, s.moved(t)}})
		if s.State.Game.Count() == 1 && s.State.onDefaultRange() {
			s.State.Practice, err = walkedAway(t, s)
		}
		return err
	}
}

func refuseGuess(game *guess.Game, text string, cause error) error {
	key := "guess.refuse.number"
	if errors.Is(cause, guess.ErrOutOfRange) {
		key = "guess.refuse.range"
	} else if errors.Is(cause, guess.ErrTooLong) {
		key = "guess.refuse.long"
	}
	low, high := game.Range().Bounds()
	example, _ := game.Left()
	return view.Refuse(key, "Typed", view.Typed(text), "Low", low, "High", high, "Example", example)
}

func drawGuess(t *turn, s *guessSession) *discord.Message {
	g := guessView(s)
	g.Honours = s.honours(t)
	g.Opening = g.Count == 0 || s.row.ID == t.interactionID() || view.ParseID(t.in.Name).Verb == view.Replace
	// The guesses before a typed one stand above it in the channel.
	if typedGuess := t.in.Kind == discord.Said || t.in.Kind == discord.Commanded && t.given(view.GuessField); typedGuess {
		g.Tries = g.Tries[max(0, len(g.Tries)-1):]
	}
	return render.Guess(s.Language, g)
}

func guessView(s *guessSession) view.Guess {
	game := s.State.Game
	g := view.Guess{ID: s.id(), Private: s.row.Private, Range: game.Range(), Count: game.Count(), Secret: game.Secret(), Won: game.Won(), Practice: s.State.Practice}
	g.Low, g.High = game.Left()
	for _, try := range s.State.Tries {
		g.Tries = append(g.Tries, view.Try{Try: try.Try, By: s.user(try.Seat)})
	}
	return g
}

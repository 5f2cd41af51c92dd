package engine

import (
	"cmp"
	"encoding/json"
	"errors"

	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/score"
	"github.com/parlorbot/parlor/internal/store"
	"github.com/parlorbot/parlor/internal/view"
)

// A Puzzle is what a game offers to contests: one problem that many players attempt in private.
type Puzzle interface {
	Title() view.Text
	// Deal returns a new puzzle, to be stored. The day is 0 for a match.
	Deal(t *Turn, day score.Day) (string, error)
	// Enter shows the user's attempt, and begins it if it is their first sight.
	Enter(t *Turn, entry Entry) (discord.Reply, error)
	// Outcome returns how anybody's attempt stands, finished or not.
	Outcome(t *Turn, game string) (Outcome, error)
	// Describe words an Outcome's score, and gives nothing away.
	Describe(score int64) view.Text
	Solution(puzzle string) (view.Solution, error)
	// Highlight shows the user what made anybody's attempt, if the Solution says that there is something to watch.
	Highlight(t *Turn, game string) (discord.Reply, error)
}

// An Outcome is how an attempt went. Of two, the one with the lower Score is the better.
type Outcome struct {
	Score  int64
	Solved bool
	// Summary is more for others to see. It gives nothing away.
	Summary []string
}

// An Entry is one player's place in a round.
type Entry struct {
	Round Round
	// Admit is called before an attempt begins, with its game's id. It returns what Deal did, or refuses.
	Admit func(game string) (puzzle string, err error)
}

// A PuzzleState is that of a game that can be an attempt.
type PuzzleState[S any] interface {
	TableState[S]
	Attempted
}

// A TablePuzzle makes a Puzzle of a table's games.
type TablePuzzle[S PuzzleState[S]] struct {
	Table Table[S]
	Name  view.Text
	// New returns the state that every attempt begins with.
	New   func(*Turn, score.Day) (S, error)
	Score func(int64) view.Text
	Solve func(dealt S) view.Solution
	// Typed, if set, checks a slash command's options, and returns those that hold moves, if any.
	Typed func(Options) (Options, error)
	// Watch, if set, is Highlight. It gets the user's own copy of the attempt.
	Watch func(*Turn, *Game[S]) (discord.Reply, error)
}

// Title implements Puzzle.
func (p TablePuzzle[S]) Title() view.Text { return p.Name }

// Describe implements Puzzle.
func (p TablePuzzle[S]) Describe(score int64) view.Text { return p.Score(score) }

// Deal implements Puzzle.
func (p TablePuzzle[S]) Deal(t *Turn, day score.Day) (string, error) {
	state, err := p.New(t, day)
	if err != nil {
		return "", err
	}
	encoded, err := json.Marshal(state)
	return string(encoded), err
}

func (p TablePuzzle[S]) read(puzzle string) (state S, err error) {
	if err = json.Unmarshal([]byte(puzzle), &state); err == nil && !state.Valid() {
		err = errDamaged
	}
	return state, err
}

// Solution implements Puzzle.
func (p TablePuzzle[S]) Solution(puzzle string) (view.Solution, error) {
	state, err := p.read(puzzle)
	if err != nil {
		return view.Solution{}, err
	}
	solution := p.Solve(state)
	solution.Title, solution.Watchable = p.Name, p.Watch != nil
	return solution, nil
}

// Enter implements Puzzle.
func (p TablePuzzle[S]) Enter(t *Turn, entry Entry) (discord.Reply, error) {
	slot, err := slotNamed[S](t, p.Table.Command, entry.Round.ID+":"+string(t.User), Private)
	var typed Options
	if err == nil && p.Typed != nil && t.Is(discord.SlashCommand) {
		typed, err = p.Typed(t.Options)
	}
	switch {
	case err != nil:
		return discord.Reply{}, err
	case slot.Running() != nil:
		return p.Table.playAndPost(t, slot.Game, typed)
	case slot.Game != nil:
		slot.Game.record.repeated = true
		return p.Table.Post(t, slot.Game)
	case typed != nil:
		return discord.Reply{}, view.Refuse("daily.refuse.unseen", "Command", p.Table.Command)
	}
	puzzle, err := entry.Admit(t.interaction)
	if err != nil {
		return discord.Reply{}, err
	}
	state, err := p.read(puzzle)
	if err != nil {
		return discord.Reply{}, err
	}
	g := Start(t, p.Table.Command, state)
	slot.Put(g)
	g.record.round = &entry.Round
	state.Begin(t)
	g.addMover() // Having seen the puzzle is having played it.
	return p.Table.Post(t, g)
}

// peek returns anybody's attempt, only to be read. It is nil if that is gone.
func (p TablePuzzle[S]) peek(t *Turn, game string) (g *Game[S], err error) {
	row, err := t.engine.Store.Game(t.ctx, p.Table.Command, game)
	if err == nil {
		g, err = decode[S](t, row)
	}
	if errors.Is(err, store.ErrNotFound) || errors.Is(err, errDamaged) {
		err = nil
	}
	return g, err
}

// Outcome implements Puzzle.
func (p TablePuzzle[S]) Outcome(t *Turn, game string) (Outcome, error) {
	g, err := p.peek(t, game)
	if g == nil {
		return Outcome{Score: score.Worst}, err
	}
	return g.State.Outcome(g.LastMoved()), nil
}

// Highlight implements Puzzle.
func (p TablePuzzle[S]) Highlight(t *Turn, game string) (discord.Reply, error) {
	g, err := p.peek(t, game)
	if g == nil || p.Watch == nil {
		return discord.Reply{}, cmp.Or[error](err, view.Refuse("trouble.gone", "Command", p.Table.Command))
	}
	g.State.GiveUp()
	own := Start(t, p.Table.Command, g.State)
	own.setAudience(Private)
	reply, err := p.Watch(t, own)
	return reply, cmp.Or(err, t.CheckStart())
}

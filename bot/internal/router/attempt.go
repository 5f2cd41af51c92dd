package router

import (
	"crypto/sha256"
	"math/rand/v2"

	"github.com/parlorbot/parlor/bot/internal/session"
	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/view"
)

// A Puzzle is what a game offers to contests: one problem that many players attempt in private.
type Puzzle struct {
	// Name is stored with each round that deals it. Kind is that of the Table whose games its attempts are.
	Name, Kind string
	Title      view.Text
	// Deal returns a new puzzle at one of view.PuzzleLevels.
	Deal func(t *session.Turn, level string) (session.State, error)
	// Copy, if set, returns a player's own copy of what was dealt. Somebody else's answer does not fit it.
	Copy func(dealt session.State, random *rand.Rand) (session.State, error)
	// Practice is the prefix of the categories in which it is practised. It is set if its command has a lesson,
	// and the verb view.Practise.
	Practice string
	// Describe is only for a retired puzzle, whose score is not one of stars. It words that score.
	Describe func(score int64) view.Text
	// Typed, if set, checks a slash command's options, and returns those that hold moves, if any.
	Typed func(Options) (Options, error)
	// Watch, if set, shows the user what made a finished attempt. It gets their own copy of that.
	Watch func(*Request, *session.Game) (discord.Reply, error)
}

// IsRetired reports whether it is from before there were stars, and only finishes the rounds that were dealt then.
func (p Puzzle) IsRetired() bool { return p.Describe != nil }

// ScoreText words the score of an attempt's outcome.
func (p Puzzle) ScoreText(points int64) view.Text {
	if p.IsRetired() {
		return p.Describe(points)
	}
	return view.StarScore(points)
}

// Puzzle returns the puzzle with that name, if the command offers it.
func (c Command) Puzzle(name string) (Puzzle, bool) {
	for _, puzzle := range c.Puzzles {
		if puzzle.Name == name {
			return puzzle, true
		}
	}
	return Puzzle{}, false
}

// A Contest owns games. Each is one player's attempt at one of its rounds.
type Contest interface {
	// Hear is the session.Listener of its games.
	Hear(*session.Turn, []session.Report) error
	// Describe says how the round of one of its games stands.
	Describe(*Request, *session.Game) (view.Attempt, error)
	// Share tells the channel how a finished attempt went.
	Share(*Request, *session.Game) (discord.Reply, error)
}

// An attempt is what a contest has said of a game in this request.
type attempt struct {
	view.Attempt
	// wasOver says that the game was over when the contest was asked. A contest has more to say once it is.
	wasOver bool
}

// roundClosed is why an attempt that its round has closed on is not ranked.
const roundClosed = "closed"

// checkRound asks an attempt's contest how its round stands, and ends the attempt if the round has closed on it.
func (r *Request) checkRound(g *session.Game) error {
	owner := g.Owner()
	known := r.attempts[owner]
	if owner == (session.Owner{}) || known != nil && known.wasOver == g.State().Over() {
		return nil
	}
	described, err := r.router.commands[owner.Kind].Contest.Describe(r, g)
	if err != nil {
		return err
	}
	if described.Closed && !g.State().Over() {
		g.State().(TableState).GiveUp()
		g.Honours.Unranked = roundClosed
		g.Void()
	}
	r.noteAttempt(g, described)
	return nil
}

func (r *Request) noteAttempt(g *session.Game, described view.Attempt) {
	if r.attempts == nil {
		r.attempts = map[session.Owner]*attempt{}
	}
	r.attempts[g.Owner()] = &attempt{described, g.State().Over()}
}

// Attempt returns what the game's contest adds to it, or nil if it has no owner.
func (g *Game[S]) Attempt() *view.Attempt {
	known := g.request.attempts[g.Owner()]
	if known == nil {
		return nil
	}
	return &known.Attempt
}

// BeginAttempt starts the user's attempt at a round, from the puzzle as it was stored. The game's id is the request's.
func (r *Request) BeginAttempt(
	puzzle Puzzle, dealt string, owner session.Owner, described view.Attempt,
) (discord.Reply, error) {
	state, err := r.DecodeState(puzzle.Kind, dealt)
	if err == nil && puzzle.Copy != nil {
		// The dealt puzzle is a secret, so nobody can work out how another player's copy differs from their own.
		seed := sha256.Sum256([]byte(owner.ID + " " + string(r.User) + " " + dealt))
		state, err = puzzle.Copy(state, rand.New(rand.NewChaCha8(seed)))
	}
	if err != nil {
		return discord.Reply{}, err
	}
	g, handlers := r.start(puzzle.Kind, state), r.router.kinds[puzzle.Kind]
	g.SetAudience(session.Private)
	g.SetOwner(owner)
	r.noteAttempt(g, described)
	handlers.begin(r, g)
	g.AddMover(string(r.User)) // To have seen the puzzle is to have played it.
	return handlers.playAndShow(r, g, nil)
}

// ResumeAttempt shows the user's attempt again. If it still runs, it first plays the typed moves, which may be nil.
func (r *Request) ResumeAttempt(game string, typed Options) (discord.Reply, error) {
	g, err := r.load(game)
	if err != nil {
		return discord.Reply{}, err
	}
	if g.State().Over() {
		typed = nil
	}
	return r.router.kinds[g.Kind()].playAndShow(r, g, typed)
}

// WatchAttempt gives the user a finished copy of anybody's attempt, to look at with the puzzle's Watch.
func (r *Request) WatchAttempt(puzzle Puzzle, game string) (discord.Reply, error) {
	games, err := r.Peek(r.router.config.Store.Games(r.Context(), []string{game}))
	if err == nil {
		err = r.CheckStart()
	}
	if err != nil {
		return discord.Reply{}, err
	}
	if len(games) == 0 || puzzle.Watch == nil {
		return discord.Reply{}, view.Refuse("trouble.gone", "Command", r.Control.Command)
	}
	games[0].State().(TableState).GiveUp()
	own := r.start(puzzle.Kind, games[0].State())
	own.SetAudience(session.Private)
	return puzzle.Watch(r, own)
}

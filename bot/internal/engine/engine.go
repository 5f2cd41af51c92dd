// Package engine routes interactions and jobs to commands, and commits what they change.
// It knows no game.
//
// A handler gets a Turn, loads or starts a Game, plays a Move and returns its reply. The
// engine then commits every game that changed, with its log, results and jobs, or nothing.
package engine

import (
	"log/slog"
	"math/rand/v2"
	"slices"

	lru "github.com/hashicorp/golang-lru/v2"
	"github.com/jonboulle/clockwork"

	"github.com/parlorbot/parlor/bot/internal/records"
	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/store"
	"github.com/parlorbot/parlor/internal/view"
)

// A Command is a slash command, and every control whose custom id begins with its name.
//
// A handler refuses by returning a view.Note as its error; any other error is for the
// operator. Either way nothing is stored. If somebody else saved its game first, it runs again.
type Command struct {
	view.Command
	Run   func(*Turn) (discord.Reply, error)
	Press func(*Turn, view.ID) (discord.Reply, error)
	// Redraw returns a select's message as it stands. A select keeps its choice until its message
	// is edited, and that choice cannot be made again. So it is redrawn after any other reply.
	Redraw func(*Turn, view.ID) (*discord.Message, error)
	// Complete suggests values for an option that is being typed. It changes nothing, and spends no allowance.
	Complete func(t *Turn, option string) []discord.OptionChoice
	// Chat, if set, gets each chat message that is a bare number. Its refusals are not sent.
	Chat func(*Turn) (discord.Reply, error)
	// Job runs what a game has scheduled; the id's verb is the job's name. The message that
	// it returns, if any, replaces the game's own. Until Discord has taken that, the job may
	// run again, unless it has scheduled itself anew.
	Job func(*Turn, view.ID) (*discord.Message, error)
	// QueuePerUser lists the kinds of interaction that may take long and move no shared game.
	// They wait behind their user's, and hold up nobody else in the channel.
	QueuePerUser []discord.Kind
	// VerbsPerUser lists the controls that do so, where the others do not.
	VerbsPerUser []string
	// InPrivate is offered where Discord would turn the command's public answer private. A Table offers its own.
	InPrivate view.Button
	// Categories are where its results show, in /stats and /leaderboard.
	Categories []Category
	// Puzzle is what it offers to contests, if anything.
	Puzzle Puzzle
}

// Config is what an Engine runs with.
type Config struct {
	Commands  []Command
	Referee   Referee
	Store     *store.Store
	Records   *records.Records
	Shard     store.Shard
	Log       *slog.Logger
	Clock     clockwork.Clock
	Random    *rand.Rand // safe for concurrent use
	ReadsChat bool
}

// An Engine is a discord.Handler, and runs the jobs of one shard.
type Engine struct {
	Config
	interactions, starts *allowance
	pool                 *pool
	deeds                *lru.Cache[view.User, deed]
	used                 *lru.Cache[string, struct{}] // controls; see Turn.Once
	typos                *lru.Cache[view.User, typo]
	// focuses mirrors the stored ones. A channel's interactions reach one process, so it stays true.
	focuses *lru.Cache[store.Focus, string]
	// blocked mirrors the stored blocks, as focuses does.
	blocked *lru.Cache[store.Member, bool]
	names   *lru.Cache[string, storedName] // by user
	lanes   []lane
}

// New returns an engine that is ready for interactions. RunJobs starts the jobs.
func New(config Config) *Engine {
	return &Engine{
		Config: config, pool: newPool(), lanes: newLanes(config.Shard),
		deeds: newCache[view.User, deed](), typos: newCache[view.User, typo](), focuses: newCache[store.Focus, string](),
		names: newCache[string, storedName](), blocked: newCache[store.Member, bool](), used: newCache[string, struct{}](),
		interactions: newAllowance(interactionsAtOnce, interactionEvery), starts: newAllowance(startsAtOnce, startEvery),
	}
}

// command returns the zero Command for a name that none has.
func (e *Engine) command(name string) Command {
	if index := slices.IndexFunc(e.Commands, func(c Command) bool { return c.Name == name }); index >= 0 {
		return e.Commands[index]
	}
	return Command{}
}

package router

import (
	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/score"
	"github.com/parlorbot/parlor/internal/store"
	"github.com/parlorbot/parlor/internal/view"
)

// A Handler answers a request. It refuses by returning a view.Note as its error, and any other error is for
// the operator. Either way nothing is stored. If somebody else has saved its game first, it runs again.
type Handler func(*Request) (discord.Reply, error)

// A Command is a slash command, and every control whose custom id begins with its name.
type Command struct {
	view.Command
	Run Handler
	// A control goes to its verb's handler in Verbs. Failing that it goes to Press,
	// or else to whichever of Games its game is one of.
	Verbs map[string]Handler
	Press Handler
	Games []Playable
	// Complete suggests values for an option that is being typed. It changes nothing, and spends no allowance.
	Complete func(r *Request, option string) []discord.OptionChoice
	// Chat, if set, gets each chat message that is a bare number.
	Chat Handler

	// Job runs the command's jobs that belong to no game. It may return a message to deliver.
	Job func(*Request, store.Job) (*Delivery, error)
	// RecurringJob names a job that each server with settings always has. Any that is missing is made at the start.
	RecurringJob string

	// QueuePerUser lists the kinds of interaction that may take long and move no shared game.
	// They wait behind their user's, and hold up nobody else in the channel.
	QueuePerUser []discord.Kind
	// VerbsPerUser lists single controls that queue in that way, by their verbs.
	VerbsPerUser []string
	// InPrivate is offered where Discord would turn the command's public answer private. A Table offers its own.
	InPrivate view.Button

	// Categories are where its results show, in /stats and /leaderboard.
	Categories []Category
	// Puzzles are what it offers to contests. Only the first is dealt. The others finish older rounds.
	Puzzles []Puzzle
	// Contest is set if games can have an owner whose kind is this command's name.
	Contest Contest
}

// A Category is one kind of result, and how its figures read.
type Category struct {
	Name string
	// Title and Rule are those with the keys category.<name> and category.<name>.rule, unless they are set.
	Title, Rule view.Text
	// Stats words a player's totals, as lines of phrases.
	Stats func(score.Totals) [][]view.Text
	// Ranking and Score are zero in a category that has no leaderboard.
	Ranking score.Ranking
	Score   func(score.Standing) []view.Text
	// Rivals says that its results are compared between two players, by their Effort.
	Rivals bool
}

// Label returns the category's title.
func (c Category) Label() view.Text {
	if c.Title.Key != "" {
		return c.Title
	}
	return view.Say("category." + c.Name)
}

// RuleText says what decides its ranking.
func (c Category) RuleText() view.Text {
	if c.Rule.Key != "" {
		return c.Rule
	}
	return view.Say("category." + c.Name + ".rule")
}

func rankings(commands []Command) map[string]score.Ranking {
	byCategory := map[string]score.Ranking{}
	for _, c := range commands {
		for _, category := range c.Categories {
			byCategory[category.Name] = category.Ranking
		}
	}
	return byCategory
}

// SharedCategory holds the results of a command's games that several people played or ended.
func SharedCategory(command string) Category {
	return Category{Name: score.SharedCategory(command), Stats: func(totals score.Totals) [][]view.Text {
		won := view.Say("stats.shared.won", "Number", totals.Wins)
		lost := view.Say("stats.shared.lost", "Number", totals.Games-totals.Wins)
		return [][]view.Text{{won, lost}}
	}}
}

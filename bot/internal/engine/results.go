package engine

import (
	"slices"
	"time"

	"github.com/parlorbot/parlor/internal/score"
	"github.com/parlorbot/parlor/internal/store"
	"github.com/parlorbot/parlor/internal/view"
)

// A Category is one kind of result, and how its figures read.
type Category struct {
	Name string
	// Title and Rule are those with the keys board.<name> and board.<name>.rule, unless they are set.
	Title, Rule view.Text
	Stats       func(score.Totals) [][]view.Text
	// Ranking and Score are zero on a board that has no leaderboard.
	Ranking score.Ranking
	Score   func(score.Standing) []view.Text
	// DayScore words a day's list, where Ranking has those.
	DayScore func(int64) view.Text
	// Rivals says that its results are compared between two players, by their Effort.
	Rivals bool
}

// Label returns the board's title.
func (b Category) Label() view.Text {
	if b.Title.Key != "" {
		return b.Title
	}
	return view.Say("category." + b.Name)
}

// An Ending is the part of a state that lets the engine record its results.
type Ending interface {
	Over() bool
	// Result returns how a finished game went, as if one person had played it.
	Result(ended time.Time) score.Result
}

// A Staked state counts from its first move, so that leaving an unlucky game gains nothing.
type Staked interface {
	// Stake returns what the game counts as until it ends. Its Category is "" if this game has none.
	Stake() score.Result
}

// stake reports false if the game has none.
func (g *Game[S]) stake() (score.Result, bool) {
	staked, ok := any(g.State).(Staked)
	if !ok || g.record.round != nil {
		return score.Result{}, false
	}
	result := staked.Stake()
	return result, result.Category != ""
}

// placeStake gives it to the first mover.
func (g *Game[S]) placeStake() {
	if result, ok := g.stake(); ok {
		result.Unfinished = true
		g.Award(g.Movers()[0], result)
	}
}

// dropStake takes it back, once somebody else has had a hand in the game.
func (g *Game[S]) dropStake() {
	if result, ok := g.stake(); ok {
		g.turn.withdrawn = append(g.turn.withdrawn, store.Result{ResultKey: g.owner(g.Movers()[0]), Result: result, At: g.turn.Now})
	}
}

func (g *Game[S]) owner(seat int) store.ResultKey {
	return store.ResultKey{User: string(g.User(seat)), Place: g.record.row.Server, Game: g.record.row.ID}
}

// conclude records the results of a game that has just ended.
func (g *Game[S]) conclude() error {
	t := g.turn
	ending, ok := any(g.State).(Ending)
	if !ok {
		return nil
	}
	if !ending.Over() {
		return g.reportIfSolved()
	}
	ender := g.Seat(t.User)
	g.record.Ender = &ender
	if g.record.round != nil {
		return g.finishAttempt()
	}
	if len(g.Movers()) == 0 {
		return nil
	}
	result := ending.Result(g.LastMoved())
	if result.Category == "" {
		g.record.Honours.Unranked = result.Unranked
		return nil
	}
	own := store.Result{ResultKey: g.owner(ender), Result: result, At: t.Now}
	ledger, err := t.engine.Records.Open(t.ctx, []store.Result{own})
	if err != nil {
		return err
	}
	before := ledger.AllTime(own)
	record, err := t.engine.Store.Record(t.ctx, own.Place, own.Category)
	if err != nil {
		return err
	}
	if g.playedOnlyBy(t.User) {
		g.concludeOwn(ender, result, before, record)
	} else if err := g.concludeShared(ender, result); err != nil {
		return err
	}
	if honours := &g.record.Honours; g.record.row.Server != "" {
		if honours.Unranked == "" && result.Won {
			before.RankedWins++
		}
		honours.WinsNeeded = max(0, t.engine.board(result.Category).Ranking.LeastWins-before.RankedWins)
	}
	return nil
}

func (g *Game[S]) concludeOwn(seat int, result score.Result, before score.Totals, record *int64) {
	g.Award(seat, result)
	honours := &g.record.Honours
	honours.Unranked = result.Unranked
	if result.Won {
		beats := func(best *int64) bool { return result.Score != nil && (best == nil || *result.Score < *best) }
		honours.PersonalRecord, honours.Streak = beats(before.Best), before.Streak+1
		honours.Wins = before.Wins + 1
		honours.ServerRecord = beats(record) && g.record.row.Server != ""
	}
}

// concludeShared is for a game that says nothing about one player's skill. Its win is
// everybody's, and its loss only that of whoever ended it.
func (g *Game[S]) concludeShared(ender int, result score.Result) error {
	if len(g.Movers()) == 1 { // A second mover has dropped it already.
		g.dropStake()
	}
	seats := []int{ender}
	if result.Won {
		seats = g.Movers()
	}
	points := map[int]int{}
	earnsPoint := result.Won && g.playedTogether()
	for _, seat := range seats {
		if earnsPoint {
			points[seat] = 1
		}
		g.Award(seat, score.Result{Category: SharedCategory(g.record.row.Kind).Name, Won: result.Won})
	}
	g.record.Honours.Unranked = "shared"
	return g.AwardPoints(points)
}

// SharedCategory holds the results of a command's games that several people played or ended.
func SharedCategory(command string) Category {
	return Category{Name: command + ".shared", Stats: func(totals score.Totals) [][]view.Text {
		return [][]view.Text{{view.Say("stats.shared.won", "Number", totals.Wins), view.Say("stats.shared.lost", "Number", totals.Games-totals.Wins)}}
	}}
}

// Rankings returns the rule of each category.
func Rankings(commands []Command) map[string]score.Ranking {
	rankings := map[string]score.Ranking{}
	for _, c := range commands {
		for _, category := range c.Categories {
			rankings[category.Name] = category.Ranking
		}
	}
	return rankings
}

// board returns the zero Category for a name that none has.
func (e *Engine) board(name string) Category {
	for _, c := range e.Commands {
		if index := slices.IndexFunc(c.Categories, func(b Category) bool { return b.Name == name }); index >= 0 {
			return c.Categories[index]
		}
	}
	return Category{}
}

// Award records a seat's result, unless its player has been forgotten.
func (g *Game[S]) Award(seat int, result score.Result) {
	if g.User(seat) != "" {
		g.turn.Record(store.Result{ResultKey: g.owner(seat), Result: result, At: g.turn.Now})
	}
}

// AwardPoints adds to some seats' seasons, as far as the day's cap allows.
func (g *Game[S]) AwardPoints(bySeat map[int]int) error {
	t, byUser := g.turn, map[string]int{}
	for seat, points := range bySeat {
		if g.User(seat) != "" {
			byUser[string(g.User(seat))] = points
		}
	}
	results, err := t.engine.Records.Points(t.ctx, t.Now, g.record.row.Server, g.record.row.ID, byUser)
	t.Record(results...)
	return err
}

// Record adds results to the turn's commit.
func (t *Turn) Record(results ...store.Result) { t.results = append(t.results, results...) }

// playedTogether reports whether at least two made three moves each, which takes more than one person and a bystander.
func (g *Game[S]) playedTogether() bool {
	const leastPlayers, leastMoves = 2, 3
	moves, _ := g.Log()
	bySeat, players := map[int]int{}, 0
	for _, move := range moves {
		bySeat[move.Seat]++
		if bySeat[move.Seat] == leastMoves {
			players++
		}
	}
	return players >= leastPlayers
}

// Honours returns what the game's end earned. A server's record shows in no other
// server, where a private game can be taken.
func (g *Game[S]) Honours() view.Honours {
	h := g.record.Honours
	if g.record.round != nil {
		h.PersonalRecord, h.ServerRecord = false, false
	}
	return view.Honours{
		PersonalRecord: h.PersonalRecord, ServerRecord: h.ServerRecord && g.turn.Place == g.record.row.Server,
		Streak: h.Streak, Wins: h.Wins, EndedStreak: h.EndedStreak, Unranked: h.Unranked, WinsNeeded: h.WinsNeeded,
	}
}

// GamesAndWins words the first line of a board's statistics.
func GamesAndWins(totals score.Totals) []view.Text {
	return []view.Text{view.Say("stats.games", "Count", totals.Games), view.Say("stats.wins", "Count", totals.Wins)}
}

// Streaks words a board's current and longest streak.
func Streaks(totals score.Totals) []view.Text {
	return []view.Text{view.Say("stats.streak", "Number", totals.Streak), view.Say("stats.best_streak", "Number", totals.BestStreak)}
}

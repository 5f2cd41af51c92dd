package engine

import (
	"slices"
	"time"

	"github.com/parlorbot/parlor/internal/score"
	"github.com/parlorbot/parlor/internal/store"
	"github.com/parlorbot/parlor/internal/view"
)

// A Board is one kind of result, and how its figures read.
type Board struct {
	Name string
	// Title and Rule are those with the keys board.<name> and board.<name>.rule, unless they are set.
	Title, Rule view.Text
	Stats       func(*Turn, score.Tally) [][]view.Text
	// Ranking and Score are zero on a board that has no leaderboard.
	Ranking score.Ranking
	Score   func(score.Standing) []view.Text
	// DayScore words a day's list, where Ranking has those.
	DayScore func(int64) view.Text
	// Rivals says that its results are compared between two players, by their Effort.
	Rivals bool
}

// Label returns the board's title.
func (b Board) Label() view.Text {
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
	// Stake returns what the game counts as until it ends. Its Board is "" if this game has none.
	Stake() score.Result
}

// stake reports false if the game has none.
func (g *Game[S]) stake() (score.Result, bool) {
	staked, ok := any(g.State).(Staked)
	if !ok || g.record.round != nil {
		return score.Result{}, false
	}
	result := staked.Stake()
	return result, result.Board != ""
}

// placeStake gives it to the first mover.
func (g *Game[S]) placeStake() {
	if result, ok := g.stake(); ok {
		result.Unfinished, result.At = true, g.turn.Now
		g.Award(g.Movers()[0], result)
	}
}

// dropStake takes it back, once somebody else has had a hand in the game.
func (g *Game[S]) dropStake() {
	if result, ok := g.stake(); ok {
		g.record.writes = append(g.record.writes, store.DropUnfinished(g.owner(g.Movers()[0]), result.Board))
	}
}

func (g *Game[S]) owner(seat int) store.Owner {
	return store.Owner{User: string(g.User(seat)), Place: g.record.row.Server, Game: g.record.row.ID}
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
	result.At = t.Now
	if result.Board == "" {
		g.record.Honours.Unranked = result.Unranked
		return nil
	}
	before, err := t.engine.Store.History(t.ctx, g.record.row.Server, string(t.User), result)
	if err != nil {
		return err
	}
	if g.playedOnlyBy(t.User) {
		g.concludeOwn(ender, result, before)
	} else {
		g.concludeShared(ender, result)
	}
	if honours := &g.record.Honours; g.record.row.Server != "" {
		if honours.Unranked == "" && result.Won {
			before.RankedWins++
		}
		honours.WinsNeeded = max(0, t.engine.board(result.Board).Ranking.LeastWins-before.RankedWins)
	}
	return nil
}

func (g *Game[S]) concludeOwn(seat int, result score.Result, before store.History) {
	result.InStreak = true
	g.Award(seat, result)
	honours := &g.record.Honours
	honours.Unranked = result.Unranked
	if result.Won {
		beats := func(best *int64) bool { return result.Score != nil && (best == nil || *result.Score < *best) }
		honours.PersonalRecord, honours.Streak = beats(before.PersonalBest), before.Streak+1
		honours.Wins = before.Wins + 1
		honours.ServerRecord = beats(before.ServerBest) && g.record.row.Server != ""
	}
}

// concludeShared is for a game that says nothing about one player's skill. Its win is
// everybody's, and its loss only that of whoever ended it.
func (g *Game[S]) concludeShared(ender int, result score.Result) {
	if len(g.Movers()) == 1 { // A second mover has dropped it already.
		g.dropStake()
	}
	seats := []int{ender}
	if result.Won {
		seats = g.Movers()
	}
	earnsPoint := result.Won && g.playedTogether()
	for _, seat := range seats {
		if earnsPoint {
			g.AwardPoints(seat, 1)
		}
		g.Award(seat, score.Result{Board: SharedBoard(g.record.row.Kind).Name, Won: result.Won, At: result.At})
	}
	g.record.Honours.Unranked = "shared"
}

// SharedBoard holds the results of a command's games that several people played or ended.
func SharedBoard(command string) Board {
	return Board{Name: command + ".shared", Stats: func(_ *Turn, tally score.Tally) [][]view.Text {
		return [][]view.Text{{view.Say("stats.shared.won", "Number", tally.Wins), view.Say("stats.shared.lost", "Number", tally.Games-tally.Wins)}}
	}}
}

// Rankings returns the rule of each board that has a leaderboard.
func (e *Engine) Rankings() map[string]score.Ranking {
	rankings := map[string]score.Ranking{}
	for _, c := range e.Commands {
		for _, board := range c.Boards {
			if board.Ranking.By != 0 {
				rankings[board.Name] = board.Ranking
			}
		}
	}
	return rankings
}

// board returns the zero Board for a name that none has.
func (e *Engine) board(name string) Board {
	for _, c := range e.Commands {
		if index := slices.IndexFunc(c.Boards, func(b Board) bool { return b.Name == name }); index >= 0 {
			return c.Boards[index]
		}
	}
	return Board{}
}

// Award records a seat's result, unless its player has been forgotten.
func (g *Game[S]) Award(seat int, result score.Result) {
	if g.User(seat) != "" {
		g.record.writes = append(g.record.writes, store.AddResult(g.owner(seat), result))
	}
}

// AwardPoints adds to a seat's season, as far as the day's cap allows.
func (g *Game[S]) AwardPoints(seat, points int) {
	if g.User(seat) != "" {
		g.record.writes = append(g.record.writes, store.AddPoints(g.owner(seat), points))
	}
}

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
func GamesAndWins(tally score.Tally) []view.Text {
	return []view.Text{view.Say("stats.games", "Count", tally.Games), view.Say("stats.wins", "Count", tally.Wins)}
}

// Streaks words a board's current and longest streak.
func Streaks(tally score.Tally) []view.Text {
	return []view.Text{view.Say("stats.streak", "Number", tally.Streak), view.Say("stats.best_streak", "Number", tally.BestStreak)}
}

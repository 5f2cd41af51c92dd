package engine

import (
	"time"

	"github.com/parlorbot/parlor/internal/score"
	"github.com/parlorbot/parlor/internal/store"
	"github.com/parlorbot/parlor/internal/view"
)

// A Board is one kind of result, and how its figures read.
type Board struct {
	Name  string
	Stats func(*Turn, score.Tally) [][]view.Text
	// Ranking and Score are zero on a board that has no leaderboard.
	Ranking score.Ranking
	Score   func(score.Standing) []view.Text
}

// An Ending is the part of a state that lets the engine record its results.
type Ending interface {
	Over() bool
	// Result returns how a finished game went, as if one person had played it.
	Result(ended time.Time) score.Result
}

// conclude gives a result to everybody who moved in a game that has just ended.
func (g *Game[S]) conclude() error {
	t := g.turn
	ending, ok := any(g.State).(Ending)
	if !ok || !ending.Over() {
		return nil
	}
	result := ending.Result(g.LastMoved())
	// A crowd's game, or one that an outsider ended, says nothing about one player's skill.
	// A daily game may run past midnight, but missed days cannot be made up.
	result.InStreak = g.playedOnlyBy(t.User) && (result.Day == 0 || score.DayOf(t.Now) <= result.Day+1)
	if !result.InStreak {
		result = score.Result{Board: result.Board, Won: result.Won}
	}
	result.At = t.Now
	for _, seat := range g.Movers() {
		g.Award(seat, result)
	}
	if !result.InStreak || !result.Won {
		return nil
	}
	server := g.record.row.Server
	before, err := t.engine.Store.History(t.ctx, server, string(t.User), result)
	beats := func(best *int64) bool { return result.Score != nil && (best == nil || *result.Score < *best) }
	g.record.Honours = storedHonours{beats(before.PersonalBest), beats(before.ServerBest) && server != "", before.Streak + 1}
	return err
}

// Award records a seat's result, unless its player has been forgotten.
func (g *Game[S]) Award(seat int, result score.Result) {
	if g.User(seat) != "" {
		g.record.writes = append(g.record.writes, store.AddResult(g.record.row, seat, result))
	}
}

// Honours returns what the game's end earned. A server's record shows in no other
// server, where a private game can be taken.
func (g *Game[S]) Honours() view.Honours {
	h := g.record.Honours
	return view.Honours{PersonalRecord: h.PersonalRecord, ServerRecord: h.ServerRecord && g.turn.Server == g.record.row.Server, Streak: h.Streak}
}

// GamesAndWins words the first line of a board's statistics.
func GamesAndWins(tally score.Tally) []view.Text {
	return []view.Text{view.Say("stats.games", "Count", tally.Games), view.Say("stats.wins", "Count", tally.Wins)}
}

// Streaks words a board's current and longest streak.
func Streaks(tally score.Tally) []view.Text {
	return []view.Text{view.Say("stats.streak", "Number", tally.Streak), view.Say("stats.best_streak", "Number", tally.BestStreak)}
}

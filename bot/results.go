package bot

import (
	"slices"

	"github.com/parlorbot/parlor/internal/store"
	"github.com/parlorbot/parlor/internal/view"
)

// A scoreboard is one kind of result, and how its figures read.
type scoreboard struct {
	name  string
	stats func(*turn, store.Tally) [][]view.Text
	// ranking and score are nil on a board that shows only in /stats.
	ranking func(*turn) *store.Ranking
	score   func(store.Standing) []view.Text
}

// conclude adds the results to a game that this turn has ended, for everybody who moved in it.
func conclude[S tableState[S]](t *turn, s *session[S]) error {
	if !s.State.over() {
		return nil
	}
	result := s.State.result(s.Moved)
	// A crowd's game, or one that an outsider ended, says nothing about one player's skill.
	// A daily game may run past midnight, but missed days cannot be made up.
	result.InStreak = s.playedOnlyBy(t.user()) && (result.Day == 0 || store.DayOf(t.now) <= result.Day+1)
	if !result.InStreak {
		result = store.Result{Board: result.Board, Won: result.Won}
	}
	for _, seat := range s.Movers {
		result.User = string(s.user(seat))
		s.award(result)
	}
	if !result.InStreak || !result.Won {
		return nil
	}
	before, err := t.store.History(t.ctx, s.row.Server, result)
	beats := func(best *int64) bool { return result.Score != nil && (best == nil || *result.Score < *best) }
	s.Honours = view.Honours{PersonalRecord: beats(before.PersonalBest), ServerRecord: beats(before.ServerBest) && s.row.Server != "", Streak: before.Streak + 1}
	return err
}

// honours keeps a server's record from showing in another, where a private game can be taken.
func (s *session[S]) honours(t *turn) view.Honours {
	honours := s.Honours
	honours.ServerRecord = honours.ServerRecord && t.in.Server == s.row.Server
	return honours
}

// award has a result saved with the game, unless its player has been forgotten.
func (s *session[S]) award(result store.Result) {
	if result.User != "" {
		s.row.Results = append(s.row.Results, result)
	}
}

func gamesAndWins(tally store.Tally) []view.Text {
	return []view.Text{view.Say("stats.games", "Count", tally.Games), view.Say("stats.wins", "Count", tally.Wins)}
}

func streaks(tally store.Tally) []view.Text {
	return []view.Text{view.Say("stats.streak", "Number", tally.Streak), view.Say("stats.best_streak", "Number", tally.BestStreak)}
}

func rankedBoards(commands []command) (boards []scoreboard) {
	for _, c := range commands {
		boards = append(boards, c.boards...)
	}
	return slices.DeleteFunc(boards, func(b scoreboard) bool { return b.ranking == nil })
}

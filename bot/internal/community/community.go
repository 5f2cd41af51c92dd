// Package community is what a place's games add up to: /stats, /leaderboard with its
// seasons, /settings and the daily post. It knows no game.
package community

import (
	"github.com/parlorbot/parlor/bot/internal/engine"
	"github.com/parlorbot/parlor/internal/score"
	"github.com/parlorbot/parlor/internal/store"
	"github.com/parlorbot/parlor/internal/view"
)

type community struct {
	db *store.Store
	// games are the commands that have boards.
	games []engine.Command
}

// Commands returns those that report on the boards of the others.
func Commands(db *store.Store, others []engine.Command) []engine.Command {
	c := community{db, others}
	return []engine.Command{c.statsCommand(), c.leaderboardCommand(), c.settingsCommand()}
}

func pointsBoard() engine.Board {
	return engine.Board{
		Name: score.PointsBoard, Ranking: score.Ranking{By: score.TotalScore},
		Score: func(s score.Standing) []view.Text { return []view.Text{view.Say("points", "Count", int(s.Value))} },
	}
}

func boardsOf(games ...engine.Command) (boards []engine.Board) {
	for _, game := range games {
		boards = append(boards, game.Boards...)
	}
	return boards
}

func placeOf(board engine.Board, period score.Period, s score.Standing) view.RankLine {
	if period.IsDay() {
		return view.DayLine(s, board.DayScore)
	}
	return view.RankLine{Number: s.Rank, User: view.User(s.User), Score: board.Score(s)}
}

func (c community) top(t *engine.Turn, board engine.Board, period score.Period, most int) (places []view.RankLine, err error) {
	top, err := c.db.Top(t.Context(), score.List{Place: t.Place, Board: board.Name, Period: period}, most)
	for _, s := range top {
		places = append(places, placeOf(board, period, s))
	}
	return places, err
}

func (c community) place(t *engine.Turn, board engine.Board, period score.Period, user view.User) (view.RankLine, error) {
	own, err := c.db.Standing(t.Context(), score.List{Place: t.Place, Board: board.Name, Period: period}, string(user))
	return placeOf(board, period, own), err
}

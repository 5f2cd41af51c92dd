package community

import (
	"errors"
	"slices"

	"github.com/parlorbot/parlor/bot/internal/engine"
	"github.com/parlorbot/parlor/internal/score"
	"github.com/parlorbot/parlor/internal/store"
	"github.com/parlorbot/parlor/internal/view"
)

const trendsShown, trendLength = 4, 12

// figures gathers a user's in this place. Those of the dailies follow them everywhere.
func (c community) figures(t *engine.Turn, user view.User) (view.Stats, error) {
	stats := view.Stats{User: user, InDM: t.Place == "", Today: score.DayOf(t.Now)}
	for _, game := range c.games {
		for _, board := range game.Boards {
			if err := c.addBoard(t, &stats, game, board); err != nil {
				return stats, err
			}
		}
	}
	slices.SortStableFunc(stats.Trends, func(a, b view.Trend) int { return len(b.Recent) - len(a.Recent) })
	stats.Trends = stats.Trends[:min(len(stats.Trends), trendsShown)]
	season := score.List{Place: t.Place, Board: score.PointsBoard, Period: score.SeasonOf(t.Now)}
	var placeErr, trophiesErr error
	stats.Season, placeErr = c.place(t, pointsBoard(), season.Period, user)
	stats.Trophies, trophiesErr = c.db.SeasonsWon(t.Context(), season, string(user))
	return stats, errors.Join(placeErr, trophiesErr)
}

func (c community) addBoard(t *engine.Turn, stats *view.Stats, game engine.Command, board engine.Board) error {
	ctx, user, scope := t.Context(), string(stats.User), score.Scope{Place: t.Place, Board: board.Name, To: t.Now}
	if board.Ranking.Daily {
		scope.Place = score.Everywhere
	}
	tally, err := c.db.Tally(ctx, scope, user)
	if err != nil {
		return err
	}
	lines := board.Stats(t, tally)
	switch by := board.Ranking.By; {
	case board.Ranking.Daily:
		daily := view.DailyStats{Title: game.Puzzle.Title(), Streak: tally.DailyStreak(t.Now)}
		scope.From = view.CalendarStart(stats.Today).Start()
		daily.Days, err = c.db.Days(ctx, scope, user)
		stats.Dailies = append(stats.Dailies, daily)
	case tally.Best != nil && (by == score.BestScore || by == score.RecentMedian):
		trend := view.Trend{Title: board.Label(), Best: board.Score(score.Standing{Value: float64(*tally.Best)})[0]}
		trend.Recent, err = c.db.RecentScores(ctx, scope, user, trendLength)
		if len(trend.Recent) > 0 {
			stats.Trends = append(stats.Trends, trend)
		}
	case board.Rivals && stats.User != t.User:
		var r store.Record
		r, err = c.db.Against(ctx, scope, string(t.User), user)
		lines = append(lines, []view.Text{view.Say("stats.against", "Ahead", r.Ahead, "Level", r.Level, "Behind", r.Behind)})
	}
	if tally.Games > 0 {
		stats.Boards = append(stats.Boards, view.BoardStats{Title: board.Label(), Lines: lines})
	}
	return err
}

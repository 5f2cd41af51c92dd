package store

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/parlorbot/parlor/internal/score"
)

func keyOf(l score.List) string { return l.Place + "/" + l.Board + "/" + string(l.Period) }

// A scored result is one that ranks.
type scored struct {
	score.Entry
	day   score.Day
	ended time.Time
}

const (
	notBlocked = ` NOT EXISTS (SELECT 1 FROM blocks WHERE blocks.server_id = results.server_id AND blocks.user_id = results.user_id)`
	// A game's id begins with its time.
	selectScored   = `SELECT won, score, COALESCE(day, 0), ended_at` + ownResults + ` AND score IS NOT NULL AND` + notBlocked + ` ORDER BY game_id`
	deleteStanding = `DELETE FROM standings WHERE user_id = $1 AND list = $2`
	putStanding    = `
		INSERT INTO standings (user_id, list, place, sort, day) VALUES ($1, $2, $3, $4, NULLIF($5, 0))
		ON CONFLICT (user_id, list) DO UPDATE SET sort = excluded.sort`
)

func scanScored(row scanner) (r scored, err error) {
	var ended int64
	err = row.Scan(&r.Won, &r.Score, &r.day, &ended)
	r.ended = time.UnixMilli(ended)
	return r, err
}

// A standing is a player's place on all the lists of one board.
type standing struct{ place, board, user string }

// rank works a player's standing out again from their results.
func (t transaction) rank(s standing, anew bool) error {
	if _, ranked := t.store.rankings[s.board]; !ranked || s.place == score.Everywhere {
		return nil
	}
	results, err := collectIn(t, scanScored, selectScored, s.place, s.board, s.user)
	if err != nil {
		return err
	}
	return t.putStanding(s, results, anew)
}

// putStanding writes the lists that a new result can change: all time, this season
// and the last, today and yesterday. If anew, it writes the earlier seasons too.
func (t transaction) putStanding(s standing, results []scored, anew bool) error {
	ranking, today := t.store.rankings[s.board], score.DayOf(t.now)
	put := func(period score.Period, day score.Day, by score.Ranking, belongs func(scored) bool) error {
		var entries []score.Entry
		for _, r := range results {
			if belongs(r) {
				entries = append(entries, score.Entry{Won: r.Won || day != 0, Score: r.Score}) // A day's list holds the unsolved too.
			}
		}
		list := keyOf(score.List{Place: s.place, Board: s.board, Period: period})
		if value, listed := by.Value(entries); listed {
			return t.exec(putStanding, s.user, list, s.place, value*ranking.Sign(period), day)
		}
		return t.exec(deleteStanding, s.user, list)
	}
	err := put(score.AllTime, 0, ranking, func(scored) bool { return true })
	start := score.SeasonStart(t.now)
	seasons := map[time.Time]bool{start: true, start.AddDate(0, -1, 0): true}
	for i := 0; anew && i < len(results); i++ {
		seasons[score.SeasonStart(results[i].ended)] = true
	}
	for from := range seasons {
		to := from.AddDate(0, 1, 0)
		err = cmp.Or(err, put(score.SeasonOf(from), 0, ranking, func(r scored) bool { return !r.ended.Before(from) && r.ended.Before(to) }))
	}
	for day := today - 1; ranking.Daily && day <= today; day++ {
		err = cmp.Or(err, put(day.Period(), day, score.Ranking{By: score.BestScore}, func(r scored) bool { return r.day == day }))
	}
	return err
}

// Rank tells the store which boards have lists, by their names. Call it before any result
// is added. It makes the standings of each board whose rule is new, as after an upgrade.
func (s *Store) Rank(ctx context.Context, now time.Time, rankings map[string]score.Ranking) error {
	s.rankings = rankings
	for _, board := range slices.Sorted(maps.Keys(rankings)) {
		rule := fmt.Sprintf("%+v", rankings[board])
		made, err := scanValue[bool](s.row(ctx, `SELECT EXISTS (SELECT 1 FROM rankings WHERE board = $1 AND rule = $2)`, board, rule))
		if err == nil && !made {
			err = s.Commit(ctx, now, rankAll(board, rule))
		}
		if err != nil && !errors.Is(err, ErrConflict) { // Another process has made them.
			return fmt.Errorf("ranking %s: %w", board, err)
		}
	}
	return nil
}

func rankAll(board, rule string) Write {
	return func(tx transaction) error {
		err := tx.execOne(`INSERT INTO rankings (board, rule) VALUES ($1, $2)
			ON CONFLICT (board) DO UPDATE SET rule = $2 WHERE rankings.rule <> $2`, board, rule)
		if err != nil {
			return err
		}
		players, err := collectIn(tx, func(row scanner) (s standing, err error) {
			s.board, err = board, row.Scan(&s.place, &s.user)
			return s, err
		}, `SELECT DISTINCT server_id, user_id FROM results WHERE board = $1 AND score IS NOT NULL`, board)
		for i := 0; err == nil && i < len(players); i++ {
			err = tx.rank(players[i], true)
		}
		return err
	}
}

// Top returns the first few of a list, the best first.
func (s *Store) Top(ctx context.Context, list score.List, most int) ([]score.Standing, error) {
	top, err := collect(ctx, s.reports, func(row scanner) (each score.Standing, err error) {
		err = row.Scan(&each.User, &each.Value)
		return each, err
	}, `SELECT user_id, sort FROM standings WHERE list = $1 ORDER BY sort, user_id LIMIT $2`, keyOf(list), most)
	for i := range score.Ranked(top) {
		top[i].Value *= s.rankings[list.Board].Sign(list.Period)
	}
	return top, err
}

// Standing returns one player's, which has no Rank if they are not listed.
func (s *Store) Standing(ctx context.Context, list score.List, user string) (score.Standing, error) {
	own := score.Standing{User: user}
	err := s.reports.QueryRowContext(ctx, `
		SELECT sort, 1 + (SELECT COUNT(*) FROM standings WHERE list = $1 AND sort < own.sort)
		FROM standings AS own WHERE list = $1 AND user_id = $2`, keyOf(list), user).Scan(&own.Value, &own.Rank)
	if errors.Is(err, sql.ErrNoRows) {
		err = nil
	}
	own.Value *= s.rankings[list.Board].Sign(list.Period)
	return own, err
}

const (
	anySeason = "____-__"
	onTop     = ` NOT EXISTS (SELECT 1 FROM standings WHERE list = own.list AND sort < own.sort)`
)

// SeasonsWon returns the seasons before a list's in which a user has topped its board, the oldest first.
func (s *Store) SeasonsWon(ctx context.Context, current score.List, user string) ([]score.Period, error) {
	prefix := keyOf(score.List{Place: current.Place, Board: current.Board})
	lists, err := collect(ctx, s.reports, scanValue[string], `
		SELECT list FROM standings AS own WHERE user_id = $1 AND list LIKE $2 AND`+onTop, user, prefix+anySeason)
	var seasons []score.Period
	for _, list := range lists {
		if season := score.Period(strings.TrimPrefix(list, prefix)); season < current.Period {
			seasons = append(seasons, season)
		}
	}
	slices.Sort(seasons)
	return seasons, err
}

// vacateTitles leaves the points of each season that a user has won without a name, so that the trophy does not pass to the second.
func vacateTitles(tx transaction, user string) error {
	return tx.exec(`INSERT INTO standings (user_id, list, place, sort)
		SELECT '', list, place, sort FROM standings AS own WHERE user_id = $1 AND list LIKE $2 AND list NOT LIKE $3 AND`+onTop+`
		ON CONFLICT DO NOTHING`, user, "%/"+score.PointsBoard+"/"+anySeason, "%/"+string(score.SeasonOf(tx.now)))
}

package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"

	"github.com/parlorbot/parlor/internal/score"
)

// A History is what stood before a result.
type History struct {
	PersonalBest, ServerBest *int64
	Streak, Wins, RankedWins int
}

// A result's ordinal counts a player's results on a board that are in a streak, from 1.
// A daily result has none: its streak runs over days.
const (
	ownResults  = ` FROM results WHERE server_id = $1 AND board = $2 AND user_id = $3`
	selectBests = `SELECT
		(SELECT MIN(CASE WHEN won THEN score END)` + ownResults + `),
		(SELECT COUNT(CASE WHEN won THEN 1 END)` + ownResults + `),
		(SELECT COUNT(CASE WHEN won THEN score END)` + ownResults + `),
		(SELECT MIN(score) FROM results WHERE server_id = $1 AND board = $2 AND won)`
	selectLastStreak = `SELECT streak, ordinal` + ownResults + ` AND ordinal IS NOT NULL ORDER BY ordinal DESC LIMIT 1`
	selectDayStreak  = `SELECT COALESCE(MAX(streak), 0)` + ownResults + ` AND day = $4`

	insertResult = `
		INSERT INTO results (user_id, server_id, board, game_id, won, score, effort, par, ordinal, day, streak, ended_at, unfinished)
		VALUES ($1, $2, $3, $4, $5, $6, NULLIF($7, 0), NULLIF($8, 0), NULLIF($9, 0), NULLIF($10, 0), $11, $12, $13)
		ON CONFLICT (user_id, server_id, board, game_id) DO UPDATE
		SET won = excluded.won, score = excluded.score, effort = excluded.effort, par = excluded.par, ordinal = excluded.ordinal,
			streak = excluded.streak, ended_at = excluded.ended_at, unfinished = excluded.unfinished
		WHERE results.unfinished OR results.day = $14`
)

// History returns what a result that is not yet saved will be measured against.
func (s *Store) History(ctx context.Context, server, user string, r score.Result) (h History, err error) {
	row := func(query string, arguments ...any) *sql.Row { return s.row(ctx, query, arguments...) }
	if h.Streak, _, err = streakBefore(row, server, user, r); err == nil {
		err = row(selectBests, server, r.Board, user).Scan(&h.PersonalBest, &h.Wins, &h.RankedWins, &h.ServerBest)
	}
	if err != nil {
		return History{}, fmt.Errorf("looking up records: %w", err)
	}
	return h, nil
}

// streakBefore also returns the ordinal that the result is to have.
func streakBefore(row func(string, ...any) *sql.Row, server, user string, r score.Result) (streak, ordinal int, err error) {
	if r.Day != 0 {
		err = row(selectDayStreak, server, r.Board, user, r.Day-1).Scan(&streak)
		return streak, 0, err
	}
	err = row(selectLastStreak, server, r.Board, user).Scan(&streak, &ordinal)
	if errors.Is(err, sql.ErrNoRows) {
		err = nil
	}
	return streak, ordinal + 1, err
}

// An Owner is whose a result is, where it counts, and what it came from.
type Owner struct{ User, Place, Game string }

// AddResult stores a result with its streak, so that no report has to walk a player's history.
// Of the same owner's, it replaces an unfinished one and that of today's daily, and no other.
func AddResult(o Owner, r score.Result) Write {
	return func(tx transaction) (err error) {
		var streak, ordinal int
		if r.InStreak {
			if streak, ordinal, err = streakBefore(tx.row, o.Place, o.User, r); err != nil {
				return err
			}
			streak++
		}
		if !r.Won {
			streak = 0
		}
		added, err := tx.affect(insertResult,
			o.User, o.Place, r.Board, o.Game, r.Won, r.Score, r.Effort, r.Par, ordinal, r.Day, streak, r.At.UnixMilli(), r.Unfinished, score.DayOf(tx.now))
		if err != nil || added == 0 {
			return err
		}
		if o.Place != "" && o.Place != score.Everywhere {
			if err := tx.exec(noteActivity, o.Place, score.DayOf(r.At)); err != nil {
				return err
			}
		}
		if r.Day != 0 && streak > 0 { // A day that is won late joins the streak that began the day after.
			err = tx.exec(`UPDATE results SET streak = streak + $5
				WHERE server_id = $1 AND board = $2 AND user_id = $3 AND day > $4 AND day - streak = $4`, o.Place, r.Board, o.User, r.Day, streak)
		}
		if err != nil || r.Score == nil {
			return err
		}
		return tx.rank(standing{o.Place, r.Board, o.User}, false)
	}
}

// DropUnfinished takes back what a game counted as while one person played it.
func DropUnfinished(o Owner, board string) Write {
	return func(tx transaction) error {
		if err := tx.exec(`DELETE`+ownResults+` AND game_id = $4 AND unfinished`, o.Place, board, o.User, o.Game); err != nil {
			return err
		}
		return tx.rank(standing{o.Place, board, o.User}, false)
	}
}

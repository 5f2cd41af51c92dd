package store

import (
	"context"
	"time"

	"github.com/parlorbot/parlor/internal/score"
)

// A ResultKey says whose a result is, where it counts, and which game it came from.
type ResultKey struct{ User, Place, Game string }

// A Result is what one game has given one player, as it is stored.
type Result struct {
	ResultKey
	score.Result
	At time.Time
}

const ownResults = ` FROM results WHERE server_id = $1 AND category = $2 AND user_id = $3`

// SaveResult stores a result, in place of any that its game has given the user in that category.
func SaveResult(r Result) Write {
	return func(b *batch) {
		b.add(results, `
			INSERT INTO results (user_id, server_id, category, game_id, won, score, effort, par, ended_at, unfinished)
			VALUES ($1, $2, $3, $4, $5, $6, NULLIF($7, 0), NULLIF($8, 0), $9, $10)
			ON CONFLICT (user_id, server_id, category, game_id) DO UPDATE
			SET won = excluded.won, score = excluded.score, effort = excluded.effort, par = excluded.par,
				ended_at = excluded.ended_at, unfinished = excluded.unfinished`,
			r.User, r.Place, r.Category, r.Game, r.Won, r.Score, r.Effort, r.Par, r.At.UnixMilli(), r.Unfinished)
	}
}

// DeleteUnfinished deletes what a running game counted as.
func DeleteUnfinished(key ResultKey, category string) Write {
	return func(b *batch) {
		b.add(results, `DELETE`+ownResults+` AND game_id = $4 AND unfinished`, key.Place, category, key.User, key.Game)
	}
}

// A Member is a user in a place.
type Member struct{ Place, User string }

// PlayersOf returns some of those who have a result in a category, in order, beginning after the given one.
func (s *Store) PlayersOf(ctx context.Context, category string, after Member, most int) ([]Member, error) {
	scan := func(row scanner) (m Member, err error) {
		err = row.Scan(&m.Place, &m.User)
		return m, err
	}
	return collect(ctx, s.reports, scan, `
		SELECT DISTINCT server_id, user_id FROM results WHERE category = $1 AND (server_id, user_id) > ($2, $3)
		ORDER BY server_id, user_id LIMIT $4`, category, after.Place, after.User, most)
}

// ResultsOf returns a category's results for a run of those whom PlayersOf gave, in the order in which they came.
func (s *Store) ResultsOf(ctx context.Context, category string, first, last Member) ([]Result, error) {
	scan := func(row scanner) (r Result, err error) {
		var ended int64
		err = row.Scan(&r.User, &r.Place, &r.Game, &r.Won, &r.Score, &r.Effort, &r.Par, &r.Unfinished, &ended)
		r.Category, r.At = category, time.UnixMilli(ended)
		return r, err
	}
	return collect(ctx, s.reports, scan, `
		SELECT user_id, server_id, game_id, won, score, COALESCE(effort, 0), COALESCE(par, 0), unfinished, ended_at
		FROM results WHERE category = $1 AND (server_id, user_id) >= ($2, $3) AND (server_id, user_id) <= ($4, $5)
		ORDER BY ended_at, game_id`, category, first.Place, first.User, last.Place, last.User)
}

// A Rivalry is how one player has fared against another.
type Rivalry struct{ Ahead, Level, Behind int }

// Against compares a member's Effort with another user's, in the games of a category that both have a result in.
func (s *Store) Against(ctx context.Context, m Member, category, other string) (r Rivalry, err error) {
	const efforts = `SELECT game_id, COALESCE(effort, 0) AS effort FROM results
		WHERE server_id = $1 AND category = $2 AND user_id = `
	err = s.reports.QueryRowContext(ctx, `
		SELECT COUNT(CASE WHEN own.effort > theirs.effort THEN 1 END),
			COUNT(CASE WHEN own.effort = theirs.effort THEN 1 END),
			COUNT(CASE WHEN own.effort < theirs.effort THEN 1 END)
		FROM (`+efforts+`$3) AS own JOIN (`+efforts+`$4) AS theirs ON own.game_id = theirs.game_id`,
		m.Place, category, m.User, other).Scan(&r.Ahead, &r.Level, &r.Behind)
	return r, err
}

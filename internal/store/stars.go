package store

import (
	"context"
	"slices"
	"strings"
	"time"

	"github.com/parlorbot/parlor/internal/score"
)

// Stars are what a member has earned at one daily.
type Stars struct {
	Member
	Day    score.Day
	Puzzle string
	Stars  int
	Took   time.Duration // zero if it was not solved
	// Late says that it was finished after its day, so it enters no list.
	Late     bool
	Finished time.Time
	sharedIn string
}

// SharedIn reports whether NoteShared has named a channel since the daily was finished.
func (s Stars) SharedIn(channel string) bool {
	return slices.Contains(strings.Fields(s.sharedIn), channel)
}

const tenth = time.Second / 10

func scanStars(row scanner) (s Stars, err error) {
	var finished int64
	err = row.Scan(&s.User, &s.Place, &s.Day, &s.Puzzle, &s.Stars, &s.Took, &s.Late, &finished, &s.sharedIn)
	s.Took, s.Finished = s.Took*tenth, time.UnixMilli(finished)
	return s, err
}

const selectStars = `SELECT user_id, place, day, puzzle, stars, took, late, finished_at, shared_in
	FROM stars WHERE puzzle <> '' AND `

// OwnStars returns a user's stars from one day up to and including another, wherever they earned them.
func (s *Store) OwnStars(ctx context.Context, user string, from, to score.Day) ([]Stars, error) {
	return collectPlay(ctx, s, scanStars, selectStars+`user_id = $1 AND place = $2 AND day BETWEEN $3 AND $4`,
		user, score.Everywhere, from, to)
}

// StarsOfDay returns all that are on a place's list of a day, but for those of blocked players.
func (s *Store) StarsOfDay(ctx context.Context, place string, day score.Day) ([]Stars, error) {
	return collect(ctx, s.reports, scanStars, selectStars+`day = $1 AND place = $2 AND`+notBlocked, day, place)
}

// PlacesWithStars returns the places on whose lists a user has been since a day.
func (s *Store) PlacesWithStars(ctx context.Context, user string, since score.Day) ([]string, error) {
	return collect(ctx, s.reports, scanValue[string],
		`SELECT DISTINCT place FROM stars WHERE user_id = $1 AND place <> $2 AND day >= $3`,
		user, score.Everywhere, since)
}

// AddStars stores stars, unless the member has some for that daily already. In a place with lists,
// it also brings their season up to date.
func AddStars(s Stars) Write {
	return func(b *batch) {
		b.add(stars, `
			INSERT INTO stars (user_id, place, day, puzzle, stars, points, took, late, finished_at)
			VALUES ($1, $2, $3, $4, $5, $5, $6, $7, $8) ON CONFLICT DO NOTHING`,
			s.User, s.Place, s.Day, s.Puzzle, s.Stars, int64(s.Took/tenth), s.Late, s.Finished.UnixMilli())
		if s.Place != score.Everywhere {
			SumSeason(s.Member, s.Day)(b)
		}
	}
}

// SumSeason works out a member's standing in the season that a day is in, and from their seasons that of all time.
// It reads a month of stars at most, and one row for each season.
func SumSeason(m Member, day score.Day) Write {
	const into = `INSERT INTO standings (user_id, place, list, sort, reached_at) `
	const orUpdate = ` ON CONFLICT (user_id, list) DO UPDATE SET sort = excluded.sort, reached_at = excluded.reached_at`
	list := func(period score.Period) string {
		return keyOf(score.List{Place: m.Place, Category: score.PointsCategory, Period: period})
	}
	first := score.SeasonStart(day.Start())
	return func(b *batch) {
		b.add(standings, into+`
			SELECT user_id, place, $3, SUM(took - points * CAST($4 AS BIGINT)), MAX(finished_at) FROM stars
			WHERE user_id = $1 AND place = $2 AND day >= $5 AND day < $6 AND points > 0
			GROUP BY user_id, place`+orUpdate,
			m.User, m.Place, list(score.SeasonOf(first)), score.TenthsAPoint,
			score.DayOf(first), score.DayOf(first.AddDate(0, 1, 0)))
		b.add(standings, into+`
			SELECT user_id, place, $3, SUM(sort), MAX(reached_at) FROM standings
			WHERE user_id = $1 AND place = $2 AND list LIKE $4 GROUP BY user_id, place`+orUpdate,
			m.User, m.Place, list(score.AllTime), list(anySeason))
	}
}

// A Career is the days from a member's first stars to their last.
type Career struct {
	Member
	First, Last score.Day
}

// Careers returns some of the members who have points, in order, beginning after the given one.
func (s *Store) Careers(ctx context.Context, after Member, most int) ([]Career, error) {
	scan := func(row scanner) (c Career, err error) {
		err = row.Scan(&c.User, &c.Place, &c.First, &c.Last)
		return c, err
	}
	return collect(ctx, s.reports, scan, `
		SELECT user_id, place, MIN(day), MAX(day) FROM stars
		WHERE (user_id, place) > ($1, $2) AND place <> $3 AND points > 0
		GROUP BY user_id, place ORDER BY user_id, place LIMIT $4`, after.User, after.Place, score.Everywhere, most)
}

// NoteShared notes that a user has shared their dailies of a day in a channel.
func NoteShared(user string, day score.Day, channel string) Write {
	return func(b *batch) {
		b.add(stars, `UPDATE stars SET shared_in = shared_in || $4 WHERE user_id = $1 AND place = $2 AND day = $3`,
			user, score.Everywhere, day, " "+channel)
	}
}

// UndoShared takes a NoteShared back.
func UndoShared(user string, day score.Day, channel string) Write {
	return func(b *batch) {
		b.add(stars, `UPDATE stars SET shared_in = rtrim(replace(shared_in || ' ', $4, ' '))
			WHERE user_id = $1 AND place = $2 AND day = $3`, user, score.Everywhere, day, " "+channel+" ")
	}
}

// HasPlayed reports whether a user has finished a daily with one of some puzzles,
// or has a result in a category that begins with a prefix.
func (s *Store) HasPlayed(ctx context.Context, user string, puzzles []string, prefix string) (bool, error) {
	arguments := []any{user, prefix + "%"}
	query := `SELECT EXISTS (SELECT 1 FROM stars WHERE user_id = $1 AND puzzle IN ` + anyOf(puzzles, &arguments) + `)
		OR EXISTS (SELECT 1 FROM standings WHERE user_id = $1 AND list LIKE '%/' || $2)`
	return scanValue[bool](s.row(ctx, query, arguments...))
}

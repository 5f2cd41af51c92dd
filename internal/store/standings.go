package store

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/parlorbot/parlor/internal/score"
)

func keyOf(l score.List) string { return l.Place + "/" + l.Category + "/" + string(l.Period) }

func listOf(key string) score.List {
	place, rest, _ := strings.Cut(key, "/")
	category, period, _ := strings.Cut(rest, "/")
	return score.List{Place: place, Category: category, Period: score.Period(period)}
}

// notBlocked takes the place as $2. Blocked players are left out as a list is read, so a block changes no standing.
const notBlocked = ` user_id NOT IN (SELECT user_id FROM blocks WHERE server_id = $2)`

func scanStanding(row scanner) (each score.Standing, err error) {
	err = row.Scan(&each.User, &each.Value)
	return each, err
}

// Top returns the first few of a list, the best first. Their values are as they sort, with their ranking's sign.
func (s *Store) Top(ctx context.Context, list score.List, most int) ([]score.Standing, error) {
	top, err := collect(ctx, s.reports, scanStanding, `
		SELECT user_id, sort FROM standings WHERE list = $1 AND sort IS NOT NULL AND`+notBlocked+`
		ORDER BY sort, reached_at, user_id LIMIT $3`, keyOf(list), list.Place, most)
	return score.Ranked(top), err
}

// Standing returns where a player stands on a list, with a value as Top gives it.
// It has no Rank if they are not listed.
func (s *Store) Standing(ctx context.Context, list score.List, user string) (score.Standing, error) {
	// To count all who are ahead and take the few blocked ones off is quicker than to test each for a block.
	const ahead = `SELECT COUNT(*) FROM standings WHERE list = $1 AND sort < own.sort`
	own := score.Standing{User: user}
	err := s.reports.QueryRowContext(ctx, `
		SELECT sort, 1 + (`+ahead+`) - (
			SELECT COUNT(*) FROM blocks WHERE server_id = $2 AND (`+ahead+` AND user_id = blocks.user_id) > 0)
		FROM standings AS own WHERE list = $1 AND user_id = $3 AND sort IS NOT NULL AND`+notBlocked,
		keyOf(list), list.Place, user).Scan(&own.Value, &own.Rank)
	if errors.Is(err, sql.ErrNoRows) {
		err = nil
	}
	return own, err
}

const (
	anySeason = "____-__"
	// onTop is true of the row named own if no player who is not blocked stands above it.
	onTop = ` sort IS NOT NULL AND user_id NOT IN (SELECT user_id FROM blocks WHERE server_id = own.place)
		AND NOT EXISTS (SELECT 1 FROM standings WHERE list = own.list AND sort < own.sort
			AND user_id NOT IN (SELECT user_id FROM blocks WHERE server_id = own.place))`
)

// SeasonsWon returns the seasons before a list's in which a user has topped its category, the oldest first.
func (s *Store) SeasonsWon(ctx context.Context, current score.List, user string) ([]score.Period, error) {
	pattern := keyOf(score.List{Place: current.Place, Category: current.Category, Period: anySeason})
	lists, err := collect(ctx, s.reports, scanValue[string],
		`SELECT list FROM standings AS own WHERE user_id = $1 AND list LIKE $2 AND`+onTop, user, pattern)
	var seasons []score.Period
	for _, list := range lists {
		season := listOf(list).Period
		if season < current.Period {
			seasons = append(seasons, season)
		}
	}
	slices.Sort(seasons)
	return seasons, err
}

// endedSeasonsOf returns the keys of the seasons' lists of stars that a user is on, and that have ended.
// Each place's seasons end by its own calendar.
func (s *Store) endedSeasonsOf(ctx context.Context, now time.Time, user string) (ended []string, err error) {
	states, err := collectMap[string](ctx, s, `
		SELECT list, COALESCE(state, '{}') FROM standings LEFT JOIN settings ON server_id = place
		WHERE user_id = $1 AND list LIKE $2`, user, "%/"+score.PointsCategory+"/"+anySeason)
	for key, state := range states {
		var place Settings
		if err := json.Unmarshal([]byte(state), &place); err != nil {
			return nil, err
		}
		if listOf(key).Period < place.SeasonAt(now) {
			ended = append(ended, key)
		}
	}
	return ended, err
}

// vacateTitles leaves a nameless copy of a user's standing on those of some lists that they have won,
// so that their trophy does not pass to the second.
func vacateTitles(b *batch, user string, lists []string) {
	arguments := []any{user}
	text := `
		INSERT INTO standings (user_id, list, place, sort)
		SELECT '', list, place, sort FROM standings AS own
		WHERE user_id = $1 AND list IN ` + anyOf(lists, &arguments) + ` AND` + onTop + ` ON CONFLICT DO NOTHING`
	b.add(standings, text, arguments...)
}

// ListsWithEntries returns those of some lists on which anybody is listed.
func (s *Store) ListsWithEntries(ctx context.Context, lists []score.List) ([]score.List, error) {
	var queries []string
	var arguments []any
	for _, list := range lists {
		arguments = append(arguments, keyOf(list), list.Place)
		queries = append(queries, fmt.Sprintf(`SELECT CAST($%d AS TEXT) WHERE EXISTS (
			SELECT 1 FROM standings WHERE list = $%[1]d AND sort IS NOT NULL
				AND user_id NOT IN (SELECT user_id FROM blocks WHERE server_id = $%d))`,
			len(arguments)-1, len(arguments)))
	}
	return collect(ctx, s.reports, func(row scanner) (score.List, error) {
		key, err := scanValue[string](row)
		return listOf(key), err
	}, strings.Join(queries, " UNION ALL "), arguments...)
}

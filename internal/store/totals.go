package store

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/parlorbot/parlor/internal/score"
)

// An Account names one player's totals on one list.
type Account struct {
	User string
	score.List
}

// Totals are the sums of an account's results, with the value by which its list ranks them.
type Totals struct {
	Account
	score.Totals
	// Sort is the value with its ranking's sign, so that lower is better. It is nil if the player is not listed.
	Sort *float64
	// Reached is when the value last changed. Of two equal players, the earlier is listed first.
	Reached time.Time

	version int64 // 0 if they are new
}

const selectTotals = `SELECT user_id, list, totals, sort, reached_at, version FROM standings`

func scanTotals(row scanner) (t Totals, err error) {
	var list, encoded string
	var reached int64
	if err := row.Scan(&t.User, &list, &encoded, &t.Sort, &reached, &t.version); err != nil {
		return t, err
	}
	t.List, t.Reached = listOf(list), time.UnixMilli(reached)
	err = json.Unmarshal([]byte(encoded), &t.Totals)
	return t, err
}

// Totals returns the totals of each account, in one query. An account that has none gets empty ones.
func (s *Store) Totals(ctx context.Context, accounts []Account) (map[Account]*Totals, error) {
	all := map[Account]*Totals{}
	var users, lists []string
	for _, account := range accounts {
		all[account] = &Totals{Account: account}
		users, lists = append(users, account.User), append(lists, keyOf(account.List))
	}
	var arguments []any
	query := selectTotals + ` WHERE user_id IN ` + anyOf(users, &arguments) + ` AND list IN ` + anyOf(lists, &arguments)
	stored, err := collectPlay(ctx, s, scanTotals, query, arguments...)
	for _, each := range stored {
		if all[each.Account] != nil {
			all[each.Account] = &each
		}
	}
	return all, err
}

// AllTimeTotals returns a member's totals, by category.
func (s *Store) AllTimeTotals(ctx context.Context, m Member) (map[string]score.Totals, error) {
	stored, err := collect(ctx, s.reports, scanTotals,
		selectTotals+` WHERE user_id = $1 AND place = $2 AND list LIKE $3`, m.User, m.Place, "%/"+string(score.AllTime))
	byCategory := map[string]score.Totals{}
	for _, each := range stored {
		byCategory[each.Category] = each.Totals
	}
	return byCategory, err
}

// SaveTotals fails with ErrConflict if any of them has changed since it was read.
func SaveTotals(all []*Totals) Write {
	// Two commits that share players then take their locks in the same order.
	all = slices.SortedFunc(slices.Values(all), func(a, b *Totals) int {
		return strings.Compare(a.User+keyOf(a.List), b.User+keyOf(b.List))
	})
	return func(b *batch) {
		for _, t := range all {
			encoded, _ := json.Marshal(t.Totals) // Numbers and strings always encode.
			var best *int64
			if t.Period == score.AllTime {
				best = t.Best
			}
			arguments := []any{t.User, keyOf(t.List), t.Sort, t.Reached.UnixMilli(), best, string(encoded)}
			if t.version == 0 {
				b.add(standings, `INSERT INTO standings (user_id, list, sort, reached_at, best, totals, place)
					VALUES ($1, $2, $3, $4, $5, $6, $7)`, append(arguments, t.Place)...)
				continue
			}
			b.require(standings, ErrConflict, `
				UPDATE standings SET sort = $3, reached_at = $4, best = $5, totals = $6, version = version + 1
				WHERE user_id = $1 AND list = $2 AND version = $7`, append(arguments, t.version)...)
		}
	}
}

// Record returns the best score of a place in a category, or nil. A blocked player holds no record.
func (s *Store) Record(ctx context.Context, place, category string) (*int64, error) {
	list := score.List{Place: place, Category: category, Period: score.AllTime}
	best, err := scanValue[*int64](s.row(ctx, `
		SELECT best FROM standings WHERE list = $1 AND best IS NOT NULL AND`+notBlocked+` ORDER BY best LIMIT 1`,
		keyOf(list), place))
	if errors.Is(err, sql.ErrNoRows) {
		err = nil
	}
	return best, err
}

// CountedRules returns the rule by which each category's totals were last counted.
func (s *Store) CountedRules(ctx context.Context) (map[string]string, error) {
	return collectMap[string](ctx, s, `SELECT category, rule FROM rankings`)
}

// NoteCounted stores the rule by which all of a category's totals have been counted.
func NoteCounted(category, rule string) Write {
	return func(b *batch) {
		b.add(rankings, `INSERT INTO rankings (category, rule) VALUES ($1, $2)
			ON CONFLICT (category) DO UPDATE SET rule = $2`, category, rule)
	}
}

package records

import (
	"context"
	"maps"
	"slices"
	"time"

	"github.com/parlorbot/parlor/internal/score"
	"github.com/parlorbot/parlor/internal/store"
)

// A Ledger holds the totals that some results are about to change. It reads them all at once, so the
// number of queries does not grow with the players, and their cost does not grow with anybody's history.
type Ledger struct {
	rankings map[string]score.Ranking
	totals   map[store.Account]*store.Totals
	changed  map[store.Account]*store.Totals
	writes   []store.Write
}

// accountsOf returns the two accounts that a result adds to, of all time and of its season. It also returns
// that of the season before, from which an unfinished result of the same game may have to be withdrawn.
func accountsOf(result store.Result) (allTime, season, seasonBefore store.Account) {
	account := func(period score.Period) store.Account {
		list := score.List{Place: result.Place, Category: result.Category, Period: period}
		return store.Account{User: result.User, List: list}
	}
	return account(score.AllTime), account(score.SeasonOf(result.At)), account(score.SeasonOf(result.At).Before())
}

// Open returns a ledger in which those results can be added or withdrawn.
func (r *Records) Open(ctx context.Context, results []store.Result) (*Ledger, error) {
	ledger := &Ledger{rankings: r.rankings, changed: map[store.Account]*store.Totals{}}
	if len(results) == 0 {
		return ledger, nil
	}
	var accounts []store.Account
	for _, result := range results {
		allTime, season, seasonBefore := accountsOf(result)
		accounts = append(accounts, allTime, season, seasonBefore)
	}
	var err error
	ledger.totals, err = r.db.Totals(ctx, accounts)
	return ledger, err
}

// AllTime returns the totals of a result's player in its category, as they stand.
func (l *Ledger) AllTime(result store.Result) score.Totals {
	allTime, _, _ := accountsOf(result)
	return l.totals[allTime].Totals
}

// Add stores a result, in place of what its game counted as while it ran.
func (l *Ledger) Add(result store.Result) {
	l.count(result)
	l.writes = append(l.writes, store.SaveResult(result))
}

func (l *Ledger) count(result store.Result) {
	l.uncount(result)
	allTime, season, _ := accountsOf(result)
	for _, account := range []store.Account{allTime, season} {
		l.totals[account].Add(result.Game, result.Result)
		l.rank(account, result.At)
	}
}

// Withdraw takes back what a result's game counted as while it ran.
func (l *Ledger) Withdraw(result store.Result) {
	l.uncount(result)
	l.writes = append(l.writes, store.DeleteUnfinished(result.ResultKey, result.Category))
}

func (l *Ledger) uncount(result store.Result) {
	allTime, season, seasonBefore := accountsOf(result)
	for _, account := range []store.Account{allTime, season, seasonBefore} {
		if l.totals[account].Withdraw(result.Game) {
			l.rank(account, result.At)
		}
	}
}

// rank gives an account the value that its totals have come to.
func (l *Ledger) rank(account store.Account, at time.Time) {
	totals, ranking := l.totals[account], l.rankings[account.Category]
	l.changed[account] = totals
	value, listed := ranking.Value(totals.Totals)
	value *= ranking.Sign()
	switch {
	case !listed:
		totals.Sort = nil
	case totals.Sort == nil || *totals.Sort != value:
		totals.Sort, totals.Reached = &value, at
	}
}

// Writes returns the writes that store all that the ledger was given.
func (l *Ledger) Writes() []store.Write {
	return append(l.writes, store.SaveTotals(slices.Collect(maps.Values(l.changed))))
}

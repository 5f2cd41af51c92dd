package records

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/parlorbot/parlor/internal/score"
	"github.com/parlorbot/parlor/internal/store"
)

// playersAtOnce bounds what a recount holds in memory.
const playersAtOnce = 200

// Recount sets the ranking of every category. Where one is new or has changed, it counts the totals again from
// the results. Call it before any result is added. If it is cut short, the next start does it again.
func (r *Records) Recount(ctx context.Context, rankings map[string]score.Ranking) error {
	r.rankings = rankings
	counted, err := r.db.CountedRules(ctx)
	if err != nil {
		return err
	}
	for category, ranking := range r.rankings {
		rule := fmt.Sprintf("%+v", ranking)
		if counted[category] == rule {
			continue
		}
		if category == score.PointsCategory {
			err = r.recountSeasons(ctx)
		} else {
			err = r.recountCategory(ctx, category)
		}
		if err == nil {
			err = r.db.Commit(ctx, time.Time{}, store.NoteCounted(category, rule))
		}
		if err != nil {
			return fmt.Errorf("ranking %s: %w", category, err)
		}
	}
	return nil
}

func (r *Records) recountCategory(ctx context.Context, category string) error {
	var done store.Member
	for {
		players, err := r.db.PlayersOf(ctx, category, done, playersAtOnce)
		if err != nil || len(players) == 0 {
			return err
		}
		last := players[len(players)-1]
		err = r.recountPlayers(ctx, category, players[0], last)
		switch {
		case err == nil:
			done = last
		case !errors.Is(err, store.ErrConflict): // After a conflict with another shard, these are counted again.
			return err
		}
	}
}

func (r *Records) recountPlayers(ctx context.Context, category string, first, last store.Member) error {
	results, err := r.db.ResultsOf(ctx, category, first, last)
	if err != nil {
		return err
	}
	ledger, err := r.Open(ctx, results)
	if err != nil {
		return err
	}
	for _, totals := range ledger.totals {
		totals.Totals, totals.Sort = score.Totals{}, nil
	}
	for _, result := range results {
		ledger.count(result)
	}
	return r.db.Commit(ctx, time.Time{}, ledger.Writes()...)
}

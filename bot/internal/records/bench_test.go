package records

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/parlorbot/parlor/internal/score"
)

// BenchmarkWriteAResult takes turns between two players' databases, so that a busy machine slows both alike.
func BenchmarkWriteAResult(b *testing.B) {
	histories := [2]int{300, 30_000}
	var keepers [2]*keeper
	for i, earlier := range histories {
		keepers[i] = newKeeper(b)
		keepers[i].exec(`
			WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < $1)
			INSERT INTO results (user_id, server_id, category, game_id, won, score, ended_at)
			SELECT 'ada', $2, 'median', '-' || i, TRUE, i, $3 - i * 600000 FROM n`, earlier, server, noon.UnixMilli())
		rankings := map[string]score.Ranking{"median": {By: score.RecentMedian}}
		require.NoError(b, keepers[i].Recount(b.Context(), rankings))
	}
	var took [2][]time.Duration
	for b.Loop() {
		for i, k := range keepers {
			began := time.Now()
			honours := k.win(server, "ada", "median", 50)
			took[i] = append(took[i], time.Since(began))
			require.Greater(b, honours.Wins, histories[i])
		}
	}
	var medians [2]float64
	for i, earlier := range histories {
		slices.Sort(took[i])
		medians[i] = float64(took[i][len(took[i])/2].Microseconds())
		b.ReportMetric(medians[i], fmt.Sprint("µs-after-", earlier))
	}
	b.ReportMetric(medians[1]/medians[0], "ratio")
}

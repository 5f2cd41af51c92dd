package bot

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	. "github.com/parlorbot/parlor/internal/playtest"
	"github.com/parlorbot/parlor/internal/score"
	"github.com/parlorbot/parlor/internal/standin"
	"github.com/parlorbot/parlor/internal/store"
)

// BenchmarkReports stores a million results of 100,000 players in one server. Each
// board has them all, and the one who asks is the last.
func BenchmarkReports(b *testing.B) {
	const players, asker = 100_000, "1000000000000099999"
	p := inRealTime(b, standin.Options{Schema: NoSchema})
	p.start().stop()
	p.exec(fmt.Sprintf(`
		WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i < %d)
		INSERT INTO stars (user_id, place, day, puzzle, stars, points, took, late, finished_at)
		SELECT CAST(1000000000000000000 + i AS TEXT), '%s', %d, 'mines', 3, 3, 1 + i, FALSE, %d FROM n`,
		players-1, Lobby.Server, score.DayOf(Noon), Noon.UnixMilli()))
	boards := slices.Concat(
		[]string{"mines.small", "race.picks"},
		slices.Repeat([]string{"mines.puzzle.hard"}, 3), slices.Repeat([]string{"guess"}, 5))
	for i, board := range boards {
		points := "3 + i"
		if board == "race.picks" {
			points = "100001 - i"
		}
		p.exec(fmt.Sprintf(`
			WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i < %d)
			INSERT INTO results (user_id, server_id, category, game_id, won, score, streak, ended_at)
			SELECT CAST(1000000000000000000 + i AS TEXT), '%s', '%s', '%d', TRUE, %s, 0, %d FROM n`,
			players-1, Lobby.Server, board, i, points, Noon.UnixMilli()))
	}
	p.exec(`DELETE FROM rankings`)
	began := time.Now()
	db, err := store.Open(b.Context(), p.settings.Database)
	require.NoError(b, err)
	_, err = p.bot().newRouter(b.Context(), db)
	require.NoError(b, errors.Join(err, db.Close()))
	b.Log("making every standing anew took", time.Since(began).Round(time.Second))
	if IsPostgres(p.settings.Database) {
		p.exec(`VACUUM ANALYZE`)
	}
	p.start()
	player := p.player(standin.User{ID: asker, Name: "Last"})
	shown := player.Type("/leaderboard")
	for _, board := range append(slices.Compact(boards), score.PointsCategory) {
		for _, span := range []string{"today", "season", "all"} {
			if span == "today" && board != score.PointsCategory {
				continue
			}
			b.Run(board+"/"+span, func(b *testing.B) {
				var took time.Duration
				for b.Loop() {
					p.clock.Advance(50 * time.Millisecond)
					own := withButton(shown, fmt.Sprint("leaderboard:-:period:", board, ":", span))
					x := p.player(standin.User{ID: asker}).Tap(own, "it")
					for x.Wait().Answer == standin.Acknowledged {
						time.Sleep(100 * time.Millisecond)
						x = player.Tap(own, "it")
					}
					took += x.Wait().Took
					assert.Regexp(b, `is in place \*\*(1|100000)\*\*`, x.Wait().Message.Text())
				}
				b.ReportMetric(took.Seconds()*1000/float64(b.N), "ms")
			})
		}
	}
	b.Run("stats", func(b *testing.B) {
		for b.Loop() {
			p.clock.Advance(50 * time.Millisecond)
			Says(b, player.Stats(), "5 games", "place 100000")
		}
	})
	if log, err := os.Stat(p.settings.Database + "-wal"); err == nil {
		b.Log("the write-ahead log has", log.Size()>>10, "KiB")
	}
}

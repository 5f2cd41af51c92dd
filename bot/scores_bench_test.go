package bot

import (
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	. "github.com/parlorbot/parlor/internal/playtest"
	"github.com/parlorbot/parlor/internal/standin"
)

// BenchmarkReports stores a million results. The worst case for one server's
// 100,000 is that all are on the board that is asked for, or all one player's.
func BenchmarkReports(b *testing.B) {
	p := inRealTime(b, standin.Options{NoSchema: true}).start()
	servers := []struct {
		board   string
		players int
	}{{"guess", 5000}, {"mines.small", 5000}, {"mines.daily", 5000}, {"race.picks", 5000}, {"mines.large", 1}, {"mines.medium", 100_000}}
	for server := range 10 {
		s := servers[server%len(servers)]
		p.exec(fmt.Sprintf(`
			WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i < 99999)
			INSERT INTO results (user_id, server_id, board, game_id, won, score, effort, par, %[4]s, streak, ended_at)
			SELECT CAST(1000000000000000000 + i %% %[3]d AS TEXT), '%[1]d', '%[2]s', CAST(i AS TEXT),
				i %% 7 > 0, 3 + i * 7919 %% 90001, 7, 7, 20575 - i / %[3]d, i %% 7, 0 FROM n`, server+1, s.board, s.players,
			map[bool]string{false: "ordinal", true: "day"}[s.board == "mines.daily"]))
	}
	caller := func(server int) Player {
		p.clock.Advance(50 * time.Millisecond)
		return p.player(standin.User{ID: "1000000000000000000"}).In(standin.Channel{ID: fmt.Sprint(server + 1), Server: fmt.Sprint(server + 1)})
	}
	for server, s := range servers {
		name, shown := fmt.Sprint(s.board, "/players=", s.players), caller(server).Type("/leaderboard")
		b.Run("leaderboard/"+name, func(b *testing.B) {
			for b.Loop() {
				Says(b, caller(server).Press(shown, s.board), "🥇")
			}
		})
		b.Run("stats/"+name, func(b *testing.B) {
			for b.Loop() {
				assert.Regexp(b, fmt.Sprint(`\b`, 100_000/s.players, " (games?|right)"), caller(server).Type("/stats").Text())
			}
		})
	}
	b.Run("press-meanwhile", func(b *testing.B) {
		player := p.ada.In(caller(0).Channel)
		board, reported := player.Type("/mines"), make(chan struct{})
		go func() {
			defer close(reported)
			for b.Context().Err() == nil {
				caller(0).Send("/leaderboard").Wait()
			}
		}()
		b.Cleanup(func() { <-reported })
		for b.Loop() {
			p.clock.Advance(50 * time.Millisecond)
			player.Press(board, "Mark")
		}
	})
}

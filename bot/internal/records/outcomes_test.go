package records

import (
	"database/sql"
	"fmt"
	"path/filepath"
	"testing"
	"time"

	"github.com/jonboulle/clockwork"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/parlorbot/parlor/bot/internal/session"
	"github.com/parlorbot/parlor/internal/score"
	"github.com/parlorbot/parlor/internal/store"
)

const server = "server"

var (
	noon   = time.Date(2026, time.April, 30, 12, 0, 0, 0, time.UTC)
	april  = score.SeasonOf(noon)
	itsEnd = score.DayOf(noon)
)

// A keeper is the records on a database of their own, with the core that commits their turns.
type keeper struct {
	*Records
	t     testing.TB
	path  string
	core  *session.Core
	clock *clockwork.FakeClock
	turns int
}

func newKeeper(t testing.TB) *keeper {
	k := &keeper{t: t, path: filepath.Join(t.TempDir(), "parlor.db"), clock: clockwork.NewFakeClockAt(noon)}
	db, err := store.Open(t.Context(), k.path)
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, db.Close()) })
	k.Records, k.core = New(db), session.New(session.Config{Store: db, Clock: k.clock})
	require.NoError(t, k.Recount(t.Context(), map[string]score.Ranking{
		"time": {By: score.BestScore}, "mean": {By: score.PaddedMean, LeastWins: 2}, "wins": {By: score.MostWins},
	}))
	return k
}

func (k *keeper) exec(query string, args ...any) {
	db, err := sql.Open("sqlite", k.path)
	require.NoError(k.t, err)
	_, err = db.Exec(query, args...)
	require.NoError(k.t, err)
	require.NoError(k.t, db.Close())
}

func (k *keeper) begin(place string) *session.Turn {
	k.turns++
	k.clock.Advance(time.Second)
	return k.core.Begin(k.t.Context(), fmt.Sprintf("%09d", k.turns), place, "")
}

// hear stores a report of a game with these players, and returns the game's honours.
func (k *keeper) hear(turn *session.Turn, report session.Report, players ...string) score.Honours {
	report.Game = turn.Start("game", players[0], nil)
	for _, player := range players {
		report.Game.Seat(player)
	}
	require.NoError(k.t, k.Hear(turn, []session.Report{report}))
	report.Game.Drop()
	require.NoError(k.t, k.core.Commit(turn))
	return report.Game.Honours
}

func won(category string, points int64) []session.Outcome {
	return []session.Outcome{{Result: score.Result{Category: category, Won: true, Score: &points}, Alone: true}}
}

func (k *keeper) win(place, user, category string, points int64) score.Honours {
	return k.hear(k.begin(place), session.Report{Outcomes: won(category, points)}, user)
}

func (k *keeper) top(category string, period score.Period) (lines []string) {
	top, err := k.Top(k.t.Context(), score.List{Place: server, Category: category, Period: period}, 10)
	require.NoError(k.t, err)
	for _, each := range top {
		lines = append(lines, fmt.Sprintf("%s %.4g", each.User, each.Value))
	}
	return lines
}

func TestARecordMustBeBeaten(t *testing.T) {
	k := newKeeper(t)
	first := score.Honours{PersonalRecord: true, ServerRecord: true, Streak: 1, Wins: 1}
	assert.Equal(t, first, k.win(server, "bob", "time", 20))
	assert.Equal(t, score.Honours{PersonalRecord: true, Streak: 1, Wins: 1}, k.win(server, "ada", "time", 20))
	assert.Equal(t, score.Honours{Streak: 2, Wins: 2}, k.win(server, "bob", "time", 20))
	assert.Equal(t, []string{"bob 20", "ada 20"}, k.top("time", april), "equal players are listed by who came first")
	assert.True(t, k.win(server, "ada", "time", 19).ServerRecord)
	assert.Equal(t, []string{"ada 19", "bob 20"}, k.top("time", score.AllTime))

	assert.Equal(t, 1, k.win(server, "ada", "mean", 4).WinsNeeded)
	assert.Equal(t, score.Honours{PersonalRecord: true, Streak: 1, Wins: 1}, k.win("", "ada", "mean", 4))
}

func TestABlockedPlayerHoldsNoRecordAndNoRank(t *testing.T) {
	k := newKeeper(t)
	setBlock := func(blocked bool) {
		turn := k.begin(server)
		k.SetBlock(turn, "dan", blocked)
		require.NoError(t, k.core.Commit(turn))
	}
	k.win(server, "dan", "time", 5)
	setBlock(true)
	assert.True(t, k.win(server, "ada", "time", 20).ServerRecord)
	assert.False(t, k.win(server, "dan", "time", 4).ServerRecord)
	assert.Equal(t, []string{"ada 20"}, k.top("time", april))
	setBlock(false)
	assert.Equal(t, []string{"dan 4", "ada 20"}, k.top("time", april))
}

func TestOnlyAPersonsOwnFinishedGameEarnsHonours(t *testing.T) {
	k := newKeeper(t)
	helped, running := won("wins", 1), won("time", 1)
	helped[0].Alone, running[0].Unfinished = false, true
	assert.Zero(t, k.hear(k.begin(server), session.Report{Outcomes: helped}, "ada"))
	assert.Zero(t, k.hear(k.begin(server), session.Report{Outcomes: running}, "ada"))
	assert.Zero(t, k.win(server, "ada", "", 1))
	assert.Zero(t, k.win(server, "", "wins", 1))
	assert.Zero(t, k.win(server, session.Parlor, "wins", 1))
	assert.Equal(t, []string{"ada 1"}, k.top("wins", april))
	own, err := k.Standing(t.Context(), score.List{Place: server, Category: "wins", Period: april}, "ada")
	require.NoError(t, err)
	assert.Equal(t, score.Standing{User: "ada", Rank: 1, Value: 1}, own)
}

func TestARunningGameCountsUntilItIsWithdrawnEvenInTheNextSeason(t *testing.T) {
	k := newKeeper(t)
	k.win(server, "ada", "mean", 3)
	k.win(server, "ada", "mean", 3)
	stake, begun := won("mean", 24), k.begin(server)
	stake[0].Won, stake[0].Unfinished = false, true
	k.hear(begun, session.Report{Outcomes: stake}, "ada")
	assert.Equal(t, []string{"ada 10"}, k.top("mean", april))

	k.clock.Advance(24 * time.Hour)
	k.hear(k.core.Begin(t.Context(), begun.ID, server, ""), session.Report{Earlier: stake}, "ada")
	assert.Equal(t, []string{"ada 8"}, k.top("mean", april))
	assert.Equal(t, []string{"ada 8"}, k.top("mean", score.AllTime))
}

func TestAChangedRankingIsCountedAgainFromTheResults(t *testing.T) {
	k := newKeeper(t)
	for _, user := range []string{"ada", "bob", "bob"} {
		k.win(server, user, "time", 7)
	}
	rankings := map[string]score.Ranking{"time": {By: score.MostWins}}
	require.NoError(t, k.Recount(t.Context(), rankings))
	assert.Equal(t, []string{"bob 2", "ada 1"}, k.top("time", april))

	k.exec(`DELETE FROM standings`)
	require.NoError(t, k.Recount(t.Context(), rankings))
	assert.Empty(t, k.top("time", april), "an unchanged ranking costs a start nothing")
}

func TestARecountReachesMorePlayersThanItHoldsAtOnce(t *testing.T) {
	const players = `WITH RECURSIVE n(i) AS (SELECT 1000 UNION ALL SELECT i + 1 FROM n WHERE i < 1000 + $1) `
	k := newKeeper(t)
	k.exec(players+`INSERT INTO results (user_id, server_id, category, game_id, won, score, ended_at)
		SELECT i, $2, 'new', 'game', TRUE, 1, $3 FROM n`, playersAtOnce, server, noon.UnixMilli())
	k.exec(players+`INSERT INTO stars (user_id, place, day, puzzle, stars, took, points, finished_at)
		SELECT i, $2, $3, 'lock', 3, 1, 3, 0 FROM n`, playersAtOnce, server, itsEnd)
	rankings := map[string]score.Ranking{"new": {By: score.MostWins}, score.PointsCategory: {}}
	require.NoError(t, k.Recount(t.Context(), rankings))
	for category := range rankings {
		top, err := k.Top(t.Context(), score.List{Place: server, Category: category, Period: april}, 2*playersAtOnce)
		require.NoError(t, err)
		assert.Len(t, top, playersAtOnce+1, category)
	}
}

func TestAPlaceIsReadOnceAndThenKept(t *testing.T) {
	k := newKeeper(t)
	turn := k.begin(server)
	k.SetBlock(turn, "dan", true)
	require.NoError(t, k.core.Commit(turn))
	for range 2 {
		blocked, err := k.Blocked(t.Context(), server)
		require.NoError(t, err)
		assert.Equal(t, []string{"dan"}, blocked)
		k.exec(`DELETE FROM blocks`)
	}
}

func TestAPairsRatedDuelsAreCountedByTheServersDate(t *testing.T) {
	k := newKeeper(t)
	turn := k.begin(server)
	k.SaveSettings(turn, Place{Settings: store.Settings{TimeZone: "Asia/Tokyo"}})
	require.NoError(t, k.core.Commit(turn))
	duel := func() score.Honours {
		return k.hear(k.begin(server), session.Report{Outcomes: []session.Outcome{
			{Seat: 0, Result: score.Result{Category: "duel", Rated: true}},
			{Seat: 1, Result: score.Result{Category: "duel", Rated: true, Won: true}},
		}}, "ada", "bob")
	}
	assert.Equal(t, [2]score.RatingChange{{From: 1500, To: 1338}, {From: 1500, To: 1662}}, duel().Ratings)
	duel()
	duel()
	assert.Equal(t, score.Honours{Unranked: "pair"}, duel())
	k.clock.Advance(3 * time.Hour)
	assert.NotZero(t, duel().Ratings)
}

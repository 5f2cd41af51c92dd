package bot

import (
	"context"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/parlorbot/parlor/bot/internal/router"
	"github.com/parlorbot/parlor/bot/internal/session"
	"github.com/parlorbot/parlor/internal/discord"
	. "github.com/parlorbot/parlor/internal/playtest"
	"github.com/parlorbot/parlor/internal/store"
)

// twoShards share a PostgreSQL database. The first serves the Lobby, and the second Abroad.
func twoShards(t *testing.T, games ...router.Command) (location string, shards [2]*shard) {
	t.Parallel()
	location = Postgres(t)
	return location, [2]*shard{newShard(t, location, Lobby, games...), newShard(t, location, Abroad, games...)}
}

// awaitWaiting returns once so many statements wait for a lock.
func awaitWaiting(t *testing.T, location string, statements int) {
	const waiting = `pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'`
	Eventually(t, "the statements wait", func() bool { return countIn(t, location, waiting) == statements })
}

// gate stops every commit after its first write to a table, until it is opened.
func gate(t *testing.T, location, table string) (open func()) {
	db := SQL(t, location)
	_, err := db.Exec(`
		CREATE OR REPLACE FUNCTION gate() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
			PERFORM pg_advisory_xact_lock_shared(1);
			RETURN NULL;
		END $$;
		CREATE OR REPLACE TRIGGER gate AFTER INSERT OR UPDATE OR DELETE ON ` + table + ` EXECUTE FUNCTION gate()`)
	require.NoError(t, err)
	holder, err := db.Begin()
	require.NoError(t, err)
	_, err = holder.Exec(`SELECT pg_advisory_xact_lock(1)`)
	require.NoError(t, err)
	return func() {
		require.NoError(t, holder.Rollback())
		require.NoError(t, db.Close())
	}
}

// One commit is stopped half-way while the other begins. If they took their locks in different orders,
// each would then wait for the other.
func TestPlayNeverDeadlocksWithTheJobThatClosesItsRound(t *testing.T) {
	t.Parallel()
	location := Postgres(t)
	// No deadlock is broken up, so that no second try can hide one.
	_, err := SQL(t, location).Exec(`DO $$ BEGIN
		EXECUTE format('ALTER DATABASE %I SET deadlock_timeout = %L', current_database(), '1h');
	END $$`)
	require.NoError(t, err)
	s, behind := newShard(t, location, Lobby), newShard(t, location, Lobby)
	for i, c := range []struct {
		table     string
		playFirst bool
	}{{"jobs", true}, {"jobs", false}, {"attempts", true}, {"attempts", false}} {
		s.channel.ID, behind.channel.ID = strconv.Itoa(i), strconv.Itoa(i)
		behind.clock.Advance(s.clock.Now().Sub(behind.clock.Now()))
		play := s.beginMatch()
		s.must(s.press(0, play))
		// This is the job that Play asks for too.
		redraw := slices.DeleteFunc(s.claimAfter(5*time.Minute), func(job store.Job) bool {
			return job.Name != "redraw" || job.Channel != s.channel.ID
		})
		require.Len(t, redraw, 1)

		var attempt answer
		var both sync.WaitGroup
		first, second := func() { s.run(redraw) }, func() { attempt = behind.press(1, play) }
		if c.playFirst {
			first, second = second, first
		}
		open := gate(t, location, c.table)
		both.Go(first)
		awaitWaiting(t, location, 1)
		both.Go(second)
		awaitWaiting(t, location, 2)
		open()
		both.Wait()

		assert.Zero(t, countIn(t, location, "rounds WHERE NOT closed")+countIn(t, location, "attempts"), c)
		begun := countIn(t, location, "games WHERE id = $1", attempt.game)
		assert.Equal(t, c.playFirst, begun == 1, c)
		ranked := countIn(t, location, "results WHERE ended_at = $1", s.clock.Now().UnixMilli())
		assert.Equal(t, 2*begun, ranked, "whoever got in is ranked, and the host with them")
	}
}

func TestAPressThatDeadlocksIsTriedAgain(t *testing.T) {
	t.Parallel()
	location := Postgres(t)
	s := newShard(t, location, Lobby)
	play := s.beginMatch()
	// The sequence is not rolled back, so this fails the first commit only, with the error of a deadlock.
	_, err := SQL(t, location).Exec(`
		CREATE SEQUENCE tries;
		CREATE FUNCTION deadlock_once() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
			IF nextval('tries') = 1 THEN RAISE deadlock_detected; END IF;
			RETURN NEW;
		END $$;
		CREATE TRIGGER deadlock BEFORE INSERT ON attempts FOR EACH ROW EXECUTE FUNCTION deadlock_once()`)
	require.NoError(t, err)
	s.must(s.press(1, play))
	assert.Equal(t, 1, countIn(t, location, "tries WHERE last_value = 2"))
	assert.Equal(t, 1, countIn(t, location, "attempts"))
	assert.Equal(t, 1, countIn(t, location, "rounds WHERE latecomers = 1"))
}

func TestACrowdThatPressesPlayAtOnceGetsExactlyTheSeats(t *testing.T) {
	t.Parallel()
	location := Postgres(t)
	s := newShard(t, location, Lobby)
	play, seated := s.beginMatch(), 0
	for _, a := range atOnce(260, func(user int) answer { return s.press(user, play) }) {
		if a.played() {
			seated++
		} else {
			assert.Contains(t, a.text(), "its 200 players")
		}
	}
	assert.Equal(t, 200, seated)
	assert.Equal(t, 200, countIn(t, location, "attempts"))

	queueOf := func(user string) string {
		queue, _ := s.QueueFor(&discord.Interaction{Kind: discord.Press, Name: play, Channel: Lobby.ID, User: user})
		return queue
	}
	assert.NotEqual(t, queueOf(Ada.ID), queueOf(Bob.ID), "in one queue, the last of them would be refused as busy")
}

func TestALateJoinAndPlayCannotBothTakeTheLastSeat(t *testing.T) {
	t.Parallel()
	location := Postgres(t)
	s := newShard(t, location, Lobby)
	for i, verbs := range [][2]string{{":join", ".1:play"}, {".1:play", ":join"}} {
		s.channel.ID = strconv.Itoa(i)
		match := strings.TrimSuffix(s.beginMatch(), ".1:play")
		// With the host and the one who joins next, these leave one seat.
		_, err := SQL(t, location).Exec(`UPDATE rounds SET latecomers = 197`)
		require.NoError(t, err)
		s.press(1, match+":join")

		var first, second answer
		var both sync.WaitGroup
		open := gate(t, location, "jobs")
		both.Go(func() { first = s.press(2, match+verbs[0]) })
		awaitWaiting(t, location, 1)
		both.Go(func() { second = s.press(3, match+verbs[1]) })
		awaitWaiting(t, location, 2)
		open()
		both.Wait()
		assert.NotContains(t, first.text(), "its 200 players", verbs)
		assert.Contains(t, second.text(), "its 200 players", verbs)
	}
}

func TestACrowdThatOpensAnUndealtDailyDealsItOnce(t *testing.T) {
	var deals atomic.Int32
	coins := coinCommand()
	deal := coins.Puzzles[0].Deal
	coins.Puzzles[0].Deal = func(t *session.Turn, level string) (session.State, error) {
		deals.Add(1)
		if err := t.Compute(func(context.Context) error { return nil }); err != nil {
			return nil, err
		}
		return deal(t, level)
	}
	location, shards := twoShards(t, coins)
	for day, processes := range []int{1, 2} {
		deals.Store(0)
		open := func(user int) answer { return shards[user%processes].press(user, "coin:-:daily") }
		for _, a := range atOnce(100, open) {
			assert.True(t, a.played(), a.text())
		}
		assert.LessOrEqual(t, int(deals.Load()), processes)
		assert.Equal(t, day+1, countIn(t, location, "rounds"), "one deal is kept")
		assert.Equal(t, 100*(day+1), countIn(t, location, "attempts"))
		for _, s := range shards {
			s.clock.Advance(24 * time.Hour)
		}
	}
}

func TestOnePlayerOnTwoShardsAtOnceGetsTheirOneAttemptInBoth(t *testing.T) {
	location, shards := twoShards(t)
	for user := range 20 {
		both := atOnce(2, func(i int) answer { return shards[i].command(user, "guess", options{"daily": "true"}) })
		begun, err := shards[0].db.Games(t.Context(), []string{both[0].game, both[1].game})
		require.NoError(t, err)
		require.Len(t, begun, 1)
		for _, a := range both {
			assert.Contains(t, a.text(), "guess:"+begun[0].ID+":")
		}
	}
	assert.Equal(t, 20, countIn(t, location, "attempts"))
}

func TestSteadyPressesDoNotKeepARoundsMessageFromBeingRedrawn(t *testing.T) {
	t.Parallel()
	s := newShard(t, Database(t), Lobby)
	play, edits := s.beginMatch(), 0
	for user := range 22 { // Each press comes between the claim on a job and its commit.
		jobs := s.claimAfter(500 * time.Millisecond)
		s.must(s.press(user, play))
		edits += s.run(jobs)
	}
	assert.Equal(t, 5, edits, "one in two seconds")
}

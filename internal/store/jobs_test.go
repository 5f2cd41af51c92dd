package store

import (
	"strconv"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/parlorbot/parlor/internal/playtest"
)

var onlyShard = Shard{Count: 1}

func claim(t *testing.T, s *Store, now time.Time, shard Shard) []Job {
	jobs, err := s.Claim(t.Context(), now, Lane{Shard: shard, Chores: true}, 5)
	require.NoError(t, err)
	return jobs
}

func TestTwoProcessesClaimEachJobOnce(t *testing.T) {
	location := playtest.Database(t)
	stores := []*Store{open(t, location), open(t, location)}
	for i := range 200 {
		require.NoError(t, stores[0].Commit(t.Context(), noon, Schedule(Job{Subject: strconv.Itoa(i), Due: noon})))
	}
	anyDue := func(s *Store) bool {
		next, err := s.NextDue(t.Context(), Lane{Shard: onlyShard, Chores: true})
		return assert.NoError(t, err) && !next.After(noon)
	}
	var claimed sync.Map
	var working sync.WaitGroup
	for _, s := range stores {
		working.Go(func() {
			for anyDue(s) {
				for _, job := range claim(t, s, noon, onlyShard) {
					_, again := claimed.LoadOrStore(job.Subject, true)
					assert.False(t, again, job.Subject)
				}
			}
		})
	}
	working.Wait()
	assert.Empty(t, claim(t, stores[0], noon, onlyShard))
}

func TestAJobOutlivesTheProcessThatClaimedIt(t *testing.T) {
	s := open(t, playtest.Database(t))
	require.NoError(t, s.Commit(t.Context(), noon, Schedule(Job{Subject: "a", Due: noon})))
	assert.Empty(t, claim(t, s, noon.Add(-time.Millisecond), onlyShard))
	slow := claim(t, s, noon, onlyShard)[0]
	assert.Empty(t, claim(t, s, noon.Add(Lease-time.Millisecond), onlyShard))
	second := claim(t, s, noon.Add(Lease), onlyShard)[0]

	require.ErrorIs(t, s.Commit(t.Context(), noon, Hold(slow), SaveGame(chess("a", "", "ada"))), ErrJobGone)
	require.NoError(t, s.Commit(t.Context(), noon, Hold(second), SaveGame(chess("a", "", "ada")), Finish(second)))
	_, err := s.NextDue(t.Context(), Lane{Shard: onlyShard, Chores: true})
	require.ErrorIs(t, err, ErrNotFound)
}

func TestAJobRunsOnItsServersShard(t *testing.T) {
	s := open(t, playtest.Database(t))
	for _, server := range []string{"", playtest.Lobby.Server, playtest.Abroad.Server} {
		require.NoError(t, s.Commit(t.Context(), noon, Schedule(Job{Subject: server, Server: server, Due: noon})))
	}
	second := claim(t, s, noon, Shard{1, 2})
	require.Len(t, second, 1)
	assert.Equal(t, playtest.Abroad.Server, second[0].Server)
	assert.Len(t, claim(t, s, noon, Shard{0, 2}), 2)
}

func TestARequestNeitherPutsAJobOffNorDisturbsItsRun(t *testing.T) {
	s := open(t, playtest.Database(t))
	request := func(after time.Duration) {
		require.NoError(t, s.Commit(t.Context(), noon, Request(Job{Subject: "a", Due: noon.Add(after)})))
	}
	request(time.Hour)
	request(0)
	request(time.Second)
	running := claim(t, s, noon, onlyShard)[0]
	request(2 * time.Second)
	request(3 * time.Second)
	require.NoError(t, s.Commit(t.Context(), noon, Hold(running), Finish(running)))
	assert.Empty(t, claim(t, s, noon.Add(time.Second), onlyShard))
	assert.Len(t, claim(t, s, noon.Add(2*time.Second), onlyShard), 1)
}

func TestAJobThatKeepsFailingIsTriedEveryFiveMinutes(t *testing.T) {
	s := open(t, playtest.Database(t))
	require.NoError(t, s.Commit(t.Context(), noon, Schedule(Job{Subject: "a", Due: noon})))
	for try := range 2 * mostLeases {
		require.Len(t, claim(t, s, noon.Add(time.Duration(try)*5*time.Minute), onlyShard), 1)
	}
}

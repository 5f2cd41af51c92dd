package bot

import (
	"regexp"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/parlorbot/parlor/internal/discord"
	. "github.com/parlorbot/parlor/internal/playtest"
	"github.com/parlorbot/parlor/internal/playtest/link"
	"github.com/parlorbot/parlor/internal/store"
)

func newLink(t testing.TB) *link.Link {
	far, err := link.New(Postgres(t))
	require.NoError(t, err)
	t.Cleanup(far.Close)
	return far
}

// secretOf cheats, and returns what wins a game of /guess.
func (s *shard) secretOf(game string) string {
	row, err := s.db.Game(s.t.Context(), game)
	require.NoError(s.t, err)
	return regexp.MustCompile(`"secret":"?(\d+)`).FindStringSubmatch(row.State)[1]
}

// dueMatch returns the job that ends a match, in which half of the players have given up and half still play.
func (s *shard) dueMatch(players int) []store.Job {
	play := s.beginMatch()
	for user, attempt := range atOnce(players, func(user int) answer { return s.press(user, play) }) {
		s.must(attempt)
		if user%2 == 0 {
			s.must(s.command(user, "guess", options{"number": "0"}))
		}
	}
	s.run(s.claimAfter(time.Minute))
	s.run(s.claim())
	jobs := s.claimAfter(4 * time.Minute)
	require.Len(s.t, jobs, 1)
	return jobs
}

func TestEndingAMatchTakesNoRoundTripsForEachPlayer(t *testing.T) {
	t.Parallel()
	end := func(players int) (trips link.RoundTrips) {
		far := newLink(t)
		s := newShard(t, far.URL, Lobby)
		jobs := s.dueMatch(players)
		restarted := newShard(t, far.URL, Lobby) // It has nothing cached, and no statement prepared.
		restarted.clock.Advance(s.clock.Since(Noon))
		trips = far.Count(func() {
			restarted.run(jobs)
			restarted.must(restarted.command(0, "match", nil))
		})
		assert.Equal(t, players, countIn(t, far.URL, "results"))
		return trips
	}
	few, most := end(4), end(200)
	assert.Equal(t, few.Work, most.Work)
	assert.LessOrEqual(t, most.Work+most.Upkeep, 25)
}

// The place's settings are cached here, as they are for all but one press in a minute.
func TestAPressTakesAtMostFourRoundTrips(t *testing.T) {
	t.Parallel()
	far := newLink(t)
	s := newShard(t, far.URL, Lobby)
	counted := func(what string, user int, kind discord.Kind, name string, values options) (a answer) {
		trips := far.Count(func() { a = s.must(s.do(user, kind, name, values)) })
		assert.LessOrEqual(t, trips.Work, 4, what)
		return a
	}
	press := func(what string, user int, customID string) answer {
		return counted(what, user, discord.Press, customID, nil)
	}
	solve := func(what string, user int, lock string) {
		code := s.secretOf(lock)
		for typed := range len(code) {
			press("a key before "+what, user, "guess:"+lock+":draft:"+code[:typed+1])
		}
		assert.Contains(t, press(what, user, "guess:"+lock+":enter:"+code).text(), ":review")
	}

	board := s.must(s.command(0, "mines", options{"size": "expert"})).game
	press("opening a cell", 0, "mines:"+board+":open:H8")
	press("a hint", 0, "mines:"+board+":hint")
	press("a newcomer's press", 1, "mines:"+board+":mode:mark")
	counted("giving up", 0, discord.Submit, "mines:"+board+":sure", options{"sure": "true"})

	number := s.must(s.command(2, "guess", nil)).game
	guess := func(what, guessed string) answer {
		return counted(what, 2, discord.Submit, "guess:"+number+":answer", options{"number": guessed})
	}
	guess("a first guess", "1")
	assert.Contains(t, guess("a win that sets a record", s.secretOf(number)).text(), "record")

	duel := s.must(s.command(3, "mines", options{"duel": "easy"})).game
	press("a move in a duel", 3, "mines:"+duel+":open:C3:0")

	s.must(s.command(4, "guess", options{"daily": "true"}))
	press("a daily's button that offers the lesson", 5, "guess:-:daily")
	daily := press("a daily's button", 5, "guess:-:daily:skip").game
	solve("solving a daily", 5, daily)

	lobby := s.must(s.command(0, "match", options{"game": "guess", "level": "easy"})).game
	press("Join", 7, "match:"+lobby+":join")
	press("Start", 0, "match:"+lobby+":start")
	play := "match:" + lobby + ".1:play"
	attempt := press("Play", 6, play).game
	press("Play again", 6, play)
	solve("solving a round", 6, attempt)
	press("a rank in an open round", 6, "match:"+lobby+".1:place")
	s.run(s.claimAfter(5 * time.Minute))
	press("a rank in a closed round", 6, "match:"+lobby+".1:place")
	press("Next round", 0, "match:"+lobby+".1:next")
}

// BenchmarkEndingAMatchOverANetwork has 200 players, and adds 5 ms to each round trip.
func BenchmarkEndingAMatchOverANetwork(b *testing.B) {
	for range b.N {
		b.StopTimer()
		far := newLink(b)
		s := newShard(b, far.URL, Lobby)
		jobs := s.dueMatch(200)
		far.SetDelay(5 * time.Millisecond)
		b.StartTimer()
		trips := far.Count(func() { s.run(jobs) })
		b.StopTimer()
		b.ReportMetric(float64(trips.Work+trips.Upkeep), "round-trips")
		require.Equal(b, 200, countIn(b, far.URL, "results"))
	}
}

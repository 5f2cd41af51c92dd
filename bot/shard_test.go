package bot

import (
	"context"
	"encoding/json"
	"log/slog"
	"math/rand/v2"
	"strconv"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/jonboulle/clockwork"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/parlorbot/parlor/bot/internal/router"
	"github.com/parlorbot/parlor/internal/discord"
	. "github.com/parlorbot/parlor/internal/playtest"
	"github.com/parlorbot/parlor/internal/standin"
	"github.com/parlorbot/parlor/internal/store"
)

// A shard is one process of the bot, without Discord and without a loop for its jobs.
// So the test decides what runs at once, and the database sees nothing else.
type shard struct {
	*router.Router
	t       testing.TB
	db      *store.Store
	clock   *clockwork.FakeClock
	channel standin.Channel
}

// newShard fails the test if the bot ever logs an error.
func newShard(t testing.TB, location string, channel standin.Channel, more ...router.Command) *shard {
	db, err := store.Open(t.Context(), location)
	require.NoError(t, err)
	s, output := &shard{t: t, db: db, clock: clockwork.NewFakeClockAt(Noon), channel: channel}, &Output{}
	t.Cleanup(func() {
		assert.NoError(t, db.Close())
		assert.NotContains(t, output.String(), "level=ERROR")
	})
	process := bot{
		log: slog.New(slog.NewTextHandler(output, nil)), clock: s.clock, games: append(games(), more...),
		random: rand.New(&lockedSource{Source: rand.NewPCG(1, 2)}),
	}
	s.Router, err = process.newRouter(t.Context(), db)
	require.NoError(t, err)
	return s
}

// An answer is a reply, with the id of the game that its interaction may have started.
type answer struct {
	discord.Reply
	game string
}

func (a answer) played() bool { return a.Status == discord.StatusPlayed }

func (a answer) text() string {
	encoded, _ := json.Marshal([]*discord.Message{a.Send, a.Update})
	return string(encoded)
}

var interactions atomic.Uint64

// do handles an interaction of the user with that number. Its id is so far from the last that it is no slip.
func (s *shard) do(user int, kind discord.Kind, name string, values map[string]string) answer {
	id := strconv.Itoa(1000 + user)
	in := &discord.Interaction{
		ID: 1<<60 + interactions.Add(1)<<36, Kind: kind, Name: name, Values: values,
		Server: s.channel.Server, Channel: s.channel.ID, User: id, Names: map[string]string{id: "Player " + id},
	}
	ctx, cancel := context.WithTimeout(s.t.Context(), time.Minute)
	defer cancel()
	return answer{s.Handle(ctx, in), strconv.FormatUint(in.ID, 36)}
}

type options = map[string]string

func (s *shard) command(user int, name string, values options) answer {
	return s.do(user, discord.SlashCommand, name, values)
}

func (s *shard) press(user int, customID string) answer {
	return s.do(user, discord.Press, customID, nil)
}

func (s *shard) must(a answer) answer {
	s.t.Helper()
	require.True(s.t, a.played(), a.text())
	return a
}

// beginMatch has user 0 begin a match of one lock, and returns the custom id of its Play.
func (s *shard) beginMatch() (play string) {
	lobby := s.must(s.command(0, "match", options{"game": "guess", "rounds": "1", "level": "easy"}))
	s.must(s.press(0, "match:"+lobby.game+":start"))
	return "match:" + lobby.game + ".1:play"
}

func (s *shard) claim() []store.Job {
	jobs, err := s.db.Claim(s.t.Context(), s.clock.Now(), store.Lane{Shard: store.Shard{Count: 1}}, 100)
	require.NoError(s.t, err)
	return jobs
}

// claimAfter lets time pass, and claims the jobs that are then due.
func (s *shard) claimAfter(wait time.Duration) []store.Job {
	s.clock.Advance(wait)
	return s.claim()
}

// run runs claimed jobs, and returns how many would have edited a message. Those it only finishes.
func (s *shard) run(jobs []store.Job) (edits int) {
	for _, job := range jobs {
		if job.Name != "show" {
			s.RunJob(job, nil)
			continue
		}
		assert.NoError(s.t, s.db.Commit(s.t.Context(), s.clock.Now(), store.Finish(job)))
		edits++
	}
	return edits
}

// atOnce has so many users act together, and returns their answers by user.
func atOnce(users int, act func(user int) answer) []answer {
	answers := make([]answer, users)
	var acting sync.WaitGroup
	for user := range users {
		acting.Go(func() { answers[user] = act(user) })
	}
	acting.Wait()
	return answers
}

func countIn(t testing.TB, location, rows string, arguments ...any) (n int) {
	db := SQL(t, location)
	defer db.Close() //nolint:errcheck // PostgreSQL has few connections to spare.
	require.NoError(t, db.QueryRow("SELECT count(*) FROM "+rows, arguments...).Scan(&n))
	return n
}

package main

import (
	"database/sql"
	"encoding/pem"
	"fmt"
	"math/rand/v2"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	. "github.com/parlorbot/parlor/internal/playtest"
	"github.com/parlorbot/parlor/internal/standin"
)

// No test is lucky enough to end this game.
const endless = "/guess max:1000000000000000000000000"

var misses atomic.Int64

// miss is another guess each time, since the same one twice counts once.
func miss() string { return fmt.Sprint("/guess number:", misses.Add(1)) }

var guessCount = regexp.MustCompile(`([\d,]+) guess`)

func guessesIn(t *testing.T, m *standin.Message) (n int) {
	count := guessCount.FindStringSubmatch(m.Text())
	require.NotNil(t, count, m.Text())
	n, err := strconv.Atoi(strings.ReplaceAll(count[1], ",", ""))
	require.NoError(t, err)
	return n
}

func (h *server) db() *sql.DB {
	if h.opened == nil {
		h.opened = SQL(h.t, h.database)
	}
	return h.opened
}

func (h *server) count(rows string) (n int) {
	require.NoError(h.t, h.db().QueryRow("SELECT count(*) FROM "+rows).Scan(&n))
	return n
}

// Each answer shows its game's count, so a lost move would show as a count that comes twice.
func TestNoAnsweredMoveIsLostToAHundredKills(t *testing.T) {
	Long(t)
	h, random := newServerOn(t, standin.Options{Schema: NoSchema, History: 10}), rand.New(rand.NewPCG(1, 2))
	moves := map[standin.Channel][]*standin.Exchange{Lobby: nil, Garden: nil, Thread: nil, DM: nil}
	bot := h.start()
	for channel := range moves {
		h.ada.In(channel).Type(endless)
	}
	for range 100 {
		seen := h.discord.Requests(standin.Callback)
		for range 25 {
			for channel := range moves {
				moves[channel] = append(moves[channel], h.ada.In(channel).Send(miss()))
			}
		}
		moment := seen + 1 + random.IntN(40)
		Eventually(t, "the moment comes", func() bool { return h.discord.Requests(standin.Callback) >= moment })
		bot.kill()
		bot = h.start()
	}
	answered, cutOff := 0, 0
	for channel, exchanges := range moves {
		last := 0
		for _, x := range append(exchanges, h.ada.In(channel).Send(miss())) {
			if response := x.Wait(); response.Failure != "" {
				cutOff++
			} else {
				require.Greater(t, guessesIn(t, response.Message), last)
				answered, last = answered+1, guessesIn(t, response.Message)
			}
		}
	}
	t.Log(answered, "moves were answered, and", cutOff, "cut off")
	assert.Greater(t, min(answered, cutOff), 100, "the kills came in the midst of play")
}

// newSharedServer is for several processes, which take PostgreSQL.
func newSharedServer(t *testing.T) *server {
	Long(t)
	h := newServer(t)
	h.database = Postgres(t)
	h.environment = append(h.environment, "PARLOR_DATABASE="+h.database)
	return h
}

func (h *server) startShards() {
	shards := []process{
		h.launch("PARLOR_SHARD_COUNT=2", "PARLOR_SHARD_ID=0"), h.launch("PARLOR_SHARD_COUNT=2", "PARLOR_SHARD_ID=1"),
	}
	for _, shard := range shards {
		shard.ready(h.t)
	}
}

func TestTwoShardsThatStartTogetherDoEachThingOnce(t *testing.T) {
	h := newSharedServer(t)
	h.discord.SetGatewayPolicy(standin.GatewayPolicy{IdentifyGap: 5 * time.Second})
	h.startShards()
	assert.Equal(t, 1, h.count("goose_db_version WHERE version_id = 1"))
	assert.Equal(t, 1, h.discord.Requests(standin.Registration))

	bob := Player{T: t, Discord: h.discord, User: Bob, Channel: Abroad}
	first, second := h.ada.Send("/mines daily:true"), bob.Send("/mines daily:true")
	Says(t, h.ada.Answer(first), "★★★")
	Says(t, bob.Answer(second), "★★★")
	assert.Equal(t, 1, h.count("rounds"))

	// Her private game ends on both shards at once.
	here, there := h.ada.Answer(first), h.ada.In(Abroad).Type("/mines daily:true")
	var answers []*standin.Exchange
	for _, form := range []*standin.Exchange{h.ada.TapGiveUp(here), h.ada.TapGiveUp(there)} {
		x, err := h.discord.Submit(form, map[string]string{"sure": "true"})
		require.NoError(t, err)
		answers = append(answers, x)
	}
	for _, x := range answers {
		Says(t, h.ada.Answer(x), "given up")
	}
	assert.Equal(t, 1, h.count("attempts WHERE finished_at IS NOT NULL AND score IS NOT NULL"))
	assert.Equal(t, 1, h.count("stars WHERE place = '*'"))
}

// race sends forty guesses at once, from the Lobby and from Abroad in turn.
func (h *server) race(options string) {
	var moves []*standin.Exchange
	for i := range 40 {
		moves = append(moves, h.ada.In([]standin.Channel{Lobby, Abroad}[i%2]).Send(miss()+options))
	}
	for _, x := range moves {
		h.ada.Answer(x)
	}
}

func TestTwoShardsThatShareAGameLoseNoMove(t *testing.T) {
	h := newSharedServer(t)
	h.startShards()
	h.ada.Type(endless + " private:true")
	h.race(" private:true")
	assert.Equal(t, 40, guessesIn(t, h.ada.Type("/guess private:true")))
}

func TestTwoProcessesThatGetEveryEventApplyEachOnce(t *testing.T) {
	h := newSharedServer(t)
	h.start()
	h.start()
	h.ada.Type(endless)
	h.ada.In(Abroad).Type(endless)
	h.race("")
	assert.Equal(t, 20, guessesIn(t, h.ada.Type("/guess")))
	assert.Equal(t, 2, h.count("games"))
}

// threeRounds is fought in ten seconds, after Fight.
const threeRounds = "/race squad:undead 280 enemy:human 220 seed:1"

func (h *server) playsToItsEnd(battle *standin.Message) {
	Eventually(h.t, "it has played", func() bool {
		return strings.Contains(h.discord.Current(battle).Text(), "Victory")
	})
	Eventually(h.t, "no job is left", func() bool { return h.count("jobs") == 0 })
	Says(h.t, h.discord.Current(battle), "3 rounds · ")
	assert.Equal(h.t, 1, h.count("results"))
}

func TestABattlePlaysOnAfterAKill(t *testing.T) {
	Long(t)
	h := newServer(t)
	bot := h.start()
	battle := h.ada.Press(h.ada.Type(threeRounds), "Fight")
	Eventually(t, "round 2 shows", func() bool { return strings.Contains(h.discord.Current(battle).Text(), "Round 2") })
	bot.kill()
	h.start()
	h.playsToItsEnd(battle)
}

func TestTwoProcessesRunEachJobOnce(t *testing.T) {
	h := newSharedServer(t)
	h.start()
	h.start()
	h.playsToItsEnd(h.ada.Press(h.ada.Type(threeRounds), "Fight"))
	assert.Equal(t, 3, h.discord.Requests(standin.Edit), "rounds 2 and 3, and the result")
}

func TestPlayAndResumeOverTLS(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("needs SSL_CERT_FILE, to trust the stand-in")
	}
	issuer := httptest.NewTLSServer(nil)
	issuer.Close()
	h, trusted := newServerOn(t, standin.Options{TLS: issuer.TLS}), filepath.Join(t.TempDir(), "trusted.pem")
	require.NoError(t, os.WriteFile(trusted, pem.EncodeToMemory(&pem.Block{
		Type: "CERTIFICATE", Bytes: issuer.Certificate().Raw,
	}), 0o600))
	h.launch().fails(t, "certificate")
	bot := h.start("SSL_CERT_FILE=" + trusted)
	board := h.ada.Type("/mines size:large")
	h.discord.Disturb(standin.Mishap{Op: 7})
	Says(t, h.ada.Press(board, "Mark"), "Tap to mark")
	assert.Equal(t, 1, h.discord.Gateway().Resumes)

	h.discord.Disturb(standin.Mishap{Close: 4011})
	require.Error(t, bot.Wait())
	assert.Regexp(t, "parlor: .*raise shard_count.*\n$", bot.output.String())
}

func TestAMatchGoesOnAfterAKillAtEachStep(t *testing.T) {
	Long(t)
	h := newServerOn(t, standin.Options{})
	bot, bob := h.start(), Player{T: t, Discord: h.discord, User: Bob, Channel: Lobby}
	survives := func(m *standin.Message) *standin.Message {
		bot.kill()
		bot = h.start()
		return m
	}
	lobby := survives(h.ada.Type("/match game:guess rounds:1"))
	survives(bob.Press(lobby, "Join"))
	round := survives(h.ada.Press(lobby, "Start"))
	for _, player := range []Player{h.ada, bob} {
		attempt := survives(player.Press(round, "Play"))
		survives(player.GiveUp(attempt))
	}
	// A job that was claimed at a kill waits out its lease first.
	require.Eventually(t, func() bool {
		return slices.ContainsFunc(h.ada.Sees(), func(m *standin.Message) bool { return Offers(m, "rematch") })
	}, time.Minute, 50*time.Millisecond)
	assert.Equal(t, 2, h.count("results WHERE category = 'match'"))
}

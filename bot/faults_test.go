package bot

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"regexp"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/parlorbot/parlor/bot/internal/router"
	"github.com/parlorbot/parlor/internal/discord"
	. "github.com/parlorbot/parlor/internal/playtest"
	"github.com/parlorbot/parlor/internal/standin"
	"github.com/parlorbot/parlor/internal/view"
)

var monitorAddress = regexp.MustCompile(`/metrics" address=(\S+)`)

// get returns the status and the body of one of the operator's routes.
func (p *parlor) get(path string) string {
	response, err := (&http.Client{Transport: p.transport}).Get("http://" +
		monitorAddress.FindStringSubmatch(p.output.String())[1] + path)
	require.NoError(p.t, err)
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	require.NoError(p.t, err)
	return fmt.Sprint(response.StatusCode, "\n", string(body))
}

func (p *parlor) counts(line string) {
	p.t.Helper()
	Eventually(p.t, line, func() bool { return strings.Contains(p.get("/metrics"), "\n"+line+"\n") })
}

const healthy = "200\nanswers: ok\ndatabase: ok\ngateway: ok\n"

func TestAFailedAnswerIsSentAgainAndItsMoveCountsOnce(t *testing.T) {
	t.Parallel()
	for _, fault := range []standin.Fault{
		{Status: 429, RetryAfter: 0.3}, {Status: 429}, {Status: 500}, {Status: 502}, {Hang: true}, {LoseResponse: true},
	} {
		t.Run(fmt.Sprint(fault), func(t *testing.T) {
			play(t, func(t *testing.T, p *parlor) {
				p.ada.Type("/guess digits:20")
				p.nth(standin.Callback, func(n int, _ standin.Request) standin.Fault {
					return map[int]standin.Fault{1: fault}[n]
				})
				Says(t, p.ada.Type("/guess number:"+strings.Repeat("1", 20)), "1 guess")
				Says(t, p.ada.Type("/guess number:"+strings.Repeat("2", 20)), "2 guesses")
				p.counts(`parlor_interactions_total{outcome="played"} 3`)
				assert.Equal(t, 4, p.discord.Requests(standin.Callback))
				assert.Len(t, p.ada.Sees(), 3)
			})
		})
	}
}

func TestRetriesAreBoundedAndTheNextPressShowsTheTruth(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		fault    standin.Fault
		attempts int
		cause    string
	}{
		{standin.Fault{Status: 500}, 3, "500"},
		{standin.Fault{Status: 502}, 3, "502"},
		{standin.Fault{Status: 429, RetryAfter: 1.6}, 2, "429"},
		{standin.Fault{Status: 429, RetryAfter: 4}, 1, "429"},
		{standin.Fault{Status: 404, Code: 10062}, 1, "10062"},
		{standin.Fault{Status: 400, Code: 40060}, 1, "40060"},
		{standin.Fault{Hang: true}, 2, "unreachable"},
	} {
		t.Run(fmt.Sprint(c.fault), func(t *testing.T) {
			play(t, func(t *testing.T, p *parlor) {
				m := p.markingBoard(p.ada)
				p.counts(`parlor_answer_seconds_count 2`)
				p.discord.Inject(func(standin.Request) standin.Fault { return c.fault })
				p.ada.Tap(m, "F6")
				p.counts(`parlor_interactions_total{outcome="unanswered"} 1`)
				p.counts(fmt.Sprintf(`parlor_discord_errors_total{cause=%q} %d`, c.cause, c.attempts))
				assert.Equal(t, 2+c.attempts, p.discord.Requests(standin.Callback))
				p.discord.Inject(nil)
				Says(t, p.ada.Press(m, "G6"), "43 mines left")
			})
		})
	}
}

func TestABoardDeletedDuringAPressKeepsItsMove(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		m := p.markingBoard(p.ada)
		p.discord.Delete(m)
		p.ada.Tap(m, "F6")
		p.counts(`parlor_discord_errors_total{cause="10008"} 1`)
		Says(t, p.ada.Type("/mines"), "44 mines left")
	})
}

func TestThePlayerIsToldOfAutoMod(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		p.nth(standin.Callback, func(n int, _ standin.Request) standin.Fault {
			return map[int]standin.Fault{1: {Status: 400, Code: 200000}}[n]
		})
		Refused(t, p.ada.Type("/race squad:orc enemy:elf name:Rude"), "AutoMod")
	})
}

func TestAPanicGetsAnApologyAndOneLogLine(t *testing.T) {
	prepare(t, standin.Options{}, func(t *testing.T, p *parlor) {
		p.games[1].Run = func(*router.Request) (discord.Reply, error) { panic("a bug") }
		p.start()
		Refused(t, p.german.Type("/guess"), "Entschuldigung")
		Says(t, p.ada.Type("/mines"), "Minesweeper")
		assert.Len(t, regexp.MustCompile(`(?m)^.*(ERROR|a bug|faults_test).*$`).FindAllString(p.output.String(), -1), 1)
		p.counts(`parlor_interactions_total{outcome="failed"} 1`)
	})
}

func TestHealthFollowsTheGateway(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		assert.Equal(t, healthy, p.get("/healthz"))
		p.discord.Disturb(standin.Mishap{Drop: true})
		Eventually(t, "it says so", func() bool {
			return p.get("/healthz") == "503\nanswers: ok\ndatabase: ok\ngateway: down\n"
		})
		Eventually(t, "it is back", func() bool {
			p.clock.Advance(100 * time.Millisecond)
			return p.get("/healthz") == healthy
		})
	})
}

func TestAFloodOfPressesIsRefusedAndNobodyElseIs(t *testing.T) {
	prepare(t, standin.Options{Schema: NoSchema}, func(t *testing.T, p *parlor) {
		p.start()
		m := p.ada.Type("/mines")
		for range interactionsAtOnce - 1 {
			assert.False(t, p.ada.Press(m, "Mark").Private())
		}
		before := p.stored(m)
		Refused(t, p.ada.Press(m, "A1"), "faster than anyone plays")
		assert.Equal(t, before, p.stored(m))
		Says(t, p.bob.Press(m, "B1"), "4 mines left")
		p.clock.Advance(interactionEvery)
		Says(t, p.ada.Press(m, "A1"), "3 mines left")
		p.counts(`parlor_interactions_total{outcome="limited"} 1`)
	})
}

func TestStartingGamesInALoopIsRefusedButPlayGoesOn(t *testing.T) {
	prepare(t, standin.Options{Schema: NoSchema}, func(t *testing.T, p *parlor) {
		p.start()
		result := p.ada.Press(p.ada.Press(p.ada.Type("/race squad:orc enemy:elf"), "Fight"), "last")
		for range startsAtOnce - 1 {
			assert.False(t, p.ada.Type("/guess max:1000000").Private())
		}
		for _, line := range []string{"/guess max:5", "/mines", "/race", "/race opponent:@Bob"} {
			Refused(t, p.ada.Type(line), "great many games")
		}
		Refused(t, p.ada.Press(result, "Rematch"), "great many games")
		assert.Equal(t, startsAtOnce, p.count("games"))
		Says(t, p.ada.Type("/guess number:1"), "1 guess")
		Says(t, p.bob.Type("/mines"), "Minesweeper")
		p.clock.Advance(startEvery)
		assert.False(t, p.ada.In(Garden).Type("/mines").Private())
	})
}

func TestARefusalThatCannotBeWordedGetsTheApology(t *testing.T) {
	prepare(t, standin.Options{}, func(t *testing.T, p *parlor) {
		p.games[1].Run = func(*router.Request) (discord.Reply, error) {
			return discord.Reply{}, view.Refuse("guess.count", "Count", "many")
		}
		Refused(t, p.start().german.Type("/guess"), "Entschuldigung")
		assert.Contains(t, p.output.String(), "cannot word a note")
	})
}

func TestCostlyWorkIsBoundedAndEndsWithItsDeadline(t *testing.T) {
	prepare(t, standin.Options{Schema: NoSchema}, func(t *testing.T, p *parlor) {
		var running, most atomic.Int32
		p.games[1].Run = func(t *router.Request) (discord.Reply, error) {
			return discord.Reply{}, t.Compute(func(ctx context.Context) error {
				most.Store(max(most.Load(), running.Add(1)))
				defer running.Add(-1)
				<-ctx.Done()
				return ctx.Err()
			})
		}
		board := p.start().markingBoard(p.bob)
		var commands []*standin.Exchange
		for i := range 150 {
			commands = append(commands, p.ada.In(standin.Channel{ID: fmt.Sprint(1000 + i%100)}).Send("/guess"))
		}
		Says(t, p.bob.Press(board, "F6"), "44 mines left")
		for _, x := range commands {
			Refused(t, p.ada.Answer(x), "did not count")
		}
		assert.InDelta(t, 2.5, most.Load(), 1.5)
	})
}

package bot

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	. "github.com/parlorbot/parlor/internal/playtest"
	"github.com/parlorbot/parlor/internal/standin"
)

// outage keeps the gateway away for a time, while people play on.
func (p *parlor) outage(length time.Duration, meanwhile func()) {
	p.discord.Disturb(standin.Mishap{Drop: true})
	meanwhile()
	time.Sleep(length)
	p.clock.Advance(2 * time.Second)
	Eventually(p.t, "it has resumed", func() bool { return strings.Contains(p.get("/healthz"), "gateway: ok") })
}

func TestExpiredInteractionsAreNotPlayedWhateverTheHostsClockSays(t *testing.T) {
	t.Parallel()
	for _, skew := range []time.Duration{0, 10 * time.Minute, -10 * time.Minute} {
		t.Run(skew.String(), func(t *testing.T) {
			prepare(t, standin.Options{Skew: skew}, func(t *testing.T, p *parlor) {
				p.start()
				p.outage(5*time.Second, func() { p.bob.Send("/mines daily:true") })
				assert.Zero(t, p.count("attempts"), "the first event of all is judged by Discord's Date header")

				number, board := p.ada.Type("/guess digits:9"), p.ada.Type("/mines")
				p.outage(5*time.Second, func() {
					p.ada.Send("/guess number:1")
					p.ada.Tap(board, "C3")
				})
				assert.Empty(t, p.peek(board).cells("o"))
				var recent *standin.Exchange
				p.outage(1500*time.Millisecond, func() { recent = p.ada.Send("/guess number:2") })
				Says(t, p.ada.Answer(recent), "1 guess")
				Says(t, p.ada.Fill(number, "Guess", "number", "3"), "2 guesses")
			})
		})
	}
}

func TestASecondPressIsAnsweredInTimeOnASlowDiscord(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		m := p.markingBoard(p.ada)
		for i, delay := range []time.Duration{2200 * time.Millisecond, 2900 * time.Millisecond} {
			p.discord.Inject(func(standin.Request) standin.Fault { return standin.Fault{Delay: delay} })
			first := p.ada.Tap(m, fmt.Sprint("F", 6+i))
			time.Sleep(100 * time.Millisecond)
			second := p.bob.Tap(m, fmt.Sprint("G", 6+i))
			assert.Empty(t, first.Wait().Failure+second.Wait().Failure, delay)
			time.Sleep(10 * time.Second)
		}
		p.endsOn(m, 4)
	})
}

func TestABoardWhosePictureIsRefusedStaysPlayable(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		p.discord.Inject(func(r standin.Request) standin.Fault {
			return map[int]standin.Fault{1: {Status: 400, Code: 50035}}[r.Files]
		})
		m := p.ada.Type("/mines size:medium")
		assert.Empty(t, m.Files)
		Says(t, p.ada.FollowHints(m, func() {}), "Cleared")
		Says(t, p.ada.Press(p.ada.Type(longBattle), "Fight"), "Round 1")
		assert.Contains(t, p.output.String(), "without its picture")
	})
}

func TestEitherNameOfTheChannelWillDo(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		game := gameOf(p.ada.Type("/mines"))
		for _, key := range []string{"channel_id", "channel"} {
			p.discord.Omit(key)
			assert.Equal(t, game, gameOf(p.ada.Type("/mines")))
		}
		p.discord.Omit("channel_id", "channel")
		Refused(t, p.ada.Type("/mines"), apology)
		assert.Contains(t, p.output.String(), "names no channel")
	})
}

func TestNoChoiceSticksInMore(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		m := p.ada.Type("/mines size:medium")
		for range 2 {
			for _, option := range []string{"New game", "New game", "Type cells", "Type cells"} {
				require.NotNil(t, p.ada.Tap(m, option).Wait().Modal)
				p.clock.Advance(time.Second)
			}
			Refused(t, p.bob.GiveUp(m), "five minutes")
			Refused(t, p.bob.GiveUp(m), "five minutes")
		}
		assert.Len(t, p.discord.Current(m).Files, 1)
	})
}

func TestCloudflaresBanIsSatOutAndNothingIsPlayedMeanwhile(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		p.ada.Type("/guess digits:9")
		p.nth(standin.Callback, func(n int, _ standin.Request) standin.Fault {
			return map[int]standin.Fault{1: {Status: 429, RetryAfter: 30, Cloudflare: true}}[n]
		})
		p.ada.Send("/help").Wait()
		for range 3 {
			p.ada.Send("/guess number:1").Wait()
		}
		assert.Equal(t, 2, p.discord.Requests(standin.Callback))
		assert.Contains(t, p.output.String(), "Cloudflare has blocked this host's address for 30s")
		assert.Equal(t, "503\nanswers: down\ndatabase: ok\ngateway: ok\n", p.get("/healthz"))
		time.Sleep(20 * time.Second)
		Says(t, p.ada.Type("/guess number:1"), "1 guess")
		assert.Equal(t, healthy, p.get("/healthz"))
	})
}

package bot

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	. "github.com/parlorbot/parlor/internal/playtest"
	"github.com/parlorbot/parlor/internal/standin"
)

func (p *parlor) comesTo(m *message, says string) *message {
	Eventually(p.t, "the message says "+says, func() bool {
		return strings.Contains(p.discord.Current(m).Text(), says)
	})
	return p.discord.Current(m)
}

// staysPut lets a minute pass, and asserts that the message stays as it is.
func (p *parlor) staysPut(m *message) {
	before := p.discord.Current(m)
	for range 12 {
		p.clock.Advance(roundTime)
		p.bob.Type("/help") // It queues behind any frame that came due.
	}
	assert.Equal(p.t, before.Text(), p.discord.Current(m).Text())
}

func TestABattleBeginsAndPlaysByItself(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		m := p.ada.Type(longBattle)
		Says(t, m, "Odds:", "2000 $", "Lich · 💧 Water", "Archmage · 🔥 Fire")
		assert.NotContains(t, m.Text(), "seed")
		p.clock.Advance(14 * time.Second)
		p.bob.Press(m, "Back blue")
		p.german.Press(m, "Back blue")
		m = p.bob.Press(m, "Back red")
		assert.Equal(t, 1, strings.Count(m.Text(), p.bob.Name), "one pick each")

		p.clock.Advance(time.Second)
		for round := 1; !strings.Contains(m.Text(), "🏆"); round++ {
			Eventually(t, "the next page comes", func() bool { return p.discord.Current(m).Edits == 3+round })
			if m = p.discord.Current(m); !strings.Contains(m.Text(), "🏆") {
				Says(t, m, "Round "+strconv.Itoa(round)+" · live")
				p.clock.Advance(roundTime)
			}
			assert.Len(t, m.Files, 1)
		}
		Says(t, m, "Victory for 🔴 Tower", "Survivors:", "Best fighter: **🔴 Archmage**",
			p.bob.Name+" backed the right side")
		Says(t, m, p.german.Name+" backed the loser", "picks count only in a bare")
		p.staysPut(m)
	})
}

func TestNoRoundShowsBeforeTheFight(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		m := p.ada.Type(longBattle)
		Refused(t, p.bob.Press(m, "Fight"), "Only "+p.ada.Name)
		for verb, says := range map[string]string{
			"next:1": "Back a side!", "last": "Back a side!", "play:2": "do not know", "transcript": "do not know",
		} {
			for _, player := range []Player{p.ada, p.bob} {
				shown := player.Press(withButton(m, "race:"+gameOf(m)+":"+verb), "it")
				Says(t, shown, says)
				assert.NotRegexp(t, "Round|Victory|every attack", shown.Text())
			}
		}
	})
}

func TestPicksStayClosedAcrossARestart(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		fought, waited := p.ada.Type(longBattle), p.ada.Type(longBattle)
		p.ada.Press(fought, "Fight")
		p.restart()
		Refused(t, p.bob.Press(fought, "Back red"), "too late to back")
		p.clock.Advance(picksOpen)
		Refused(t, p.bob.Press(waited, "Back red"), "too late to back")
		Says(t, p.bob.Press(waited, "Fight"), "Round 1")
	})
}

func TestTurningAPageTakesOver(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		m := p.ada.Press(p.ada.Type(longBattle), "Fight")
		own := p.bob.Press(m, "⏭️")
		Refused(t, own, "Victory")
		assert.Equal(t, own.ID, p.bob.Press(own, "⏮️").ID, "the copy pages by itself")
		p.clock.Advance(roundTime)
		m = p.comesTo(m, "Round 2")

		m = p.ada.Press(m, "◀️")
		assert.NotContains(t, m.Text(), "live")
		p.staysPut(m)
		Refused(t, p.bob.Press(m, "▶️"), "Round 2")
		Says(t, p.bob.Press(m, "Play on"), "Round 2 · live")
		p.playOut()
		result := p.discord.Current(m)
		for _, player := range []Player{p.ada, p.bob} {
			Refused(t, player.Press(result, "⏮️"), "Odds")
			Says(t, p.discord.Current(m), "Victory")
		}
	})
}

func TestALateFrameDoesNotOverwriteATurnedPage(t *testing.T) {
	t.Parallel()
	for _, delay := range []time.Duration{300 * time.Millisecond, 1600 * time.Millisecond} {
		t.Run(delay.String(), func(t *testing.T) {
			play(t, func(t *testing.T, p *parlor) {
				m := p.ada.Press(p.ada.Type(longBattle), "Fight")
				p.nth(standin.Edit, func(n int, _ standin.Request) standin.Fault {
					return map[int]standin.Fault{1: {Delay: delay}}[n]
				})
				p.clock.Advance(roundTime)
				Eventually(t, "the frame is under way", func() bool { return p.discord.Requests(standin.Edit) == 1 })
				p.ada.Press(m, "⏭️")
				p.stop()
				Says(t, p.discord.Current(m), "Victory")
			})
		})
	}
}

// playOut lets every battle play to its end.
func (p *parlor) playOut() {
	for range 40 {
		p.clock.Advance(roundTime)
		time.Sleep(roundTime)
	}
}

func TestADeletedBattleIsEditedNoMore(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		p.discord.Delete(p.ada.Press(p.ada.Type(longBattle), "Fight"))
		p.playOut()
		assert.Equal(t, 1, p.discord.Requests(standin.Edit))
		assert.Zero(t, p.count("jobs")+p.count("tokens"))
		assert.NotRegexp(t, "WARN|ERROR", p.output.String())
	})
}

func TestAFailedEditNeverEndsTheShow(t *testing.T) {
	t.Parallel()
	for _, fault := range []standin.Fault{
		{Status: 429, RetryAfter: 0.1}, {Status: 429, RetryAfter: 12},
		{Status: 429, RetryAfter: 12, Cloudflare: true}, {Status: 500}, {Hang: true},
	} {
		t.Run(fmt.Sprint(fault), func(t *testing.T) {
			play(t, func(t *testing.T, p *parlor) {
				m := p.ada.Type(longBattle)
				p.nth(standin.Edit, func(n int, _ standin.Request) standin.Fault {
					return map[int]standin.Fault{1: fault}[n]
				})
				p.clock.Advance(picksOpen)
				if fault.RetryAfter < 1 {
					assert.False(t, Offers(p.comesTo(m, "Round 1"), "Fight"))
				}
				p.clock.Advance(roundTime)
				mostEdits := map[bool]int{true: 1, false: 3}[fault.RetryAfter > 1]
				assert.LessOrEqual(t, p.discord.Requests(standin.Edit), mostEdits, "it waits as it was asked to")
				p.playOut()
				Says(t, p.discord.Current(m), "Victory")
				assert.Contains(t, p.output.String(), "did not take an edit")
				assert.Zero(t, p.count("jobs"))
			})
		})
	}
}

func TestTheResultComesAfterAnOutageAndARestart(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		m := p.ada.Type(longBattle)
		p.nth(standin.Edit, func(int, standin.Request) standin.Fault { return standin.Fault{Status: 502} })
		p.playOut()
		p.restart()
		p.discord.Inject(nil)
		p.playOut()
		Says(t, p.discord.Current(m), "Victory")
	})
}

func TestATokenIsKeptForAQuarterOfAnHourAtMost(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		x := p.ada.Send(longBattle)
		m := p.ada.Answer(x)
		assert.Equal(t, []string{"tokens"}, p.mentions(x.Token()))
		p.stop()
		p.clock.Advance(15 * time.Minute)
		p.start().playOut()
		assert.Empty(t, p.mentions(x.Token()))
		assert.Zero(t, p.discord.Requests(standin.Edit))
		Says(t, p.ada.Stats(), "1 battle started")
		assert.NotContains(t, p.bob.Press(m, "Fight").Text(), "Back a side")
	})
}

func TestABattleUnderEarlierRulesKeepsItsResults(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		m := p.bob.Press(p.ada.Type(longBattle), "Back red")
		p.exec(`UPDATE games SET state = replace(state, '"rules":1', '"rules":0')`)
		p.playOut()
		end := p.discord.Current(m)
		Says(t, end, "Victory for 🔴 Tower", "rules have changed")
		Says(t, p.bob.Stats(), "1 of 1 right")
		Says(t, p.ada.Press(p.ada.Press(end, "Rematch"), "Fight"), "Round 1")
	})
}

func TestEveryBattleOfAChannelPlaysOnAfterARestart(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		var battles []*message
		for range 5 {
			battles = append(battles, p.ada.Press(p.ada.Type(longBattle), "Fight"))
		}
		p.restart()
		p.clock.Advance(roundTime)
		for _, m := range battles {
			Says(t, p.discord.Current(m), "Round 2")
		}
		assert.Equal(t, 5, p.discord.Requests(standin.Edit))
	})
}

func TestReplayTranscriptAndRematch(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		resultOf := func(lineUp *message) (*message, string, string) {
			result := p.ada.Press(p.ada.Press(lineUp, "Fight"), "⏭️")
			file := p.ada.Press(result, "Transcript")
			require.True(t, file.Private())
			replay := regexp.MustCompile("`(/race .*)`").FindStringSubmatch(file.Text())[1]
			return result, replay, string(file.Files[0].Data)
		}
		result, replay, transcript := resultOf(p.ada.Type("/race ghosts:true name:The *Bold* enemy_name:Others"))
		assert.Contains(t, transcript, "GAME OVER")
		_, _, replayed := resultOf(p.ada.Type(replay))
		assert.Equal(t, transcript, replayed)

		_, rematch, _ := resultOf(p.ada.Press(result, "Rematch"))
		assert.NotEqual(t, replay, rematch)
		seed := regexp.MustCompile(`seed:\d+`)
		assert.Equal(t, seed.ReplaceAllString(replay, ""), seed.ReplaceAllString(rematch, ""))
	})
}

func TestAnUnbeatableSquadIsToldSo(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		Says(t, p.ada.Type("/race squad:human 900, undead 300, elf 300"),
			"no enemy that comes close", "`humans 225, undead 140, night elves 290`", "**100%** for blue")
	})
}

func TestAReplayCommandIsGermanAndKeepsAnyNameText(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		resultOf := func(line string) *message {
			return p.german.Press(p.german.Press(p.german.Press(p.german.Type(line), "fight"), "last"), "transcript")
		}
		Says(t, resultOf("/race squad:undead enemy:elf seed:1"),
			"`/race squad:Untote 2000 enemy:Nachtelfen 2000 seed:1`")
		Says(t, resultOf("/race squad:undead enemy:elf name:a`*b"), "name\\:a\\`\\*b")
	})
}

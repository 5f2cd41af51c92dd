package bot

import (
	"encoding/json"
	"fmt"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/parlorbot/parlor/games/racewars"
	"github.com/parlorbot/parlor/internal/matchup"
	. "github.com/parlorbot/parlor/internal/playtest"
	"github.com/parlorbot/parlor/internal/standin"
)

func (p *parlor) underdog(m *message) *racewars.Underdog {
	var stored struct {
		State struct{ Underdog *racewars.Underdog }
	}
	require.NoError(p.t, json.Unmarshal([]byte(p.stored(m)), &stored))
	return stored.State.Underdog
}

// build uses one select for each race.
func (p *parlor) build(player Player, m *message, squad racewars.Squad) *message {
	for _, race := range p.underdog(m).Allowed() {
		if control, _ := Find(m, "count:"+race.String()); squad.Has(race) {
			x, err := p.discord.Press(player.User, m, control.CustomID, strconv.Itoa(squad.Count(race)))
			require.NoError(p.t, err)
			m = player.Answer(x)
		}
	}
	return m
}

func TestTheUnderdogFromItsFirstSightToPar(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		m := p.ada.Press(helpOn(p.ada, "race"), "The underdog")
		puzzle := p.underdog(m)
		Refused(t, m, "Your squad: **0\u00a0$** · try 1 of 3")
		assert.False(t, Offers(m, "Send in"))
		empty := m.Files[0].Data

		m = p.ada.Press(m, "+")
		assert.NotEqual(t, empty, m.Files[0].Data)
		m = p.ada.Press(m, "Send in")
		Says(t, m, "❌", "try 2 of 3")
		Refused(t, p.ada.Press(m, "Send in"), "have tried that squad")
		m = p.ada.Press(p.build(p.ada, p.ada.Press(m, "−"), puzzle.Par()), "Send in")
		Says(t, m, fmt.Sprint(puzzle.Par().Cost(), "\u00a0$: victory"))
		assert.NotContains(t, m.Text(), "Par")

		round := p.ada.Press(m, "try2")
		Says(t, p.ada.Press(round, "Details"), "→")
		for _, page := range []*message{p.ada.Press(round, "⏮️"), p.ada.Press(round, "▶️"), p.ada.Press(round, "⏭️")} {
			assert.True(t, page.Private())
			assert.NotRegexp(t, "Odds|seed|/race|%", page.Text())
			assert.False(t, Offers(page, "Rematch"))
		}
		p.restart()
		end := p.ada.Press(m, "Stop here")
		Says(t, end, "You won for", fmt.Sprint("Par is **", puzzle.Par().Cost()))
		second := p.ada.Press(end, "Play again")
		end = p.ada.Press(p.ada.Fill(second, "type", "squad", matchup.Typed(p.underdog(second).Par())), "Stop here")
		Says(t, boardOf(p.ada, "race.underdog"), "Nobody ranks")
		p.ada.Press(end, "Play again") // It is the third, which a list of medians needs, from its first sight.
		Says(t, boardOf(p.ada, "race.underdog"), "**1.00** × par")
	})
}

func TestTheUnderdogByTyping(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		Refused(t, p.ada.Type("/race underdog:true squad:orc"), "not sent")
		Refused(t, p.ada.Type("/race underdog:true seed:1"), "takes only `squad`")
		assert.Zero(t, p.count("games"))
		m := p.ada.Type("/race underdog:true")
		puzzle := p.underdog(m)
		Refused(t, p.ada.Fill(m, "Type", "squad", matchup.Typed(puzzle.Enemy())), "allows only", "Nothing was played")
		race := puzzle.Allowed()[0]
		Says(t, p.ada.Fill(m, "Type", "squad", fmt.Sprint(race, " ", race.LeaderPrice()+9)),
			fmt.Sprint(race.LeaderPrice(), "\u00a0$: defeat"))
		p.ada.Type("/race underdog:true squad:" + matchup.Typed(puzzle.Par()))
		Says(t, p.ada.Type("/race underdog:true squad:"+race.String()), "You won for", "Par is")
	})
}

func TestSquadsCompleteThemselvesWithoutSpendingTheAllowance(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		suggested := func(player Player, line string) (names []string) {
			x, err := p.discord.Complete(player.User, player.Channel, line)
			require.NoError(t, err)
			require.Equal(t, standin.Suggested, x.Wait().Answer)
			for _, choice := range x.Wait().Choices {
				names = append(names, choice.Name)
			}
			return names
		}
		assert.Equal(t, []string{"undead 2000 → 0 $ left · Lich + 26 undead"}, suggested(p.ada, "/race squad:Und"))
		assert.Equal(t,
			[]string{"Orks 500, Nachtelfen 1500 → 0 $ übrig · Farseer + 1 Ork, Daemonslayer + 8 Nachtelfen"},
			suggested(p.german, "/race enemy:orc 500, night e"))
		names := suggested(p.ada, "/race enemy:human, elf squad:orc 1k")
		assert.Equal(t, []string{
			"orcs 1000 → 1000 $ left · Farseer + 4 orcs",
			"orcs 1000, undead 1000 → 0 $ left · Farseer + 4 orcs, Lich + 12 undead",
		}, names)
		assert.Len(t, suggested(p.ada, "/race squad:"), 4)
		for range interactionsAtOnce {
			assert.Empty(t, suggested(p.ada, "/race squad:dwarves"))
		}
		Says(t, p.ada.Type("/race enemy:elf squad:"+names[1]), "12 undead")
	})
}

func TestAnUnderdogsCardSendsInTheSquadThatItShows(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		older := p.ada.Press(p.ada.Type("/race underdog:true"), "+")
		p.ada.Press(p.ada.Type("/race underdog:true"), "+")

		unnamed := withButton(older, "race:"+gameOf(older)+":send")
		Refused(t, p.ada.Press(unnamed, "it"), "nothing was sent in")
		assert.Empty(t, p.underdog(older).Tries())

		p.ada.Press(older, "Send in")
		require.Len(t, p.underdog(older).Tries(), 1)
		assert.Len(t, p.underdog(older).Tries()[0].Squad.Creatures(), 1)
	})
}

func TestADamagedUnderdogIsRefusedAndFreesItsSlot(t *testing.T) {
	const (
		orcs   = `{"investments":[{"race":"orc","amount":900}]}`
		humans = `{"investments":[{"race":"human","amount":440}]}`
		elves  = `{"investments":[{"race":"elf","amount":290}]}`
		lich   = `{"investments":[{"race":"undead","amount":140}]}`
		try    = `{"squad":` + lich + `,"won":false,"standing":5,"left":9000}`
		game   = `{"enemy":` + orcs + `,"allowed":["undead","human"],"seed":7,"par":` + humans +
			`,"tries":[` + try + `],"stopped":false}`
		sound = `{"format":1,"language":"en","state":{"underdog":` + game +
			`,"counts":{"human":2},"began":"2026-01-01T12:00:00Z"}}`
	)
	damages := map[string][]string{
		game:                     {`null`, `{}`, `7`},
		orcs:                     {`null`, `{}`, humans, `{"investments":[{"race":"orc","amount":9000}]}`},
		humans:                   {`null`, orcs, elves},
		lich:                     {`null`, orcs, elves},
		try:                      {`null`, strings.Repeat(try+",", 3) + try},
		`"seed":7`:               {`"seed":-7`},
		`"won":false`:            {`"won":true`, `"won":1`},
		`"standing":5`:           {`"standing":0`, `"standing":99`},
		`"left":9000`:            {`"left":-1`},
		`"stopped":false`:        {`"stopped":"no"`},
		`"2026-01-01T12:00:00Z"`: {`"noon"`},
		`{"human":2}`:            {`{"human":-1}`, `{"human":99}`, `{"human":1e30}`, `{"orc":1}`, `{"dwarf":1}`, `[]`},
		`["undead","human"]`: {
			`null`, `["human"]`, `["human","human"]`, `["undead","human","elf"]`, `["undead","dwarf"]`,
			`"AQk="`, // JSON lets a list of races be written as bytes, here 1 and 9.
		},
	}
	play(t, func(t *testing.T, p *parlor) {
		m := p.ada.Type("/race underdog:true")
		p.exec(`UPDATE games SET state = $1 WHERE id = $2`, sound, gameOf(m))
		Says(t, p.ada.Type("/race underdog:true"), "try 2 of 3")
		for part, replacements := range damages {
			for _, replacement := range replacements {
				damaged := strings.Replace(sound, part, replacement, 1)
				p.exec(`UPDATE games SET state = $1 WHERE id = $2`, damaged, gameOf(m))
				assert.Contains(t, p.ada.Press(m, "+").Text(), "is damaged", damaged)
				next := p.ada.Type("/race underdog:true")
				require.NotEqual(t, gameOf(m), gameOf(next), damaged)
				m = next
				p.clock.Advance(startEvery)
			}
		}
	})
}

func TestStopNeverChangesTheRankOfAWonDailyUnderdog(t *testing.T) {
	t.Parallel()
	stopAfter := func(wait time.Duration) func(*testing.T, *parlor, map[string]*message) {
		return func(t *testing.T, p *parlor, posted map[string]*message) {
			p.clock.Advance(wait)
			lists := func() string { return p.moderator.Type("/daily").Text() + boardOf(p.ada, "points").Text() }
			before := lists()
			require.Contains(t, before, "Mod · "+stars("7"))
			end := p.moderator.Press(posted["daily underdog winning"], "Stop here")
			Says(t, end, "You won for 580")
			assert.NotContains(t, end.Text(), "streak alone")
			assert.Equal(t, before, lists())
		}
	}
	t.Run("on its day", func(t *testing.T) { afterA91bba6(t, stopAfter(time.Hour)) })
	t.Run("the next day", func(t *testing.T) { afterA91bba6(t, stopAfter(day)) })
}

func TestTheUnderdogShowsEachRacesFiguresAndSaysWhatParIs(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		m := p.ada.Press(withButton(p.ada.Type("/race"), "race:-:underdog:undead=1:human=1"), "it")
		Says(t, m, "🧟 ❤ 120 · ⚔ ", "Lich ×2.3", "💂 ❤ 140 · ⚔ ", "Archmage ×5")
		for race, figures := range map[racewars.Race][]string{
			racewars.Orc:      {"👹 ❤ 100 · ⚔ 23→🧟 18→💂 · Farseer ×1.2", "22→👹", "56→👹"},
			racewars.NightElf: {"🧝 ❤ 120 · ⚔ 32→🧟 24→💂 · Daemonslayer ×3", "26→🧝", "64→🧝"},
		} {
			for _, figure := range figures {
				assert.Equal(t, p.underdog(m).Enemy().Has(race), strings.Contains(m.Text(), figure), figure)
			}
		}
		Says(t, p.ada.GiveUp(m), "Par is the cheapest squad that wins at least half")
	})
}

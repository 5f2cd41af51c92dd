package matchup

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/parlorbot/parlor/games/racewars"
	"github.com/parlorbot/parlor/internal/view"
)

var typedSquads = map[string]string{
	"undead 1000, orc 1000":          "[{undead 1000} {orc 1000}]",
	"1000 orcs + 1000$ Untote":       "[{orc 1000} {undead 1000}]",
	"Night Elves: 1.000; human=1000": "[{elf 1000} {human 1000}]",
	"humans":                         "[{human 2000}]",
	"orc, elf":                       "[{orc 1000} {elf 1000}]",
	"Orks und Nachtelfen":            "[{orc 1000} {elf 1000}]",
	"MENSCHEN 1 000 Untoter 500":     "[{human 1000} {undead 500}]",
	"$1,000 night-elf 500 ork":       "[{elf 1000} {orc 500}]",
	"orc 500,elf":                    "[{orc 500} {elf 1500}]",
	"orc 500,500 elf":                "[{orc 500} {elf 500}]",
	"orc500 orc 300\nelf - 290.":     "[{orc 800} {elf 290}]",
	"“ｏｒｃ １０００”":                     "[{orc 1000}]",
	"orc-1000, elf-1000":             "[{orc 1000} {elf 1000}]",
	"1000 in orcs, 500 $ für Elfen":  "[{orc 1000} {elf 500}]",
	"`undead 1000, orc 1000`":        "[{undead 1000} {orc 1000}]",
	"‘orc 1000’":                     "[{orc 1000}]",
	"«orc ١٠٠٠», 'elf 500'":          "[{orc 1000} {elf 500}]",
	"orc 1k, elf 0,5 K":              "[{orc 1000} {elf 500}]",
	"orc 500, 1.5k elf":              "[{orc 500} {elf 1500}]",
	"orc 50%, 33,3 % elf":            "[{orc 1000} {elf 666}]",
	"orcs with undead":               "[{orc 1000} {undead 1000}]",
	"Orks mit Untoten":               "[{orc 1000} {undead 1000}]",
	"Orks 1.000,00 $, elf $1,000.00": "[{orc 1000} {elf 1000}]",
	"orc human undead":               "[{orc 666} {human 666} {undead 666}]",
}

func TestTypedSquads(t *testing.T) {
	for text, want := range typedSquads {
		squad, err := squadParser{}.parse("", text)
		require.NoError(t, err, text)
		assert.Equal(t, want, fmt.Sprint(squad.Investments()), text)
	}
}

func TestRefusedSquads(t *testing.T) {
	for text, want := range map[string]string{
		"dwarves 500": "race", "orc 3k": "budget", "orc 101 %": "budget", "ghosts 100": "ghosts", "Geister": "ghosts", ",": "empty",
		"orc 2001": "budget", "orc 1500, elf 501": "budget", "orc 10,000": "budget", "orc " + strings.Repeat("9", 30): "budget",
		"orc 299": "too_little", "orc 2000, elf": "spent", "orc 0": "too_little",
		"orc -500": "amount", "orc 500.5": "amount", "orc 500,50": "amount", "500": "no_race", "orc 500 600": "no_race",
		"orc elf human undead": "all_races", strings.Repeat("orc ", 51): "long_squad",
	} {
		_, err := squadParser{}.parse("", text)
		require.EqualError(t, err, "race.refuse."+want, text)
	}
}

func TestNames(t *testing.T) {
	squad, err := squadParser{}.parse(" a\n\u202eb "+strings.Repeat("ü", 36), "orc")
	require.NoError(t, err)
	assert.Equal(t, "a b "+strings.Repeat("ü", 36), squad.Name())
	_, err = squadParser{}.parse(strings.Repeat("ü", 41), "orc")
	require.EqualError(t, err, "race.refuse.long_name")
}

func FuzzParseSquad(f *testing.F) {
	for text := range typedSquads {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		squad, err := squadParser{}.parse("", text)
		if err != nil {
			require.ErrorAs(t, err, new(view.Note))
			return
		}
		assert.LessOrEqual(t, squad.Cost(), racewars.Budget)
		again, err := squadParser{}.parse("", Typed(squad))
		require.NoError(t, err)
		assert.Equal(t, squad, again)
	})
}

func TestARefusalsExampleIsAccepted(t *testing.T) {
	for _, other := range []string{"", "undead", "undead, orc", "orc, undead, human"} {
		for _, text := range []string{"dwarves", "elf 2001", "500", ",", "elf 1.5", "ghosts"} {
			for side := range 2 {
				var order Order
				order.Squads[side], order.Squads[1-side] = text, other
				_, err := Read(order)
				var note view.Note
				require.ErrorAs(t, err, &note)
				order.Squads[side] = Typed(mustRecruit("", note.Text.Args["Example"].([]racewars.Investment)))
				_, err = Read(order)
				require.NoError(t, err, order)
			}
		}
	}
}

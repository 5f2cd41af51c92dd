package matchup

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/parlorbot/parlor/games/racewars"
	"github.com/parlorbot/parlor/internal/locale"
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
	"all orcs":                       "[{orc 2000}]",
	"nur Orks":                       "[{orc 2000}]",
	"orc 500, the rest elves":        "[{orc 500} {elf 1500}]",
	"Orks 1000 Euro":                 "[{orc 1000}]",
	"no night elves, orcs":           "[{orc 2000}]",

	// Counts are of followers, but an emoji's is of all.
	"5 orcs, 3 elves":              "[{orc 1050} {elf 725}]",
	"5 Orks 3 Nachtelfen":          "[{orc 1050} {elf 725}]",
	"5x orc, elf ×3":               "[{orc 1050} {elf 725}]",
	"2 orcs + 3 orcs":              "[{orc 1050}]",
	"Archmage + 4 humans":          "[{human 660}]",
	"4 Menschen und der Erzmagier": "[{human 660}]",
	"1 Lich 12 undead":             "[{undead 980}]",
	"Lich 4 orcs":                  "[{undead 140} {orc 900}]",
	"Daemon slayer":                "[{elf 290}]",
	"Archmage + humans":            "[{human 2000}]",
	"Lich, undead 500":             "[{undead 500}]",
	"orc 500$ 3 elves":             "[{orc 500} {elf 725}]",
	"2 orcs, humans":               "[{orc 600} {human 1400}]",
	"👹5 🧝1":                        "[{orc 900} {elf 290}]",
	"440 $: Farseer, Lich":         "[{orc 300} {undead 140}]",

	// Dollars that recruit somebody stay dollars.
	"orc 290, orc 10": "[{orc 300}]",
	"orc 5, orc":      "[{orc 2000}]",
	"140 undead":      "[{undead 140}]",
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
		"dwarves 500": "race", "orc 3k": "budget", "orc 101 %": "budget",
		"ghosts 100": "ghosts", "Geister": "ghosts", ",": "empty",
		"orc 2001": "budget", "orc 1500, elf 501": "budget", "orc 10,000": "budget",
		"orc " + strings.Repeat("9", 30): "budget",
		"orc 299":                        "too_little", "orc 2000, elf": "spent", "orc 0": "too_little",
		"orc -500": "amount", "orc 500.5": "amount", "orc 500,50": "amount", "500": "no_race", "orc 500 600": "no_race",
		"12 orcs": "budget", "300x orc": "budget", "👹99999999999": "budget",
		"5 $ orcs": "too_little", "$5 orcs": "too_little",
		"orc 100": "too_little", "2 Lich": "no_race", "Archmage 1000 $": "no_race", "4 orcs, 500 $": "no_race",
		"no orcs":              "empty",
		"orc elf human undead": "all_races", strings.Repeat("orc ", 51): "long_squad",
	} {
		_, err := squadParser{}.parse("", text)
		require.EqualError(t, err, "race.refuse."+want, text)
	}
}

func TestALeaderOrAnEmojiNamesItsRace(t *testing.T) {
	for _, text := range []string{"Lich", "🧟3"} {
		_, err := Read(Order{Squads: [2]string{"undead", text}})
		require.EqualError(t, err, "race.refuse.shared", text)
		_, err = ReadAgainst([]racewars.Race{racewars.Orc}, text)
		require.EqualError(t, err, "underdog.refuse.race", text)
	}
}

func TestHalfTypedCountsAndLeadersAreCompleted(t *testing.T) {
	for text, want := range map[string]string{"4 hum": "human 660", "2 orcs, Erzm": "orc 600, human 220"} {
		squads := Suggest(text, "")
		require.Len(t, squads, 1, text)
		assert.Equal(t, want, Typed(squads[0]))
	}
}

func TestANewLanguagesNamesAreReadAsItsScreensShowThem(t *testing.T) {
	french := []byte(`"race.people.elf" = "elfes de la nuit"`)
	t.Cleanup(locale.Add(fstest.MapFS{"messages/race.fr.toml": {Data: french}}))
	squad, err := squadParser{}.parse("", "Elfes de la nuit 500")
	require.NoError(t, err)
	assert.Equal(t, "elf 500", Typed(squad))
}

func BenchmarkSuggest(b *testing.B) {
	for b.Loop() {
		Suggest("undead 1000, or", "human 1000")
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

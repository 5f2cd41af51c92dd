package render

import (
	"bytes"
	"image/png"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/parlorbot/parlor/games/racewars"
	"github.com/parlorbot/parlor/internal/matchup"
	"github.com/parlorbot/parlor/internal/view"
)

func battleOf(t testing.TB, first, second string, seed uint64) racewars.Battle {
	plan, err := matchup.Read(matchup.Order{Squads: [2]string{first, second}})
	require.NoError(t, err)
	pairing := racewars.Pairing{Squads: [2]racewars.Squad{*plan.Squads[0], *plan.Squads[1]}}
	battle, err := pairing.Fight(racewars.Seeded(seed))
	require.NoError(t, err)
	return battle
}

func TestNineDistinctFigures(t *testing.T) {
	figures := map[string]bool{}
	for block := range strings.SplitSeq(figureSheet, "\n\n") {
		name, dots, _ := strings.Cut(block, "\n")
		assert.Regexp(t, `^([.kwsmMbBgGlroyuUcpPv]{16}\n?){16}$`, dots, name)
		figures[dots] = true
	}
	assert.Len(t, figures, 9)
}

func TestARoundIsItsPictureItsStoryAndBothStrengths(t *testing.T) {
	battle := battleOf(t, "elf 290", "human 220", 1)
	round := view.Race{Pairing: battle.Pairing, Page: 1, Round: &battle.Rounds[0]}
	page := Race("en", round)
	assert.Equal(t, strings.Join([]string{
		"🔥 **Archmage** hits Daemonslayer for 640, double!",
		"💀 **Daemonslayer** falls.",
		"⚰️ Blue loses 1, red 0.",
		"🔵 Moon Wardens · **0**/1 · 0\u00a0HP",
		"🔴 Tower Guard · **1**/1 · 700\u00a0HP",
	}, "\n"), page.Embeds[1].Description)
	_, err := png.Decode(bytes.NewReader(page.Files[0].Data))
	require.NoError(t, err)
	assert.Equal(t, "**Am Zug: 🔴 Turmwache**\n**Erzmagier → Daemonslayer −640,00** 💀",
		Attacks("de", round).Embeds[0].Description)
}

func TestWholeHitPointsAreRoundedAndNeverZeroForTheLiving(t *testing.T) {
	for hp, want := range map[racewars.HP]int{0: 0, 4: 1, 21_384: 21, 79_500: 80} {
		assert.Equal(t, want, whole(hp))
	}
}

func TestAStoryHasFourLinesAtMost(t *testing.T) {
	for seed := range uint64(50) {
		pairing := battleOf(t, "undead 1000, orc 1000", "human 1000, elf 1000", 1).Pairing
		pairing.Ghosts = true
		battle, err := pairing.Fight(racewars.Seeded(seed))
		require.NoError(t, err)
		for _, round := range battle.Rounds {
			assert.LessOrEqual(t, len(wordsIn("en").story(pairing, round)), 4)
		}
	}
}

func TestAFieldOfAnySizeHoldsItsSquadAndStaysLow(t *testing.T) {
	for shape, tallest := range map[fieldShape]int{roundShape: 120, lineUpShape: 62} {
		for creatures := 1; creatures <= 27; creatures++ {
			ranks, files := shape.formation(creatures)
			assert.GreaterOrEqual(t, ranks*files, creatures)
			const widthOnAPhone = 256
			size := fieldSize(ranks, files)
			assert.LessOrEqual(t, size.Y*widthOnAPhone/size.X, tallest)
		}
	}
}

func TestAnUpsetIsCalledOut(t *testing.T) {
	battle := battleOf(t, "elf 290", "human 220", 1)
	result := func(odds float64) string {
		page := view.Race{Pairing: battle.Pairing, Result: &view.RaceResult{Battle: battle, Odds: &odds}}
		return Race("en", page).Embeds[0].Description
	}
	assert.Contains(t, result(0.64), "**An upset!** Its chance was 36%.")
	assert.NotContains(t, result(0.55), "upset")
}

func TestTheBestFighterIsCreditedOnlyWithHitPointsTaken(t *testing.T) {
	best := bestFighter(battleOf(t, "undead 210", "human 220", 1))
	assert.Equal(t, racewars.Second, best.Side)
	assert.Equal(t, "396.00", best.damage.String())
	assert.Equal(t, 2, best.kills)
	battle := battleOf(t, "undead 210", "human 220", 1)
	page := Race("en", view.Race{Pairing: battle.Pairing, Result: &view.RaceResult{Battle: battle}})
	assert.Contains(t, page.Embeds[0].Description, "2 kills, 396 damage without overkill")
}

func BenchmarkRacePage(b *testing.B) {
	battle := battleOf(b, "undead", "human", 1)
	for name, page := range map[string]func() view.Race{
		"line-up": func() view.Race { return view.Race{LineUp: &view.LineUp{Odds: 0.5}} },
		"round":   func() view.Race { return view.Race{Page: 1, Round: &battle.Rounds[0]} },
		"result":  func() view.Race { return view.Race{Page: 9, Result: &view.RaceResult{Battle: battle}} },
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				r := page()
				r.Pairing = battle.Pairing
				Race("de", r)
			}
		})
	}
}

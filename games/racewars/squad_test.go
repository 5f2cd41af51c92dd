package racewars

import (
	"encoding/json"
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func squadOf(t testing.TB, investments ...Investment) Squad {
	t.Helper()
	squad, err := NewSquad("", investments...)
	require.NoError(t, err)
	return squad
}

func TestRecruit(t *testing.T) {
	for race, followers := range map[Race]int{Undead: 12, Orc: 4, Human: 7, NightElf: 4} {
		recruits := recruit(race, 1000)
		require.Len(t, recruits, 1+followers)
		for place, creature := range recruits {
			assert.Equal(t, Creature{race, place == 0}, creature)
		}
	}
	for race, prices := range map[Race][2]int{
		Orc: {300, 150}, Undead: {140, 70}, Human: {220, 110}, NightElf: {290, 145},
	} {
		leader, follower := prices[0], prices[1]
		assert.Empty(t, recruit(race, leader-1))
		assert.Len(t, recruit(race, leader), 1)
		assert.Len(t, recruit(race, leader+follower-1), 1)
		assert.Len(t, recruit(race, leader+follower), 2)
	}
}

var everyCreature = []Creature{
	{Orc, false}, {Undead, false}, {Human, false}, {NightElf, false},
	{Orc, true}, {Undead, true}, {Human, true}, {NightElf, true},
}

func TestHitPoints(t *testing.T) {
	for i, want := range []HP{100, 120, 140, 120, 120, 276, 700, 360} {
		assert.Equal(t, want*1000, everyCreature[i].HitPoints())
	}
	for hp, want := range map[HP]string{
		79488: "79.49", 21384: "21.38", 700000: "700.00", 4: "0.01", 0: "0.00", 99995: "100.00",
	} {
		assert.Equal(t, want, hp.String())
	}
}

func TestDamageTable(t *testing.T) {
	table := [8][8]HP{
		{0, 23100, 17820, 26400, 0, 23100, 17820, 26400},
		{22400, 0, 17280, 25600, 22400, 0, 17280, 25600},
		{56000, 56000, 0, 64000, 56000, 56000, 0, 64000},
		{31500, 31500, 24300, 0, 31500, 31500, 24300, 0},
		{0, 27720, 21384, 31680, 0, 55440, 21384, 31680},
		{51520, 0, 39744, 58880, 51520, 0, 79488, 58880},
		{280000, 280000, 0, 320000, 280000, 280000, 0, 640000},
		{94500, 94500, 72900, 0, 189000, 94500, 72900, 0},
	}
	for i, attacker := range everyCreature {
		for j, target := range everyCreature {
			if attacker.race != target.race {
				assert.Equal(t, table[i][j], attacker.Damage(target), "%v on %v", attacker, target)
			}
		}
	}
}

func TestInvestmentsInOneRaceAddUp(t *testing.T) {
	squad := squadOf(t, Investment{Orc, 200}, Investment{Undead, 140}, Investment{Orc, 250})
	assert.Equal(t, []Creature{{Orc, true}, {Orc, false}, {Undead, true}}, squad.Creatures())
	assert.Equal(t, 590, squad.Cost())
}

func TestRefusedSquads(t *testing.T) {
	for want, squads := range map[error][][]Investment{
		ErrEmptySquad: {nil},
		ErrOverBudget: {
			{{Orc, 2001}}, {{Orc, 1000}, {Human, 1001}}, {{Orc, 300}, {Human, math.MaxInt}},
		},
		TooLittleError{Investment{Orc, 299}}: {{{Human, 1000}, {Orc, 299}}},
		TooLittleError{Investment{Orc, -1}}:  {{{Orc, 500}, {Orc, -1}}},
	} {
		for _, investments := range squads {
			_, err := NewSquad("", investments...)
			require.ErrorIs(t, err, want)
		}
	}
	orcs := squadOf(t, Investment{Orc, 300})
	_, err := Pairing{Squads: [2]Squad{orcs, squadOf(t, Investment{Human, 300}, Investment{Orc, 300})}}.Fight(Seeded(1))
	require.ErrorIs(t, err, SharedRaceError{Orc})
	require.ErrorIs(t, Pairing{Squads: [2]Squad{orcs}}.Check(), ErrEmptySquad)
}

func TestSavedSquad(t *testing.T) {
	const saved = `{"name":"Crypt","investments":[{"race":"undead","amount":210},{"race":"elf","amount":290}]}`
	var squad Squad
	require.NoError(t, json.Unmarshal([]byte(saved), &squad))
	assert.Len(t, squad.Creatures(), 3)
	again, err := json.Marshal(squad)
	require.NoError(t, err)
	assert.JSONEq(t, saved, string(again))
	require.Error(t, json.Unmarshal([]byte(`{"investments":[{"race":"ghost","amount":500}]}`), &squad))
}

func TestAnUnknownRaceIsRefusedAndPanicsNowhere(t *testing.T) {
	_, err := NewSquad("", Investment{Race(4), 500})
	require.ErrorIs(t, err, ErrUnknownRace)
	assert.Equal(t, "Race(4)", Race(4).String())
	assert.Zero(t, Race(4).Price()+Race(4).LeaderPrice())
}

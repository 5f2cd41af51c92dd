package racewars

import (
	"crypto/sha256"
	"encoding/csv"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func Example() {
	crypt, _ := NewSquad("Crypt", Investment{Race: Undead, Amount: 210})
	tower, _ := NewSquad("Tower", Investment{Race: Human, Amount: 220})
	battle, _ := Pairing{Squads: [2]Squad{crypt, tower}}.Fight(Seeded(1))
	fmt.Println(battle.Squads[battle.Winner].Name(), "wins in round", len(battle.Rounds))
	// Output: Tower wins in round 2
}

func referencePairing(t testing.TB) Pairing {
	return Pairing{Squads: [2]Squad{
		squadOf(t, Investment{Undead, 1000}, Investment{Orc, 1000}),
		squadOf(t, Investment{Human, 1000}, Investment{NightElf, 1000}),
	}}
}

type loadedDice []int

func (d *loadedDice) IntN(int) int {
	next := (*d)[0]
	*d = (*d)[1:]
	return next
}

var leaderNames = []string{"farseer", "lich", "archmage", "daemonslayer"}

func nameOf(c Creature) string {
	if c.leader {
		return leaderNames[c.race]
	}
	return c.race.String()
}

// diceFor picks the targets that the rows name.
func diceFor(rows [][]string) *loadedDice {
	var dice loadedDice
	dead := map[bool][]int{}
	for _, row := range rows {
		place, _ := strconv.Atoi(row[4])
		inFirst := slices.Contains([]string{"lich", "undead", "farseer", "orc"}, row[5])
		fallenBefore, _ := slices.BinarySearch(dead[inFirst], place)
		dice = append(dice, place-1-fallenBefore)
		if row[8] == "dead" {
			dead[inFirst] = slices.Insert(dead[inFirst], fallenBefore, place)
		}
	}
	return &dice
}

func TestReferenceBattle(t *testing.T) {
	file, err := os.Open("testdata/reference-battle.tsv")
	require.NoError(t, err)
	defer file.Close()
	reader := csv.NewReader(file)
	reader.Comma = '\t'
	rows, err := reader.ReadAll()
	require.NoError(t, err)
	rows = rows[1:]
	require.Len(t, rows, 90)

	battle, err := referencePairing(t).Fight(diceFor(rows))
	require.NoError(t, err)

	// The record has the Lich's one hit on a human too high, and that human too low from then on.
	var excess HP
	listed := func(f Fighter) HP {
		if f.Side == Second && f.Place == 4 {
			return f.HP - excess
		}
		return f.HP
	}
	var played [][]string
	for number, round := range battle.Rounds {
		for _, a := range round.Attacks {
			before, damage := listed(a.Target), a.Damage
			if nameOf(a.Attacker.Creature) == "lich" && nameOf(a.Target.Creature) == "human" {
				require.Zero(t, excess)
				require.Equal(t, HP(39744), damage)
				excess = 23846
				damage += excess
			}
			after := (before - damage).String()
			if a.Kills() {
				after = "dead"
			}
			played = append(played, []string{
				strconv.Itoa(number + 1), strconv.Itoa(a.Attacker.Place + 1), nameOf(a.Attacker.Creature),
				listed(a.Attacker).String(),
				strconv.Itoa(a.Target.Place + 1), nameOf(a.Target.Creature), before.String(), damage.String(), after,
			})
		}
	}
	assert.Equal(t, rows, played)
	assert.Equal(t, Second, battle.Winner)
	assert.Len(t, battle.Rounds, 5)
}

// Stored battles are replayed from their seeds. A change that breaks this test
// needs a new RulesVersion, and the old rules kept for the old battles.
func TestSeedsGiveTheSameBattlesForGood(t *testing.T) {
	pairing, sum := referencePairing(t), sha256.New()
	for seed := range uint64(20) {
		pairing.Ghosts = seed%2 == 1
		battle, err := pairing.Fight(Seeded(seed))
		require.NoError(t, err)
		for _, round := range battle.Rounds {
			for _, a := range round.Attacks {
				fmt.Fprintln(sum, a.ByGhost, a.Attacker.Place, a.Target.Side, a.Target.Place, int64(a.Damage))
			}
		}
	}
	assert.Equal(t, "feeef1f8f32110b6", fmt.Sprintf("%x", sum.Sum(nil)[:8]))
}

func randomPairing(t testing.TB, random *rand.Rand) Pairing {
	order, cut := random.Perm(4), 1+random.IntN(3)
	pairing := Pairing{Ghosts: random.IntN(2) == 0}
	for side, own := range [][]int{order[:cut], order[cut:]} {
		var investments []Investment
		for _, race := range own[:1+random.IntN(len(own))] {
			investments = append(investments, Investment{Race(race), 300 + random.IntN(Budget/len(own)-299)})
		}
		pairing.Squads[side] = squadOf(t, investments...)
	}
	return pairing
}

func standing(points []HP) (places []int) {
	for place, hp := range points {
		if hp > 0 {
			places = append(places, place)
		}
	}
	return places
}

func TestEveryBattleKeepsTheRules(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	ghostsByRound := map[int]int{}
	for range 500 {
		battle, err := randomPairing(t, random).Fight(random)
		require.NoError(t, err)
		points := newField(battle.Pairing, nil).hitPoints()
		for number, round := range battle.Rounds {
			require.Equal(t, points, round.Before)
			attacks := round.Attacks
			apply := func() {
				a := attacks[0]
				require.Positive(t, a.Target.HP, "the dead are not attacked")
				require.Equal(t, points[a.Target.Side][a.Target.Place], a.Target.HP)
				points[a.Target.Side][a.Target.Place] = max(0, a.Target.HP-a.Damage)
				attacks = attacks[1:]
			}
			for _, side := range []Side{Second, First} {
				for _, place := range standing(points[side]) {
					if len(standing(points[side.Other()])) > 0 {
						a := attacks[0]
						want := Fighter{battle.Squads[side].creatures[place], side, place, points[side][place]}
						require.Equal(t, want, a.Attacker)
						require.Equal(t, side.Other(), a.Target.Side)
						require.Equal(t, a.Attacker.Damage(a.Target.Creature), a.Damage)
						apply()
					}
				}
			}
			if battle.Ghosts && number < len(battle.Rounds)-1 {
				ghostsByRound[len(attacks)]++
			}
			for len(attacks) > 0 {
				require.True(t, battle.Ghosts && attacks[0].ByGhost)
				require.Equal(t, HP(1000), attacks[0].Damage)
				apply()
			}
			require.Equal(t, points, round.After)
		}
		require.NotEmpty(t, standing(points[battle.Winner]))
		require.Empty(t, standing(points[battle.Winner.Other()]))
	}
	assert.Len(t, ghostsByRound, 4)
	assert.InEpsilon(t, ghostsByRound[0], ghostsByRound[1]+ghostsByRound[2]+ghostsByRound[3], 0.15)
}

func TestAGhostCanEndTheBattle(t *testing.T) {
	pairing := Pairing{Squads: [2]Squad{squadOf(t, Investment{Orc, 300}), squadOf(t, Investment{Human, 220})}}
	field := newField(pairing, &loadedDice{1})
	field.living[Second][0].HP = hitPoint
	field.haunt(3)
	assert.True(t, field.decided(), "exactly zero is dead, and the other ghosts stay away")
	assert.Equal(t, First, field.winner())
}

func TestChanceAgreesWithLoggedBattles(t *testing.T) {
	random, open := rand.New(rand.NewPCG(1, 2)), 0
	for seed := range uint64(60) {
		pairing, dice, wins := randomPairing(t, random), Seeded(seed), 0.0
		for range 50 {
			battle, err := pairing.Fight(dice)
			require.NoError(t, err)
			wins += float64(battle.Winner.Other())
		}
		assert.Equal(t, wins/50, pairing.Chance(50, Seeded(seed)))
		if wins > 0 && wins < 50 {
			open++
		}
	}
	assert.Positive(t, open)
}

func BenchmarkChance(b *testing.B) {
	pairing, dice := referencePairing(b), Seeded(1)
	for b.Loop() {
		pairing.Chance(2000, dice)
	}
}

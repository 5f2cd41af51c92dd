package matchup

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/parlorbot/parlor/games/racewars"
	"github.com/parlorbot/parlor/internal/playtest"
)

func arrange(t testing.TB, order Order, random *rand.Rand) Matchup {
	plan, err := Read(order)
	require.NoError(t, err)
	matchup, err := plan.Arrange(t.Context(), random)
	require.NoError(t, err)
	require.NoError(t, matchup.Check())
	return matchup
}

func TestTwoHundredDealsAreCloseAndVaried(t *testing.T) {
	playtest.Long(t)
	random, lineUps, races := rand.New(rand.NewPCG(1, 2)), map[string]bool{}, map[racewars.Race]bool{}
	for i := range 200 {
		matchup := arrange(t, Order{Ghosts: i%4 == 0}, random)
		require.True(t, matchup.Dealt())
		assert.InDelta(t, 0.5, matchup.Chance(3000, random), 0.2)
		for _, squad := range matchup.Squads {
			require.Equal(t, racewars.Budget, squad.Cost())
			races[squad.Creatures()[0].Race()] = true
		}
		lineUps[fmt.Sprint(matchup.Squads[0].Creatures(), matchup.Squads[1].Creatures())] = true
	}
	t.Log(len(lineUps), "line-ups")
	assert.GreaterOrEqual(t, len(lineUps), 25)
	assert.Len(t, races, 4)
}

func TestOneSquadGetsItsClosestEnemy(t *testing.T) {
	playtest.Long(t)
	random := rand.New(rand.NewPCG(1, 2))
	for _, squads := range [][2]string{
		{"undead 1000, orc 1000", ""}, {"", "orc"}, {"elf 900", ""}, {"human 1000", ""},
	} {
		matchup := arrange(t, Order{Squads: squads, Names: [2]string{"A", "B"}}, random)
		assert.InDelta(t, 0.5, matchup.Chance(3000, random), 0.2, squads)
		assert.Empty(t, matchup.Warning())
		assert.Equal(t, "AB", matchup.Squads[0].Name()+matchup.Squads[1].Name())
		assert.False(t, matchup.Dealt())
	}
	assert.Less(t, arrange(t, Order{Squads: [2]string{"elf 900", ""}}, random).Squads[1].Cost(), 1500)

	matchup := arrange(t, Order{Squads: [2]string{"humans", ""}}, random)
	assert.Equal(t, []racewars.Investment{{Race: racewars.Human, Amount: 1000}}, matchup.Warning().Args["Example"])
	assert.Greater(t, matchup.Squads[1].Cost(), 1900)
	matchup = arrange(t, Order{Squads: [2]string{"orc 300", ""}}, random)
	assert.Equal(t, "race.uneven", matchup.Warning().Key)
}

func TestASuggestedSquadGetsACloseFight(t *testing.T) {
	playtest.Long(t)
	random, suggested := rand.New(rand.NewPCG(1, 2)), 0
	for _, squad := range []string{
		"undead 140", "orc 700", "human", "human, undead", "human, undead, elf", "human 220, undead 140, elf 290",
	} {
		for side := range 2 {
			var order Order
			order.Squads[side] = squad
			if order.Squads[side] = arrange(t, order, random).Smaller; order.Squads[side] != "" {
				suggested++
				assert.Empty(t, arrange(t, order, random).Warning(), "%s for %s", order.Squads, squad)
			}
		}
	}
	assert.Positive(t, suggested)
}

func TestASeedAlsoDecidesTheDeal(t *testing.T) {
	order := Order{Seed: new(int64(5))}
	matchup := arrange(t, order, rand.New(rand.NewPCG(1, 2)))
	assert.Equal(t, matchup, arrange(t, order, rand.New(rand.NewPCG(3, 4))))
	assert.False(t, matchup.Dealt(), "whoever gave the seed may have seen the battle")
	assert.False(t, matchup.Rematch(rand.New(rand.NewPCG(1, 2))).Dealt(), "and has chosen the squads")
}

func BenchmarkArrange(b *testing.B) {
	for name, squad := range map[string]string{"deal": "", "enemy": "elf 1500"} {
		b.Run(name, func(b *testing.B) {
			random, times := rand.New(rand.NewPCG(1, 2)), []time.Duration{}
			for b.Loop() {
				began := time.Now()
				arrange(b, Order{Squads: [2]string{squad}}, random)
				times = append(times, time.Since(began))
			}
			slices.Sort(times)
			b.ReportMetric(times[len(times)*99/100].Seconds()*1000, "p99-ms")
		})
	}
}

func TestASearchEndsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	plan, err := Read(Order{Squads: [2]string{"human"}, Ghosts: true})
	require.NoError(t, err)
	source := &countingSource{Source: rand.NewPCG(1, 2)}
	_, err = plan.Arrange(ctx, rand.New(source))
	require.ErrorIs(t, err, context.Canceled)
	assert.Less(t, source.draws, 10, "no candidate was fought")
}

type countingSource struct {
	rand.Source
	draws int
}

func (s *countingSource) Uint64() uint64 {
	s.draws++
	return s.Source.Uint64()
}

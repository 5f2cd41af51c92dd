package racewars

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func ExampleDealUnderdog() {
	puzzle := DealUnderdog(rand.New(rand.NewPCG(1, 2)))
	try, _ := puzzle.Send(puzzle.Par())
	puzzle.Stop()
	fmt.Println(try.Won, puzzle.Over())
	// Output: true true
}

func TestUnderdogsVaryAndParIsTheCheapestThatWinsHalf(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes long")
	}
	const deals = 200
	random, shares := rand.New(rand.NewPCG(1, 2)), map[string]float64{}
	for deal := range deals {
		puzzle := DealUnderdog(random)
		par := puzzle.Par()
		require.Equal(t, First, puzzle.Battle(par).Winner)
		kind := "mixed"
		if len(par.Investments()) == 1 {
			kind = par.Investments()[0].Race.String()
		}
		shares[kind] += 1.0 / deals
		chance := func(squad Squad) float64 {
			return Pairing{Squads: [2]Squad{squad, puzzle.Enemy()}}.Chance(1000, random)
		}
		require.Greater(t, chance(par), 0.47)
		for _, squad := range everySquad(puzzle.Allowed()) {
			if deal%10 == 0 && squad.Cost() < par.Cost() {
				require.Less(t, chance(squad), 0.53)
			}
		}
	}
	t.Log(shares)
	assert.LessOrEqual(t, max(shares["human"], shares["undead"]), 0.4)
	assert.GreaterOrEqual(t, shares["mixed"], 0.25)
}

func TestThreeTriesAndTheCheapestWinCounts(t *testing.T) {
	squad := func(investments ...Investment) Squad {
		s, err := NewSquad("", investments...)
		require.NoError(t, err)
		return s
	}
	puzzle := &Underdog{savedUnderdog{
		Enemy: squad(Investment{Orc, 2000}), Allowed: []Race{Undead, Human}, Par: squad(Investment{Human, 990}),
	}}
	send := func(investments ...Investment) error {
		_, err := puzzle.Send(squad(investments...))
		return err
	}
	require.ErrorIs(t, send(Investment{NightElf, 500}), ErrNotAllowed)
	require.NoError(t, send(Investment{Human, 1500}, Investment{Undead, 150}))
	require.ErrorIs(t, send(Investment{Undead, 140}, Investment{Human, 1430}), ErrTried)
	require.NoError(t, send(Investment{Human, 1100}))
	require.NoError(t, send(Investment{Undead, 140}))
	require.ErrorIs(t, send(Investment{Human, 900}), ErrOver)

	saved, err := json.Marshal(puzzle)
	require.NoError(t, err)
	restored := &Underdog{}
	require.NoError(t, json.Unmarshal(saved, restored))
	best, won := restored.Best()
	assert.True(t, won)
	assert.Equal(t, 1100, restored.Tries()[best].Squad.Cost())
	assert.Equal(t, 1570, restored.Tries()[0].Squad.Cost())
}

func BenchmarkDealUnderdog(b *testing.B) {
	random, times := rand.New(rand.NewPCG(1, 2)), []float64{}
	for b.Loop() {
		began := time.Now()
		DealUnderdog(random)
		times = append(times, time.Since(began).Seconds()*1000)
	}
	slices.Sort(times)
	b.ReportMetric(times[len(times)/2], "median-ms")
	b.ReportMetric(times[len(times)*99/100], "p99-ms")
}

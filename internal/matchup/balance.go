package matchup

import (
	"cmp"
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/parlorbot/parlor/games/racewars"
	"github.com/parlorbot/parlor/internal/view"
)

// Most pairings are decided beforehand, and a few battles show it. So candidates
// are screened with ever more battles, and only the last few with oddsBattles.
const (
	oddsBattles = 2000
	// A measured 35–65% is more than four standard errors inside a true 30–70%.
	closeEnough, watchable = 0.15, 0.20
	hopeless               = 0.3 // A pairing that leans this far after 200 battles is measured no further.
	dealStep               = 100 // dollars
)

// Odds returns First's chance. They are the same at every asking, and say nothing about any one seed.
func (m Matchup) Odds() float64 {
	if m.KnownOdds != nil {
		return *m.KnownOdds
	}
	return oddsOf(m.Pairing)
}

func oddsOf(pairing racewars.Pairing) float64 {
	return pairing.Chance(oddsBattles, racewars.Seeded(math.MaxUint64))
}

func lean(chance float64) float64 { return math.Abs(chance - 0.5) }

// uneven reports that the bot looked for an enemy, and found none that comes close.
func (m Matchup) uneven() bool { return len(m.Filled) == 1 && m.Lopsided() }

// Lopsided reports whether one squad has more than a 70% chance.
func (m Matchup) Lopsided() bool { return lean(m.Odds()) > watchable }

// Warning says so if the battle is uneven.
func (m Matchup) Warning() view.Text {
	switch {
	case !m.uneven():
		return view.Text{}
	case m.Smaller != "":
		smaller, _ := squadParser{}.parse("", m.Smaller) // Typed wrote it.
		return view.Say("race.uneven.strong", "Example", smaller.Investments())
	}
	return view.Say("race.uneven")
}

// smallerSquad returns a cheaper version of the given squad that has a close enemy, or "" if there is none.
func (m Matchup) smallerSquad(ctx context.Context, random *rand.Rand) string {
	given, pairing := m.Filled[0].Other(), m.Pairing
	if favoured := (m.Odds() > 0.5) == (given == racewars.First); !favoured {
		return ""
	}
	for _, quarters := range []int{2, 3, 1} {
		investments := m.Squads[given].Investments()
		for i, each := range investments {
			investments[i].Amount = max(each.Amount*quarters/4, each.Race.LeaderPrice())
		}
		pairing.Squads[given] = mustRecruit("", investments)
		if lean(seekEnemy(ctx, pairing, given.Other(), random).chance) <= closeEnough {
			return Typed(pairing.Squads[given])
		}
	}
	return ""
}

// deal draws pairings of full budgets until one is close, as about one in twenty is.
func deal(ctx context.Context, ghosts bool, random *rand.Rand) racewars.Pairing {
	for {
		races, cut := racewars.Races(), 1+random.IntN(3)
		random.Shuffle(len(races), func(i, j int) { races[i], races[j] = races[j], races[i] })
		squads := [2]racewars.Squad{randomSquad(races[:cut], random), randomSquad(races[cut:], random)}
		pairing := racewars.Pairing{Ghosts: ghosts, Squads: squads}
		if ctx.Err() != nil || isClose(pairing, random) {
			return pairing
		}
	}
}

// isClose fights a few battles first, since those already rule out most pairings.
func isClose(pairing racewars.Pairing, random *rand.Rand) bool {
	return lean(pairing.Chance(20, random)) <= 0.3 &&
		lean(pairing.Chance(200, random)) <= closeEnough &&
		lean(oddsOf(pairing)) <= closeEnough
}

// randomSquad spends the whole budget on some of the races.
func randomSquad(races []racewars.Race, random *rand.Rand) racewars.Squad {
	investments, left := make([]racewars.Investment, 1+random.IntN(len(races))), racewars.Budget
	for i := range investments {
		leader := (races[i].LeaderPrice() + dealStep - 1) / dealStep * dealStep
		investments[i], left = racewars.Investment{Race: races[i], Amount: leader}, left-leader
	}
	for i := range investments {
		more := left
		if i < len(investments)-1 {
			more = random.IntN(left/dealStep+1) * dealStep
		}
		investments[i].Amount, left = investments[i].Amount+more, left-more
	}
	return mustRecruit("", investments)
}

// seekEnemy fills one side: with a squad that spends its budget if one is close, else with any.
func seekEnemy(ctx context.Context, pairing racewars.Pairing, side racewars.Side, random *rand.Rand) candidate {
	const nearlyAll = racewars.Budget - 150
	var rich, all []candidate
	for _, investments := range affordable(FreeRaces(pairing.Squads[side.Other()]), racewars.Budget)[1:] {
		pairing.Squads[side] = mustRecruit("", investments)
		if all = append(all, candidate{Pairing: pairing}); pairing.Squads[side].Cost() > nearlyAll {
			rich = append(rich, candidate{Pairing: pairing})
		}
	}
	if best := closest(ctx, rich, side, random); lean(best.chance) <= closeEnough {
		return best
	}
	return closest(ctx, all, side, random)
}

// affordable lists every choice of creatures from the races, the empty one first.
func affordable(races []racewars.Race, budget int) [][]racewars.Investment {
	if len(races) == 0 {
		return [][]racewars.Investment{nil}
	}
	race, choices := races[0], affordable(races[1:], budget)
	for amount := race.LeaderPrice(); amount <= budget; amount += race.Price() {
		for _, rest := range affordable(races[1:], budget-amount) {
			choices = append(choices, append([]racewars.Investment{{Race: race, Amount: amount}}, rest...))
		}
	}
	return choices
}

type candidate struct {
	racewars.Pairing
	chance float64
}

// closest returns the candidate that makes the closest battle. If ctx ends first, its answer must not be used.
func closest(ctx context.Context, candidates []candidate, side racewars.Side, random *rand.Rand) candidate {
	// Of enemies that always lose the dearest is the closest, and of those that always win the cheapest.
	excess := func(c candidate) int {
		if (c.chance > 0.5) == (side == racewars.First) {
			return c.Squads[side].Cost()
		}
		return racewars.Budget - c.Squads[side].Cost()
	}
	keep := func(best int, measure func(racewars.Pairing) float64) {
		for i := 0; i < len(candidates) && ctx.Err() == nil; i++ {
			candidates[i].chance = measure(candidates[i].Pairing)
		}
		slices.SortStableFunc(candidates, func(a, b candidate) int {
			return cmp.Or(cmp.Compare(lean(a.chance), lean(b.chance)), excess(a)-excess(b))
		})
		candidates = candidates[:min(best, len(candidates))]
	}
	keep(120, func(p racewars.Pairing) float64 { return p.Chance(5, random) })
	keep(15, func(p racewars.Pairing) float64 { return p.Chance(20, random) })
	keep(2, func(p racewars.Pairing) float64 { return p.Chance(200, random) })
	if lean(candidates[0].chance) <= hopeless {
		keep(1, oddsOf)
	}
	return candidates[0]
}

func mustRecruit(name string, investments []racewars.Investment) racewars.Squad {
	squad, err := racewars.NewSquad(name, investments...)
	if err != nil {
		panic(err) // This package makes up only legal squads.
	}
	return squad
}

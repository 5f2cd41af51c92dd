package racewars

import (
	"math/rand/v2"
	"slices"
)

// DealUnderdog returns a puzzle that can be won.
func DealUnderdog(random *rand.Rand) *Underdog { return DealUnderdogFor(Squad{}, random) }

// DealUnderdogFor returns a puzzle that can be won, and that allows the first two races of a squad.
func DealUnderdogFor(squad Squad, random *rand.Rand) *Underdog {
	const mostDraws = 150
	squad.investments = squad.investments[:min(len(squad.investments), 2)]
	// Left to chance, plain humans would be par more often than not. So what par is to be made of is drawn first.
	mixed := []Race{Undead, Human} // Nearly every mixed par has one of these.
	kinds := [][]Race{
		{Human}, {Human}, {Human}, {Undead}, {Undead}, {Undead}, {NightElf}, mixed, mixed, mixed, mixed, mixed,
	}
	if len(squad.investments) == 2 {
		kinds = slices.DeleteFunc(kinds, func(kind []Race) bool { return !slices.ContainsFunc(kind, squad.Has) })
	}
	wanted := kinds[random.IntN(len(kinds))]
	for draws := 0; ; draws++ {
		puzzle := drawUnderdog(wanted, random)
		if !puzzle.allows(squad) {
			continue
		}
		par, sure := puzzle.findPar(random)
		fits := len(par.investments) == len(wanted) && slices.ContainsFunc(wanted, par.Has)
		if sure && (fits || draws >= mostDraws) {
			puzzle.saved.Par, puzzle.saved.Seed = par, random.Uint64()
			for puzzle.Battle(par).Winner != First {
				puzzle.saved.Seed = random.Uint64()
			}
			return puzzle
		}
	}
}

// drawUnderdog allows two races, one of them a wanted one, and gives the enemy some of the others.
func drawUnderdog(wanted []Race, random *rand.Rand) *Underdog {
	for {
		races := Races()
		random.Shuffle(len(races), func(i, j int) { races[i], races[j] = races[j], races[i] })
		allowed, others := races[:2], races[2:]
		counts := map[Race]int{others[0]: 1 + random.IntN(20), others[1]: random.IntN(2) * (1 + random.IntN(12))}
		enemy, err := Muster(others, func(race Race) int { return counts[race] })
		if err == nil && enemy.Cost() >= Budget/3 && slices.Contains(allowed, wanted[random.IntN(len(wanted))]) {
			slices.Sort(allowed)
			return &Underdog{savedUnderdog{Enemy: enemy, Allowed: allowed}}
		}
	}
}

// findPar tries the squads from the cheapest up. It reports false if none wins, if
// the cheapest is a lone leader, or if one comes so near to half that the battles cannot tell.
func (u *Underdog) findPar(random *rand.Rand) (par Squad, sure bool) {
	const margin = 0.05 // three standard errors of 900 battles
	for _, squad := range everySquad(u.saved.Allowed) {
		pairing := Pairing{Squads: [2]Squad{squad, u.saved.Enemy}}
		// A few battles weed out the hopeless. A squad that wins half the time loses all ten only once in a thousand.
		if pairing.Chance(10, random) == 0 || pairing.Chance(50, random) < 0.25 {
			continue
		}
		if chance := pairing.Chance(900, random); chance > 0.5-margin {
			return squad, chance > 0.5+margin && len(squad.creatures) > 1
		}
	}
	return Squad{}, false
}

// everySquad lists those of two races, the cheapest first.
func everySquad(races []Race) (squads []Squad) {
	for first := 0; races[0].PriceOf(first) <= Budget; first++ {
		for second := 0; races[0].PriceOf(first)+races[1].PriceOf(second) <= Budget; second++ {
			counts := map[Race]int{races[0]: first, races[1]: second}
			if squad, err := Muster(races, func(race Race) int { return counts[race] }); err == nil {
				squads = append(squads, squad)
			}
		}
	}
	slices.SortStableFunc(squads, func(a, b Squad) int { return a.Cost() - b.Cost() })
	return squads
}

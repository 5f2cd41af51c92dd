// Package matchup turns what somebody typed for a battle into a legal one, and
// fills in what they left out. /race and the command line share it.
package matchup

import (
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/parlorbot/parlor/games/racewars"
	"github.com/parlorbot/parlor/internal/view"
)

const (
	largestSeed = 1<<53 - 1     // Discord's largest integer, so that every battle can be typed there
	drawnSeeds  = 1_000_000_000 // short enough to retype
)

// An Order is a battle as typed. Every part may be missing.
type Order struct {
	Squads, Names [2]string
	Ghosts        bool
	Seed          *int64
}

// A Match is all that it takes to play a battle, and to play it again.
type Match struct {
	racewars.Pairing
	Seed  uint64 `json:"seed"`
	Rules int    `json:"rules"`
}

// Battle plays the match.
func (m Match) Battle() (racewars.Battle, error) { return m.Fight(racewars.Seeded(m.Seed)) }

// Arrange completes an order. A given seed also decides what is filled in. Its errors are Notes.
func Arrange(order Order, random *rand.Rand) (Match, error) {
	match := Match{Pairing: racewars.Pairing{Ghosts: order.Ghosts}, Seed: random.Uint64N(drawnSeeds), Rules: racewars.RulesVersion}
	if seed := order.Seed; seed != nil {
		if *seed < 0 || *seed > largestSeed {
			return Match{}, view.Refuse("race.refuse.seed", "Limit", int64(largestSeed))
		}
		match.Seed = uint64(*seed)
		random = rand.New(rand.NewPCG(0, match.Seed))
	}
	var missing []racewars.Side
	for side, text := range order.Squads {
		var err error
		if strings.TrimSpace(text) == "" {
			missing = append(missing, racewars.Side(side))
			order.Names[side], err = cleanName(order.Names[side])
		} else {
			match.Squads[side], err = ParseSquad(order.Names[side], text)
		}
		if err != nil {
			return Match{}, err
		}
	}
	for _, side := range missing {
		races := FreeRaces(match.Squads[side.Other()])
		race := races[random.IntN(len(races))]
		match.Squads[side], _ = racewars.NewSquad(order.Names[side], racewars.Investment{Race: race, Amount: racewars.Budget})
	}
	return match, Explain(match.Check())
}

// FreeRaces returns the races that a squad leaves to its enemy.
func FreeRaces(squad racewars.Squad) []racewars.Race {
	return slices.DeleteFunc(racewars.Races(), squad.Has)
}

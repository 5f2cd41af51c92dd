// Package matchup turns what somebody typed for a battle into a legal one, and
// fills in what they left out. /race and the command line share it.
package matchup

import (
	"context"
	"fmt"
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

// A Matchup is all that it takes to play a battle, and to play it again.
type Matchup struct {
	racewars.Pairing
	Seed  uint64
	Rules int
	// Filled lists the sides that the bot made up.
	Filled []racewars.Side
	// Secret says that the bot drew the seed, so that nobody can have seen the battle.
	Secret bool
	// Smaller is a squad that does get a close fight, if the given one was too strong.
	Smaller string
	// KnownOdds saves simulating them again for each pick. Read them with Odds.
	KnownOdds *float64
}

// Dealt reports whether the bot chose both squads and the seed.
func (m Matchup) Dealt() bool { return len(m.Filled) == 2 && m.Secret }

// Rematch returns the same pairing with a new seed.
func (m Matchup) Rematch(random *rand.Rand) Matchup {
	m.Seed, m.Secret, m.Rules = random.Uint64N(drawnSeeds), true, racewars.RulesVersion
	return m
}

// Battle plays the matchup.
func (m Matchup) Battle() (racewars.Battle, error) { return m.Fight(racewars.Seeded(m.Seed)) }

// A Plan is an order that has been read and checked. A squad that is nil is still to come.
type Plan struct {
	Squads [2]*racewars.Squad
	Names  [2]string
	Ghosts bool
	Seed   *int64
}

// Read checks an order. Its errors are Notes.
func Read(order Order) (plan Plan, err error) {
	if seed := order.Seed; seed != nil && (*seed < 0 || *seed > largestSeed) {
		return plan, view.Refuse("race.refuse.seed", "Limit", int64(largestSeed))
	}
	plan.Ghosts, plan.Seed = order.Ghosts, order.Seed
	for side, text := range order.Squads {
		if strings.TrimSpace(text) == "" {
			plan.Names[side], err = cleanName(order.Names[side])
		} else {
			// If both squads name a race, the refusal is about the second.
			parser := squadParser{
				side: racewars.Side(side), taken: racesOf(plan.Squads[1-side]),
				avoid: racesNamed(order.Squads[1-side]),
			}
			plan, err = plan.with(parser, order.Names[side], text)
		}
		if err != nil {
			return Plan{}, err
		}
	}
	return plan, nil
}

// With returns the plan with one side's squad as typed.
func (p Plan) With(side racewars.Side, name, text string) (Plan, error) {
	return p.with(squadParser{side: side, taken: racesOf(p.Squads[side.Other()])}, name, text)
}

func (p Plan) with(parser squadParser, name, text string) (Plan, error) {
	squad, err := parser.parse(name, text)
	p.Squads[parser.side], p.Names[parser.side] = &squad, squad.Name()
	return p, err
}

func racesOf(squad *racewars.Squad) []racewars.Race {
	return slices.DeleteFunc(racewars.Races(), func(race racewars.Race) bool {
		return squad == nil || !squad.Has(race)
	})
}

// Arrange fills in what the plan lacks, for as close a battle as it can find.
// A given seed also decides what is filled in. It fails only if ctx ends.
func (p Plan) Arrange(ctx context.Context, random *rand.Rand) (Matchup, error) {
	matchup := Matchup{Pairing: racewars.Pairing{Ghosts: p.Ghosts}}.Rematch(random)
	if p.Seed != nil {
		matchup.Seed, matchup.Secret = uint64(*p.Seed), false
		random = rand.New(rand.NewPCG(0, matchup.Seed))
	}
	for side, squad := range p.Squads {
		if squad == nil {
			matchup.Filled = append(matchup.Filled, racewars.Side(side))
		} else {
			matchup.Squads[side] = *squad
		}
	}
	switch len(matchup.Filled) {
	case 1:
		matchup.Pairing = seekEnemy(ctx, matchup.Pairing, matchup.Filled[0], random).Pairing
	case 2:
		matchup.Pairing = deal(ctx, p.Ghosts, random)
	}
	for _, side := range matchup.Filled {
		matchup.Squads[side] = mustRecruit(p.Names[side], matchup.Squads[side].Investments())
	}
	matchup.KnownOdds = new(matchup.Odds())
	if matchup.uneven() {
		matchup.Smaller = matchup.smallerSquad(ctx, random)
	}
	if p.Seed != nil && len(matchup.Filled) == 2 {
		matchup.Filled = nil // The user's seed chose these squads, so not even a rematch counts as dealt.
	}
	return matchup, ctx.Err()
}

// Typed returns a squad's investments as they can be typed.
func Typed(squad racewars.Squad) string {
	var parts []string
	for _, investment := range squad.Investments() {
		parts = append(parts, fmt.Sprint(investment.Race, " ", investment.Amount))
	}
	return strings.Join(parts, ", ")
}

// FreeRaces returns the races that a squad leaves to its enemy.
func FreeRaces(squad racewars.Squad) []racewars.Race {
	return slices.DeleteFunc(racewars.Races(), squad.Has)
}

// ReadAgainst reads a first squad of the allowed races. Its errors are Notes.
func ReadAgainst(allowed []racewars.Race, text string) (racewars.Squad, error) {
	others := slices.DeleteFunc(racewars.Races(), func(race racewars.Race) bool {
		return slices.Contains(allowed, race)
	})
	parser := squadParser{avoid: others}
	if slices.ContainsFunc(racesNamed(text), func(race racewars.Race) bool { return slices.Contains(others, race) }) {
		return racewars.Squad{}, parser.refuse("underdog.refuse.race", "Races", view.RaceNames(allowed))
	}
	return parser.parse("", text)
}

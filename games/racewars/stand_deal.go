package racewars

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
)

// A Level says how hard a last stand is.
type Level string

// The levels.
const (
	Easy   Level = "easy"
	Medium Level = "medium"
	Hard   Level = "hard"
)

// levelFigures are what a deal must meet.
type levelFigures struct {
	sizes                                [2]int
	mostLife, fewestDecisions, mostBlows int
}

var standLevels = map[Level]levelFigures{
	Easy:   {sizes: [2]int{3, 3}, mostLife: 14, fewestDecisions: 2, mostBlows: 6},
	Medium: {sizes: [2]int{3, 4}, mostLife: 16, fewestDecisions: 4, mostBlows: 8},
	Hard:   {sizes: [2]int{4, 4}, mostLife: mostLife, fewestDecisions: 6, mostBlows: 10},
}

// Each deal bars the player from one of these. Weak creatures make the best puzzles, so the player would
// otherwise nearly always have orcs or undead.
var barredRaces = []Race{Orc, Orc, Undead, Undead, Human, NightElf}

// DealStand deals a last stand that can be won, but by no rule of thumb. It fails only for an unknown level.
func DealStand(level Level, random *rand.Rand) (*Stand, error) {
	figures, known := standLevels[level]
	if !known {
		return nil, fmt.Errorf("racewars: unknown level %q", level)
	}
	barred := barredRaces[random.IntN(len(barredRaces))]
	var field standField
	search := field.search()
	for {
		field = newStandField(figures.drawLineUps(barred, random))
		if !field.worthSearching(figures.mostBlows) {
			continue
		}
		clear(search.known)
		best := search.judge(field.start)
		if best.wins() && best.decisions >= figures.fewestDecisions && best.blows <= figures.mostBlows {
			return newStand(savedStand{Level: level, LineUps: field.lineUps, Way: search.way(field.start)}), nil
		}
	}
}

// drawLineUps gives each side two races to draw from. The barred race is one of the enemy's.
func (l levelFigures) drawLineUps(barred Race, random *rand.Rand) [2][]member {
	others := slices.DeleteFunc(Races(), func(race Race) bool { return race == barred })
	random.Shuffle(len(others), func(i, j int) { others[i], others[j] = others[j], others[i] })
	return [2][]member{
		playerSide: l.drawLineUp(playerSide, others[:2], random),
		enemySide:  l.drawLineUp(enemySide, []Race{others[2], barred}, random),
	}
}

func (l levelFigures) drawLineUp(side Side, from []Race, random *rand.Rand) []member {
	lineUp := make([]member, 0, l.sizes[side])
	for len(lineUp) < l.sizes[side] {
		m := member{Race: from[random.IntN(len(from))], Leader: random.IntN(2) == 0}
		if m.mayJoin(lineUp) {
			m.Life = 1 + random.IntN(min(l.mostLife, standFigures[m.creature()].fullLife))
			lineUp = append(lineUp, m)
		}
	}
	return lineUp
}

// mayJoin reports whether the creature takes part in last stands, and is no leader that the line-up already has.
func (m member) mayJoin(lineUp []member) bool {
	_, takesPart := standFigures[m.creature()]
	isSameLeader := func(other member) bool { return other.Leader && other.creature() == m.creature() }
	return takesPart && !slices.ContainsFunc(lineUp, isSameLeader)
}

// A ruleOfThumb rates an enemy as a target. Of those that it rates highest, the first is struck.
type ruleOfThumb func(attack, life float64) float64

var rulesOfThumb = []ruleOfThumb{
	func(attack, life float64) float64 { return attack / life },
	func(_, life float64) float64 { return -life },
	func(attack, _ float64) float64 { return attack },
}

// worthSearching reports whether every rule of thumb loses, with or without taking kills first, and one of them
// only narrowly and within the level's blows. Other battles so seldom meet the level that a search is wasted.
func (f *standField) worthSearching(mostBlows int) (worth bool) {
	const nearMiss = 10 // the life that a narrow loss leaves the enemies
	for _, rule := range rulesOfThumb {
		for _, killsFirst := range []bool{true, false} {
			p, blows := f.start, 0
			for !p.over() {
				blows += f.strike(&p, f.choose(p, rule, killsFirst), nil)
			}
			_, lifeLeft := p.enemiesLeft()
			if lifeLeft == 0 {
				return false
			}
			worth = worth || lifeLeft <= nearMiss && blows <= mostBlows
		}
	}
	return worth
}

func (f *standField) choose(p position, rule ruleOfThumb, killsFirst bool) (target int) {
	const killBonus = 1000 // outweighs every rating
	_, attacker := p.striker()
	highest := math.Inf(-1)
	for enemy, life := range p.life[enemySide] {
		if life == 0 {
			continue
		}
		rating := rule(float64(f.attack[enemySide][enemy]), float64(life))
		if killsFirst && life <= f.damage(playerSide, attacker, enemy) {
			rating += killBonus
		}
		if rating > highest {
			target, highest = enemy, rating
		}
	}
	return target
}

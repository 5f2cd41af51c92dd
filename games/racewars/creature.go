// Package racewars holds the rules of a battle between two squads that fight by
// themselves. It has no I/O, no clock and no words for people; randomness is passed in.
package racewars

import (
	"fmt"
	"slices"
)

// HP counts hit points in thousandths: with floats, a creature at exactly zero can survive.
type HP int64

const hitPoint HP = 1000

// String gives two decimals. It never shows the living at 0.00.
func (hp HP) String() string {
	hundredths := (hp + 5) / 10
	if hp > 0 {
		hundredths = max(hundredths, 1)
	}
	return fmt.Sprintf("%d.%02d", hundredths/100, hundredths%100)
}

// A Race is what an investment recruits.
type Race uint8

// The four races.
const (
	Orc Race = iota
	Undead
	Human
	NightElf
)

// Races returns every race.
func Races() []Race { return []Race{Orc, Undead, Human, NightElf} }

func (r Race) known() bool { return int(r) < len(races) }

// traits are zero for a race that does not exist.
func (r Race) traits() traits {
	if !r.known() {
		return traits{id: fmt.Sprintf("Race(%d)", uint8(r))}
	}
	return races[r]
}

// String returns an identifier: orc, undead, human or elf.
func (r Race) String() string { return r.traits().id }

// MarshalText saves a race as its identifier.
func (r Race) MarshalText() ([]byte, error) { return []byte(r.String()), nil }

// UnmarshalText reads a race's identifier.
func (r *Race) UnmarshalText(id []byte) error {
	index := slices.IndexFunc(races[:], func(t traits) bool { return t.id == string(id) })
	if index < 0 {
		return fmt.Errorf("racewars: unknown race %q", id)
	}
	*r = Race(index)
	return nil
}

// An Element is a leader's strength against one other leader.
type Element string

// The four elements.
const (
	Earth Element = "earth"
	Water Element = "water"
	Fire  Element = "fire"
	Air   Element = "air"
)

type traits struct {
	id                       string
	price                    int
	hitPoints, damage, speed HP
	armourPercent            HP
	leaderPrice              int
	bonusTenths              HP
	element, beats           Element
}

var races = [...]traits{
	Orc:      {"orc", 150, 100, 33, 1, 30, 300, 12, Earth, Water},
	Undead:   {"undead", 70, 120, 16, 2, 30, 140, 23, Water, Fire},
	Human:    {"human", 110, 140, 40, 2, 40, 220, 50, Fire, Air},
	NightElf: {"elf", 145, 120, 15, 3, 20, 290, 30, Air, Earth},
}

// A Creature is a member of a squad. It never changes: a battle keeps the current hit points.
type Creature struct {
	race   Race
	leader bool
}

// recruit returns the race's leader and as many followers as the rest of amount
// pays for, or nobody if it does not pay for the leader. It spends Budget at most.
func recruit(race Race, amount int) []Creature {
	if amount < race.LeaderPrice() {
		return nil
	}
	followers := (min(amount, Budget) - race.LeaderPrice()) / race.Price()
	return append([]Creature{{race, true}}, slices.Repeat([]Creature{{race, false}}, followers)...)
}

// Price returns what one follower costs.
func (r Race) Price() int { return r.traits().price }

// LeaderPrice returns what the leader costs, which is the least that recruits anybody.
func (r Race) LeaderPrice() int { return r.traits().leaderPrice }

// Element returns the element of the race's leader.
func (r Race) Element() Element { return r.traits().element }

// Race returns the creature's race.
func (c Creature) Race() Race { return c.race }

// IsLeader reports whether the creature is its race's leader.
func (c Creature) IsLeader() bool { return c.leader }

// HitPoints returns what the creature begins a battle with.
func (c Creature) HitPoints() HP { return c.withBonus(races[c.race].hitPoints * hitPoint) }

// Beats reports whether both are leaders and c's element doubles its damage to target.
func (c Creature) Beats(target Creature) bool {
	return c.leader && target.leader && races[c.race].beats == races[target.race].element
}

// Damage returns the hit points that one attack takes from target.
func (c Creature) Damage(target Creature) HP {
	damage := c.withBonus(races[c.race].speed * races[c.race].damage * hitPoint)
	if c.Beats(target) {
		damage *= 2
	}
	damage = damage * (100 - races[target.race].armourPercent) / 100
	if target.race == Human {
		damage = damage * 9 / 10
	}
	return damage
}

func (c Creature) withBonus(value HP) HP {
	if c.leader {
		return value * races[c.race].bonusTenths / 10
	}
	return value
}

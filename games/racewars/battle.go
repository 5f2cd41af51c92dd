package racewars

import (
	"math/rand/v2"
	"slices"
)

// RulesVersion changes whenever the same pairing and seed would give another battle.
const RulesVersion = 1

// A Side is one of the two squads.
type Side int

// The sides. Second strikes first.
const (
	First Side = iota
	Second
)

// Other returns the opposing side.
func (s Side) Other() Side { return 1 - s }

// Dice make a battle's random choices. A *rand.Rand is one.
type Dice interface {
	// IntN returns a number from 0 to n-1.
	IntN(n int) int
}

// Seeded returns dice that give the same battle for the same seed and RulesVersion.
func Seeded(seed uint64) Dice { return rand.New(rand.NewPCG(seed, RulesVersion)) }

// A Pairing is everything about a battle but its luck.
type Pairing struct {
	Squads [2]Squad `json:"squads"`
	Ghosts bool     `json:"ghosts,omitempty"`
}

// Check returns ErrEmptySquad or a SharedRaceError if the squads may not meet.
func (p Pairing) Check() error {
	if len(p.Squads[First].creatures) == 0 || len(p.Squads[Second].creatures) == 0 {
		return ErrEmptySquad
	}
	for _, investment := range p.Squads[First].investments {
		if p.Squads[Second].Has(investment.Race) {
			return SharedRaceError{investment.Race}
		}
	}
	return nil
}

// A Battle is the record of a fight.
type Battle struct {
	Pairing
	Rounds []Round
	Winner Side
}

// A Round is one turn of each squad, and then the ghosts'.
type Round struct {
	// Before and After hold hit points by side and place, 0 for the dead.
	Before, After [2][]HP
	Attacks       []Attack
}

// A Fighter is a creature at one moment of a battle.
type Fighter struct {
	Creature
	Side  Side
	Place int // in the opening line-up, from 0
	HP    HP
}

// An Attack is one blow. Both fighters are as they were before it.
type Attack struct {
	ByGhost          bool // Attacker is then the zero Fighter
	Attacker, Target Fighter
	Damage           HP
}

// Left returns the target's hit points after the attack.
func (a Attack) Left() HP { return max(0, a.Target.HP-a.Damage) }

// Kills reports whether the target died of the attack.
func (a Attack) Kills() bool { return a.Left() == 0 }

// Fight plays a battle to its end and records every attack.
func (p Pairing) Fight(dice Dice) (Battle, error) {
	if err := p.Check(); err != nil {
		return Battle{}, err
	}
	battle := Battle{Pairing: p}
	field := newField(p, dice)
	for !field.decided() {
		round := Round{Before: field.hitPoints()}
		field.log = &round.Attacks
		field.playRound()
		round.After = field.hitPoints()
		battle.Rounds = append(battle.Rounds, round)
	}
	battle.Winner = field.winner()
	return battle, nil
}

// Chance fights that many battles without recording them, and returns the share that First won.
// The pairing must pass Check.
func (p Pairing) Chance(battles int, dice Dice) float64 {
	field := newField(p, dice)
	lineUps, wins := [2][]Fighter{slices.Clone(field.living[First]), slices.Clone(field.living[Second])}, 0
	for range battles {
		for side, lineUp := range lineUps {
			field.living[side] = append(field.living[side][:0], lineUp...)
		}
		for !field.decided() {
			field.playRound()
		}
		if field.winner() == First {
			wins++
		}
	}
	return float64(wins) / float64(battles)
}

// A field is a battle under way: the one place where the order of play is written down.
type field struct {
	Pairing
	dice   Dice
	living [2][]Fighter
	log    *[]Attack // nil records nothing
}

func newField(pairing Pairing, dice Dice) *field {
	f := &field{Pairing: pairing, dice: dice}
	for side, squad := range pairing.Squads {
		for place, creature := range squad.creatures {
			f.living[side] = append(f.living[side], Fighter{creature, Side(side), place, creature.HitPoints()})
		}
	}
	return f
}

func (f *field) playRound() {
	f.strike(Second)
	f.strike(First)
	if f.Ghosts && !f.decided() && f.dice.IntN(2) == 0 {
		f.haunt(1 + f.dice.IntN(3))
	}
}

func (f *field) strike(side Side) {
	for i := range f.living[side] {
		enemies := f.living[side.Other()]
		if len(enemies) == 0 {
			return
		}
		attacker, chosen := &f.living[side][i], f.dice.IntN(len(enemies))
		f.hit(attacker, side.Other(), chosen, attacker.Damage(enemies[chosen].Creature))
	}
}

func (f *field) haunt(ghosts int) {
	for ; ghosts > 0 && !f.decided(); ghosts-- {
		side, chosen := First, f.dice.IntN(len(f.living[First])+len(f.living[Second]))
		if chosen >= len(f.living[First]) {
			side, chosen = Second, chosen-len(f.living[First])
		}
		f.hit(nil, side, chosen, hitPoint)
	}
}

// hit takes a nil attacker for a ghost.
func (f *field) hit(attacker *Fighter, side Side, index int, damage HP) {
	target := &f.living[side][index]
	if f.log != nil {
		attack := Attack{ByGhost: attacker == nil, Target: *target, Damage: damage}
		if attacker != nil {
			attack.Attacker = *attacker
		}
		*f.log = append(*f.log, attack)
	}
	if target.HP -= damage; target.HP <= 0 {
		f.living[side] = slices.Delete(f.living[side], index, index+1)
	}
}

func (f *field) decided() bool { return len(f.living[First]) == 0 || len(f.living[Second]) == 0 }

func (f *field) winner() Side {
	if len(f.living[First]) == 0 {
		return Second
	}
	return First
}

func (f *field) hitPoints() (points [2][]HP) {
	for side, living := range f.living {
		points[side] = make([]HP, len(f.Squads[side].creatures))
		for _, fighter := range living {
			points[side][fighter.Place] = fighter.HP
		}
	}
	return points
}

package racewars

import "cmp"

// This solver is written from the rules alone, and reads a deal only through Yours and Enemies.

type refCreature struct {
	name         string
	attack, full int
}

var refCreatures = map[string]refCreature{
	"orc": {"orc", 3, 14}, "undead": {"undead", 3, 17}, "human": {"human", 8, 26}, "elf": {"elf", 5, 15},
	"farseer": {"farseer", 4, 17}, "lich": {"lich", 7, 39}, "daemonslayer": {"daemonslayer", 14, 45},
}

func (c refCreature) damageTo(target refCreature) int {
	if c.name == "farseer" && target.name == "lich" || c.name == "daemonslayer" && target.name == "farseer" {
		return 2 * c.attack
	}
	return c.attack
}

// A refState holds the lives, and the place of the player's creature that strikes next.
type refState struct {
	yours, theirs [4]int16
	next          int16
}

func refLiving(lives [4]int16) (count, sum int) {
	for _, life := range lives {
		if life > 0 {
			count, sum = count+1, sum+int(life)
		}
	}
	return count, sum
}

func (s refState) ended() bool {
	yours, _ := refLiving(s.yours)
	theirs, _ := refLiving(s.theirs)
	return yours == 0 || theirs == 0
}

type refVerdict struct{ lifeLeft, standing, decisions, blows int }

type refSolver struct {
	yours, theirs []refCreature
	start         refState
	verdicts      map[refState]refVerdict
}

func newRefSolver(stand *Stand) *refSolver {
	r := &refSolver{verdicts: map[refState]refVerdict{}}
	for i, unit := range stand.Yours() {
		r.yours = append(r.yours, refCreatures[nameOf(unit.Creature)])
		r.start.yours[i] = int16(unit.StartLife)
	}
	for i, unit := range stand.Enemies() {
		r.theirs = append(r.theirs, refCreatures[nameOf(unit.Creature)])
		r.start.theirs[i] = int16(unit.StartLife)
	}
	return r
}

// step plays one blow of the player's, and the enemy's turn if that blow ends the player's.
func (r *refSolver) step(s refState, target int) refState {
	s.theirs[target] = max(0, s.theirs[target]-int16(r.yours[s.next].damageTo(r.theirs[target])))
	s.next++
	if int(s.next) < len(r.yours) {
		return s // The player's creatures die from the front, so the next one lives.
	}
	front := 0
	for s.yours[front] == 0 {
		front++
	}
	for i, enemy := range r.theirs {
		if s.theirs[i] == 0 || front == len(r.yours) {
			continue
		}
		s.yours[front] = max(0, s.yours[front]-int16(enemy.damageTo(r.yours[front])))
		if s.yours[front] == 0 {
			front++
		}
	}
	s.next = int16(front)
	return s
}

func (r *refSolver) solve(s refState) refVerdict {
	if s.ended() {
		standing, lifeLeft := refLiving(s.theirs)
		return refVerdict{lifeLeft: lifeLeft, standing: standing}
	}
	verdict, found := r.verdicts[s]
	if found {
		return verdict
	}
	verdict = refVerdict{lifeLeft: 1000, decisions: 1000}
	isDecision := 0
	for target, life := range s.theirs {
		if life == 0 {
			continue
		}
		after := r.solve(r.step(s, target))
		if cmp.Or(after.lifeLeft-verdict.lifeLeft, after.standing-verdict.standing) < 0 {
			verdict.lifeLeft, verdict.standing = after.lifeLeft, after.standing
		}
		if after.lifeLeft > 0 {
			isDecision = 1
			continue
		}
		verdict.decisions = min(verdict.decisions, after.decisions)
		verdict.blows = max(verdict.blows, after.blows+1)
	}
	verdict.decisions += isDecision
	r.verdicts[s] = verdict
	return verdict
}

// greedyWins reports whether always striking the least life, the most attack or the most attack for its life wins.
func (r *refSolver) greedyWins() bool {
	rules := []func(s refState, a, b int) bool{
		func(s refState, a, b int) bool { return s.theirs[a] < s.theirs[b] },
		func(_ refState, a, b int) bool { return r.theirs[a].attack > r.theirs[b].attack },
		func(s refState, a, b int) bool {
			return r.theirs[a].attack*int(s.theirs[b]) > r.theirs[b].attack*int(s.theirs[a])
		},
	}
	for _, prefers := range rules {
		if r.winsBy(prefers, false) || r.winsBy(prefers, true) {
			return true
		}
	}
	return false
}

func (r *refSolver) winsBy(prefers func(s refState, a, b int) bool, killsFirst bool) bool {
	s := r.start
	for !s.ended() {
		var targets, kills []int
		for i, enemy := range r.theirs {
			if s.theirs[i] > 0 {
				targets = append(targets, i)
			}
			if s.theirs[i] > 0 && int(s.theirs[i]) <= r.yours[s.next].damageTo(enemy) {
				kills = append(kills, i)
			}
		}
		if killsFirst && len(kills) > 0 {
			targets = kills
		}
		choice := targets[0]
		for _, target := range targets {
			if prefers(s, target, choice) {
				choice = target
			}
		}
		s = r.step(s, choice)
	}
	return s.theirs == [4]int16{}
}

package racewars

import "math"

// An outlook is what the best play makes of a position.
type outlook struct {
	// lifeLeft is the least life that the enemies can be left with, which is 0 if the battle can be won.
	// standing is the fewest of them that can share it.
	lifeLeft, standing int
	// decisions are the fewest on any way to win, and blows the player's on the longest.
	decisions, blows int
	// enemy is the one to strike.
	enemy int
}

func (o outlook) wins() bool { return o.lifeLeft == 0 }

// A standSearch tries every way to play a battle, and remembers the positions that it has judged.
type standSearch struct {
	field *standField
	known map[uint64]outlook
}

func (f *standField) search() standSearch { return standSearch{f, map[uint64]outlook{}} }

func (s standSearch) judge(p position) outlook {
	if p.over() {
		standing, lifeLeft := p.enemiesLeft()
		return outlook{lifeLeft: lifeLeft, standing: standing}
	}
	key := p.key()
	best, known := s.known[key]
	if !known {
		best = s.judgeChoices(p)
		s.known[key] = best
	}
	return best
}

func (s standSearch) judgeChoices(p position) outlook {
	best := outlook{lifeLeft: math.MaxInt, decisions: math.MaxInt}
	canGoWrong := false
	for enemy := range mostInLineUp {
		if !p.enemyLives(enemy) {
			continue
		}
		after := p
		blows := s.field.strike(&after, enemy, nil)
		next := s.judge(after)
		if next.lifeLeft < best.lifeLeft || next.lifeLeft == best.lifeLeft && next.standing < best.standing {
			best.lifeLeft, best.standing, best.enemy = next.lifeLeft, next.standing, enemy
		}
		if next.wins() {
			best.decisions = min(best.decisions, next.decisions)
			best.blows = max(best.blows, blows+next.blows)
		} else {
			canGoWrong = true
		}
	}
	if best.wins() && canGoWrong {
		best.decisions++
	}
	return best
}

// way returns the enemies that the best play strikes from p on.
func (s standSearch) way(p position) (enemies []int) {
	for !p.over() {
		enemy := s.judge(p).enemy
		enemies = append(enemies, enemy)
		s.field.strike(&p, enemy, nil)
	}
	return enemies
}

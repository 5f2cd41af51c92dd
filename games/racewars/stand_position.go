package racewars

import "slices"

// A position is all that changes in a battle. It is small, because a search copies and remembers many.
type position struct {
	life [2][mostInLineUp]int8 // by side and place, 0 for the dead and for an empty place
	turn uint8                 // runs through the player's places and then the enemy's
}

func (p *position) striker() (side Side, place int) {
	return Side(p.turn / mostInLineUp), int(p.turn % mostInLineUp)
}

// passTurn hands the turn to the next living creature.
func (p *position) passTurn() {
	for {
		p.turn = (p.turn + 1) % (2 * mostInLineUp)
		side, place := p.striker()
		if p.life[side][place] > 0 {
			return
		}
	}
}

func (p *position) wipedOut(side Side) bool { return p.life[side] == [mostInLineUp]int8{} }

func (p *position) over() bool { return p.wipedOut(playerSide) || p.wipedOut(enemySide) }

// enemiesLeft returns how many enemies live, and the sum of their lives.
func (p *position) enemiesLeft() (standing, lifeLeft int) {
	for _, life := range p.life[enemySide] {
		if life > 0 {
			standing++
			lifeLeft += int(life)
		}
	}
	return standing, lifeLeft
}

func (p *position) enemyLives(place int) bool {
	return place >= 0 && place < mostInLineUp && p.life[enemySide][place] > 0
}

func (p *position) enemyLivesBehind(place int) bool {
	return slices.ContainsFunc(p.life[enemySide][place+1:], func(life int8) bool { return life > 0 })
}

func (p *position) firstLiving(side Side) (place int) {
	for p.life[side][place] == 0 {
		place++
	}
	return place
}

// key packs the position into one number, which a map finds much faster than a struct of nine bytes.
func (p *position) key() uint64 {
	key := uint64(p.turn)
	for side := range p.life {
		for _, life := range p.life[side] {
			key = key*(mostLife+1) + uint64(life)
		}
	}
	return key
}

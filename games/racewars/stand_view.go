package racewars

import "slices"

// Level returns the level at which the puzzle was dealt.
func (s *Stand) Level() Level { return s.saved.Level }

// Yours returns the player's line-up, the dead included.
func (s *Stand) Yours() []Unit { return s.units(playerSide) }

// Enemies returns the enemy's line-up, the dead included.
func (s *Stand) Enemies() []Unit { return s.units(enemySide) }

func (s *Stand) units(side Side) (units []Unit) {
	for place := range s.saved.LineUps[side] {
		units = append(units, s.field.unit(s.now, side, place))
	}
	return units
}

// Striker returns the player's unit that strikes next or, once the battle is won, the one that struck last.
func (s *Stand) Striker() Unit {
	side, place := s.now.striker()
	return s.field.unit(s.now, side, place)
}

// BlowNumber returns the number of the blow that the player chooses next, from 1. A mistake does not raise it.
func (s *Stand) BlowNumber() int { return s.saved.Played + 1 }

// DoubledBlows returns those that living leaders could strike at each other, the player's first.
func (s *Stand) DoubledBlows() (blows []Blow) {
	for _, side := range []Side{playerSide, enemySide} {
		for attacker := range s.saved.LineUps[side] {
			for target := range s.saved.LineUps[side.Other()] {
				blow := s.field.blow(s.now, side, attacker, target)
				if blow.Doubled() && blow.Attacker.Life > 0 && blow.Target.Life > 0 {
					blows = append(blows, blow)
				}
			}
		}
	}
	return blows
}

// LastBlows returns what Strike did for the last blow that was no mistake. There are none at the start.
func (s *Stand) LastBlows() []Blow {
	if s.saved.Played == 0 {
		return nil
	}
	last := s.saved.Played - 1
	_, blows := s.field.play(s.after(last), s.saved.Way[last])
	return blows
}

// Mistakes returns all that the player has made, in order.
func (s *Stand) Mistakes() (mistakes []Mistake) {
	for _, m := range s.saved.Mistakes {
		_, blows := s.field.play(s.after(m.Played), m.Enemy)
		mistakes = append(mistakes, Mistake{m.Played + 1, blows[0], m.Standing, m.LifeLeft})
	}
	return mistakes
}

// LastMistake returns the latest mistake, or nil if there was none since the last good blow.
func (s *Stand) LastMistake() *Mistake {
	mistakes := s.Mistakes()
	if len(mistakes) == 0 || mistakes[len(mistakes)-1].Number != s.BlowNumber() {
		return nil
	}
	return &mistakes[len(mistakes)-1]
}

// ShownHint returns what Hint has given since the last good blow. It is nil if nothing, or if the puzzle is over.
func (s *Stand) ShownHint() *Hint {
	if s.saved.HintStep == noHint || s.Over() {
		return nil
	}
	_, blows := s.field.play(s.now, s.saved.Way[s.saved.Played:]...)
	firstKill := slices.IndexFunc(blows, func(b Blow) bool { return b.Target.Enemy && b.Kills() })
	hint := &Hint{FallsFirst: s.field.unit(s.now, enemySide, blows[firstKill].Target.Place)}
	if s.saved.HintStep == hintGivesBlow {
		hint.Blow = new(blows[0])
	}
	return hint
}

// Solution returns a whole battle that the player wins, which begins with the blows that were played.
// It is nil until the puzzle is over.
func (s *Stand) Solution() []Blow {
	if !s.Over() {
		return nil
	}
	_, blows := s.field.play(s.field.start, s.saved.Way...)
	return blows
}

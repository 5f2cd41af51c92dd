package racewars

import (
	"errors"
	"slices"

	"github.com/parlorbot/parlor/games/stars"
)

// Reasons to refuse a blow, besides ErrOver. A refused one costs nothing and changes nothing.
var (
	ErrNoTarget    = errors.New("racewars: no living enemy stands at that place")
	ErrSameMistake = errors.New("racewars: that blow is already known to lose")
)

// A Stand is a last stand: the end of a battle, without dice, in which the player aims each blow.
// It can always still be won, since a blow that would lose it is taken back. Deal one with DealStand.
type Stand struct {
	saved savedStand
	field standField
	now   position
}

// A Mistake is a blow after which the battle could not have been won.
type Mistake struct {
	// Number is what BlowNumber was when the player chose the blow.
	Number int
	Blow   Blow
	// The best play after the blow would have left Standing enemies, with LifeLeft between them.
	Standing, LifeLeft int
}

// A Hint points along one way to win.
type Hint struct {
	// FallsFirst is the next enemy to die on that way, as it is now. It need not be the one to strike now.
	FallsFirst Unit
	// Blow is the one to choose now. It is nil until the hint's second step.
	Blow *Blow
}

// The steps of a hint.
const (
	noHint = iota
	hintNamesEnemy
	hintGivesBlow
)

func newStand(saved savedStand) *Stand {
	s := &Stand{saved: saved, field: newStandField(saved.LineUps)}
	s.now = s.after(saved.Played)
	return s
}

// after returns the position after the first choices of the way to win.
func (s *Stand) after(choices int) position {
	p := s.field.start
	for _, enemy := range s.saved.Way[:choices] {
		s.field.strike(&p, enemy, nil)
	}
	return p
}

// Strike aims the next blow at the enemy with that Place. It returns either that blow and all that followed
// until the next choice, or a mistake, which takes a star and leaves the battle as it was.
func (s *Stand) Strike(enemy int) ([]Blow, *Mistake, error) {
	tried := func(m savedMistake) bool { return m.Played == s.saved.Played && m.Enemy == enemy }
	switch {
	case s.Over():
		return nil, nil, ErrOver
	case !s.now.enemyLives(enemy):
		return nil, nil, ErrNoTarget
	case slices.ContainsFunc(s.saved.Mistakes, tried):
		return nil, nil, ErrSameMistake
	}

	after, blows := s.field.play(s.now, enemy)
	if enemy != s.saved.Way[s.saved.Played] {
		search := s.field.search()
		best := search.judge(after)
		if !best.wins() {
			mistake := savedMistake{s.saved.Played, enemy, best.standing, best.lifeLeft}
			s.saved.Mistakes = append(s.saved.Mistakes, mistake)
			s.saved.Tally.Mistake()
			return nil, s.LastMistake(), nil
		}
		s.saved.Way = slices.Concat(s.saved.Way[:s.saved.Played], []int{enemy}, search.way(after))
	}
	s.now = after
	s.saved.Played++
	s.saved.HintStep = noHint
	return blows, nil, nil
}

// Hint first names an enemy, and when asked again gives the blow. Only the first step is counted.
func (s *Stand) Hint() (*Hint, error) {
	if s.Over() {
		return nil, ErrOver
	}
	if s.saved.HintStep == noHint {
		s.saved.Tally.Hint()
	}
	s.saved.HintStep = min(s.saved.HintStep+1, hintGivesBlow)
	return s.ShownHint(), nil
}

// GiveUp ends the puzzle unsolved. It does nothing to one that is over.
func (s *Stand) GiveUp() {
	if !s.Over() {
		s.saved.Tally.GiveUp()
	}
}

// Won reports whether no enemy lives.
func (s *Stand) Won() bool { return s.saved.Played == len(s.saved.Way) }

// Over reports whether the puzzle is won, was given up, or has no star left.
func (s *Stand) Over() bool { return s.Won() || s.saved.Tally.Left() == 0 }

// Tally returns the stars, and what mistakes and hints have cost.
func (s *Stand) Tally() stars.Tally { return s.saved.Tally }

package racewars

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/parlorbot/parlor/games/stars"
)

type savedStand struct {
	Level   Level       `json:"level"`
	LineUps [2][]member `json:"lineUps"`
	// Way holds the enemies to strike on a whole way to win, of which the player has struck the first Played.
	// It proves that the battle can be won, so loading, hints and the solution need no search.
	Way      []int          `json:"way"`
	Played   int            `json:"played,omitempty"`
	Mistakes []savedMistake `json:"mistakes,omitempty"`
	HintStep int            `json:"hintStep,omitempty"`
	Tally    stars.Tally    `json:"tally,omitzero"`
}

type savedMistake struct {
	Played   int `json:"played"`
	Enemy    int `json:"enemy"`
	Standing int `json:"standing"`
	LifeLeft int `json:"lifeLeft"`
}

// MarshalJSON saves the whole game, a solution included.
func (s *Stand) MarshalJSON() ([]byte, error) { return json.Marshal(s.saved) }

// UnmarshalJSON restores a game, and refuses one that breaks the rules or is larger than a hard one.
// It does not hold a game to its level's figures, so that those can change.
func (s *Stand) UnmarshalJSON(data []byte) error {
	var saved savedStand
	if err := json.Unmarshal(data, &saved); err != nil {
		return err
	}
	// Each check relies on those before it.
	for _, check := range []func() error{saved.checkLineUps, saved.checkWay, saved.checkProgress} {
		if err := check(); err != nil {
			return fmt.Errorf("racewars: loading a last stand: %w", err)
		}
	}
	*s = *newStand(saved)
	return nil
}

func (s *savedStand) checkLineUps() error {
	if len(s.LineUps[playerSide]) < 1 || len(s.LineUps[enemySide]) < 2 {
		return errors.New("a line-up is too short")
	}
	for _, lineUp := range s.LineUps {
		if len(lineUp) > mostInLineUp {
			return errors.New("a line-up is too long")
		}
		for place, m := range lineUp {
			if !m.mayJoin(lineUp[:place]) {
				return errors.New("a leader may not take part")
			}
			if m.Life < 1 || m.Life > min(mostLife, standFigures[m.creature()].fullLife) {
				return errors.New("a life is out of range")
			}
		}
	}
	for _, m := range s.LineUps[playerSide] {
		if slices.ContainsFunc(s.LineUps[enemySide], func(enemy member) bool { return enemy.Race == m.Race }) {
			return SharedRaceError{m.Race}
		}
	}
	return nil
}

func (s *savedStand) checkWay() error {
	field := newStandField(s.LineUps)
	p := field.start
	for _, enemy := range s.Way {
		if p.over() || !p.enemyLives(enemy) {
			return errors.New("the way has a blow that cannot be struck")
		}
		field.strike(&p, enemy, nil)
	}
	if !p.wipedOut(enemySide) {
		return errors.New("the way does not win")
	}
	return nil
}

func (s *savedStand) checkProgress() error {
	_, knownLevel := standLevels[s.Level]
	switch {
	case !knownLevel:
		return errors.New("the level is unknown")
	case s.Played < 0 || s.Played > len(s.Way):
		return errors.New("the blows played are not on the way")
	case s.HintStep < noHint || s.HintStep > hintGivesBlow:
		return errors.New("the hint has no such step")
	case !s.Tally.Valid() || s.Tally.Mistakes != len(s.Mistakes) || s.Tally.Hints > s.Played+min(s.HintStep, 1):
		return errors.New("the stars do not fit the play")
	}
	stand := newStand(*s)
	for _, m := range s.Mistakes {
		if m.Played < 0 || m.Played > s.Played {
			return errors.New("a mistake lies outside the play")
		}
		before := stand.after(m.Played)
		if !before.enemyLives(m.Enemy) {
			return errors.New("a mistake has no target")
		}
	}
	return nil
}

package mines

import (
	"encoding/json"

	"github.com/parlorbot/parlor/games/mines/internal/duel"
)

// savedDuel holds the moves, not the position: the review needs them, and there are never more than the cells.
type savedDuel struct {
	Mines   []Cell  `json:"mines"`
	First   Player  `json:"first"`
	Moves   []Cell  `json:"moves,omitempty"`
	Quitter *Player `json:"quitter,omitempty"`
}

// MarshalJSON saves the whole duel, the mines included.
func (d *Duel) MarshalJSON() ([]byte, error) {
	saved := savedDuel{First: d.First(), Quitter: d.quitter}
	for mine := range d.mines.All() {
		saved.Mines = append(saved.Mines, DuelSize().cell(mine))
	}
	for _, step := range d.history {
		saved.Moves = append(saved.Moves, DuelSize().cell(step.cell))
	}
	return json.Marshal(saved)
}

// UnmarshalJSON restores a duel by playing its moves again, so it refuses whatever play cannot reach.
func (d *Duel) UnmarshalJSON(data []byte) error {
	var saved savedDuel
	if err := json.Unmarshal(data, &saved); err != nil {
		return err
	}
	restored := Duel{position: duel.Position{Turn: int(saved.First)}}
	for _, mine := range saved.Mines {
		if !DuelSize().Contains(mine) {
			return errDamaged
		}
		restored.mines |= duel.Only(DuelSize().index(mine))
	}
	if restored.mines.Len() != duel.Mines || !saved.First.valid() {
		return errDamaged
	}
	for _, cell := range saved.Moves {
		if restored.Open(cell) != nil {
			return errDamaged
		}
	}
	if saved.Quitter != nil && restored.GiveUp(*saved.Quitter) != nil {
		return errDamaged
	}
	*d = restored
	return nil
}

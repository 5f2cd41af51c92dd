package minescmd

import (
	"context"
	"time"

	"github.com/parlorbot/parlor/bot/internal/engine"
	"github.com/parlorbot/parlor/games/mines"
	"github.com/parlorbot/parlor/internal/score"
	"github.com/parlorbot/parlor/internal/view"
)

// state is what is stored of a game: the board, what Discord's buttons add to it, and its figures.
type state struct {
	Game    *mines.Game `json:"game"`
	Marking bool        `json:"marking,omitempty"`
	Corner  mines.Cell  `json:"frame"`          // the top left cell of the frame
	Began   time.Time   `json:"began,omitzero"` // at the first opening
	Clicks  int         `json:"clicks,omitempty"`
	Opened  map[int]int `json:"opened,omitempty"` // cells, by seat
	Last    *mines.Cell `json:"last,omitempty"`
	Day     score.Day   `json:"day,omitempty"` // of a daily board
	Typed   bool        `json:"typed,omitempty"`
	Hints   int         `json:"hints,omitempty"`
	// HintNear is set while a hint shows. The hint itself is worked out in each turn.
	HintNear *mines.Cell `json:"hint_near,omitempty"`

	hint *mines.Hint
}

func newState(size mines.Size) (*state, error) {
	board, err := mines.New(size)
	return &state{Game: board, Corner: view.FirstFrame(size).Cell}, err
}

func (s *state) Valid() bool {
	return s != nil && s.Game != nil && s.frame() == s.frame().Moved(s.Game.Size(), 0, 0)
}

func (s *state) Over() bool { return s.Game.Status() != mines.Running }

func (s *state) GiveUp() { s.Game.GiveUp() }

func (s *state) Again(*engine.Turn) (*state, error) { return newState(s.Game.Size()) }

func (s *state) frame() view.Frame { return view.Frame{Cell: s.Corner} }

func (s *state) follow(move mines.Cell) {
	if !s.Over() && s.Game.Opened() > 0 {
		s.Corner = s.frame().Follow(view.BoardOf(s.Game), move).Cell
	}
}

func (s *state) cell(name string) (mines.Cell, error) {
	size := s.Game.Size()
	cell, err := mines.ParseCell(name)
	if err != nil || !size.Contains(cell) {
		last := mines.Cell{Column: size.Width - 1, Row: size.Height - 1}
		return cell, view.Refuse("mines.refuse.cell", "Typed", view.Typed(name), "Last", last)
	}
	return cell, nil
}

// shownHint returns nil if no hint shows.
func (s *state) shownHint(t *engine.Turn) (_ *mines.Hint, err error) {
	if s.HintNear != nil && s.hint == nil {
		err = t.Compute(func(context.Context) error {
			s.hint = new(s.Game.Hint(*s.HintNear))
			return nil
		})
	}
	return s.hint, err
}

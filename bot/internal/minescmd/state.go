package minescmd

import (
	"context"
	"math/big"
	"slices"
	"time"

	"github.com/parlorbot/parlor/bot/internal/router"
	"github.com/parlorbot/parlor/bot/internal/session"
	"github.com/parlorbot/parlor/games/mines"
	"github.com/parlorbot/parlor/games/stars"
	"github.com/parlorbot/parlor/internal/view"
)

// state is what is stored of a game: the board, what Discord's buttons add to it, and its figures.
type state struct {
	Game    *mines.Game `json:"game"`
	Marking bool        `json:"marking,omitempty"`
	// SwitchedOn is the message on which marking was switched on. Other copies of the board still say Opening.
	SwitchedOn string      `json:"switched_on,omitempty"`
	Corner     mines.Cell  `json:"frame"`          // the top left cell of the frame
	Began      time.Time   `json:"began,omitzero"` // at the first opening
	Clicks     int         `json:"clicks,omitempty"`
	Opened     map[int]int `json:"opened,omitempty"` // cells, by seat
	Last       *mines.Cell `json:"last,omitempty"`
	Typed      bool        `json:"typed,omitempty"`
	Hints      int         `json:"hints,omitempty"`
	// HintNear is set while a hint shows. The hint itself is worked out in each turn.
	HintNear *mines.Cell `json:"hint_near,omitempty"`
	// Nudge says that the hint only points at its numbers so far.
	Nudge bool        `json:"nudge,omitempty"`
	First *mines.Cell `json:"first,omitempty"` // the cell that was opened first
	// Fresh has a bit for each cell that the last opening on an auto board changed.
	Fresh []byte `json:"fresh,omitempty"`
	Level string `json:"level,omitempty"` // of a puzzle
	// Stars is nil on a plain board, and in a puzzle from before there were stars. A mine loses both.
	Stars *stars.Tally `json:"stars,omitempty"`
	// Verdicts are the lucky guesses and the mistake of the last opening. The board has moved on since, so
	// they cannot be worked out again.
	Verdicts []mines.Verdict `json:"verdicts,omitempty"`
	Gambles  int             `json:"gambles,omitempty"` // lucky guesses
	// Replay says that its mines may be known from an earlier game.
	Replay bool `json:"replay,omitempty"`

	hint *mines.Hint
	// note says why this turn's press did nothing.
	note view.Text
	// frameMoved says that this turn's move or hint has taken the frame elsewhere.
	frameMoved bool
}

func (s *state) Valid() bool {
	return s != nil && s.Game != nil && s.frame() == s.frame().Moved(s.Game.Size(), 0, 0) && s.validStars()
}

func (s *state) Over() bool { return s.Game.Status() != mines.Running }

func (s *state) GiveUp() {
	if s.Stars != nil && !s.Over() {
		s.Stars.GiveUp()
	}
	s.Game.GiveUp()
	s.Verdicts = nil
}

func again(r *router.Request, s *state) (*state, error) { return s.settings().deal(r) }

// begin starts the clock of a board that comes with its first opening.
func begin(s *state, now time.Time) bool {
	dealt := s.Game.Opened() > 0 && s.Clicks == 0
	if dealt {
		s.Began = now
	}
	return dealt
}

func (s *state) isPuzzle() bool { return s.Game.Depth() > 0 }

func (s *state) frame() view.Frame { return view.Frame{Cell: s.Corner} }

func (s *state) follow(move mines.Cell) {
	switch {
	case s.Over(), s.Game.Opened() == 0:
	case s.isPuzzle() && s.Last != nil && s.frame().HoldsUndecided(view.BoardOf(s.Game)):
		// People tap a run of safe cells without looking again, and take a frame that moves for advice.
	case s.Game.Auto():
		s.Corner = s.frame().FollowAuto(view.BoardOf(s.Game), s.fresh()).Cell
	default:
		s.Corner = s.frame().Follow(view.BoardOf(s.Game), move).Cell
	}
}

func (s *state) noteFresh(before view.Board) {
	var bits big.Int
	for index, cell := range slices.Collect(before.Cells()) {
		if s.Game.Face(cell) != before.Face(cell) && !s.Over() {
			bits.SetBit(&bits, index, 1)
		}
	}
	s.Fresh = bits.Bytes()
}

func (s *state) fresh() (cells []mines.Cell) {
	bits, width := new(big.Int).SetBytes(s.Fresh), s.Game.Size().Width
	for index := range min(bits.BitLen(), width*s.Game.Size().Height) {
		if bits.Bit(index) == 1 {
			cells = append(cells, mines.Cell{Column: index % width, Row: index / width})
		}
	}
	return cells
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
func (s *state) shownHint(t *session.Turn) (_ *mines.Hint, err error) {
	if s.HintNear != nil && s.hint == nil {
		err = t.Compute(func(context.Context) error {
			s.hint = new(s.Game.Hint(*s.HintNear))
			if s.Game.Auto() {
				s.hint.Proof = withoutFinishedNumbers(withoutObvious(s.hint.Proof), view.BoardOf(s.Game))
			}
			return nil
		})
	}
	return s.hint, err
}

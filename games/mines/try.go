package mines

import (
	"errors"
	"slices"

	"github.com/parlorbot/parlor/games/stars"
)

// ErrNotBegun refuses to try a cell before the first opening has laid the mines.
var ErrNotBegun = errors.New("mines: the board has no mines yet")

// A Verdict judges an opening by what the player could know before it.
type Verdict struct {
	Cell Cell `json:"cell"`
	// Mistake says that the cell was a mine.
	Mistake bool `json:"mistake,omitempty"`
	// Proof says what proved a mistake's mine. It is empty if nothing did.
	Proof []Step `json:"proof,omitempty"`
	// Risk is how likely the cell was to be a mine.
	Risk float64 `json:"risk,omitempty"`
	// GaveUp says that the position was too tangled to count. Risk is then 0, so a safe cell costs nothing.
	GaveUp bool `json:"gave_up,omitempty"`
}

// Lucky reports whether the cell was safe, but not provably so.
func (v Verdict) Lucky() bool { return !v.Mistake && v.Risk > 0 }

// Try is Open for a puzzle, and charges the tally. A lucky guess costs what a hint does. A mine is a mistake:
// it stays marked and is known from then on, and the game is lost only if it took the last star.
//
// It refuses a cell that the game has marked with ErrProved, and one that a player has with ErrMarked.
// Those cost nothing, and neither does an open cell.
func (g *Game) Try(cell Cell, tally *stars.Tally) (Verdict, error) {
	if err := g.allows(cell); err != nil {
		return Verdict{}, err
	}
	switch {
	case g.opened == 0:
		return Verdict{}, ErrNotBegun
	case g.proved[g.size.index(cell)]:
		return Verdict{}, ErrProved
	case g.IsMarked(cell):
		return Verdict{}, ErrMarked
	}
	return g.try(cell, tally), nil
}

// TryChord is Chord for a puzzle. It tries the cells row by row, stops at the first mistake,
// and returns a verdict for each. It leaves out those that an earlier one has set off.
func (g *Game) TryChord(cell Cell, tally *stars.Tally) ([]Verdict, error) {
	if err := g.allows(cell); err != nil {
		return nil, err
	}
	var verdicts []Verdict
	for _, near := range g.chorded(cell) {
		if g.IsOpen(near) || g.IsMarked(near) {
			continue
		}
		verdict := g.try(near, tally)
		verdicts = append(verdicts, verdict)
		if verdict.Mistake || g.status != Running {
			break
		}
	}
	return verdicts, nil
}

// Mistakes returns the mines that were tried, in that order.
func (g *Game) Mistakes() []Cell { return slices.Clone(g.mistakes) }

func (g *Game) try(cell Cell, tally *stars.Tally) Verdict {
	verdict := g.judge(cell)
	if verdict.Lucky() {
		tally.Hint()
	}
	if verdict.Mistake {
		tally.Mistake()
		index := g.size.index(cell)
		g.proved[index], g.marked[index] = true, true
		g.mistakes = append(g.mistakes, cell)
	}
	if verdict.Mistake && tally.Left() > 0 {
		g.reveal() // The mine may have made other cells obvious.
	} else {
		g.reveal(cell)
	}
	return verdict
}

func (g *Game) judge(cell Cell) Verdict {
	index := g.size.index(cell)
	if g.mine[index] {
		proof := g.proofOf(g.position().ProveMine(g.originalIndex(cell)))
		if len(proof) > 0 {
			return Verdict{Cell: cell, Mistake: true, Proof: proof, Risk: 1}
		}
	}
	risk, counted := g.Risk(cell)
	return Verdict{Cell: cell, Mistake: g.mine[index], Risk: risk, GaveUp: !counted}
}

// knownMines leaves out the mistake that lost the game, which keeps the position in which that was chosen.
func (g *Game) knownMines() []Cell {
	last := len(g.mistakes) - 1
	if g.status == Lost && last >= 0 && g.mistakes[last] == g.fatal {
		return g.mistakes[:last]
	}
	return g.mistakes
}

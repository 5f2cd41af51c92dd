package view

import (
	"slices"

	"github.com/parlorbot/parlor/games/mines"
)

// FrameSide is the cells across a frame: five rows of five buttons fit a message.
const FrameSide = 5

// ArrowStep leaves two columns or rows in view, to keep one's bearings. On an auto
// board the next cell may be anywhere, so it goes a whole frame.
func ArrowStep(auto bool) int {
	if auto {
		return FrameSide
	}
	return FrameSide - 2
}

// A Frame is the part of a board that the buttons show, named by its top left cell.
type Frame struct{ mines.Cell }

// FrameOn centres a frame on a cell, as far as the edges allow.
func FrameOn(size mines.Size, centre mines.Cell) Frame {
	return Frame{centre}.Moved(size, -FrameSide/2, -FrameSide/2)
}

// FirstFrame returns the frame in the middle of the board.
func FirstFrame(size mines.Size) Frame {
	return FrameOn(size, mines.Cell{Column: (size.Width - 1) / 2, Row: (size.Height - 1) / 2})
}

// Moved returns the frame moved right and down, as far as the edges allow.
func (f Frame) Moved(size mines.Size, columns, rows int) Frame {
	return Frame{mines.Cell{
		Column: max(0, min(f.Column+columns, size.Width-FrameSide)),
		Row:    max(0, min(f.Row+rows, size.Height-FrameSide)),
	}}
}

// At returns the cell at a place within the frame.
func (f Frame) At(column, row int) mines.Cell {
	return mines.Cell{Column: f.Column + column, Row: f.Row + row}
}

// Last returns the frame's bottom right cell.
func (f Frame) Last() mines.Cell { return f.At(FrameSide-1, FrameSide-1) }

// Holds reports whether the frame shows a cell.
func (f Frame) Holds(c mines.Cell) bool {
	return c.Column >= f.Column && c.Column < f.Column+FrameSide && c.Row >= f.Row && c.Row < f.Row+FrameSide
}

// HoldsUndecided reports whether the frame shows a hidden cell that is beside a number, and not plainly a mine.
func (f Frame) HoldsUndecided(board Board) bool {
	for place := range FrameSide * FrameSide {
		if board.undecided(f.At(place%FrameSide, place/FrameSide)) {
			return true
		}
	}
	return false
}

// Follow returns where the frame goes after a move: nowhere while it holds
// something to decide. It never asks the solver, so it gives nothing away.
func (f Frame) Follow(board Board, move mines.Cell) Frame {
	if f.HoldsUndecided(board) {
		return f
	}
	for _, wanted := range []func(mines.Cell) bool{board.undecided, board.unexplored} {
		cell, found := board.nearest(move, wanted)
		if found {
			return FrameOn(board.Size, cell)
		}
	}
	return f
}

// FollowAuto is Follow for an auto board, where every cell beside a number is undecided.
// It goes where most of them are, and counts those beside fresh numbers highest.
// It stays if it already holds three quarters of what the best place would.
func (f Frame) FollowAuto(board Board, fresh []mines.Cell) Frame {
	const besideFresh, elsewhere, clue = 100, 25, 1 // Numbers only decide a tie.
	weights := map[mines.Cell]int{}
	for cell := range board.Cells() {
		if board.undecided(cell) {
			weights[cell] = elsewhere
			for near := range board.Neighbours(cell) {
				if board.Face(near).IsNumber() {
					weights[near] = clue
				}
			}
		}
	}
	for _, number := range fresh {
		for near := range board.Neighbours(number) {
			if weights[near] == elsewhere {
				weights[near] = besideFresh
			}
		}
	}
	weigh := func(frame Frame) (total int) {
		for place := range FrameSide * FrameSide {
			total += weights[frame.At(place%FrameSide, place/FrameSide)]
		}
		return total
	}
	best, most := f, weigh(f)
	corners := mines.Size{Width: board.Width - FrameSide + 1, Height: board.Height - FrameSide + 1}
	for corner := range corners.Cells() {
		weight := weigh(Frame{corner})
		if weight > most {
			best, most = Frame{corner}, weight
		}
	}
	switch {
	case most == 0:
		return f.Follow(board, f.Cell)
	case 4*weigh(f) >= 3*most:
		return f
	}
	return best
}

// OtherSide returns where a puzzle's two arrows lead: to an edge across the board, and to an edge along it.
// A puzzle is at most two frames wide and high, so the two reach every cell.
func (f Frame) OtherSide(board Board) (across, along Frame) {
	left, right := f.Moved(board.Size, -board.Width, 0), f.Moved(board.Size, board.Width, 0)
	top, bottom := f.Moved(board.Size, 0, -board.Height), f.Moved(board.Size, 0, board.Height)
	return f.betterEdge(board, left, right), f.betterEdge(board, top, bottom)
}

// betterEdge returns the edge that the frame is not at. From between them, it is the one with more left to play.
func (f Frame) betterEdge(board Board, first, second Frame) Frame {
	gain := func(edge Frame) (cells int) {
		for place := range FrameSide * FrameSide {
			if cell := edge.At(place%FrameSide, place/FrameSide); !f.Holds(cell) && !board.settled(cell) {
				cells++
			}
		}
		return cells
	}
	if f == second || f != first && gain(first) > gain(second) {
		return first
	}
	return second
}

// Span returns the corners of the smallest block that holds some cells. There must be at least one.
func Span(cells []mines.Cell) (first, last mines.Cell) {
	first, last = cells[0], cells[0]
	for _, cell := range cells {
		first = mines.Cell{Column: min(first.Column, cell.Column), Row: min(first.Row, cell.Row)}
		last = mines.Cell{Column: max(last.Column, cell.Column), Row: max(last.Row, cell.Row)}
	}
	return first, last
}

// FrameAround centres a frame on some cells, so it holds them all if any frame can.
func FrameAround(size mines.Size, cells []mines.Cell) Frame {
	first, last := Span(cells)
	return FrameOn(size, mines.Cell{Column: (first.Column + last.Column) / 2, Row: (first.Row + last.Row) / 2})
}

// Holding returns the frame, moved just far enough to hold a cell.
func (f Frame) Holding(c mines.Cell) Frame {
	return Frame{mines.Cell{
		Column: max(c.Column-FrameSide+1, min(f.Column, c.Column)),
		Row:    max(c.Row-FrameSide+1, min(f.Row, c.Row)),
	}}
}

// HintCells returns the cells that a hint names. While it only points at its numbers, those are all.
func HintCells(hint *mines.Hint, nudge bool) []mines.Cell {
	cells := Clues(hint.Proof)
	if nudge {
		return cells
	}
	for _, step := range hint.Proof {
		cells = slices.Concat(cells, step.Mines, step.Among)
	}
	return append(cells, hint.Cell)
}

// Clues returns the numbers that a proof argues from.
func Clues(proof []mines.Step) (clues []mines.Cell) {
	for _, step := range proof {
		for _, cell := range step.Numbers {
			if !slices.Contains(clues, cell) {
				clues = append(clues, cell)
			}
		}
	}
	return clues
}

// undecided reports whether a hidden cell is beside a number, and not plainly a mine.
func (b Board) undecided(cell mines.Cell) bool {
	return b.Face(cell) == mines.Hidden && !b.unexplored(cell) && !b.settled(cell)
}

// Finished reports whether every cell around a number is open, or plainly a mine.
func (b Board) Finished(number mines.Cell) bool {
	for near := range b.Neighbours(number) {
		if !b.settled(near) {
			return false
		}
	}
	return true
}

// settled reports whether a cell is open, or a mine that one number proves.
func (b Board) settled(cell mines.Cell) bool {
	for near := range b.Neighbours(cell) {
		face := b.Face(near)
		if face.IsNumber() && b.hiddenAround(near) == int(face) {
			return true
		}
	}
	return b.Face(cell).IsNumber()
}

func (b Board) unexplored(cell mines.Cell) bool {
	for near := range b.Neighbours(cell) {
		if b.Face(near).IsNumber() {
			return false
		}
	}
	return b.Face(cell) == mines.Hidden
}

func (b Board) hiddenAround(cell mines.Cell) (hidden int) {
	for near := range b.Neighbours(cell) {
		if !b.Face(near).IsNumber() {
			hidden++
		}
	}
	return hidden
}

func (b Board) nearest(to mines.Cell, wanted func(mines.Cell) bool) (nearest mines.Cell, found bool) {
	squaredDistance := func(c mines.Cell) int {
		return (c.Column-to.Column)*(c.Column-to.Column) + (c.Row-to.Row)*(c.Row-to.Row)
	}
	for cell := range b.Cells() {
		if (!found || squaredDistance(cell) < squaredDistance(nearest)) && wanted(cell) {
			nearest, found = cell, true
		}
	}
	return nearest, found
}

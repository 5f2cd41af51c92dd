package view

import "github.com/parlorbot/parlor/games/mines"

// FrameSide is the cells across a frame: five rows of five buttons fit a message.
const FrameSide = 5

// ArrowStep leaves two columns or rows in view, to keep one's bearings.
const ArrowStep = 3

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

// Follow returns where the frame goes after a move: nowhere while it holds
// something to decide. It never asks the solver, so it gives nothing away.
func (f Frame) Follow(board Board, move mines.Cell) Frame {
	for place := range FrameSide * FrameSide {
		if board.undecided(f.At(place%FrameSide, place/FrameSide)) {
			return f
		}
	}
	for _, wanted := range []func(mines.Cell) bool{board.undecided, board.unexplored} {
		if cell, found := board.nearest(move, wanted); found {
			return FrameOn(board.Size, cell)
		}
	}
	return f
}

// undecided cells are beside a number, but not plainly mines.
func (b Board) undecided(cell mines.Cell) bool {
	if b.Face(cell) != mines.Hidden || b.unexplored(cell) {
		return false
	}
	for near := range b.Neighbours(cell) {
		if face := b.Face(near); face.IsNumber() && b.hiddenAround(near) == int(face) {
			return false
		}
	}
	return true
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

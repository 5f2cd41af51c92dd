package render

import (
	"image"
	"slices"

	"github.com/parlorbot/parlor/games/mines"
	"github.com/parlorbot/parlor/internal/view"
	"github.com/parlorbot/parlor/render/internal/canvas"
)

const (
	// A phone shrinks a wider board's cells too far to read, so its frame is drawn again at twice the size.
	widestWithoutCloseUp = 20
	tallestInOneView     = 10
	closeUpRows          = view.FrameSide + 2
)

// A window is the cells that a picture shows.
type window struct {
	corner        mines.Cell
	columns, rows int
	padding       int // pixels, on each side
}

func wholeBoard(m view.Mines) window { return window{columns: m.Width, rows: m.Height} }

// A phone draws a picture that should show whole between these heights. Below the lowest, it cannot be read.
const lowestPicture, highestPicture = 100, phoneColumnWidth * 2 / 3

// fitting pads a window at its sides. A phone scales the picture to its own width, and so draws it only that high.
func (v window) fitting(room int) window {
	width, height := v.size()
	v.padding = max(0, height*phoneColumnWidth/max(lowestPicture, min(room, highestPicture))-width) / 2
	return v
}

// size leaves room for the column letters above and below: a phone often shows only the picture's foot.
func (v window) size() (width, height int) {
	return labelMargin + v.columns*cellSide + edgeMargin + 2*v.padding, 2*labelMargin + v.rows*cellSide
}

func (v window) box(cell mines.Cell) image.Rectangle {
	x, y := (cell.Column-v.corner.Column)*cellSide, (cell.Row-v.corner.Row)*cellSide
	return canvas.Box(v.padding+labelMargin+x, labelMargin+y, cellSide, cellSide)
}

// cuts returns the y of each edge of a row of cells. A press changes few rows, and the rest need no drawing.
func (v window) cuts(top, rowHeight int) (cuts []int) {
	for row := range v.rows + 1 {
		cuts = append(cuts, top+row*rowHeight)
	}
	return cuts
}

func (v window) holds(cell mines.Cell) bool {
	within := mines.Cell{Column: cell.Column - v.corner.Column, Row: cell.Row - v.corner.Row}
	return mines.Size{Width: v.columns, Height: v.rows}.Contains(within)
}

func closeUp(m view.Mines) window {
	v := window{columns: (m.Width - 1) / 2, rows: min(closeUpRows, m.Height)}
	v.corner.Column = max(0, min(m.Frame.Column-(v.columns-view.FrameSide)/2, m.Width-v.columns))
	v.corner.Row = max(0, min(m.Frame.Row-1, m.Height-v.rows))
	return v
}

// hintLeavesFrame reports whether a hint names cells that the buttons do not show, so that the picture must.
func hintLeavesFrame(m view.Mines) bool {
	outside := func(cell mines.Cell) bool { return !m.Frame.Holds(cell) }
	return m.Hint != nil && m.Status == mines.Running && slices.ContainsFunc(view.HintCells(m.Hint, m.Nudge), outside)
}

// aroundHint returns the rows and columns of the hint and the frame.
func aroundHint(m view.Mines) window {
	first, last := view.Span(append(view.HintCells(m.Hint, m.Nudge), m.Frame.Cell, m.Frame.Last()))
	return window{corner: first, columns: last.Column - first.Column + 1, rows: last.Row - first.Row + 1}
}

// drawBoard takes the room that a phone has left for the picture.
func drawBoard(m view.Mines, room int) []byte {
	t, whole := minesTiles(), wholeBoard(m)
	switch {
	case m.Stars != nil:
		whole = whole.fitting(room)
	case hintLeavesFrame(m):
		whole = aroundHint(m).fitting(room)
	case m.Auto && m.Height <= tallestInOneView: // Its next cell may be anywhere.
		whole = whole.fitting(highestPicture)
	}
	width, height := whole.size()
	if whole.columns <= widestWithoutCloseUp || hintLeavesFrame(m) || m.Status == mines.Won {
		picture := t.palette.Collage(width, height)
		t.drawWindow(picture, m, whole)
		return picture.PNG(whole.cuts(labelMargin, cellSide)...)
	}
	near := t.palette.Collage(closeUp(m).size())
	t.drawWindow(near, m, closeUp(m))
	// The close-up is drawn first. Its upper letters reach into the whole board's place, and are wiped there.
	picture := t.palette.Collage(width, height+2*(near.Bounds().Dy()-labelMargin))
	picture.AddDoubled(near, image.Pt((width-2*near.Bounds().Dx())/2, height-2*labelMargin))
	picture.Fill(canvas.Box(0, 0, width, height-10), canvas.Clear)
	t.drawWindow(picture, m, whole)
	return picture.PNG(append(whole.cuts(labelMargin, cellSide), closeUp(m).cuts(height, 2*cellSide)...)...)
}

func (t *boardTiles) drawWindow(picture *canvas.Collage, m view.Mines, v window) {
	t.drawCells(picture, m, v)
	if m.Frame != noFrame {
		frame := v.box(m.Frame.Cell).Union(v.box(m.Frame.Last()))
		picture.Outline(frame.Inset(-5), 8, t.shadow)
		picture.Outline(frame.Inset(-4), 6, t.frame)
	}
	outline := func(ink canvas.Ink, cells ...mines.Cell) {
		for _, cell := range cells {
			if v.holds(cell) {
				picture.Outline(v.box(cell), 4, ink)
			}
		}
	}
	if m.Last != nil {
		outline(t.last, *m.Last)
	}
	if m.Hint != nil && isHinted(m, m.Hint.Cell) {
		outline(t.safe, m.Hint.Cell)
	}
	if m.Hint != nil && m.Loss == nil && !m.Nudge {
		for _, step := range m.Hint.Proof {
			outline(t.proved, step.Mines...)
		}
	}
}

func (t *boardTiles) drawCells(picture *canvas.Collage, m view.Mines, v window) {
	picture.Grow((v.columns + 2) * (v.rows + 3)) // That is the cells, the labels around them, and some outlines.
	for i := range v.columns {
		cell := mines.Cell{Column: v.corner.Column + i, Row: m.Frame.Row}
		letters := t.columns[m.Frame.Holds(cell)][cell.Column]
		picture.Stamp(letters, image.Pt(v.box(cell).Min.X, 0))
		picture.Stamp(letters, image.Pt(v.box(cell).Min.X, labelMargin+v.rows*cellSide))
	}
	for i := range v.rows {
		cell := mines.Cell{Column: m.Frame.Column, Row: v.corner.Row + i}
		picture.Stamp(t.rows[m.Frame.Holds(cell)][cell.Row], image.Pt(v.padding, v.box(cell).Min.Y))
	}
	for cell := range m.Cells() {
		if v.holds(cell) {
			picture.Stamp(t.tileFor(m, cell), v.box(cell).Min)
		}
	}
	restamp := func(cells []mines.Cell, tiles [9]canvas.Canvas) {
		for _, cell := range cells {
			if v.holds(cell) && m.Face(cell).IsNumber() {
				picture.Stamp(tiles[m.Face(cell)], v.box(cell).Min)
			} else if v.holds(cell) {
				picture.Outline(v.box(cell), 3, t.frame)
			}
		}
	}
	restamp(m.Fresh, t.fresh)
	restamp(cluesShown(m), t.clues)
}

func (t *boardTiles) tileFor(m view.Mines, cell mines.Cell) canvas.Canvas {
	switch face := m.Face(cell); {
	case m.Loss != nil && slices.Contains(m.Loss.WrongMarks, cell):
		return t.wronglyMarked[face]
	case face.IsNumber():
		return t.numbers[face]
	case face == mines.Hidden && isHinted(m, cell):
		return t.hinted
	case face == mines.Hidden:
		return t.hidden
	case showsMistake(m, cell):
		return t.mistaken
	case face == mines.Marked:
		return t.marked
	case m.Status == mines.Won:
		return t.defused
	case m.Loss != nil && cell == m.Loss.Fatal:
		return t.fatal
	}
	return t.boom
}

// SolvedBoard draws a board with all its mines, as a PNG.
func SolvedBoard(board view.Board) []byte {
	t, m := minesTiles(), view.Mines{Board: board, Status: mines.Won, Frame: noFrame}
	whole := wholeBoard(m).fitting(highestPicture)
	picture := t.palette.Collage(whole.size())
	t.drawCells(picture, m, whole)
	return picture.PNG(whole.cuts(labelMargin, cellSide)...)
}

var noFrame = view.Frame{Cell: mines.Cell{Column: -view.FrameSide, Row: -view.FrameSide}}

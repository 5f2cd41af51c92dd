package render

import (
	"image"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/parlorbot/parlor/games/mines"
	"github.com/parlorbot/parlor/internal/view"
	"github.com/parlorbot/parlor/render/internal/canvas"
)

const (
	cellSide    = 40
	labelMargin = 36
	edgeMargin  = 6
)

// boardTiles are the ready-made parts of a board's picture.
type boardTiles struct {
	palette                       *canvas.Palette
	numbers                       [9]canvas.Canvas
	hidden, marked, defused, boom canvas.Canvas
	fatal, hinted                 canvas.Canvas
	wronglyMarked                 [9]canvas.Canvas
	columns, rows                 map[bool][]canvas.Canvas // by whether the frame spans them
	frame, shadow                 canvas.Ink
	last, safe, clue, proved      canvas.Ink // outlines
}

var minesTiles = sync.OnceValue(func() *boardTiles {
	const background, closed, open = 0x1e2129, 0x66739a, 0xece8dd
	p := canvas.NewPalette(background)
	t := &boardTiles{palette: p, frame: p.Ink(0xffd23f), shadow: p.Ink(background)}
	t.last, t.safe, t.clue, t.proved = p.Ink(0xff7a00), p.Ink(0x1fae4b), p.Ink(0x00a2ff), p.Ink(0xff5147)
	blank := func(colour uint32) canvas.Canvas {
		tile := p.Tile(cellSide, cellSide)
		tile.Fill(tile.Bounds().Inset(1), p.Ink(colour))
		return tile
	}
	bomb := func(on, colour uint32) canvas.Canvas {
		tile := blank(on)
		tile.Fill(canvas.Box(22, 7, 6, 8), p.Ink(colour))
		tile.Disc(19, 23, 12, p.Ink(colour))
		tile.Disc(15, 19, 3, p.Ink(open))
		tile.Star(31, 8, 6, 2.5, 5, t.frame)
		return tile
	}
	explosion := func(on, colour uint32) canvas.Canvas {
		tile := blank(on)
		tile.Star(20, 20, 18, 10, 9, p.Ink(colour))
		tile.Star(20, 20, 8, 4.5, 9, t.frame)
		return tile
	}
	for n, colour := range []uint32{0xcbc6b8, 0x1747c9, 0x17752b, 0xc41e1e, 0x45199c, 0x8a4200, 0x00707a, 0x111111, 0x555555} {
		t.numbers[n] = blank(open)
		t.numbers[n].Text(strconv.Itoa(n), 34, p.Ink(colour))
		t.wronglyMarked[n] = blank(0xffc2bd)
		t.wronglyMarked[n].Line(image.Pt(4, 4), image.Pt(36, 36), 4, t.proved)
		t.wronglyMarked[n].Line(image.Pt(4, 36), image.Pt(36, 4), 4, t.proved)
		t.wronglyMarked[n].Text(strconv.Itoa(n), 34, p.Ink(0x111111))
	}
	t.hidden = blank(closed)
	t.hidden.Text("?", 24, p.Ink(0x8793b8))
	t.hinted = blank(0x1fae4b)
	t.hinted.Text("?", 32, p.Ink(0xffffff))
	t.marked, t.defused = bomb(0xb4bedb, 0x0b0b0e), bomb(0xbfeac6, 0x16873a)
	t.boom, t.fatal = explosion(0x4a2a30, 0xf0443a), explosion(0xe01616, 0xffffff)
	t.columns, t.rows = map[bool][]canvas.Canvas{}, map[bool][]canvas.Canvas{}
	for _, ink := range []canvas.Ink{p.Ink(0xc3c8d6), t.frame} {
		framed := ink == t.frame
		for i := range mines.MaxWidth {
			column, row := p.Tile(cellSide, labelMargin), p.Tile(labelMargin, cellSide)
			letters := strings.TrimSuffix(mines.Cell{Column: i}.String(), "1")
			column.Text(letters, float64(30-5*len(letters)), ink)
			row.Text(strconv.Itoa(i+1), 25, ink)
			t.columns[framed], t.rows[framed] = append(t.columns[framed], column), append(t.rows[framed], row)
		}
	}
	return t
})

func cellBox(cell mines.Cell) image.Rectangle {
	return canvas.Box(labelMargin+cell.Column*cellSide, labelMargin+cell.Row*cellSide, cellSide, cellSide)
}

func drawBoard(m view.Mines) []byte {
	t := minesTiles()
	picture := t.palette.Picture(labelMargin+m.Width*cellSide+edgeMargin, labelMargin+m.Height*cellSide+edgeMargin)
	for column := range m.Width {
		cell := mines.Cell{Column: column, Row: m.Frame.Row}
		picture.Stamp(t.columns[m.Frame.Holds(cell)][column], image.Pt(cellBox(cell).Min.X, 0))
	}
	for row := range m.Height {
		cell := mines.Cell{Column: m.Frame.Column, Row: row}
		picture.Stamp(t.rows[m.Frame.Holds(cell)][row], image.Pt(0, cellBox(cell).Min.Y))
	}
	for cell := range m.Cells() {
		picture.Stamp(t.tileFor(m, cell), cellBox(cell).Min)
	}
	frame := cellBox(m.Frame.Cell).Union(cellBox(m.Frame.Last()))
	picture.Outline(frame.Inset(-5), 8, t.shadow)
	picture.Outline(frame.Inset(-4), 6, t.frame)
	t.highlight(picture, m)
	return picture.PNG()
}

func (t *boardTiles) highlight(picture canvas.Canvas, m view.Mines) {
	outline := func(ink canvas.Ink, cells ...mines.Cell) {
		for _, cell := range cells {
			picture.Outline(cellBox(cell), 4, ink)
		}
	}
	if m.Last != nil {
		outline(t.last, *m.Last)
	}
	if m.Hint != nil && m.Loss == nil {
		outline(t.clue, cluesOf(m.Hint)...)
		for _, step := range m.Hint.Proof {
			outline(t.proved, step.Mines...)
		}
	}
	if m.Hint != nil && (m.Loss == nil || m.Hint.Risk == 0) {
		outline(t.safe, m.Hint.Cell)
	}
}

func (t *boardTiles) tileFor(m view.Mines, cell mines.Cell) canvas.Canvas {
	switch face := m.Face(cell); {
	case m.Loss != nil && slices.Contains(m.Loss.WrongMarks, cell):
		return t.wronglyMarked[face]
	case face.IsNumber():
		return t.numbers[face]
	case face == mines.Hidden && m.Hint != nil && m.Hint.Cell == cell:
		return t.hinted
	case face == mines.Hidden:
		return t.hidden
	case face == mines.Marked:
		return t.marked
	case m.Status == mines.Won:
		return t.defused
	case m.Loss != nil && cell == m.Loss.Fatal:
		return t.fatal
	}
	return t.boom
}

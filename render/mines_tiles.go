package render

import (
	"image"
	"strconv"
	"sync"

	"github.com/parlorbot/parlor/games/mines"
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
	numbers, fresh, clues         [9]canvas.Canvas
	players                       []canvas.Ink
	hidden, marked, defused, boom canvas.Canvas
	fatal, mistaken, hinted       canvas.Canvas
	wronglyMarked                 [9]canvas.Canvas
	columns, rows                 map[bool][]canvas.Canvas // by whether the frame spans them
	frame, shadow                 canvas.Ink
	last, safe, proved            canvas.Ink // outlines
}

var minesTiles = sync.OnceValue(func() *boardTiles {
	const background, closed, open, mark = 0x1e2129, 0x66739a, 0xece8dd, 0xff9d2e
	p := canvas.NewPalette(background)
	t := &boardTiles{palette: p, frame: p.Ink(0xffd23f), shadow: p.Ink(background)}
	t.last, t.safe, t.proved = p.Ink(0x9b30ff), p.Ink(0x1fae4b), p.Ink(0xff5147)
	t.players = []canvas.Ink{p.Ink(0x2f7df6), t.proved, t.safe, t.frame, t.last, p.Ink(mark)}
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
	for n, colour := range []uint32{
		0xcbc6b8, 0x1747c9, 0x17752b, 0xc41e1e, 0x45199c, 0x8a4200, 0x00707a, 0x111111, 0x555555,
	} {
		t.numbers[n], t.fresh[n], t.clues[n] = blank(open), blank(0xfff3a0), blank(0x0b63f6)
		t.numbers[n].Text(strconv.Itoa(n), 34, p.Ink(colour))
		t.fresh[n].Text(strconv.Itoa(n), 34, p.Ink(colour))
		t.clues[n].Text(strconv.Itoa(n), 34, p.Ink(0xffffff))
		t.wronglyMarked[n] = blank(0xffc2bd)
		t.wronglyMarked[n].Line(image.Pt(4, 4), image.Pt(36, 36), 4, t.proved)
		t.wronglyMarked[n].Line(image.Pt(4, 36), image.Pt(36, 4), 4, t.proved)
		t.wronglyMarked[n].Text(strconv.Itoa(n), 34, p.Ink(0x111111))
	}
	t.hidden = blank(closed)
	t.hidden.Text("?", 24, p.Ink(0x8793b8))
	t.hinted = blank(0x1fae4b)
	t.hinted.Text("?", 32, p.Ink(0xffffff))
	t.marked, t.defused = bomb(mark, 0x0b0b0e), bomb(0xbfeac6, 0x16873a)
	t.mistaken = bomb(0xe01616, 0x0b0b0e)
	t.boom, t.fatal = explosion(0x4a2a30, 0xf0443a), explosion(0xe01616, 0xffffff)
	t.columns, t.rows = map[bool][]canvas.Canvas{}, map[bool][]canvas.Canvas{}
	for _, ink := range []canvas.Ink{p.Ink(0xc3c8d6), t.frame} {
		framed := ink == t.frame
		for i := range mines.MaxWidth {
			column, row := p.Tile(cellSide, labelMargin), p.Tile(labelMargin, cellSide)
			letters := columnName(i)
			column.Text(letters, float64(30-5*len(letters)), ink)
			row.Text(strconv.Itoa(i+1), 25, ink)
			t.columns[framed], t.rows[framed] = append(t.columns[framed], column), append(t.rows[framed], row)
		}
	}
	return t
})

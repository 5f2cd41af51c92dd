package render

import (
	_ "embed"
	"image"
	"strings"

	"github.com/parlorbot/parlor/games/racewars"
	"github.com/parlorbot/parlor/render/internal/canvas"
)

// figureSheet has each figure's name and its 16 × 16 dots, facing right, in the letters of figureColours.
//
//go:embed race_figures.txt
var figureSheet string

const figureDots, dotSide = 16, 3

var figureColours = map[rune]uint32{
	'k': 0x14141a, 'w': 0xf1eee4, 's': 0xf0c29a, 'm': 0xc5ccd8, 'M': 0x7d8698, 'b': 0xa06b38, 'B': 0x6a4426,
	'g': 0x6fbf4a, 'G': 0x35833c, 'l': 0x9dff57, 'r': 0xdc3d35, 'o': 0xff8d24, 'y': 0xffd23f,
	'u': 0x4a86f0, 'U': 0x2f56b0, 'c': 0x7fe3ee, 'p': 0x8f5cd6, 'P': 0x5b3a96, 'v': 0xc3a0f2,
}

// A pose is one way to draw a figure.
type pose struct {
	figure string
	side   racewars.Side // the second faces left
	fallen bool
}

func figureOf(creature racewars.Creature) string {
	if creature.IsLeader() {
		return creature.Race().String() + " leader"
	}
	return creature.Race().String()
}

func drawFigures(palette *canvas.Palette) map[pose]canvas.Canvas {
	poses := map[pose]canvas.Canvas{}
	for block := range strings.SplitSeq(strings.ReplaceAll(figureSheet, "\r", ""), "\n\n") {
		name, dots, _ := strings.Cut(block, "\n")
		for _, side := range sides {
			for _, fallen := range []bool{false, true} {
				p := pose{name, side, fallen}
				poses[p] = drawFigure(palette, strings.Fields(dots), p)
			}
		}
	}
	return poses
}

func drawFigure(palette *canvas.Palette, rows []string, p pose) canvas.Canvas {
	tile := palette.Tile(figureDots*dotSide, figureDots*dotSide)
	eachDot := func(paint func(dot image.Rectangle, colour uint32)) {
		for y, row := range rows {
			for x, letter := range row {
				if p.side == racewars.Second {
					x = figureDots - 1 - x
				}
				if colour, painted := figureColours[letter]; painted {
					paint(canvas.Box(x*dotSide, y*dotSide, dotSide, dotSide), colour)
				}
			}
		}
	}
	if p.fallen {
		eachDot(func(dot image.Rectangle, colour uint32) { tile.Fill(dot, palette.Ink(greyed(colour))) })
		return tile
	}
	eachDot(func(dot image.Rectangle, _ uint32) { tile.Fill(dot.Inset(-2), palette.Ink(figureColours['k'])) })
	eachDot(func(dot image.Rectangle, colour uint32) { tile.Fill(dot, palette.Ink(colour)) })
	return tile
}

func greyed(colour uint32) uint32 {
	brightness := (colour>>16 + colour>>8&0xff + colour&0xff) / 3
	return (0x38 + brightness/4) * 0x010101
}

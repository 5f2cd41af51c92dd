// Package canvas draws paletted pictures, which encode several times faster than
// true-colour ones. Smooth shapes and text are drawn once, on tiles, while the
// palette may still grow; a picture is then only filled and stamped.
package canvas

import (
	"image"
	"image/color"
	"slices"
)

// An Ink is a colour of a Palette.
type Ink uint8

// Clear is the ink of a new canvas, which Overlay leaves out.
const Clear Ink = 0

// A Palette collects up to 256 colours. Only pictures that add none may share it concurrently.
type Palette struct{ colours color.Palette }

// NewPalette returns a palette whose Clear ink shows as background.
func NewPalette(background uint32) *Palette { return &Palette{color.Palette{rgb(background)}} }

// Ink returns the ink for 0xRRGGBB, and adds it if it is new.
func (p *Palette) Ink(colour uint32) Ink { return p.ink(rgb(colour)) }

func (p *Palette) ink(colour color.Color) Ink {
	if index := slices.Index(p.colours[1:], colour); index >= 0 {
		return Ink(1 + index)
	}
	if len(p.colours) == 256 {
		panic("canvas: the palette is full")
	}
	p.colours = append(p.colours, colour)
	return Ink(len(p.colours) - 1)
}

func rgb(colour uint32) color.RGBA {
	return color.RGBA{uint8(colour >> 16), uint8(colour >> 8), uint8(colour), 0xff}
}

// A Canvas is a picture or a tile. Drawing outside it is cut off.
type Canvas struct {
	image   *image.Paletted
	palette *Palette
}

// Tile returns a Clear canvas to keep.
func (p *Palette) Tile(width, height int) Canvas {
	return Canvas{image.NewPaletted(image.Rect(0, 0, width, height), nil), p}
}

// Box returns the rectangle with that top left corner and size.
func Box(x, y, width, height int) image.Rectangle { return image.Rect(x, y, x+width, y+height) }

// Bounds returns the whole canvas.
func (c Canvas) Bounds() image.Rectangle { return c.image.Rect }

func (c Canvas) row(area image.Rectangle, y int) []uint8 {
	return c.image.Pix[c.image.PixOffset(area.Min.X, y):][:area.Dx()]
}

// Fill paints a rectangle.
func (c Canvas) Fill(area image.Rectangle, ink Ink) {
	area = area.Intersect(c.Bounds())
	if area.Empty() {
		return
	}
	first := c.row(area, area.Min.Y)
	for x := range first {
		first[x] = uint8(ink)
	}
	for y := area.Min.Y + 1; y < area.Max.Y; y++ {
		copy(c.row(area, y), first)
	}
}

// Outline paints a border just inside a rectangle.
func (c Canvas) Outline(area image.Rectangle, thickness int, ink Ink) {
	for _, side := range sidesOf(area, thickness) {
		c.Fill(side, ink)
	}
}

func sidesOf(area image.Rectangle, thickness int) [4]image.Rectangle {
	inner := area.Inset(thickness)
	return [4]image.Rectangle{
		image.Rect(area.Min.X, area.Min.Y, area.Max.X, inner.Min.Y),
		image.Rect(area.Min.X, inner.Max.Y, area.Max.X, area.Max.Y),
		image.Rect(area.Min.X, inner.Min.Y, inner.Min.X, inner.Max.Y),
		image.Rect(inner.Max.X, inner.Min.Y, area.Max.X, inner.Max.Y),
	}
}

// Line paints a straight line with a square brush.
func (c Canvas) Line(from, to image.Point, thickness int, ink Ink) {
	way := to.Sub(from)
	steps := max(way.X, -way.X, way.Y, -way.Y, 1)
	for step := range steps + 1 {
		at := from.Add(way.Mul(step).Div(steps))
		c.Fill(Box(at.X-thickness/2, at.Y-thickness/2, thickness, thickness), ink)
	}
}

// Stamp copies a tile, with its top left corner at a point.
func (c Canvas) Stamp(tile Canvas, at image.Point) { c.stampWithin(c.Bounds(), tile.image, at) }

func (c Canvas) stampWithin(area image.Rectangle, tile *image.Paletted, at image.Point) {
	c.transfer(area, tile, at, func(to, from []uint8) { copy(to, from) })
}

// Overlay is Stamp without the tile's Clear pixels, and slower.
func (c Canvas) Overlay(tile Canvas, at image.Point) {
	c.transfer(c.Bounds(), tile.image, at, func(to, from []uint8) {
		for x, ink := range from {
			if Ink(ink) != Clear {
				to[x] = ink
			}
		}
	})
}

func (c Canvas) transfer(area image.Rectangle, tile *image.Paletted, at image.Point, row func(to, from []uint8)) {
	area = area.Intersect(tile.Rect.Add(at))
	to, from := c.image.PixOffset(area.Min.X, area.Min.Y), tile.PixOffset(area.Min.X-at.X, area.Min.Y-at.Y)
	for range area.Dy() {
		row(c.image.Pix[to:][:area.Dx()], tile.Pix[from:][:area.Dx()])
		to, from = to+c.image.Stride, from+tile.Stride
	}
}

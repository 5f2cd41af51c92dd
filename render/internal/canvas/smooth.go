package canvas

import (
	"image"
	"image/color"
	"math"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"
)

// shades is how many steps an edge has from the ink below to the ink on top.
const shades = 4

var bold = sync.OnceValue(func() *opentype.Font {
	parsed, _ := opentype.Parse(gobold.TTF) // The font is compiled in.
	return parsed
})

// CanWrite reports whether the font has every character of a text.
func CanWrite(text string) bool {
	for _, r := range text {
		glyph, _ := bold().GlyphIndex(nil, r)
		if glyph == 0 {
			return false
		}
	}
	return true
}

// Text writes bold text in the middle of a tile. It may add to the palette.
func (c Canvas) Text(text string, size float64, ink Ink) { c.Write(text, c.Bounds(), size, ink) }

// Write is Text in the middle of an area.
func (c Canvas) Write(text string, area image.Rectangle, size float64, ink Ink) {
	c.write(text, area, size, ink, func(width int) int { return (area.Dx() - width) / 2 })
}

// WriteLeft is Write from the area's left edge.
func (c Canvas) WriteLeft(text string, area image.Rectangle, size float64, ink Ink) {
	c.write(text, area, size, ink, func(int) int { return 0 })
}

// write shrinks a text that would not fit.
func (c Canvas) write(text string, area image.Rectangle, size float64, ink Ink, indent func(width int) int) {
	face, _ := opentype.NewFace(bold(), &opentype.FaceOptions{Size: size, DPI: 72, Hinting: font.HintingFull})
	mask := image.NewAlpha(area.Intersect(c.Bounds()))
	drawer := font.Drawer{Dst: mask, Src: image.Opaque, Face: face}
	width := drawer.MeasureString(text).Round()
	if width > area.Dx() && size > 1 {
		c.write(text, area, size-1, ink, indent)
		return
	}
	drawer.Dot = fixed.P(area.Min.X+indent(width), area.Min.Y+(area.Dy()+face.Metrics().CapHeight.Round())/2)
	drawer.DrawString(text)
	c.blend(mask, ink)
}

// Star paints a star on a tile; with equal radii and many points it is a disc. It may add to the palette.
func (c Canvas) Star(x, y, outer, inner float64, points int, ink Ink) {
	shape := vector.NewRasterizer(c.Bounds().Dx(), c.Bounds().Dy())
	shape.MoveTo(float32(x), float32(y-outer))
	for corner := 1; corner < 2*points; corner++ {
		radius := [2]float64{outer, inner}[corner%2]
		sin, cos := math.Sincos(math.Pi * float64(corner) / float64(points))
		shape.LineTo(float32(x+radius*sin), float32(y-radius*cos))
	}
	shape.ClosePath()
	mask := image.NewAlpha(c.Bounds())
	shape.Draw(mask, mask.Rect, image.Opaque, image.Point{})
	c.blend(mask, ink)
}

// Disc paints a disc on a tile. It may add to the palette.
func (c Canvas) Disc(x, y, radius float64, ink Ink) { c.Star(x, y, radius, radius, 24, ink) }

func (c Canvas) blend(mask *image.Alpha, ink Ink) {
	top := c.palette.colours[ink].(color.RGBA)
	for i, alpha := range mask.Pix {
		if shade := (int(alpha)*shades + 127) / 255; shade > 0 {
			at := c.image.PixOffset(mask.Rect.Min.X+i%mask.Stride, mask.Rect.Min.Y+i/mask.Stride)
			below := c.palette.colours[c.image.Pix[at]].(color.RGBA)
			mix := func(from, to uint8) uint8 { return uint8((int(from)*(shades-shade) + int(to)*shade) / shades) }
			c.image.Pix[at] = uint8(c.palette.ink(color.RGBA{
				mix(below.R, top.R), mix(below.G, top.G), mix(below.B, top.B), 0xff,
			}))
		}
	}
}

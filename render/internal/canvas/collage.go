package canvas

import (
	"hash/maphash"
	"image"
	"iter"
	"slices"
	"sync"
)

// A Collage is a large picture of fills and tiles. It only lists them. A band of rows that a recent collage
// had too is then neither drawn nor compressed again, and the pixels of the whole picture never exist at once.
//
// It knows a tile by its address, so each must be kept for good, and never drawn on again.
type Collage struct {
	palette *Palette
	bounds  image.Rectangle
	pieces  []piece
}

// A piece covers an area with a tile whose top left corner is at a point or, if it has no tile, with an ink.
type piece struct {
	area image.Rectangle
	tile *image.Paletted
	at   image.Point
	ink  Ink
}

// Collage returns a Clear one.
func (p *Palette) Collage(width, height int) *Collage {
	return &Collage{palette: p, bounds: image.Rect(0, 0, width, height)}
}

// Bounds returns the whole collage.
func (c *Collage) Bounds() image.Rectangle { return c.bounds }

// Grow makes room for so many more fills and stamps, which spares the copying as the list gets longer.
func (c *Collage) Grow(pieces int) { c.pieces = slices.Grow(c.pieces, pieces) }

func (c *Collage) add(p piece) {
	p.area = p.area.Intersect(c.bounds)
	c.pieces = append(c.pieces, p)
}

// Fill paints a rectangle.
func (c *Collage) Fill(area image.Rectangle, ink Ink) { c.add(piece{area: area, ink: ink}) }

// Outline paints a border just inside a rectangle.
func (c *Collage) Outline(area image.Rectangle, thickness int, ink Ink) {
	for _, side := range sidesOf(area, thickness) {
		c.Fill(side, ink)
	}
}

// Stamp copies a tile, with its top left corner at a point.
func (c *Collage) Stamp(tile Canvas, at image.Point) {
	c.add(piece{area: tile.Bounds().Add(at), tile: tile.image, at: at})
}

// AddDoubled adds all of another collage at twice its size, with its top left corner at a point.
func (c *Collage) AddDoubled(other *Collage, at image.Point) {
	place := func(p image.Point) image.Point { return p.Mul(2).Add(at) }
	c.Grow(len(other.pieces))
	for _, p := range other.pieces {
		p.area = image.Rectangle{Min: place(p.area.Min), Max: place(p.area.Max)}
		if p.tile != nil {
			p.tile, p.at = doubled(p.tile), place(p.at)
		}
		c.add(p)
	}
}

// doubledTiles holds the large copy of each tile that has needed one.
var doubledTiles sync.Map

func doubled(tile *image.Paletted) *image.Paletted {
	known, found := doubledTiles.Load(tile)
	if !found {
		large := image.NewPaletted(image.Rectangle{Max: tile.Rect.Max.Mul(2)}, nil)
		for i := range large.Pix {
			large.Pix[i] = tile.ColorIndexAt(i%large.Stride/2, i/large.Stride/2)
		}
		known, _ = doubledTiles.LoadOrStore(tile, large)
	}
	return known.(*image.Paletted)
}

// DrawOn paints the collage on a canvas of its width, which is to show its rows from the one at top.
func (c *Collage) DrawOn(canvas Canvas, top int) {
	for p := range c.within(top, canvas.Bounds().Dy()) {
		if p.tile == nil {
			canvas.Fill(p.area, p.ink)
		} else {
			canvas.stampWithin(p.area, p.tile, p.at)
		}
	}
}

// within yields what the pieces put into some rows, with y counted from the first of those.
func (c *Collage) within(top, height int) iter.Seq[piece] {
	rows, shift := Box(0, 0, c.bounds.Dx(), height), image.Pt(0, top)
	return func(yield func(piece) bool) {
		for _, p := range c.pieces {
			if p.area.Max.Y <= top || p.area.Min.Y >= top+height {
				continue
			}
			p.area = p.area.Sub(shift).Intersect(rows)
			if p.tile != nil {
				p.at = p.at.Sub(shift)
			}
			if !yield(p) {
				return
			}
		}
	}
}

// PNG encodes the collage. Each cut is the y at which a band begins, from the top down, so cuts belong
// between what changes apart. One that is not below the one before, or not within the picture, is ignored.
func (c *Collage) PNG(cuts ...int) []byte {
	var bands []band
	top := 0
	for _, cut := range cuts {
		if top < cut && cut < c.bounds.Dy() {
			bands, top = append(bands, c.band(top, cut-top)), cut
		}
	}
	return encodePNG(c.palette, c.bounds, append(bands, c.band(top, c.bounds.Dy()-top)))
}

func (c *Collage) band(top, height int) band {
	var key maphash.Hash
	key.SetSeed(seed)
	maphash.WriteComparable(&key, image.Pt(c.bounds.Dx(), height))
	for p := range c.within(top, height) {
		maphash.WriteComparable(&key, p)
	}
	return cachedBand(key.Sum64(), func() band {
		rows := c.palette.Picture(c.bounds.Dx(), height)
		defer pictures.Put(rows.image)
		c.DrawOn(rows, top)
		return compress(rows.image.Pix)
	})
}

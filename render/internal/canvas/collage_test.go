package canvas

import (
	"image"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
)

// paintAlike adds one random piece to a collage and to a canvas. It may reach over any edge.
func paintAlike(collage *Collage, canvas Canvas, tiles []Canvas, random *rand.Rand) {
	size := collage.Bounds().Size()
	at, ink := image.Pt(random.IntN(size.X+20)-20, random.IntN(size.Y+20)-20), Ink(random.IntN(3))
	area, tile := Box(at.X, at.Y, random.IntN(40), random.IntN(40)), tiles[random.IntN(len(tiles))]
	switch random.IntN(3) {
	case 0:
		collage.Fill(area, ink)
		canvas.Fill(area, ink)
	case 1:
		collage.Outline(area, 2, ink)
		canvas.Outline(area, 2, ink)
	default:
		collage.Stamp(tile, at)
		canvas.Stamp(tile, at)
	}
}

func TestACollageDecodesToTheSamePixelsAsACanvasHoweverItIsCut(t *testing.T) {
	palette, random := fullPalette(), rand.New(rand.NewPCG(1, 2))
	tiles := []Canvas{noise(palette, 30, 30, random), noise(palette, 30, 30, random), noise(palette, 7, 50, random)}
	for range 200 {
		// Few sizes, so that unlike pictures often have like bands.
		width, height := 1+30*random.IntN(3), 1+30*random.IntN(3)
		collage, canvas := palette.Collage(width, height), palette.Tile(width, height)
		cuts := make([]int, random.IntN(10))
		for i := range cuts {
			cuts[i] = 5*random.IntN(height/5+3) - 5
		}
		requireSamePixels(t, canvas, collage.PNG(cuts...))
		slices.Sort(cuts)
		for range 8 {
			paintAlike(collage, canvas, tiles, random)
			requireSamePixels(t, canvas, collage.PNG(cuts...))
		}

		large, want := palette.Collage(2*width+9, 2*height+9), palette.Tile(2*width+9, 2*height+9)
		large.AddDoubled(collage, image.Pt(3, 4))
		for i, ink := range canvas.image.Pix {
			want.Fill(Box(3+2*(i%width), 4+2*(i/width), 2, 2), Ink(ink))
		}
		requireSamePixels(t, want, large.PNG(cuts...))
	}
}

func TestOnlyABandThatChangedIsDrawnAgain(t *testing.T) {
	cache.DeleteAll()
	palette := fullPalette()
	collage := palette.Collage(50, 30)
	collage.Stamp(noise(palette, 50, 30, rand.New(rand.NewPCG(1, 2))), image.Point{})
	collage.PNG(10, 20)
	before := cache.Metrics()
	collage.Fill(Box(0, 10, 5, 10), Clear)
	collage.PNG(10, 20)
	assert.Equal(t, before.Hits+2, cache.Metrics().Hits)
	assert.Equal(t, before.Misses+1, cache.Metrics().Misses)
}

package canvas

import (
	"bytes"
	"image"
	"image/png"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func fullPalette() *Palette {
	palette := NewPalette(0)
	for colour := range uint32(255) {
		palette.Ink(1 + colour)
	}
	return palette
}

func noise(palette *Palette, width, height int, random *rand.Rand) Canvas {
	tile := palette.Tile(width, height)
	for i := range tile.image.Pix {
		tile.image.Pix[i] = uint8(random.Uint32())
	}
	return tile
}

// requireSamePixels encodes a tile, and decodes it with the standard library, which verifies the checksums.
func requireSamePixels(t *testing.T, tile Canvas, cuts ...int) {
	t.Helper()
	picture := tile.palette.Picture(tile.Bounds().Dx(), tile.Bounds().Dy())
	picture.Stamp(tile, image.Point{})
	decoded, err := png.Decode(bytes.NewReader(picture.PNG(cuts...)))
	require.NoError(t, err)
	require.Equal(t, tile.Bounds(), decoded.Bounds())
	require.Equal(t, tile.image.Pix, decoded.(*image.Paletted).Pix)
}

func TestAPictureDecodesToItsPixelsHoweverItIsCutAndChanged(t *testing.T) {
	palette, random := fullPalette(), rand.New(rand.NewPCG(1, 2))
	for range 60 {
		width, height := 1+random.IntN(1<<random.IntN(11)), 1+random.IntN(200)
		tile, cuts := palette.Tile(width, height), make([]int, random.IntN(10))
		for i := range cuts {
			cuts[i] = random.IntN(height+6) - 3
		}
		requireSamePixels(t, tile, cuts...)
		slices.Sort(cuts)
		for range 3 {
			at := image.Pt(random.IntN(width), random.IntN(height))
			tile.Fill(Box(0, at.Y, width, random.IntN(height)), Ink(random.Uint32()))
			tile.Stamp(noise(palette, 1+random.IntN(width), 1+random.IntN(30), random), at)
			requireSamePixels(t, tile, cuts...)
			tile.image.Pix[random.IntN(width*height)]++
			requireSamePixels(t, tile, cuts...)
		}
	}
}

func TestOnlyABandThatChangedIsCompressedAgain(t *testing.T) {
	cache.DeleteAll()
	tile := noise(fullPalette(), 50, 30, rand.New(rand.NewPCG(1, 2)))
	requireSamePixels(t, tile, 10, 20)
	before := cache.Metrics()
	tile.Fill(Box(0, 10, 5, 10), Clear)
	requireSamePixels(t, tile, 10, 20)
	assert.Equal(t, before.Hits+2, cache.Metrics().Hits)
	assert.Equal(t, before.Misses+1, cache.Metrics().Misses)
}

func TestTheCacheIsBoundedInSizeAndAge(t *testing.T) {
	palette, random := fullPalette(), rand.New(rand.NewPCG(1, 2))
	for range 12 {
		requireSamePixels(t, noise(palette, 1000, 500, random), 250)
	}
	held := 0
	for _, item := range cache.Items() {
		held += len(item.Value().deflated)
		assert.Equal(t, cacheAge, item.TTL())
	}
	assert.LessOrEqual(t, held, cacheBytes)
	assert.Greater(t, held, cacheBytes/2)
}

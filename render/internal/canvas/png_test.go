package canvas

import (
	"bytes"
	"image"
	"image/png"
	"math/rand/v2"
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

// requireSamePixels decodes with the standard library, which verifies the checksums.
func requireSamePixels(t *testing.T, want Canvas, file []byte) {
	t.Helper()
	decoded, err := png.Decode(bytes.NewReader(file))
	require.NoError(t, err)
	require.Equal(t, want.Bounds(), decoded.Bounds())
	require.True(t, bytes.Equal(want.image.Pix, decoded.(*image.Paletted).Pix), "the pixels differ")
}

func pngOf(tile Canvas) []byte {
	picture := tile.palette.Picture(tile.Bounds().Dx(), tile.Bounds().Dy())
	picture.Stamp(tile, image.Point{})
	return picture.PNG()
}

func TestAPictureDecodesToItsPixelsHoweverLittleItChanged(t *testing.T) {
	palette, random := fullPalette(), rand.New(rand.NewPCG(1, 2))
	for range 40 {
		tile := noise(palette, 1+random.IntN(1<<random.IntN(11)), 1+random.IntN(200), random)
		requireSamePixels(t, tile, pngOf(tile))
		tile.image.Pix[random.IntN(len(tile.image.Pix))]++
		requireSamePixels(t, tile, pngOf(tile))
	}
}

func TestTheCacheIsBoundedInSizeAndAge(t *testing.T) {
	palette, random := fullPalette(), rand.New(rand.NewPCG(1, 2))
	for range 24 {
		pngOf(noise(palette, 1000, 250, random))
	}
	held := 0
	for _, item := range cache.Items() {
		held += len(item.Value().deflated)
		assert.Equal(t, cacheAge, item.TTL())
	}
	assert.LessOrEqual(t, held, cacheBytes)
	assert.Greater(t, held, cacheBytes/2)
}

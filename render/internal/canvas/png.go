package canvas

import (
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/color"
	"slices"
	"sync"
)

// The pixels take up to two megabytes, which is too much to allocate for each press.
var pictures = sync.Pool{New: func() any { return &image.Paletted{} }}

// Picture returns a Clear canvas that lasts until its PNG is taken.
func (p *Palette) Picture(width, height int) Canvas {
	picture := pictures.Get().(*image.Paletted)
	// Each row has a spare byte, which stays 0. In the file it stands before the next row, and says "not filtered".
	picture.Rect, picture.Stride = image.Rect(0, 0, width, height), width+1
	picture.Pix = slices.Grow(picture.Pix[:0], picture.Stride*height)[:picture.Stride*height]
	clear(picture.Pix)
	return Canvas{picture, p}
}

// PNG encodes a Picture, which must not be used again. Each cut is the y at which a band of rows begins, from the top
// down. A band that a recent picture had too is not compressed again, so cuts belong between what changes apart.
//
// image/png takes no other compressor, and with its own it was nearly half of a large board's press.
func (c Canvas) PNG(cuts ...int) []byte {
	const bitsPerPixel, paletted = 8, 3
	defer pictures.Put(c.image)
	header := binary.BigEndian.AppendUint32(nil, uint32(c.Bounds().Dx()))
	header = binary.BigEndian.AppendUint32(header, uint32(c.Bounds().Dy()))
	var palette []byte
	for _, each := range c.palette.colours {
		colour := each.(color.RGBA)
		palette = append(palette, colour.R, colour.G, colour.B)
	}
	file := appendChunk([]byte("\x89PNG\r\n\x1a\n"), "IHDR", append(header, bitsPerPixel, paletted, 0, 0, 0))
	file = appendChunk(file, "PLTE", palette)
	file = appendChunk(file, "IDAT", join(c.bands(cuts)))
	return appendChunk(file, "IEND", nil)
}

func appendChunk(file []byte, kind string, data []byte) []byte {
	file = binary.BigEndian.AppendUint32(file, uint32(len(data)))
	start := len(file)
	file = append(append(file, kind...), data...)
	return binary.BigEndian.AppendUint32(file, crc32.ChecksumIEEE(file[start:]))
}

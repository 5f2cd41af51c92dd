package canvas

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/color"
	"slices"
	"sync"

	"github.com/klauspost/compress/zlib"
)

// The pixels and the compressor's tables take over a megabyte, which is too much to allocate for each press.
var (
	pictures    = sync.Pool{New: func() any { return &image.Paletted{} }}
	compressors = sync.Pool{New: func() any {
		writer, _ := zlib.NewWriterLevel(nil, zlib.BestSpeed) // The level is valid.
		return &compressor{writer: writer}
	}}
)

type compressor struct {
	writer *zlib.Writer
	output bytes.Buffer
}

// Picture returns a Clear canvas that lasts until its PNG is taken.
func (p *Palette) Picture(width, height int) Canvas {
	picture := pictures.Get().(*image.Paletted)
	// Each row has a spare byte, which stays 0. In the file it stands before the next row, and says "not filtered".
	picture.Rect, picture.Stride = image.Rect(0, 0, width, height), width+1
	picture.Pix = slices.Grow(picture.Pix[:0], picture.Stride*height)[:picture.Stride*height]
	clear(picture.Pix)
	return Canvas{picture, p}
}

// PNG encodes a Picture, which must not be used again.
//
// image/png takes no other compressor, and with its own it was nearly half of a large board's press.
func (c Canvas) PNG() []byte {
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
	pixels := compressors.Get().(*compressor)
	defer compressors.Put(pixels)
	return appendChunk(appendChunk(appendChunk(file, "PLTE", palette), "IDAT", pixels.compress(c.image.Pix)), "IEND", nil)
}

// compress returns bytes that last until its next call.
func (c *compressor) compress(rows []byte) []byte {
	c.output.Reset()
	c.writer.Reset(&c.output)
	// A buffer takes any write.
	_, _ = c.writer.Write([]byte{0})
	_, _ = c.writer.Write(rows[:len(rows)-1])
	_ = c.writer.Close()
	return c.output.Bytes()
}

func appendChunk(file []byte, kind string, data []byte) []byte {
	file = binary.BigEndian.AppendUint32(file, uint32(len(data)))
	start := len(file)
	file = append(append(file, kind...), data...)
	return binary.BigEndian.AppendUint32(file, crc32.ChecksumIEEE(file[start:]))
}

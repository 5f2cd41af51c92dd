package canvas

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"hash/maphash"
	"image"
	"image/color"
	"slices"
	"sync"
)

// The pixels are too many to allocate for each press.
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

// PNG encodes a Picture, which must not be used again.
func (c Canvas) PNG() []byte {
	defer pictures.Put(c.image)
	whole := cachedBand(maphash.Bytes(seed, c.image.Pix), func() band { return compress(c.image.Pix) })
	return encodePNG(c.palette, c.Bounds(), []band{whole})
}

// encodePNG is our own because image/png takes neither rows that are compressed already nor a faster compressor.
func encodePNG(p *Palette, bounds image.Rectangle, bands []band) []byte {
	const signature, bitsPerPixel, paletted = "\x89PNG\r\n\x1a\n", 8, 3
	header := binary.BigEndian.AppendUint32(nil, uint32(bounds.Dx()))
	header = binary.BigEndian.AppendUint32(header, uint32(bounds.Dy()))
	palette := make([]byte, 0, 3*len(p.colours))
	for _, each := range p.colours {
		colour := each.(color.RGBA)
		palette = append(palette, colour.R, colour.G, colour.B)
	}
	return bytes.Join(slices.Concat(
		[][]byte{[]byte(signature)},
		chunk("IHDR", header, []byte{bitsPerPixel, paletted, 0, 0, 0}),
		chunk("PLTE", palette),
		chunk("IDAT", join(bands)...),
		chunk("IEND"),
	), nil)
}

// chunk puts the length and the kind before the parts of a chunk's data, and the checksum after them.
func chunk(kind string, data ...[]byte) [][]byte {
	length, checksum := 0, crc32.ChecksumIEEE([]byte(kind))
	for _, part := range data {
		length, checksum = length+len(part), crc32.Update(checksum, crc32.IEEETable, part)
	}
	head := append(binary.BigEndian.AppendUint32(nil, uint32(length)), kind...)
	return slices.Concat([][]byte{head}, data, [][]byte{binary.BigEndian.AppendUint32(nil, checksum)})
}

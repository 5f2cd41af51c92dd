package canvas

import (
	"bytes"
	"image"
	"image/png"
	"slices"
	"sync"
)

// The pixels and the encoder's buffers take over a megabyte, which is too much to allocate for each press.
var (
	pictures = sync.Pool{New: func() any { return &image.Paletted{} }}
	encoder  = png.Encoder{CompressionLevel: png.BestSpeed, BufferPool: &bufferPool{}}
)

type bufferPool struct{ sync.Pool }

func (p *bufferPool) Get() *png.EncoderBuffer {
	buffer, _ := p.Pool.Get().(*png.EncoderBuffer)
	return buffer
}

func (p *bufferPool) Put(buffer *png.EncoderBuffer) { p.Pool.Put(buffer) }

// Picture returns a Clear canvas that lasts until its PNG is taken.
func (p *Palette) Picture(width, height int) Canvas {
	picture := pictures.Get().(*image.Paletted)
	picture.Pix = slices.Grow(picture.Pix[:0], width*height)[:width*height]
	picture.Rect, picture.Stride = image.Rect(0, 0, width, height), width
	clear(picture.Pix)
	return Canvas{picture, p}
}

// PNG encodes a Picture, which must not be used again.
func (c Canvas) PNG() []byte {
	defer pictures.Put(c.image)
	c.image.Palette = c.palette.colours
	var file bytes.Buffer
	_ = encoder.Encode(&file, c.image) // A canvas is never empty, and a buffer takes any write.
	return file.Bytes()
}

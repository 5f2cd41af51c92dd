package canvas

import (
	"bytes"
	"image"
	"image/gif"
	"time"
)

// An Animation is a GIF in the making.
type Animation struct{ frames gif.GIF }

// Add shows a part of a canvas, as it is now, over the frames before. The first must be the whole of it.
func (a *Animation) Add(c Canvas, part image.Rectangle, lasts time.Duration) {
	frame := Canvas{image.NewPaletted(part, c.palette.colours), c.palette}
	frame.Stamp(c, image.Point{})
	if a.frames.Image == nil {
		a.frames.Config = image.Config{ColorModel: c.palette.colours, Width: part.Dx(), Height: part.Dy()}
	}
	a.frames.Image = append(a.frames.Image, frame.image)
	a.frames.Delay = append(a.frames.Delay, int(lasts/(10*time.Millisecond)))
}

// GIF encodes the frames, to be played in a loop.
func (a *Animation) GIF() []byte {
	var file bytes.Buffer
	_ = gif.EncodeAll(&file, &a.frames) // Every frame lies within the first, and a buffer takes any write.
	return file.Bytes()
}

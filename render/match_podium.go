package render

import (
	"image"
	"strconv"

	"github.com/parlorbot/parlor/internal/view"
	"github.com/parlorbot/parlor/render/internal/canvas"
)

// drawPodium has the winner in the middle. It holds no names.
func (w words) drawPodium(steps []view.PodiumStep) []byte {
	const width, height, stepWidth = 800, 300, 170
	palette := canvas.NewPalette(0x1e2129)
	picture := palette.Picture(width, height)
	for i, step := range steps {
		metal := palette.Ink([]uint32{0xffd23f, 0xc5ccd8, 0xd08a4a}[step.Rank-1])
		left, top := width/2-stepWidth/2+[]int{0, -1, 1}[i]*(stepWidth+8), 80+40*step.Rank
		picture.Fill(image.Rect(left, top, left+stepWidth, height), metal)
		points := w.pictureText(view.Say("points", "Count", step.Points))
		picture.Write(points, canvas.Box(left, top, stepWidth, 70), 26, palette.Ink(0x1e2129))
		star := palette.Tile(116, 116)
		star.Star(58, 60, 58, 32, 5, metal)
		star.Write(strconv.Itoa(step.Rank), star.Bounds().Add(image.Pt(0, 3)), 44, palette.Ink(0x1e2129))
		picture.Stamp(star, image.Pt(left+stepWidth/2-58, top-116))
	}
	return picture.PNG()
}

package render

import (
	"image"
	"slices"

	"github.com/parlorbot/parlor/games/racewars"
	"github.com/parlorbot/parlor/internal/view"
	"github.com/parlorbot/parlor/render/internal/canvas"
)

// drawStand shows both line-ups in one low strip, the first of each in front. striker may be nil.
func drawStand(l view.StandLineUps, striker *racewars.Unit) []byte {
	const (
		halfWidth = 4*spotWidth + 2*fieldMargin
		height    = spotHeight + digitHeight
	)
	t := battleTiles()
	picture := t.palette.Picture(2*halfWidth, height)
	picture.Fill(canvas.Box(0, 0, halfWidth-2, height), t.ground[racewars.First])
	picture.Fill(canvas.Box(halfWidth+2, 0, halfWidth-2, height), t.ground[racewars.Second])
	for _, u := range slices.Concat(l.Yours, l.Enemies) {
		left := halfWidth - fieldMargin - (u.Place+1)*spotWidth
		if u.Enemy {
			left = halfWidth + fieldMargin + u.Place*spotWidth
		}
		spot := canvas.Box(left, 2, spotWidth, spotHeight)
		t.drawCreature(picture, spot, u.Creature, sideOfUnit(u), u.Life > 0)
		life := racewars.HP(u.Life)
		t.drawHealth(picture, spot, racewars.HP(u.FullLife), life, life)
		below := canvas.Box(left+(spotWidth-digitHeight)/2, spotHeight, digitHeight, digitHeight)
		switch {
		case u.Enemy:
			picture.Overlay(t.letters[u.Place], below.Min)
		case striker != nil && u == *striker:
			picture.Outline(spot, 3, t.blow)
			picture.Overlay(t.burst, image.Pt(spot.Min.X+(spotWidth-t.burst.Bounds().Dx())/2, spotHeight-8))
		}
	}
	return picture.PNG()
}

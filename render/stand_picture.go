package render

import (
	"image"
	"slices"

	"github.com/parlorbot/parlor/games/racewars"
	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/view"
	"github.com/parlorbot/parlor/render/internal/canvas"
)

// picture returns nil where the text needs its room on a phone. striker may be nil.
func (w standWords) picture(s view.Stand, striker *racewars.Unit) *discord.File {
	const mostLines, mostBlowsTold = 8, 5
	if s.End == nil && lineUpLines(s.StandLineUps) > mostLines || len(s.LastBlows) > mostBlowsTold {
		return nil
	}
	return &discord.File{
		Name: "stand.png", ContentType: "image/png", Data: drawStand(s.StandLineUps, striker),
		Description: w.plain().say("stand.alt", "Blue", standing(s.Yours), "Red", standing(s.Enemies)),
	}
}

// lineUpLines counts a line for each creature and each doubled blow. It counts those of
// the dead too, so that the picture neither comes nor goes in the middle of a game.
func lineUpLines(l view.StandLineUps) int {
	count := len(l.Yours) + len(l.Enemies)
	for _, own := range l.Yours {
		for _, enemy := range l.Enemies {
			if own.Beats(enemy.Creature) || enemy.Beats(own.Creature) {
				count++
			}
		}
	}
	return count
}

func standing(units []racewars.Unit) int {
	return len(slices.DeleteFunc(slices.Clone(units), func(u racewars.Unit) bool { return u.Life == 0 }))
}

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
		// A leader gets no frame here, since that would look like the striker's.
		t.drawFigure(picture, spot, u.Creature, sideOfUnit(u), u.Life > 0)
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

package render

import (
	"image"
	"strconv"
	"sync"

	"github.com/parlorbot/parlor/games/racewars"
	"github.com/parlorbot/parlor/render/internal/canvas"
)

const (
	chartWidth, chartHeight = 560, 190
	spotWidth, spotHeight   = 54, 62 // of one creature with its bar
	ghostLane               = 54
	fieldMargin             = 12
	digitWidth, digitHeight = 13, 22
)

// raceTiles are the ready-made parts of a battle's pictures.
type raceTiles struct {
	palette             *canvas.Palette
	figures             map[pose]canvas.Canvas
	digits              [10]canvas.Canvas
	letters             [4]canvas.Canvas // of a last stand's enemies
	ground, banner      [2]canvas.Ink
	gold, podium, grid  canvas.Ink
	empty, wound, cross canvas.Ink
	blow                canvas.Ink
	burst               canvas.Canvas
	health              [3]canvas.Ink // by thirds
}

var battleTiles = sync.OnceValue(func() *raceTiles {
	p := canvas.NewPalette(0x1e2129)
	t := &raceTiles{
		palette: p, figures: drawFigures(p),
		ground: [2]canvas.Ink{p.Ink(0x28344f), p.Ink(0x472c33)},
		banner: [2]canvas.Ink{p.Ink(0x55a0ff), p.Ink(0xff5a52)},
		gold:   p.Ink(0xffd23f), podium: p.Ink(0x6b5a22), grid: p.Ink(0x3a3f4d),
		empty: p.Ink(0x0e0f13), wound: p.Ink(0xffffff), cross: p.Ink(0xff3b30),
		health: [3]canvas.Ink{p.Ink(0xff5147), p.Ink(0xffc233), p.Ink(0x4cd964)},
	}
	t.blow, t.burst = p.Ink(0xff9a1f), p.Tile(34, 34)
	t.burst.Star(17, 17, 17, 8, 8, t.blow)
	t.burst.Star(17, 17, 8, 4, 8, t.wound)
	for digit := range t.digits {
		t.digits[digit] = p.Tile(digitWidth, digitHeight)
		t.digits[digit].Text(strconv.Itoa(digit), 21, p.Ink(0xc3c8d6))
	}
	for place := range t.letters {
		t.letters[place] = p.Tile(digitHeight, digitHeight)
		t.letters[place].Fill(t.letters[place].Bounds(), t.ground[racewars.Second])
		t.letters[place].Text(enemyLetter(racewars.Unit{Place: place}), 22, t.wound)
	}
	return t
})

// A fieldShape keeps a battlefield low enough for its page, since a phone scales it to the width of the screen.
type fieldShape struct {
	fewestFiles int
	// flatness is the least width for a height of 1.
	flatness float64
}

var (
	roundShape  = fieldShape{fewestFiles: 3, flatness: 2.2} // Three ghosts stand one below the other.
	lineUpShape = fieldShape{fewestFiles: 1, flatness: 4.2}
)

// formation returns the narrowest that holds a squad of that size, and is flat enough.
func (s fieldShape) formation(creatures int) (ranks, files int) {
	for ranks = 1; ; ranks++ {
		files = max(s.fewestFiles, (creatures+ranks-1)/ranks)
		size := fieldSize(ranks, files)
		if float64(size.X) >= s.flatness*float64(size.Y) {
			return ranks, files
		}
	}
}

func fieldSize(ranks, files int) image.Point {
	return image.Pt(2*(fieldMargin+ranks*spotWidth+4)+ghostLane, files*spotHeight+2*fieldMargin)
}

// drawField shows the squads face to face, as a round leaves them.
func drawField(pairing racewars.Pairing, round racewars.Round, shape fieldShape) []byte {
	t := battleTiles()
	largest := max(len(round.After[racewars.First]), len(round.After[racewars.Second]))
	ranks, files := shape.formation(largest)
	size := fieldSize(ranks, files)
	width, height, halfWidth := size.X, size.Y, (size.X-ghostLane)/2
	picture := t.palette.Picture(width, height)
	// facing mirrors a part of the first squad's half for the second.
	facing := func(side racewars.Side, area image.Rectangle) image.Rectangle {
		if side == racewars.Second {
			area.Min.X, area.Max.X = width-area.Max.X, width-area.Min.X
		}
		return area
	}
	spotOf := func(side racewars.Side, place int) image.Rectangle {
		rank, file := place/files, place%files
		inRank := min(files, len(round.After[side])-rank*files)
		left, top := fieldMargin+(ranks-1-rank)*spotWidth, (height-inRank*spotHeight)/2+file*spotHeight
		return facing(side, canvas.Box(left, top, spotWidth, spotHeight))
	}
	for _, side := range sides {
		picture.Fill(facing(side, canvas.Box(0, 0, halfWidth, height)), t.ground[side])
		picture.Fill(facing(side, canvas.Box(0, 0, 6, height)), t.banner[side])
	}
	for _, side := range sides {
		for place, creature := range pairing.Squads[side].Creatures() {
			t.drawCreature(picture, spotOf(side, place), creature, side, round.After[side][place] > 0)
		}
	}
	ghosts := 0
	for _, a := range round.Attacks {
		if a.ByGhost {
			ghost := t.figures[pose{figure: "ghost", side: a.Target.Side.Other()}]
			picture.Overlay(ghost, image.Pt((width-figureDots*dotSide)/2, fieldMargin+ghosts*spotHeight))
			ghosts++
		}
	}
	if blow, struck := hardestBlow(round); struck {
		attacker := spotOf(blow.Attacker.Side, blow.Attacker.Place)
		t.drawBlow(picture, attacker, spotOf(blow.Target.Side, blow.Target.Place), blow.Damage)
	}
	for _, side := range sides {
		for place, creature := range pairing.Squads[side].Creatures() {
			before, after := round.Before[side][place], round.After[side][place]
			t.drawHealth(picture, spotOf(side, place), creature.HitPoints(), before, after)
		}
	}
	return picture.PNG()
}

func (t *raceTiles) drawCreature(
	picture canvas.Canvas, spot image.Rectangle, creature racewars.Creature, side racewars.Side, lives bool,
) {
	if creature.IsLeader() && lives {
		picture.Fill(spot, t.podium)
		picture.Outline(spot, 2, t.gold)
	} else if creature.IsLeader() {
		picture.Outline(spot, 2, t.podium)
	}
	t.drawFigure(picture, spot, creature, side, lives)
}

func (t *raceTiles) drawFigure(
	picture canvas.Canvas, spot image.Rectangle, creature racewars.Creature, side racewars.Side, lives bool,
) {
	picture.Overlay(t.figures[pose{figureOf(creature), side, !lives}], spot.Min.Add(image.Pt(3, 3)))
}

// drawBlow joins the attacker to its target, and writes the damage between the squads.
func (t *raceTiles) drawBlow(picture canvas.Canvas, attacker, target image.Rectangle, damage racewars.HP) {
	from := image.Pt(attacker.Max.X, attacker.Min.Y+spotHeight/3)
	to := image.Pt(target.Min.X+6, target.Min.Y+spotHeight/3)
	if attacker.Min.X > target.Min.X {
		from.X, to.X = attacker.Min.X, target.Max.X-6
	}
	picture.Outline(attacker.Inset(-2), 4, t.blow)
	picture.Line(from, to, 4, t.blow)
	picture.Overlay(t.burst, to.Sub(t.burst.Bounds().Max.Div(2)))
	centre := picture.Bounds().Dx() / 2
	top := from.Y + (to.Y-from.Y)*(centre-from.X)/(to.X-from.X) - digitHeight/2
	plate := canvas.Box(centre-ghostLane/2, top, ghostLane, digitHeight).Inset(-2)
	picture.Fill(plate, canvas.Clear)
	picture.Outline(plate, 2, t.blow)
	t.drawNumber(picture, whole(damage), centre, top)
}

func (t *raceTiles) drawHealth(picture canvas.Canvas, spot image.Rectangle, full, before, after racewars.HP) {
	bar := canvas.Box(spot.Min.X+5, spot.Max.Y-11, spotWidth-10, 7)
	share := func(hp racewars.HP) image.Rectangle {
		return canvas.Box(bar.Min.X, bar.Min.Y, int((hp*racewars.HP(bar.Dx())+full-1)/full), bar.Dy())
	}
	picture.Fill(bar, t.empty)
	if after > 0 {
		picture.Fill(share(before), t.wound)
		picture.Fill(share(after), t.health[min(2, after*3/full)])
	} else if before > 0 {
		mark := spot.Inset(14).Sub(image.Pt(0, 4))
		picture.Line(mark.Min, mark.Max, 4, t.cross)
		picture.Line(image.Pt(mark.Min.X, mark.Max.Y), image.Pt(mark.Max.X, mark.Min.Y), 4, t.cross)
	}
}

package render

import (
	"image"
	"strconv"
	"sync"

	"github.com/parlorbot/parlor/games/racewars"
	"github.com/parlorbot/parlor/render/internal/canvas"
)

const (
	raceWidth               = 620
	standWidth, standHeight = 54, 62 // of one creature with its bar
	ranks                   = 5      // of a squad, front to back; the largest has 27 creatures
	fieldMargin             = 12
	digitWidth, digitHeight = 13, 22
)

// raceTiles are the ready-made parts of a battle's pictures.
type raceTiles struct {
	palette             *canvas.Palette
	figures             map[pose]canvas.Canvas
	digits              [10]canvas.Canvas
	ground, banner      [2]canvas.Ink
	gold, podium, grid  canvas.Ink
	empty, wound, cross canvas.Ink
	health              [3]canvas.Ink // by thirds
}

var battleTiles = sync.OnceValue(func() *raceTiles {
	p := canvas.NewPalette(0x1e2129)
	t := &raceTiles{
		palette: p, figures: drawFigures(p),
		ground: [2]canvas.Ink{p.Ink(0x28344f), p.Ink(0x472c33)}, banner: [2]canvas.Ink{p.Ink(0x55a0ff), p.Ink(0xff5a52)},
		gold: p.Ink(0xffd23f), podium: p.Ink(0x6b5a22), grid: p.Ink(0x3a3f4d),
		empty: p.Ink(0x0e0f13), wound: p.Ink(0xffffff), cross: p.Ink(0xff3b30),
		health: [3]canvas.Ink{p.Ink(0xff5147), p.Ink(0xffc233), p.Ink(0x4cd964)},
	}
	for digit := range t.digits {
		t.digits[digit] = p.New(digitWidth, digitHeight)
		t.digits[digit].Text(strconv.Itoa(digit), 21, p.Ink(0xc3c8d6))
	}
	return t
})

// drawField shows the squads face to face, as a round leaves them.
func drawField(pairing racewars.Pairing, round racewars.Round) []byte {
	t := battleTiles()
	largest := max(len(round.After[racewars.First]), len(round.After[racewars.Second]))
	files := max(3, (largest+ranks-1)/ranks)
	height := files*standHeight + 2*fieldMargin
	picture := t.palette.New(raceWidth, height)
	const halfWidth = fieldMargin + ranks*standWidth + 4
	for _, side := range sides {
		picture.Fill(facing(side, canvas.Box(0, 0, halfWidth, height)), t.ground[side])
		picture.Fill(facing(side, canvas.Box(0, 0, 6, height)), t.banner[side])
		creatures := pairing.Squads[side].Creatures()
		for place, creature := range creatures {
			rank, file := place/files, place%files
			inRank := min(files, len(creatures)-rank*files)
			stand := canvas.Box(fieldMargin+(ranks-1-rank)*standWidth, (height-inRank*standHeight)/2+file*standHeight, standWidth, standHeight)
			t.drawCreature(picture, facing(side, stand), creature, side, round.Before[side][place], round.After[side][place])
		}
	}
	ghosts := 0
	for _, a := range round.Attacks {
		if a.ByGhost {
			picture.Overlay(t.figures[pose{figure: "ghost", side: a.Target.Side.Other()}], image.Pt((raceWidth-figureDots*dotSide)/2, fieldMargin+ghosts*standHeight))
			ghosts++
		}
	}
	return picture.PNG()
}

// facing mirrors a part of the first squad's half for the second.
func facing(side racewars.Side, area image.Rectangle) image.Rectangle {
	if side == racewars.Second {
		area.Min.X, area.Max.X = raceWidth-area.Max.X, raceWidth-area.Min.X
	}
	return area
}

func (t *raceTiles) drawCreature(picture canvas.Canvas, stand image.Rectangle, creature racewars.Creature, side racewars.Side, before, after racewars.HP) {
	if creature.IsLeader() && after > 0 {
		picture.Fill(stand, t.podium)
		picture.Outline(stand, 2, t.gold)
	} else if creature.IsLeader() {
		picture.Outline(stand, 2, t.podium)
	}
	picture.Overlay(t.figures[pose{figureOf(creature), side, after == 0}], stand.Min.Add(image.Pt(3, 3)))

	bar := canvas.Box(stand.Min.X+5, stand.Max.Y-11, standWidth-10, 7)
	full := creature.HitPoints()
	share := func(hp racewars.HP) image.Rectangle {
		return canvas.Box(bar.Min.X, bar.Min.Y, int((hp*racewars.HP(bar.Dx())+full-1)/full), bar.Dy())
	}
	picture.Fill(bar, t.empty)
	if after > 0 {
		picture.Fill(share(before), t.wound)
		picture.Fill(share(after), t.health[min(2, after*3/full)])
	} else if before > 0 {
		mark := stand.Inset(14).Sub(image.Pt(0, 4))
		picture.Line(mark.Min, mark.Max, 4, t.cross)
		picture.Line(image.Pt(mark.Min.X, mark.Max.Y), image.Pt(mark.Max.X, mark.Min.Y), 4, t.cross)
	}
}

// drawChart shows both squads' hit points after each attack. Every round gets the same width.
func drawChart(battle racewars.Battle) []byte {
	t := battleTiles()
	picture := t.palette.New(raceWidth, 280)
	plot := image.Rect(5*digitWidth+8, 20, raceWidth-16, 280-digitHeight-14)
	var total [2]racewars.HP
	for side, points := range battle.Rounds[0].Before {
		for _, hp := range points {
			total[side] += hp
		}
	}
	const thousandths, steps = 1000, 4
	step := (int(max(total[0], total[1]))/thousandths/steps/50 + 1) * 50
	level := func(hp racewars.HP) int { return plot.Max.Y - int(hp)/thousandths*plot.Dy()/(steps*step) }
	for points := 0; points <= steps*step; points += step {
		y := level(racewars.HP(points * thousandths))
		picture.Fill(canvas.Box(plot.Min.X, y-1, plot.Dx(), 2), t.grid)
		t.drawNumber(picture, points, plot.Min.X/2, y-digitHeight/2)
	}
	edge := func(rounds float64) int {
		return plot.Min.X + int(rounds*float64(plot.Dx())/float64(len(battle.Rounds)))
	}
	for index := range battle.Rounds {
		picture.Fill(canvas.Box(edge(float64(index+1))-1, plot.Min.Y, 2, plot.Dy()), t.grid)
		if labelEvery := len(battle.Rounds)/16 + 1; (index+1)%labelEvery == 0 {
			t.drawNumber(picture, index+1, edge(float64(index)+0.5), plot.Max.Y+8)
		}
	}
	last := [2]image.Point{{plot.Min.X, level(total[0])}, {plot.Min.X, level(total[1])}}
	for index, round := range battle.Rounds {
		for i, a := range round.Attacks {
			total[a.Target.Side] -= a.Target.HP - a.Left()
			for _, side := range sides {
				next := image.Pt(edge(float64(index)+float64(i+1)/float64(len(round.Attacks))), level(total[side]))
				picture.Line(last[side], next, 5, t.banner[side])
				last[side] = next
			}
		}
	}
	return picture.PNG()
}

func (t *raceTiles) drawNumber(picture canvas.Canvas, number, centre, top int) {
	digits := strconv.Itoa(number)
	for i, digit := range digits {
		picture.Stamp(t.digits[digit-'0'], image.Pt(centre+(2*i-len(digits))*digitWidth/2, top))
	}
}

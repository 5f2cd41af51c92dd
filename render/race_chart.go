package render

import (
	"image"
	"strconv"

	"github.com/parlorbot/parlor/games/racewars"
	"github.com/parlorbot/parlor/render/internal/canvas"
)

// drawChart shows both squads' hit points after each attack. Every round gets the same width.
func drawChart(battle racewars.Battle) []byte {
	t := battleTiles()
	picture := t.palette.Picture(chartWidth, chartHeight)
	plot := image.Rect(5*digitWidth+8, 20, chartWidth-16, chartHeight-digitHeight-14)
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

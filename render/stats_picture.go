package render

import (
	"image"
	"slices"
	"strconv"

	"github.com/parlorbot/parlor/internal/score"
	"github.com/parlorbot/parlor/internal/view"
	"github.com/parlorbot/parlor/render/internal/canvas"
)

const (
	cardWidth, cardMargin    = 600, 20
	seasonHeight             = 76
	dayWidth, dayHeight      = 44, 36
	calendarHeight           = (view.CalendarWeeks + 1) * dayHeight
	trendHeight, trendsWidth = 64, 170
)

// A card is the picture of /stats while it is drawn.
type card struct {
	canvas.Canvas
	w                        words
	panel, text, muted, gold canvas.Ink
	dailies                  []canvas.Ink
}

// drawCard leaves out the calendar of a player without dailies, and returns nil if there is nothing to draw.
func (w words) drawCard(s view.Stats) []byte {
	hasCalendar := len(s.Dailies) > 0 || s.Streak > 0
	if !hasCalendar && len(s.Trends) == 0 && len(s.Trophies) == 0 {
		return nil
	}
	trendsTop := seasonHeight
	if hasCalendar {
		trendsTop += calendarHeight + cardMargin
	}
	p := canvas.NewPalette(0x1e2129)
	c := card{
		Canvas: p.Picture(cardWidth, trendsTop+len(s.Trends)*trendHeight+cardMargin), w: w,
		panel: p.Ink(0x30343f), text: p.Ink(0xf2f3f5), muted: p.Ink(0xa4a9b6), gold: p.Ink(0xffd23f),
		dailies: []canvas.Ink{p.Ink(0x55a0ff), p.Ink(0x4cd964), p.Ink(0xff9d2e), p.Ink(0xc77dff)},
	}
	c.drawSeason(s)
	if hasCalendar {
		c.drawCalendar(s)
		c.drawStreak(s)
	}
	for i, trend := range s.Trends {
		c.drawTrend(trend, canvas.Box(cardMargin, trendsTop+i*trendHeight, cardWidth-2*cardMargin, trendHeight-6))
	}
	return c.PNG()
}

func (c card) drawSeason(s view.Stats) {
	const mostTrophies, trophyWidth = 5, 44
	heading := c.w.pictureText(view.Say("stats.title"))
	if s.Season.Number > 0 {
		heading = c.w.pictureText(view.Say("stats.season", "Place", s.Season.Number))
	}
	trophies := min(len(s.Trophies), mostTrophies)
	c.WriteLeft(heading, canvas.Box(cardMargin, 12, cardWidth-2*cardMargin-trophies*trophyWidth, 52), 32, c.gold)
	for i := range trophies {
		x := cardWidth - cardMargin - (i+1)*trophyWidth + trophyWidth/2
		c.Disc(float64(x), 32, 15, c.gold)
		c.Fill(canvas.Box(x-18, 15, 36, 14), c.gold)
		c.Fill(canvas.Box(x-3, 44, 6, 10), c.gold)
		c.Fill(canvas.Box(x-11, 54, 22, 6), c.gold)
	}
}

// drawCalendar gives each day a bar for each daily, as high as its stars. One that was not solved is a stub.
func (c card) drawCalendar(s view.Stats) {
	first := view.CalendarStart(s.Today)
	for i := range 7 {
		weekday := c.w.pictureText(view.Say("weekday." + strconv.Itoa(i+1)))
		c.Write(weekday, canvas.Box(cardMargin+i*dayWidth, seasonHeight, dayWidth-4, dayHeight-4), 20, c.muted)
	}
	for day := first; day <= s.Today; day++ {
		week, weekday := int(day-first)/7, int(day-first)%7
		box := canvas.Box(cardMargin+weekday*dayWidth, seasonHeight+(1+week)*dayHeight, dayWidth-4, dayHeight-4)
		c.Fill(box, c.panel)
		if day == s.Today {
			c.Outline(box.Inset(-2), 2, c.text)
		}
		inner := box.Inset(3)
		for i, daily := range s.Dailies {
			width := (inner.Dx() + 2) / len(s.Dailies)
			bar := canvas.Box(inner.Min.X+i*width, inner.Min.Y, width-2, inner.Dy())
			stars, tried := daily.Stars[day]
			bar.Min.Y = bar.Max.Y - max(3, bar.Dy()*stars/score.MostStars)
			if tried {
				c.Fill(bar, c.dailies[i%len(c.dailies)])
			}
		}
	}
}

// drawStreak has the calendar's legend under it.
func (c card) drawStreak(s view.Stats) {
	left := cardMargin + 7*dayWidth + 16
	width := cardWidth - left - cardMargin
	heading := c.w.pictureText(view.Say("stats.streaks"))
	c.WriteLeft(heading, canvas.Box(left, seasonHeight, width, dayHeight-4), 20, c.muted)
	streak := canvas.Box(left, seasonHeight+dayHeight, width, 2*dayHeight-4)
	c.Fill(streak, c.panel)
	c.Write(strconv.Itoa(s.Streak), streak, 48, c.gold)
	for i, daily := range s.Dailies {
		height := (calendarHeight - 3*dayHeight) / len(s.Dailies)
		top := seasonHeight + 3*dayHeight + i*height
		c.Fill(canvas.Box(left, top+4, 12, height-12), c.dailies[i%len(c.dailies)])
		c.WriteLeft(c.w.pictureText(daily.Title), canvas.Box(left+22, top, width-22, height-4), 22, c.text)
	}
}

// drawTrend has the better scores higher up.
func (c card) drawTrend(trend view.Trend, box image.Rectangle) {
	const bestWidth = 130
	c.Fill(box, c.panel)
	plot := image.Rect(box.Max.X-trendsWidth, box.Min.Y, box.Max.X, box.Max.Y).Inset(11)
	bestLeft := box.Max.X - trendsWidth - bestWidth
	c.WriteLeft(c.w.pictureText(trend.Title), image.Rect(box.Min.X+10, box.Min.Y, bestLeft, box.Max.Y), 24, c.text)
	c.Write(c.w.pictureText(trend.Best), canvas.Box(bestLeft+6, box.Min.Y, bestWidth-6, box.Dy()), 28, c.gold)
	if len(trend.Recent) < 2 {
		return
	}
	best, worst := slices.Min(trend.Recent), slices.Max(trend.Recent)
	var last image.Point
	for i, score := range trend.Recent {
		x := plot.Max.X - (len(trend.Recent)-1-i)*plot.Dx()/(len(trend.Recent)-1)
		y := plot.Min.Y + int((score-best)*int64(plot.Dy())/max(1, worst-best))
		at := image.Pt(x, y)
		if i > 0 {
			c.Line(last, at, 3, c.muted)
		}
		last = at
	}
	c.Fill(canvas.Box(last.X-4, last.Y-4, 9, 9), c.gold)
}

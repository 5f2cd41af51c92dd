package render

import (
	"github.com/parlorbot/parlor/games/mines"
	"github.com/parlorbot/parlor/internal/view"
)

func (w words) minesText(m view.Mines) string {
	text := lines{"**" + facts(w.say("mines.title"), w.boardTitle(m)) + "**"}
	if m.Solo != "" {
		text[0] = facts(text[0], w.say("mines.solo", "User", m.Solo))
	}
	if m.Status == mines.Running {
		text.add(w.minesInPlay(m)...)
		if m.MayNeedLuck {
			text.add(small("🍀 " + w.say("mines.luck")))
		}
	} else {
		text.add(w.minesEnding(m)...)
	}
	if m.Framed() {
		legend := w.say("mines.frame", "From", m.Frame.Cell, "To", m.Frame.Last())
		if m.Status != mines.Running && m.Date == "" {
			legend = facts(legend, "🔁 "+w.say("play_again"))
		}
		text.add(small(legend))
	}
	return text.join()
}

func (w words) boardTitle(m view.Mines) string {
	if m.Date != "" {
		return facts(w.say("mines.daily"), m.Date)
	}
	if name := view.SizeName(m.Size); name != view.Custom {
		return w.say("mines.size." + name)
	}
	return w.say("mines.shape", "Width", m.Width, "Height", m.Height)
}

func (w words) minesInPlay(m view.Mines) lines {
	mode, how := "🔵 "+w.say("mines.mode.open"), "mines.how.open"
	if m.Marking {
		mode, how = "🔴 "+w.say("mines.mode.mark"), "mines.how.mark"
	} else if m.Untouched {
		how = "mines.how.first"
	}
	left := w.say("mines.left", "Count", m.MinesLeft)
	if m.MinesLeft < 0 {
		left = w.say("mines.too_many", "Count", -m.MinesLeft)
	}
	text := lines{facts("💣 "+left, mode)}
	if m.Hint != nil {
		return append(text, w.hint(m)...)
	}
	return append(text, small(w.say(how)))
}

func (w words) minesEnding(m view.Mines) (text lines) {
	switch {
	case m.Win != nil:
		text.add("🎉 "+w.say("mines.won", "Time", m.Win.Took), facts(
			w.say("mines.clicks", "Count", m.Win.Clicks), w.say("mines.3bv", "Number", m.Win.FewestClicks), w.say("mines.hints", "Count", m.Win.Hints)))
	case m.Loss != nil:
		text.add(w.postMortem(m)...)
	case m.Ender != nil:
		text.add("🏳️ " + w.say("mines.given_up.by", "User", *m.Ender))
	default:
		text.add("🏳️ " + w.say("mines.given_up"))
	}
	var credits []view.Text
	for _, credit := range m.Players {
		credits = append(credits, view.Say("mines.credit", "User", credit.User, "Count", credit.Opened))
	}
	if len(credits) > 0 {
		text.add(w.say("mines.credits", "Players", crowd(w, credits)))
	}
	streak := "streak.wins"
	if m.Date != "" {
		streak = "streak.days"
	}
	return append(text, w.honours(m.Honours, streak)...)
}

func (w words) boardAltText(m view.Mines) string {
	hidden := 0
	for cell := range m.Cells() {
		if !m.Face(cell).IsNumber() {
			hidden++
		}
	}
	return w.say("mines.alt", "Width", m.Width, "Height", m.Height, "Numbers", m.Width*m.Height-hidden,
		"From", m.Frame.Cell, "To", m.Frame.Last())
}

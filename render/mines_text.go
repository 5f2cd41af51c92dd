package render

import (
	"github.com/parlorbot/parlor/games/mines"
	"github.com/parlorbot/parlor/internal/view"
)

// creditsShown keeps a crowd's names inside a message's limits.
const creditsShown = 10

func (w words) minesText(m view.Mines) string {
	text := lines{"**" + facts(w.say("mines.title"), w.say("mines.size."+view.SizeName(m.Size))) + "**"}
	if m.Status == mines.Running {
		text.add(w.minesInPlay(m)...)
	} else {
		text.add(w.minesEnding(m)...)
	}
	if m.Framed() {
		legend := w.say("mines.frame", "From", m.Frame.Cell, "To", m.Frame.Last())
		if m.Status != mines.Running {
			legend = facts(legend, "🔁 "+w.say("play_again"))
		}
		text.add(small(legend))
	}
	return text.join()
}

func (w words) minesInPlay(m view.Mines) lines {
	left := "💣 " + w.say("mines.left", "Count", m.MinesLeft)
	switch {
	case m.Marking:
		return lines{facts(left, "🔴 "+w.say("mines.mode.mark")), small(w.say("mines.how.mark"))}
	case m.Untouched:
		return lines{facts(left, "🔵 "+w.say("mines.mode.open")), small(w.say("mines.how.first"))}
	}
	return lines{facts(left, "🔵 "+w.say("mines.mode.open")), small(w.say("mines.how.open"))}
}

func (w words) minesEnding(m view.Mines) (text lines) {
	switch m.Status {
	case mines.Won:
		text.add("🎉 " + w.say("mines.won", "Time", m.Took))
	case mines.Lost:
		text.add("💥 " + w.say("mines.lost", "Cell", m.Fatal))
	default:
		text.add("🏳️ " + w.say("mines.given_up"))
	}
	var credits []view.Text
	for _, digger := range m.Players[:min(len(m.Players), creditsShown)] {
		credits = append(credits, view.Say("mines.credit", "User", digger.User, "Count", digger.Opened))
	}
	if more := len(m.Players) - creditsShown; more > 0 {
		credits = append(credits, view.Say("others", "Count", more))
	}
	if len(credits) > 0 {
		text.add(w.say("mines.credits", "Players", credits))
	}
	return text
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

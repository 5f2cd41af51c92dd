package render

import (
	"strings"

	"github.com/parlorbot/parlor/games/mines"
	"github.com/parlorbot/parlor/internal/view"
)

// minesText has the most detailed proof, and the most names, that a phone has room for.
func (w words) minesText(m view.Mines) (text lines) {
	for _, d := range []detail{everyStep, oneStep, oneShortStep} {
		text = w.minesTextIn(m, d)
		if phoneTextHeight(text) <= minesTextRoom(m) {
			break
		}
	}
	return text
}

func (w words) minesTextIn(m view.Mines, d detail) lines {
	text := append(w.minesHeading(m), w.minesStatus(m, d)...)
	switch {
	case m.Status == mines.Running && m.Stars == nil && (m.Hint == nil || m.Note.Key != ""):
		text.add(w.howToPress(m)...)
	case !m.Framed() && m.Win == nil && (m.Hint != nil || m.Loss != nil || m.Mistake != nil):
		text.add(small(w.say("mines.coordinates")))
	case m.Framed() && m.Status != mines.Running && m.Attempt == nil && m.Stars == nil:
		text.add(small(w.whatNext(m)))
	}
	return text
}

func (w words) whatNext(m view.Mines) string {
	if m.Harder.Key != "" {
		return w.say("mines.next.harder", "Name", m.Harder)
	}
	if m.Reviewable {
		return w.say("mines.next.review")
	}
	return w.say("mines.next")
}

func (w words) minesHeading(m view.Mines) lines {
	var solo string
	if m.Solo != "" {
		solo = w.say("mines.solo", "User", shortName(m.Solo))
	}
	if m.Stars != nil {
		heading := lines{"**" + w.boardTitle(m) + "**"}
		if m.Win == nil { // A win names its stars in its own line.
			heading[0] = facts(heading[0], view.Stars(m.Stars.Left()))
		}
		if solo != "" {
			heading.add(small(solo))
		}
		return heading
	}
	heading := facts("**"+facts(w.say("mines.title"), w.boardTitle(m))+"**", solo)
	if m.Framed() {
		heading = small(facts(heading, w.say("mines.frame", "From", m.Frame.Cell, "To", m.Frame.Last())))
	}
	return lines{heading}
}

func (w words) boardTitle(m view.Mines) string {
	title := w.say("mines.shape", "Width", m.Width, "Height", m.Height)
	switch name := view.SizeName(m.Size); {
	case m.Stars != nil && m.Attempt != nil:
		return facts(w.say("mines.contest"), w.attemptTitle(m.Attempt))
	case m.Stars != nil && m.Puzzle.Level != "":
		return facts(w.say("mines.contest"), w.say("level."+m.Puzzle.Level))
	case m.Attempt != nil && m.Attempt.Day != 0:
		return facts(w.say("mines.daily"), w.attemptTitle(m.Attempt))
	case m.Attempt != nil:
		return w.attemptTitle(m.Attempt)
	case m.Puzzle != nil && m.Puzzle.Level != "":
		return w.say("mines.level." + m.Puzzle.Level)
	case name != view.Custom:
		title = w.say("mines.size." + name)
	}
	if m.Auto {
		title = facts(title, w.say("mines.auto"))
	}
	return title
}

func (w words) minesStatus(m view.Mines, d detail) (text lines) {
	switch {
	case m.Status != mines.Running:
		return w.minesEnding(m, d)
	case m.Stars != nil:
		return w.boardPuzzleStatus(m, d)
	}
	if m.MayNeedLuck {
		text.add(small("🍀 " + w.say("mines.luck")))
	}
	if m.Puzzle != nil && m.Puzzle.Shallow {
		text.add(small(w.say("unranked.shallow")))
	}
	if m.Hint != nil {
		text.add(w.hint(m, d)...)
	} else {
		text.add(w.luckyGuesses(m)...)
	}
	return append(text, w.minesLeftAndMode(m))
}

func (w words) minesLeftAndMode(m view.Mines) string {
	status := []string{"💣 " + w.say("mines.left", "Count", m.MinesLeft), "🔵 " + w.say("mines.mode.open")}
	if m.MinesLeft < 0 {
		status[0] = "💣 " + w.say("mines.too_many", "Count", -m.MinesLeft)
	}
	if m.Marking {
		status[1] = "🔴 " + w.say("mines.mode.mark")
	}
	if m.Puzzle != nil && m.Puzzle.Penalty > 0 && m.Stars == nil {
		status = append(status, w.say("mines.penalty", "Seconds", int(m.Puzzle.Penalty.Seconds())))
	}
	return facts(status...)
}

// howToPress gives its line to a note, so that the message keeps its height.
func (w words) howToPress(m view.Mines) lines {
	switch {
	case m.Note.Key != "":
		return lines{small("⚠️ " + w.text(m.Note))}
	case m.Marking:
		return lines{small(w.say("mines.how.mark"))}
	case m.Untouched:
		return w.beforeFirstPress(m)
	case len(m.Fresh) > 1:
		return lines{small(w.say("mines.set_off", "Count", len(m.Fresh)-1))}
	case m.Stars == nil && m.Puzzle != nil && m.Last == nil:
		return lines{small(w.say("mines.how.puzzle"))}
	}
	return lines{small(w.say("mines.how.open"))}
}

func (w words) beforeFirstPress(m view.Mines) (text lines) {
	if m.Framed() {
		text.add(small(w.say("mines.how.box")))
	}
	if m.Auto {
		text.add(small(w.say("mines.how.auto")))
	}
	return append(text, small(w.say("mines.how.first")))
}

func (w words) minesEnding(m view.Mines, d detail) (text lines) {
	switch {
	case m.Win != nil && m.Mistake != nil: // The mine has made all that was left obvious.
		text.add(small("💥 " + w.say("mines.mistake", "Cell", m.Mistake.Cell)))
		text.add(w.solved(*m.Stars, m.Win.Took-m.Puzzle.Penalty)...)
	case m.Win != nil && m.Stars != nil:
		text = append(w.luckyGuesses(m), w.solved(*m.Stars, m.Win.Took-m.Puzzle.Penalty)...)
	case m.Mistake != nil:
		text = append(w.boardMistake(m, d), w.say("mines.mistake.last"))
	case m.Win != nil && m.Puzzle != nil:
		text.add(w.luckyGuesses(m)...)
		text.add("🎉 "+w.say("mines.won", "Time", m.Win.Took), facts(
			w.say("mines.hints", "Count", m.Win.Hints), w.say("mines.guesses", "Count", m.Puzzle.LuckyGuesses),
			w.say("mines.penalty", "Seconds", int(m.Puzzle.Penalty.Seconds()))))
	case m.Win != nil:
		text.add("🎉 "+w.say("mines.won", "Time", m.Win.Took), w.clicksAndHints(*m.Win))
	case m.Loss != nil:
		text.add(w.postMortem(m)...)
	case m.Honours.Unranked == "closed":
	case m.Ender != nil:
		text.add("🏳️ " + w.say("mines.given_up.by", "User", shortName(*m.Ender)))
	default:
		text.add("🏳️ " + w.say("mines.given_up"))
	}
	alone := m.Solo != "" || m.Stars != nil && len(m.Players) == 1
	if len(m.Players) > 0 && m.Attempt == nil && !alone {
		text.add(small(w.credits(m, d)))
	}
	return append(text, w.honours(m.Honours, m.Attempt)...)
}

// clicksAndHints names the fewest clicks only if they are fewer. Auto, or opening around a number, can beat them.
func (w words) clicksAndHints(win view.Win) string {
	var fewest string
	if win.FewestClicks < win.Clicks {
		fewest = w.say("mines.fewest", "Count", win.FewestClicks)
	}
	return facts(w.say("mines.clicks", "Count", win.Clicks), fewest, w.say("mines.hints", "Count", win.Hints))
}

// credits names fewer of a board's players where a phone has less room, and counts the others.
func (w words) credits(m view.Mines, d detail) string {
	most := map[detail]int{everyStep: namesShown, oneStep: 3, oneShortStep: 1}[d]
	var credits []any
	for _, credit := range m.Players[:min(len(m.Players), most)] {
		credits = append(credits, view.Say("mines.credit", "User", shortName(credit.User), "Count", credit.Opened))
	}
	if len(m.Players) > most {
		credits = append(credits, view.Say("others", "Count", len(m.Players)-most))
	}
	return w.say("mines.credits", "Players", list(w, credits))
}

func (w words) boardAltText(m view.Mines) string {
	hidden := 0
	for cell := range m.Cells() {
		if !m.Face(cell).IsNumber() {
			hidden++
		}
	}
	text := w.say("mines.alt", "Width", m.Width, "Height", m.Height, "Numbers", m.Width*m.Height-hidden)
	if m.Frame == noFrame {
		return text
	}
	return text + " " + w.say("mines.alt.buttons", "From", m.Frame.Cell, "To", m.Frame.Last())
}

func (w words) postMortem(m view.Mines) lines {
	loss, better := m.Loss, m.Hint
	text := lines{"💥 " + w.say("mines.lost", "Cell", loss.Fatal)}
	if m.Ender != nil && m.Attempt == nil {
		text[0] += " " + w.say("mines.lost.by", "User", shortName(*m.Ender))
	}
	var odds lines
	if loss.Risk == 1 {
		odds.add(w.say("mines.lost.certain"))
	} else if loss.Risk > 0 {
		odds.add(w.say("mines.lost.risk", "Risk", view.Chance(loss.Risk)))
	}
	if better != nil && better.Risk == 0 {
		odds.add(w.say("mines.lost.safe", "Cell", better.Cell))
	} else if better != nil && !better.GaveUp {
		odds.add(w.say("mines.lost.no_safe", "Risk", view.Chance(better.Risk)))
	}
	if len(odds) > 0 {
		text.add(strings.Join(odds, " "))
	}
	if wrong := loss.WrongMarks; len(wrong) > longestList {
		text.add(w.say("mines.lost.many_marks", "Number", len(wrong)))
	} else if len(wrong) > 0 {
		text.add(w.say("mines.lost.marks", "Count", len(wrong), "Cells", wrong))
	}
	return text
}

package render

import (
	"slices"

	"github.com/parlorbot/parlor/games/mines"
	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/view"
)

// Mines renders a game of minesweeper. A framed board takes all 40 components
// that a message may have: a text, a picture, and seven rows with 31 controls.
func Mines(language view.Language, m view.Mines) *discord.Message {
	w := wordsIn(language)
	message := &discord.Message{V2: true, Components: []discord.Component{{Type: discord.Text, Content: w.minesText(m)}}}
	if m.Framed() {
		picture := discord.File{Name: "board.png", ContentType: "image/png", Description: w.plain().boardAltText(m), Data: drawBoard(m)}
		message.Files = []discord.File{picture}
		message.Components = append(message.Components, discord.GalleryOf(picture))
	}
	for y := range view.FrameSide {
		cells := make([]discord.Component, view.FrameSide)
		for x := range cells {
			cells[x] = cellButton(m, m.Frame.At(x, y))
		}
		message.Components = append(message.Components, row(cells...))
	}
	message.Components = append(message.Components, w.minesControls(m)...)
	return message
}

// cellButton has an emoji and no label, so that all are one width.
func cellButton(m view.Mines, cell mines.Cell) discord.Component {
	face := m.Face(cell)
	verb, emoji, style := view.OpenCell, "❔", view.Grey
	switch {
	case face == mines.Mine && m.Status == mines.Won:
		emoji, style = "💣", view.Green
	case face == mines.Mine:
		emoji, style = "💥", view.Red
	case face == mines.Marked:
		emoji = "💣"
	case face.IsNumber():
		emoji = string('0'+rune(face)) + "\ufe0f\u20e3"
	}
	if m.Hint != nil && m.Status == mines.Running {
		if cell == m.Hint.Cell {
			style = view.Green
		} else if slices.Contains(cluesOf(m.Hint), cell) {
			style = view.Blue
		}
	}
	if m.Marking {
		switch face {
		case mines.Hidden:
			verb = view.MarkCell
		case mines.Marked:
			verb = view.UnmarkCell
		default:
			verb = view.ChordCell
		}
	}
	disabled := m.Status != mines.Running || face.IsNumber() && !m.Marking
	return emojiButton(m.ID.To(verb, cell.String()), emoji, style, disabled)
}

var arrows = []struct {
	direction, emoji string
	right, down      int
}{{"left", "⬅️", -1, 0}, {"up", "⬆️", 0, -1}, {"down", "⬇️", 0, 1}, {"right", "➡️", 1, 0}}

// An action is a button on a small board, and an option of the select on a framed one.
type action struct{ verb, label, emoji string }

func minesActions(m view.Mines) []action {
	hint, newGame, giveUp := action{view.GiveHint, "mines.hint", "💡"}, action{view.AskSize, "mines.new", "🆕"}, action{view.GiveUp, "give_up", "🏳️"}
	daily := action{view.Daily, "mines.daily", "📅"}
	if !m.Framed() { // The buttons must fit a phone side by side.
		newGame.label, daily.label = "mines.button.new", "mines.button.daily"
	}
	switch {
	case m.Status != mines.Running && m.Date != "":
		return []action{newGame}
	case m.Status != mines.Running:
		return []action{newGame, daily}
	case m.Framed():
		return []action{hint, {view.AskCells, "mines.type", "⌨️"}, newGame, giveUp}
	}
	return []action{hint, newGame, giveUp}
}

func (w words) minesControls(m view.Mines) []discord.Component {
	controls := []discord.Component{w.leadButton(m)}
	if !m.Framed() {
		for _, a := range minesActions(m) {
			button := w.button(m.ID.To(a.verb), a.label, view.Grey)
			if a.verb == view.GiveHint {
				button.Feel = discord.Steers
			}
			controls = append(controls, button)
		}
		return []discord.Component{row(controls...)}
	}
	for _, arrow := range arrows {
		to := m.Frame.Moved(m.Size, arrow.right*view.ArrowStep, arrow.down*view.ArrowStep)
		controls = append(controls,
			feeling(discord.Repeats, emojiButton(m.ID.To(view.MoveFrame, to.String(), arrow.direction), arrow.emoji, view.Grey, to == m.Frame)))
	}
	more := discord.Component{Type: discord.Select, CustomID: m.ID.To(view.More).String(), Placeholder: w.say("mines.more"), Feel: discord.Steers}
	for _, a := range minesActions(m) {
		more.Options = append(more.Options, discord.Option{Value: a.verb, Label: w.say(a.label), Emoji: discord.Emoji{Name: a.emoji}})
	}
	return []discord.Component{row(controls...), row(more)}
}

func (w words) leadButton(m view.Mines) discord.Component {
	switch {
	case m.Status != mines.Running && m.Date != "":
		return w.button(m.ID.To(view.Share), "mines.share", view.Green)
	case m.Status != mines.Running && m.Framed(): // On a phone, the label would push an arrow out of the row.
		return emojiButton(m.ID.To(view.PlayAgain), "🔁", view.Green, false)
	case m.Status != mines.Running:
		return w.button(m.ID.To(view.PlayAgain), "play_again", view.Green)
	case m.Marking:
		return feeling(discord.Steers, w.button(m.ID.To(view.SetMode, view.OpenCell), "mines.button.open", view.Red))
	}
	return feeling(discord.Steers, w.button(m.ID.To(view.SetMode, view.MarkCell), "mines.button.mark", view.Blue))
}

// DailyShare tells a channel how a daily board went, and nothing of the board.
func DailyShare(language view.Language, m view.Mines) *discord.Message {
	w := wordsIn(language)
	text := lines{"📅 " + w.say("mines.shared.lost", "User", m.Players[0].User, "Date", m.Date)}
	if m.Win != nil {
		text = lines{
			"📅 " + w.say("mines.shared.won", "User", m.Players[0].User, "Date", m.Date, "Time", m.Win.Took),
			facts("🔥 "+w.say("streak.days", "Count", m.Honours.Streak), w.say("mines.hints", "Count", m.Win.Hints)),
		}
		if m.Win.Typed {
			text[1] = facts(text[1], w.say("mines.typed"))
		}
	}
	return &discord.Message{Content: text.join(), Components: w.buttonRows([]view.Button{view.DailyButton("mines.daily.play")})}
}

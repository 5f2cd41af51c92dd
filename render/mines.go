package render

import (
	"slices"

	"github.com/parlorbot/parlor/games/mines"
	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/view"
)

// Mines renders a game of minesweeper. What the next press needs stands directly above the buttons.
// A plain board with a picture takes all 40 components that a message may have: the picture, a text,
// and seven rows with 31 controls.
func Mines(language view.Language, m view.Mines) *discord.Message {
	w := wordsIn(language)
	message, text := &discord.Message{V2: true}, w.minesText(m)
	// The picture of a finished puzzle shows its whole solution, so the cells give their room to what comes next.
	var rows []discord.Component
	if m.Stars == nil || m.Status == mines.Running || !m.Framed() {
		rows = cellRows(m)
	} else {
		m.Frame = noFrame
	}
	rows = append(rows, w.minesControls(m)...)
	if m.Framed() {
		picture := discord.File{
			Name: "board.png", ContentType: "image/png", Description: w.plain().boardAltText(m),
			Data: drawBoard(m, roomAbove(text, rows)),
		}
		message.Files, message.Components = []discord.File{picture}, []discord.Component{discord.GalleryOf(picture)}
	}
	message.Components = append(message.Components, discord.Component{Type: discord.Text, Content: text.join()})
	message.Components = append(message.Components, rows...)
	return message
}

func cellRows(m view.Mines) (rows []discord.Component) {
	clues := cluesShown(m)
	for y := range view.FrameSide {
		cells := make([]discord.Component, view.FrameSide)
		for x := range cells {
			cells[x] = cellButton(m, m.Frame.At(x, y), clues)
		}
		rows = append(rows, row(cells...))
	}
	return rows
}

// cluesShown returns the numbers that the text argues from.
func cluesShown(m view.Mines) []mines.Cell {
	switch {
	case m.Mistake != nil && m.Win == nil:
		return view.Clues(m.Mistake.Proof)
	case m.Hint != nil && m.Status == mines.Running:
		return view.Clues(m.Hint.Proof)
	}
	return nil
}

// isHinted reports whether a cell is the one to open or, after a loss, one that was safe.
func isHinted(m view.Mines, cell mines.Cell) bool {
	return m.Hint != nil && m.Hint.Cell == cell && !m.Nudge && (m.Loss == nil || m.Hint.Risk == 0)
}

// showsMistake reports whether a cell is a mine that has cost a star. A loss draws it like all the other mines.
func showsMistake(m view.Mines, cell mines.Cell) bool {
	return slices.Contains(m.Mistakes, cell) && (m.Face(cell) == mines.Marked || m.Status == mines.Won)
}

// cellButton has an emoji and no label, so that all are one width.
func cellButton(m view.Mines, cell mines.Cell, clues []mines.Cell) discord.Component {
	face := m.Face(cell)
	verb, emoji, style := view.OpenCell, "❔", view.Grey
	switch {
	case showsMistake(m, cell):
		emoji, style = "💣", view.Red
	case face == mines.Mine && m.Status == mines.Won:
		emoji, style = "💣", view.Green
	case face == mines.Mine:
		emoji, style = "💥", view.Red
	case face == mines.Marked:
		emoji, style = "💣", view.Blue
	case face.IsNumber():
		emoji = numberEmoji(face)
	}
	// A disabled button is dimmed, so those that the text names stay enabled.
	named := isHinted(m, cell) || m.Loss != nil && m.Loss.Fatal == cell
	if isHinted(m, cell) {
		style = view.Green
	} else if slices.Contains(clues, cell) {
		style, named = view.Blue, true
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
	idle := m.Status != mines.Running || face.IsNumber() && !m.Marking && !touchesHidden(m.Size, m.Face, cell)
	button := emojiButton(m.ID.To(verb, cell.String()), emoji, style, idle && !named)
	if verb == view.OpenCell || verb == view.ChordCell { // A mark costs nothing, and may be taken back at once.
		button.Feel = discord.Slides
	}
	return button
}

// touchesHidden reports whether a number can still tell the player something, and so must not be dimmed.
func touchesHidden(size mines.Size, face func(mines.Cell) mines.Face, number mines.Cell) bool {
	for near := range size.Neighbours(number) {
		if face(near) == mines.Hidden {
			return true
		}
	}
	return false
}

func numberEmoji(face mines.Face) string { return string('0'+rune(face)) + "\ufe0f\u20e3" }

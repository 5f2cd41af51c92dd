package render

import (
	"slices"

	"github.com/parlorbot/parlor/games/mines"
	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/view"
)

// Mines renders a game of minesweeper. What the next press needs stands directly above the buttons.
// A framed board takes all 40 components that a message may have: a picture, a text, and seven rows with 31 controls.
func Mines(language view.Language, m view.Mines) *discord.Message {
	w := wordsIn(language)
	message := &discord.Message{V2: true}
	if m.Framed() {
		picture := discord.File{Name: "board.png", ContentType: "image/png", Description: w.plain().boardAltText(m), Data: drawBoard(m)}
		message.Files, message.Components = []discord.File{picture}, []discord.Component{discord.GalleryOf(picture)}
	}
	message.Components = append(message.Components, discord.Component{Type: discord.Text, Content: w.minesText(m)})
	clues := cluesShown(m)
	for y := range view.FrameSide {
		cells := make([]discord.Component, view.FrameSide)
		for x := range cells {
			cells[x] = cellButton(m, m.Frame.At(x, y), clues)
		}
		message.Components = append(message.Components, row(cells...))
	}
	message.Components = append(message.Components, w.minesControls(m)...)
	return message
}

func cluesShown(m view.Mines) []mines.Cell {
	if m.Hint == nil || m.Status != mines.Running {
		return nil
	}
	return view.Clues(m.Hint)
}

// isHinted reports whether a cell is the one to open or, after a loss, one that was safe.
func isHinted(m view.Mines, cell mines.Cell) bool {
	return m.Hint != nil && m.Hint.Cell == cell && !m.Nudge && (m.Loss == nil || m.Hint.Risk == 0)
}

// cellButton has an emoji and no label, so that all are one width.
func cellButton(m view.Mines, cell mines.Cell, clues []mines.Cell) discord.Component {
	face := m.Face(cell)
	verb, emoji, style := view.OpenCell, "❔", view.Grey
	switch {
	case face == mines.Mine && m.Status == mines.Won:
		emoji, style = "💣", view.Green
	case face == mines.Mine:
		emoji, style = "💥", view.Red
	case face == mines.Marked:
		emoji, style = "💣", view.Blue
	case face.IsNumber():
		emoji = string('0'+rune(face)) + "\ufe0f\u20e3"
	}
	// A disabled button is dimmed, so those that the text names stay enabled.
	named := isHinted(m, cell) || m.Loss != nil && m.Loss.Fatal == cell
	if isHinted(m, cell) {
		style = view.Green
	} else if slices.Contains(clues, cell) {
		style, named = view.Red, true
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
	idle := m.Status != mines.Running || face.IsNumber() && !m.Marking
	return emojiButton(m.ID.To(verb, cell.String()), emoji, style, idle && !named)
}

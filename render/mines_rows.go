package render

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/bwmarrin/discordgo"

	"github.com/parlorbot/parlor/games/mines"
	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/view"
)

// longestRows leaves an embed's description room for a hint.
const longestRows = 2800

// MinesText renders a board in words, in private. With its form it can be won without the picture or the buttons.
func MinesText(language view.Language, m view.Mines) *discord.Message {
	w := wordsIn(language)
	message, rows := &discord.Message{Private: true}, w.boardRows(m.Board)
	if len(rows) > longestRows {
		message.Files = []discord.File{
			{Name: "board.txt", ContentType: "text/plain; charset=utf-8", Data: []byte(rows)},
		}
		rows = w.say("mines.text.attached")
	}
	title, status := w.plain().boardTitle(m), w.minesStatus(m, everyStep)
	if m.Stars != nil && m.Win == nil {
		title = view.Stars(m.Stars.Left()) + " " + title
	}
	message.Embeds = []*discordgo.MessageEmbed{
		{Title: title, Description: status.join() + "\n\n" + rows, Color: colourParlor},
	}
	message.Components = w.minesTextControls(m)
	return message
}

func (w words) minesTextControls(m view.Mines) []discord.Component {
	if m.Status != mines.Running {
		return w.afterBoard(m)
	}
	moves := []action{{verb: view.AskCells, label: view.Say("mines.type")}, hintAction(m)}
	others := []view.Button{{ID: m.ID.To(view.ShowText, view.ShowText), Label: "mines.text.refresh", Style: view.Grey}}
	if m.Attempt == nil {
		others = append(others, view.Button{ID: m.ID.To(view.AskSize), Label: "mines.new", Style: view.Grey})
	}
	return append([]discord.Component{row(w.actionButtons(m.ID, moves, view.ShowText)...)}, w.buttonRows(others)...)
}

// boardRows gives each row as runs of like cells.
func (w words) boardRows(board view.Board) string {
	names := map[mines.Face]string{
		mines.Hidden: w.say("mines.text.hidden"), mines.Marked: w.say("mines.text.marked"),
		mines.Mine: w.say("mines.text.mine"),
	}
	var text lines
	for y := range board.Height {
		var runs []string
		face := func(x int) mines.Face { return board.Face(mines.Cell{Column: x, Row: y}) }
		for from, to := 0, 0; from < board.Width; from = to + 1 {
			for to = from; to+1 < board.Width && face(to+1) == face(from); {
				to++
			}
			columns := columnName(from)
			if to > from {
				columns = w.say("mines.text.run", "From", columns, "To", columnName(to))
			}
			runs = append(runs, columns+" "+cmp.Or(names[face(from)], strconv.Itoa(int(face(from)))))
		}
		text.add(w.say("mines.text.row", "Number", y+1, "Cells", strings.Join(runs, ", ")))
	}
	return text.join()
}

func columnName(column int) string {
	return strings.TrimSuffix(mines.Cell{Column: column}.String(), "1")
}

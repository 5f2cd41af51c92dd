package render

import (
	"strings"

	"github.com/parlorbot/parlor/games/mines"
	"github.com/parlorbot/parlor/games/stars"
	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/view"
)

// MinesLesson renders a position of the board's lesson, with what its last move has shown.
func MinesLesson(language view.Language, l view.Lesson) *discord.Message {
	w, position := wordsIn(language), view.BoardLessons[l.Position]
	found := l.Move == position.Answer.String()
	text := lines{w.lessonHeading(w.say("mines.contest"), l), w.say("mines.lesson." + position.Name + ".task")}
	switch {
	case found:
		text.add("✅ " + w.say("mines.lesson."+position.Name+".right"))
	case l.Move != "":
		text.add("❌ " + w.say("mines.lesson."+position.Name+".wrong"))
	}
	if found && l.Position == l.Positions-1 {
		text.add(w.say("mines.lesson.stars", "Stars", view.Stars(stars.Most)))
	}
	components := []discord.Component{{Type: discord.Text, Content: text.join()}}
	for y, signs := range position.Rows {
		var cells []discord.Component
		for x, sign := range strings.Split(signs, "") {
			cells = append(cells, boardLessonCell(l, mines.Cell{Column: x, Row: y}, sign, found))
		}
		components = append(components, row(cells...))
	}
	return &discord.Message{V2: true, Components: append(components, w.lessonRow(l, found))}
}

func boardLessonCell(l view.Lesson, cell mines.Cell, sign string, found bool) discord.Component {
	id, tried := l.To(l.Position, cell.String()), l.Move == cell.String()
	if sign != "?" { // It is enabled only so that it is not dimmed, and a tap on it shows the same again.
		id = l.To(l.Position, l.Move)
		id.Args = append(id.Args, cell.String())
	}
	switch {
	case sign == "!":
		return emojiButton(id, "💣", view.Blue, false)
	case sign != "?":
		return emojiButton(id, numberEmoji(mines.Face(sign[0]-'0')), view.Grey, false)
	case tried && found && view.BoardLessons[l.Position].Mine:
		return emojiButton(id, "💣", view.Blue, false)
	case tried && found:
		return emojiButton(id, "✔️", view.Green, false)
	case tried:
		return emojiButton(id, "❔", view.Red, false)
	}
	return emojiButton(id, "❔", view.Grey, found)
}

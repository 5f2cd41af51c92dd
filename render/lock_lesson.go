package render

import (
	"strconv"

	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/view"
)

// LockLesson renders a position of the lock's lesson.
func LockLesson(language view.Language, l view.Lesson) *discord.Message {
	w, position, number := wordsIn(language), view.LockLesson[l.Position], strconv.Itoa(l.Position+1)
	found := l.Move == position.Right
	text := lines{w.lessonHeading(w.say("lock.title"), l), w.say("lock.lesson." + number + ".task")}
	text.add(w.lockClues(position.Clues, 0)...)
	draft := position.Draft
	if found {
		text.add("✅ " + w.say("lock.lesson."+number+".right"))
		draft += l.Move
	} else if l.Move != "" {
		text.add("❌ " + w.say("lock.lesson."+number+".wrong", "Digit", view.Typed(l.Move)))
	}
	if position.Draft != "" {
		text.add(w.lockDraft(draft))
	}
	keys := digitRows(func(digit int) discord.Component {
		move := strconv.Itoa(digit)
		key := digitKey(l.To(l.Position, move), digit, view.Grey)
		key.Disabled = found
		if found && move == l.Move {
			key.Style = int(view.Green)
		}
		return key
	})
	return &discord.Message{Content: text.join(), Components: append(keys, w.lessonRow(l, found))}
}

package render

import (
	"time"

	"github.com/parlorbot/parlor/games/stars"
	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/view"
)

// solved is the line with which every solved puzzle ends. took is without the penalties.
func (w words) solved(tally stars.Tally, took time.Duration) lines {
	text := lines{"🎉 " + w.say("puzzle.solved", "Stars", view.Stars(tally.Left()), "Time", took+tally.Penalty())}
	if tally.Penalty() > 0 {
		text.add(small(w.say("puzzle.penalty", "Count", int(tally.Penalty().Minutes()))))
	}
	return text
}

// lessonHeading names the puzzle, and says how far the lesson is.
func (w words) lessonHeading(title string, l view.Lesson) string {
	return "**" + facts(title, w.say("lesson.title", "Number", l.Position+1, "Positions", l.Positions)) + "**"
}

// lessonRow leads on once the position's move has been found. Next keeps its place even while it is disabled:
// Skip starts a clock, so it must never come to stand under a finger that has just pressed Next.
func (w words) lessonRow(l view.Lesson, found bool) discord.Component {
	if found && l.Position+1 == l.Positions {
		label := "lesson.practise"
		if l.ForDaily {
			label = "lesson.daily"
		}
		return row(w.button(l.Puzzle(), label, view.Green))
	}
	next := w.button(l.To(l.Position+1, ""), "lesson.next", view.Green)
	if !found {
		next.Style, next.Disabled = int(view.Grey), true
	}
	return row(next, w.button(l.Puzzle(), "lesson.skip", view.Grey))
}

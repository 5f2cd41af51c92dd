package render

import (
	"time"

	"github.com/parlorbot/parlor/games/stars"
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

// lessonButtons lead on once the position's move has been found. Until then, the lesson can be skipped.
func lessonButtons(l view.Lesson, found bool) []view.Button {
	switch {
	case !found:
		return []view.Button{{ID: l.Puzzle(), Label: "lesson.skip", Style: view.Grey}}
	case l.Position+1 < l.Positions:
		return []view.Button{{ID: l.To(l.Position+1, ""), Label: "lesson.next", Style: view.Green}}
	case l.ForDaily:
		return []view.Button{{ID: l.Puzzle(), Label: "lesson.daily", Style: view.Green}}
	}
	return []view.Button{{ID: l.Puzzle(), Label: "lesson.practise", Style: view.Green}}
}

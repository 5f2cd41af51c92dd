package view

import (
	"strconv"
	"strings"

	"github.com/parlorbot/parlor/internal/score"
)

// The levels that every puzzle has.
const (
	Easy   = "easy"
	Medium = "medium"
	Hard   = "hard"
)

// PuzzleLevels lists them, the easiest first.
var PuzzleLevels = []string{Easy, Medium, Hard}

// PuzzleLevelChoices offers them.
func PuzzleLevelChoices() (choices []Choice) {
	for _, level := range PuzzleLevels {
		choices = append(choices, Choice{level, Say("level." + level)})
	}
	return choices
}

// The verbs that every puzzle has. These need no game.
const (
	// Teach leads to a puzzle's lesson. Its arguments are [<daily|practice>[:<position>[:<move>]]].
	Teach = "lesson"
	// Practise starts a private puzzle. Its argument is [<level>].
	Practise = "puzzle"
	// SkipLesson is the argument of a Daily that is not to offer the lesson first.
	SkipLesson = "skip"
)

// PractiseButton opens a private puzzle of a command, at one of PuzzleLevels.
func PractiseButton(command, level string) Button {
	return Button{ID: ID{command, NoGame, Practise, []string{level}}, Label: "puzzle.another", Style: Blue}
}

// Stars shows how many of three are left.
func Stars(left int) string {
	return strings.Repeat("★", left) + strings.Repeat("☆", score.MostStars-left)
}

// StarScore words what score.OfStars has made, or score.Worst.
func StarScore(points int64) Text {
	left, took := score.SplitStars(points)
	if left == 0 {
		return Say("contest.unsolved")
	}
	return Say("puzzle.score", "Stars", Stars(left), "Time", took)
}

// A Lesson is one of its tiny positions, each of which takes one move.
type Lesson struct {
	Command string
	// ForDaily says that it leads on to the day's puzzle, and not to one for practice.
	ForDaily bool
	// Position counts from 0.
	Position, Positions int
	// Move is the one that was just tried, or "". It comes from a custom id, so it may be anything.
	Move string
}

// To returns the id of the control that tries a move in a position. With no move, it only shows the position.
func (l Lesson) To(position int, move string) ID {
	origin := "practice"
	if l.ForDaily {
		origin = Daily
	}
	return ID{l.Command, NoGame, Teach, []string{origin, strconv.Itoa(position), move}}
}

// Puzzle returns the id of the control that leaves the lesson for the puzzle.
func (l Lesson) Puzzle() ID {
	if l.ForDaily {
		return ID{l.Command, NoGame, Daily, []string{SkipLesson}}
	}
	return PractiseButton(l.Command, Easy).ID
}

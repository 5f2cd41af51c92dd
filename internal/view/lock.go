package view

import (
	"time"

	"github.com/parlorbot/parlor/games/guess"
	"github.com/parlorbot/parlor/games/stars"
)

// The verbs of a lock. It also has SetMode, whose argument is DraftCode or CrossOut; GiveHint, whose argument is
// the number of the hint; and Review, whose argument is the number of a step. Without one it shows the result.
const (
	DraftCode   = "draft"   // <digits>[:back]: the draft with the key's digit, or without its last one
	EnterCode   = "enter"   // <digits>: the draft as it was drawn
	CrossOut    = "out"     // <digit>
	CrossIn     = "in"      // <digit>: it is no longer crossed out
	ExplainHint = "explain" // a hint's second half
)

// TakeBack is the second argument of DraftCode, on the key that takes a digit back.
const TakeBack = "back"

// Lock is the puzzle of finding the one code that fits some clues.
type Lock struct {
	ID    ID
	Level string
	Clues []guess.Clue
	Stars stars.Tally

	Draft      string
	Crossing   bool // the keypad crosses digits out
	CrossedOut guess.DigitSet
	Notice     Text // why the last press did nothing
	Notes      guess.Notes
	Hint       guess.Hint
	Explains   bool           // the hint's step has just been asked for
	Mistake    *guess.Mistake // set if the last move was one

	Secret  string // "" while it runs
	Won     bool
	GivenUp bool
	Took    time.Duration
	Steps   []guess.Step // nil while it runs
	Honours Honours
	Attempt *Attempt
}

// AwaitsExplanation reports whether a hint has said where to look, and not yet what follows.
func AwaitsExplanation(hint guess.Hint) bool { return hint.Clues != nil && hint.Step == nil }

// A LockPosition is a part of the lock's lesson, in which one digit is right.
type LockPosition struct {
	Clues []guess.Clue
	// Draft lacks only the right digit. If it is "", that digit is to be crossed out.
	Draft string
	Right string
}

// LockLesson teaches "in place", "elsewhere" and crossing out. Its sentences in the locale files name these digits.
var LockLesson = []LockPosition{
	{Clues: []guess.Clue{{Guess: "1234", InPlace: 1}}, Draft: "508", Right: "4"},
	{Clues: []guess.Clue{{Guess: "7214", InPlace: 2, Elsewhere: 1}}, Draft: "729", Right: "1"},
	{Clues: []guess.Clue{{Guess: "1234", Elsewhere: 2}, {Guess: "1235", Elsewhere: 3}}, Right: "4"},
}

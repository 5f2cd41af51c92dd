package view

import "github.com/parlorbot/parlor/games/guess"

// The verbs of /guess.
const (
	AskGuess    = "ask"    // opens the form
	SubmitGuess = "answer" // the form itself
)

// GuessField is the name of the option and of the form's field.
const GuessField = "number"

// Guess is a game of finding the number.
type Guess struct {
	ID        ID
	Private   bool
	InChat    bool // a number in chat is a guess
	Opening   bool // the rules have not been shown yet
	Range     guess.Range
	Low, High string // what is left of the range
	Count     int
	Tries     []Try  // the last few, oldest first
	Secret    string // "" while the game runs
	Won       bool
	Ender     *User // nil if it is not known
	Practice  bool  // it does not rank
	Honours   Honours
}

// A Try is a guess and who made it.
type Try struct {
	guess.Try
	By User
}

// Form asks for the next guess.
func (g Guess) Form() Form {
	return Form{ID: g.ID.To(SubmitGuess), Title: Say("guess.title"), Fields: []Field{{
		Name: GuessField, Label: Say("guess.form.label"), Help: Say("guess.form.help", "Low", Abridge(g.Low), "High", Abridge(g.High)),
	}}}
}

// Abridge shortens a long number, for the places that only remind of it.
func Abridge(number string) string {
	const kept = 12
	if len(number) <= 2*kept+1 {
		return number
	}
	return number[:kept] + "…" + number[len(number)-kept:]
}

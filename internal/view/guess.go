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
	Brief     bool // it answers a typed guess, and the earlier ones stand above it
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
		Name: GuessField, Label: Say("guess.form.label"),
		Help: Say("guess.form.help", "Low", Abridge(g.Low), "High", Abridge(g.High)),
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

// AnswerEmoji points the way to the secret.
func AnswerEmoji(answer guess.Answer) string {
	return map[guess.Answer]string{guess.TooLow: "🔼", guess.TooHigh: "🔽", guess.Hit: "🎯"}[answer]
}

// Code is a game of finding four digits.
type Code struct {
	ID        ID
	InChat    bool
	Clues     []guess.Clue
	Over, Won bool
	Secret    string // "" while it may not show
	Review    []guess.Verdict
	Players   []User
	Ender     *User
	Honours   Honours
	Attempt   *Attempt
}

// Form asks for the next guess. On a phone it hides the game, so it repeats the clues.
func (c Code) Form() Form {
	var clues []Text
	for _, clue := range c.Clues {
		clues = append(clues, Clue(clue))
	}
	return Form{ID: c.ID.To(SubmitGuess), Title: Say("code.title"), Text: clues, Fields: []Field{{
		Name: GuessField, Label: Say("guess.form.label"), Help: Say("code.form.help"),
	}}}
}

// Counts words a clue's answer.
func Counts(clue guess.Clue) Text {
	return Say("code.counts", "InPlace", clue.InPlace, "Elsewhere", clue.Elsewhere)
}

// Clue words a guess at a code, and its answer.
func Clue(clue guess.Clue) Text { return Say("code.clue", "Guess", clue.Guess, "Counts", Counts(clue)) }

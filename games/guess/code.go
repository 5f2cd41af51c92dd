package guess

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/parlorbot/parlor/internal/typed"
)

// The measures of a code.
const (
	CodeLength = 4
	CodeTries  = 10
)

// Reasons to refuse a guess at a code.
var (
	ErrNotACode      = errors.New("guess: a code is four digits")
	ErrRepeatedDigit = errors.New("guess: a code's digits all differ")
)

// A Clue is a guess at a code, and its answer.
type Clue struct {
	Guess     string
	InPlace   int
	Elsewhere int
}

// A Code is a game of finding four different digits in ten guesses.
type Code struct {
	secret  string
	guesses []string
	givenUp bool
}

// NewCode draws one of the 5,040 codes, each being equally likely.
func NewCode(random *rand.Rand) *Code { return &Code{secret: allCodes()[random.IntN(len(allCodes()))]} }

var allCodes = sync.OnceValue(func() (codes []string) {
	for n := range 10_000 {
		if code := fmt.Sprintf("%04d", n); checkCode(code) == nil {
			codes = append(codes, code)
		}
	}
	return codes
})

var (
	spacedDigits = regexp.MustCompile(`^\d([ ,.'-]*\d)*\.?$`)
	fourDigits   = regexp.MustCompile(`^\d{4}$`)
	notADigit    = regexp.MustCompile(`\D`)
)

func checkCode(code string) error {
	if !fourDigits.MatchString(code) {
		return ErrNotACode
	}
	for _, digit := range code {
		if strings.Count(code, string(digit)) > 1 {
			return ErrRepeatedDigit
		}
	}
	return nil
}

// ParseCode reads a code as a person typed it, with or without gaps between its digits.
func ParseCode(text string) (string, error) {
	text = strings.TrimSpace(strings.TrimFunc(typed.Narrow(text), typed.IsQuote))
	if !spacedDigits.MatchString(text) {
		return "", ErrNotACode
	}
	code := notADigit.ReplaceAllString(text, "")
	return code, checkCode(code)
}

// Guess answers what ParseCode reads. A refused guess is not counted.
func (c *Code) Guess(text string) (Clue, error) {
	if c.Over() {
		return Clue{}, ErrOver
	}
	guess, err := ParseCode(text)
	if err != nil {
		return Clue{}, err
	}
	c.guesses = append(c.guesses, guess)
	return answer(guess, c.secret), nil
}

func answer(guess, secret string) Clue {
	clue := Clue{Guess: guess}
	for i := range CodeLength {
		if guess[i] == secret[i] {
			clue.InPlace++
		} else if strings.IndexByte(secret, guess[i]) >= 0 {
			clue.Elsewhere++
		}
	}
	return clue
}

// GiveUp ends a running game.
func (c *Code) GiveUp() { c.givenUp = c.givenUp || !c.Over() }

// Clues returns every guess so far, with its answer.
func (c *Code) Clues() (clues []Clue) {
	for _, guess := range c.guesses {
		clues = append(clues, answer(guess, c.secret))
	}
	return clues
}

// Won reports whether the code was found.
func (c *Code) Won() bool { return slices.Contains(c.guesses, c.secret) }

// Over reports whether the code was found or given up, or the guesses are spent.
func (c *Code) Over() bool { return c.givenUp || c.Won() || len(c.guesses) >= CodeTries }

// Secret returns the code once the game is over, and "" before.
func (c *Code) Secret() string {
	if !c.Over() {
		return ""
	}
	return c.secret
}

// A Verdict looks back on one guess.
type Verdict struct {
	// Left is how many codes fit all the answers up to this one.
	Left int
	// RuledOut says that an earlier answer had shown that the guess was not the code.
	RuledOut bool
}

// Review returns a verdict for each of the Clues. It rests on them alone.
func (c *Code) Review() (verdicts []Verdict) {
	left := slices.Clone(allCodes())
	for _, clue := range c.Clues() {
		ruledOut := !slices.Contains(left, clue.Guess)
		left = slices.DeleteFunc(left, func(code string) bool { return answer(clue.Guess, code) != clue })
		verdicts = append(verdicts, Verdict{len(left), ruledOut})
	}
	return verdicts
}

// Package guess holds the rules of finding a secret number. It has no I/O, no
// clock and no words for people; randomness is passed in.
//
// Numbers go in and out as text, because they have up to 500 digits.
package guess

import (
	"errors"
	"math/big"
	"math/rand/v2"
)

// Reasons to refuse a guess. A refused guess is not counted.
var (
	ErrNotANumber = errors.New("guess: not a whole number")
	ErrOutOfRange = errors.New("guess: outside the range")
	ErrTooLong    = errors.New("guess: more digits than the secret")
	ErrOver       = errors.New("guess: the game is over")
)

// An Answer is what the game says to a guess.
type Answer string

// The answers. Quit is the answer to 0.
const (
	TooLow  Answer = "low"
	TooHigh Answer = "high"
	Hit     Answer = "hit"
	Quit    Answer = "quit"
)

// A Try is a guess, padded in digits mode, and its answer.
type Try struct {
	Number string `json:"number"`
	Answer Answer `json:"answer"`
}

// A Game is one secret and what the guesses have shown about it.
type Game struct {
	within    Range
	secret    *big.Int
	low, high *big.Int
	count     int
	ending    Answer
}

// New draws a secret, each number of the range being equally likely.
func New(within Range, random *rand.Rand) *Game {
	return &Game{within: within, secret: within.draw(random), low: one, high: within.maximum()}
}

// Guess answers a number as a person typed it. Zero gives up.
func (g *Game) Guess(text string) (Try, error) {
	if g.Over() {
		return Try{}, ErrOver
	}
	n, err := g.within.parse(text)
	if err != nil {
		return Try{}, err
	}
	if n.Sign() == 0 {
		g.ending = Quit
		return Try{Number: "0", Answer: Quit}, nil
	}
	g.count++
	return Try{Number: g.within.format(n), Answer: g.narrow(n)}, nil
}

func (g *Game) narrow(n *big.Int) Answer {
	switch n.Cmp(g.secret) {
	case -1:
		if n.Cmp(g.low) >= 0 {
			g.low = new(big.Int).Add(n, one)
		}
		return TooLow
	case 1:
		if n.Cmp(g.high) <= 0 {
			g.high = new(big.Int).Sub(n, one)
		}
		return TooHigh
	}
	g.ending = Hit
	return Hit
}

// GiveUp ends a running game as a guess of 0 does.
func (g *Game) GiveUp() {
	if !g.Over() {
		g.ending = Quit
	}
}

// Range returns the range that the secret was drawn from.
func (g *Game) Range() Range { return g.within }

// Left returns the lowest and the highest number that the answers still allow.
func (g *Game) Left() (low, high string) { return g.within.format(g.low), g.within.format(g.high) }

// Count returns the number of guesses, without refused ones and the 0.
func (g *Game) Count() int { return g.count }

// Over reports whether the secret was found or given up.
func (g *Game) Over() bool { return g.ending != "" }

// Won reports whether the secret was found.
func (g *Game) Won() bool { return g.ending == Hit }

// Secret returns the secret once the game is over, and "" before.
func (g *Game) Secret() string {
	if !g.Over() {
		return ""
	}
	return g.within.format(g.secret)
}

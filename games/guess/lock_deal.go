package guess

import (
	"errors"
	"math/rand/v2"
	"slices"
)

// A LockLevel says how many of a lock's steps read two clues together.
type LockLevel string

// An easy lock has no step that reads two clues, a medium one has one or two, and a hard one three or more.
const (
	EasyLock   LockLevel = "easy"
	MediumLock LockLevel = "medium"
	HardLock   LockLevel = "hard"
)

// ErrNoSuchLevel refuses a LockLevel that is none of the three.
var ErrNoSuchLevel = errors.New("guess: a lock is easy, medium or hard")

const mostClues = 6

// A grade bounds a level's steps. Suppositions are bounded because they are the most tiring steps, and show the least.
type grade struct {
	leastPairs, mostPairs int
	mostSuppositions      int
}

var grades = map[LockLevel]grade{
	EasyLock:   {leastPairs: 0, mostPairs: 0, mostSuppositions: 0},
	MediumLock: {leastPairs: 1, mostPairs: 2, mostSuppositions: 1},
	HardLock:   {leastPairs: 3, mostPairs: 6, mostSuppositions: 3},
}

// NewLock deals a lock of this level. It draws clues until it has some that steps solve as the level asks.
func NewLock(level LockLevel, random *rand.Rand) (*Lock, error) {
	grade, known := grades[level]
	if !known {
		return nil, ErrNoSuchLevel
	}
	secret := drawCode(random)
	for {
		clues := drawClues(secret, random)
		if len(clues) > mostClues {
			continue
		}
		steps, meets := grade.solve(clues)
		if meets {
			return &Lock{level: level, secret: secret, clues: clues, steps: steps}, nil
		}
	}
}

func drawCode(random *rand.Rand) string { return allCodes()[random.IntN(len(allCodes()))] }

// drawClues returns clues that only the secret fits. Without any one of them, another code would fit too.
func drawClues(secret string, random *rand.Rand) (clues []Clue) {
	fits := make([]codeSet, 0, 2*mostClues)
	for left := indexOfCodes().all; left.size() > 1; {
		clue := answer(drawCode(random), secret)
		if clue.InPlace >= CodeLength-1 {
			continue
		}
		codes, before := fitting(clue), left
		left.keep(&codes)
		if left != before {
			clues, fits = append(clues, clue), append(fits, codes)
		}
	}
	for i := range slices.Backward(clues) {
		left := indexOfCodes().all
		for other := range fits {
			if other != i {
				left.keep(&fits[other])
			}
		}
		if left.size() == 1 {
			clues, fits = slices.Delete(clues, i, i+1), slices.Delete(fits, i, i+1)
		}
	}
	return clues
}

// solve returns the steps from empty notes to the code, and whether they get there within the grade.
func (g grade) solve(clues []Clue) (steps []Step, meets bool) {
	solver := newSolver(clues)
	var beforePairs []Notes
	suppositions := 0
	for notes := emptyNotes(); !notes.solved(); {
		// A supposition shows little, so one that only leads to the next is a poor hint.
		maySuppose := suppositions < g.mostSuppositions && (len(steps) == 0 || steps[len(steps)-1].Digit == 0)
		step, found := solver.next(notes, maySuppose)
		if len(step.Clues()) == 2 {
			beforePairs = append(beforePairs, notes)
		}
		if !found || len(beforePairs) > g.mostPairs {
			return nil, false
		}
		if step.Digit != 0 {
			suppositions++
		}
		steps, notes = append(steps, step), step.Notes
	}
	// Two clues are read only when no single one shows more, even by an argument that the solver does not know.
	oneClueShowsMore := func(notes Notes) bool {
		return slices.ContainsFunc(clues, func(clue Clue) bool { return narrows(clue, notes) })
	}
	return steps, len(beforePairs) >= g.leastPairs && !slices.ContainsFunc(beforePairs, oneClueShowsMore)
}

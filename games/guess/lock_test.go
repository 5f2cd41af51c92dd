package guess

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/parlorbot/parlor/games/stars"
)

func ExampleLock() {
	lock, _ := NewLock(EasyLock, seeded())
	fmt.Println(lock.Clues())

	hint, _ := lock.Hint()
	fmt.Println("Look at", lock.Clues()[hint.Clues[0]].Guess)
	hint, _ = lock.Hint()
	reading := hint.Step.Readings[0]
	fmt.Println(hint.Step.Reason, reading.Count, reading.Open, lock.Notes().At)

	mistake, _ := lock.Answer("0 1 2 3")
	fmt.Println(lock.Clues()[mistake.Clue], "would be", mistake.Would)
	_, _ = lock.Answer("7619")
	fmt.Println(lock.Won(), lock.Stars().Left())
	// Output:
	// [{6547 0 2} {4502 0 0} {9364 0 2} {1295 0 2} {3962 0 2}]
	// Look at 4502
	// zero in 0245 [136789 136789 136789 136789]
	// {6547 0 2} would be {6547 0 0}
	// true 1
}

// mediumLock has the code 2649, and eight steps.
func mediumLock(t testing.TB) *Lock {
	t.Helper()
	clues := []Clue{{"3270", 0, 1}, {"9145", 1, 1}, {"0248", 1, 1}, {"2139", 2, 0}, {"1804", 0, 1}}
	steps, meets := grades[MediumLock].solve(clues)
	require.True(t, meets)
	return &Lock{level: MediumLock, secret: "2649", clues: clues, steps: steps}
}

func nextHint(t testing.TB, lock *Lock) Hint {
	hint, err := lock.Hint()
	require.NoError(t, err)
	return hint
}

func answerLock(t testing.TB, lock *Lock, text string) Mistake {
	t.Helper()
	mistake, err := lock.Answer(text)
	require.NoError(t, err)
	return mistake
}

func TestTheRightAnswerOpensALockAndShowsItsSolution(t *testing.T) {
	lock := mediumLock(t)
	assert.Empty(t, lock.Secret())
	assert.Empty(t, lock.Review())
	assert.Zero(t, answerLock(t, lock, "2 6 4 9"))
	lock.GiveUp()
	assert.True(t, lock.Won())
	assert.Equal(t, 3, lock.Stars().Left())
	assert.Empty(t, lock.Mistakes())
	assert.Equal(t, "2649", lock.Secret())
	assert.Equal(t, solveByHints(t, mediumLock(t)), lock.Review())
}

func TestAWrongAnswerTakesAStarAndNamesAClue(t *testing.T) {
	lock := mediumLock(t)
	want := []Mistake{
		{"2659", 2, Clue{"0248", 0, 1}}, // It also has 9145's digits in the wrong places, which is harder to see.
		{"2694", 4, Clue{"1804", 1, 0}},
		{"0123", 0, Clue{"3270", 0, 3}},
	}
	for i, mistake := range want {
		assert.False(t, lock.Over())
		assert.Equal(t, mistake, answerLock(t, lock, mistake.Answer))
		assert.Equal(t, 2-i, lock.Stars().Left())
	}
	assert.Equal(t, want, lock.Mistakes())
	assert.True(t, lock.Over())
	assert.False(t, lock.Won())
	assert.Equal(t, "2649", lock.Secret())
}

func TestEveryWrongAnswerContradictsTheClueNamed(t *testing.T) {
	unplayed := mediumLock(t)
	for _, code := range allCodes() {
		lock := *unplayed
		if mistake := answerLock(t, &lock, code); !lock.Won() {
			answer := []grid{gridOfCode(code)}
			require.Equal(t, lock.Clues()[mistake.Clue].Guess, mistake.Would.Guess)
			require.Empty(t, codesFitting(answer, lock.Clues()[mistake.Clue]))
			require.NotEmpty(t, codesFitting(answer, mistake.Would))
		}
	}
}

func TestARefusedAnswerToALockCostsNothing(t *testing.T) {
	lock := mediumLock(t)
	answerLock(t, lock, "0123")
	before := reloadLock(t, lock)
	for text, want := range map[string]error{"264": ErrNotACode, "2644": ErrRepeatedDigit, "0 1 2 3": ErrAlreadyGiven} {
		_, err := lock.Answer(text)
		require.ErrorIs(t, err, want)
	}
	assert.Equal(t, before, lock)
}

func TestALockThatWasGivenUpTakesNoMove(t *testing.T) {
	lock := mediumLock(t)
	lock.GiveUp()
	_, err := lock.Answer("2649")
	require.ErrorIs(t, err, ErrOver)
	_, err = lock.Hint()
	require.ErrorIs(t, err, ErrOver)
	require.ErrorIs(t, lock.CrossOut(1, true), ErrOver)
	assert.False(t, lock.Won())
	assert.Equal(t, stars.Tally{Lost: 3}, lock.Stars())
	assert.Equal(t, "2649", lock.Secret())
}

func TestAHintsTwoHalvesCountAsOne(t *testing.T) {
	lock := mediumLock(t)
	assert.Zero(t, lock.LastHint())
	assert.Equal(t, Hint{Clues: []int{0}}, nextHint(t, lock))
	assert.Equal(t, stars.Tally{Lost: 1, Hints: 1}, lock.Stars())
	assert.Equal(t, "[0123456789 0123456789 0123456789 0123456789]", fmt.Sprint(lock.Notes().At))

	hint := nextHint(t, lock)
	assert.Equal(t, []int{0}, hint.Clues)
	assert.Equal(t, hint, lock.LastHint())
	assert.Equal(t, stars.Tally{Lost: 1, Hints: 1}, lock.Stars())
	assert.Equal(t, "[012456789 013456789 012345689 123456789]", fmt.Sprint(lock.Notes().At))
}

func TestOnceTheCodeIsInTheNotesAHintIsFree(t *testing.T) {
	lock := mediumLock(t)
	for range 2 * 8 {
		require.False(t, nextHint(t, lock).InNotes)
	}
	for range 3 {
		assert.Equal(t, Hint{InNotes: true}, nextHint(t, lock))
	}
	assert.Equal(t, "[2 6 4 9]", fmt.Sprint(lock.Notes().At))
	assert.Equal(t, "013578", lock.Notes().Out().String())
	assert.Equal(t, stars.Tally{Lost: 2, Hints: 8}, lock.Stars())
	assert.False(t, lock.Over())
}

func TestHintsComeSimplestFirst(t *testing.T) {
	lock := mediumLock(t)
	var got []string
	for _, step := range solveByHints(t, lock) {
		first := step.Readings[0]
		got = append(got, fmt.Sprint(step.Clues(), " ", step.Reason, " ", first.Count, " ", first.Open))
	}
	assert.Equal(t, []string{
		"[0] zero in_place 0237",
		"[4] zero in_place 0148",
		"[3] zero elsewhere 1239",
		"[2 4] overlap in 0248",
		"[0] met in 037",
		"[3] needed in 9",
		"[1] needed in_place 4",
		"[1] met in 5",
	}, got)
}

func TestCrossedOutDigitsChangeNoHintAndNoAnswer(t *testing.T) {
	lock := mediumLock(t)
	for _, digit := range []int{2, 7, 7, 9} {
		require.NoError(t, lock.CrossOut(digit, true))
	}
	require.NoError(t, lock.CrossOut(9, false))
	for _, noDigit := range []int{-1, 10, 64} {
		require.ErrorIs(t, lock.CrossOut(noDigit, true), ErrNotADigit)
	}
	assert.Zero(t, lock.Notes().Out())
	assert.Equal(t, solveByHints(t, mediumLock(t)), solveByHints(t, lock))
	assert.Equal(t, "27", lock.CrossedOut().String())
}

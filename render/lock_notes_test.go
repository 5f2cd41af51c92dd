package render

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/parlorbot/parlor/games/guess"
)

func TestALocksNotesNameEachPlaceAndListTheFewerDigits(t *testing.T) {
	const all guess.DigitSet = 0b1111111111
	read := func(notes guess.Notes) string {
		text := wordsIn("en").lockNotes(notes)
		return strings.ReplaceAll(text.join(), "\u00a0", " ")
	}
	assert.Empty(t, read(guess.Notes{At: [4]guess.DigitSet{all, all, all, all}}))

	left := all &^ 0b11
	assert.Equal(t, "-# 📝 Out: `0 1` · Surely in: `5`\n-# 📝 1st: not `4` · 3rd: `5 9`",
		read(guess.Notes{At: [4]guess.DigitSet{left &^ (1 << 4), left, 1<<5 | 1<<9, left}, In: 1 << 5}))
}

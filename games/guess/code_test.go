package guess

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func ExampleCode() {
	code := NewCode(rand.New(rand.NewPCG(1, 2)))
	clue, _ := code.Guess("0 1 2 3")
	code.GiveUp()
	fmt.Println(clue, code.Secret(), code.Review())
	// Output: {0123 0 1} 7619 [{1440 false}]
}

func TestACodesAnswersAndItsReview(t *testing.T) {
	require.Len(t, allCodes(), 5040)
	code := &Code{secret: "0427"}
	for _, want := range []Clue{{"1234", 0, 2}, {"1235", 0, 1}, {"4072", 0, 4}, {"0472", 2, 2}, {"0427", 4, 0}} {
		assert.Empty(t, code.Secret())
		clue, err := code.Guess(want.Guess)
		require.NoError(t, err)
		assert.Equal(t, want, clue)
	}
	assert.True(t, code.Won())
	review := code.Review()
	assert.Equal(t, Verdict{1260, false}, review[0])
	assert.True(t, review[1].RuledOut)
	assert.Equal(t, Verdict{1, false}, review[4])
}

func TestWhatIsNoCodeIsNotCounted(t *testing.T) {
	code := &Code{secret: "0427"}
	for text, want := range map[string]error{
		"123": ErrNotACode, "12345": ErrNotACode, "-1234": ErrNotACode, "12a34": ErrNotACode,
		"": ErrNotACode, "1123": ErrRepeatedDigit, "0000": ErrRepeatedDigit,
	} {
		_, err := code.Guess(text)
		require.ErrorIs(t, err, want, text)
	}
	for _, text := range []string{
		"1234", " 1 2 3 4 ", "1,2,3,4", "1-2-3-4", "12 34", "1.234", "１２３４", "١٢٣٤", "“1234”", "1234.",
	} {
		require.False(t, code.Over())
		clue, err := code.Guess(text)
		require.NoError(t, err)
		assert.Equal(t, "1234", clue.Guess)
	}
	assert.True(t, code.Over() && !code.Won(), "the tenth wrong guess loses")
	_, err := code.Guess("0427")
	require.ErrorIs(t, err, ErrOver)
}

package render

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/parlorbot/parlor/games/mines"
	"github.com/parlorbot/parlor/internal/view"
)

func TestAHintsFirstStepSaysWhenTheNumberOfMinesIsPartOfIt(t *testing.T) {
	game, first, err := mines.Deal(view.Levels[0].Level, rand.New(rand.NewPCG(1, 2)))
	require.NoError(t, err)
	nudge := func(rule mines.Rule) string {
		hint := mines.Hint{Proof: []mines.Step{{Rule: rule, Numbers: []mines.Cell{first}}}}
		return wordsIn("en").nudge(view.Mines{Board: view.BoardOf(game), Hint: &hint})[0]
	}
	assert.NotContains(t, nudge(mines.Cases), "count the mines")
	assert.Contains(t, nudge(mines.Counted), "count the mines")
	assert.Contains(t, nudge(mines.Exhausted), "count the mines")
}

package minescmd

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/parlorbot/parlor/bot/internal/router"
	"github.com/parlorbot/parlor/games/mines"
)

func TestAFormThatAnEarlierReleaseOpenedIsStillRead(t *testing.T) {
	chosen, err := formSettings(router.Options{"size": "large", "auto": "true"})
	require.NoError(t, err)
	assert.Equal(t, settings{size: mines.Large(), auto: true}, chosen)

	chosen, err = formSettings(router.Options{"size": "puzzle.hard", "auto": "false"})
	require.NoError(t, err)
	assert.Equal(t, "hard", chosen.level.Name)
}

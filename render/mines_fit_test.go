package render

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/parlorbot/parlor/games/mines"
	"github.com/parlorbot/parlor/games/stars"
	"github.com/parlorbot/parlor/internal/view"
)

func TestAPuzzlesPictureShowsWholeOnAPhoneBesideEveryHint(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, level := range view.Levels[1:] {
		game, _, err := mines.Deal(level.Level, random)
		require.NoError(t, err)
		for game.Status() == mines.Running {
			hint := game.Hint(mines.Cell{})
			for _, language := range []view.Language{"en", "de"} {
				message := Mines(language, view.Mines{
					Board: view.BoardOf(game), Status: mines.Running, Auto: true, Hint: &hint,
					Stars: &stars.Tally{}, Puzzle: &view.Puzzle{Level: level.Name},
				})
				size, text := pictureIn(t, message).Bounds().Size(), message.Components[1].Content
				rows := len(message.Components[2:])
				picture := size.Y * phoneColumnWidth / size.X
				height := picture + phoneTextHeight(strings.Split(text, "\n")) + rows*phoneRowHeight
				assert.LessOrEqual(t, height, phoneRoom+1, text)
			}
			require.NoError(t, game.Open(hint.Cell, nil))
		}
	}
}

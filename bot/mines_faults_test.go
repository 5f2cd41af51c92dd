package bot

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	. "github.com/parlorbot/parlor/internal/playtest"
)

func TestARefusalAboutACellStandsInTheBoardsOwnText(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		p.smallBoard(p.ada)
		before := p.ada.Type("/mines mark:E3")
		messages, stored := len(p.ada.Sees()), p.stored(before)
		m := p.ada.Press(before, "E3")
		Says(t, m, "E3 is marked")
		assert.Len(t, p.ada.Sees(), messages)
		assert.Equal(t, strings.Count(before.Text(), "\n"), strings.Count(m.Text(), "\n"))
		assert.Equal(t, stored, p.stored(m))
		assert.NotContains(t, p.ada.Press(m, "B1").Text(), "is marked")
	})
}

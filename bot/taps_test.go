package bot

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	. "github.com/parlorbot/parlor/internal/playtest"
)

func TestQuickTapsOnTheArrowOfALiveBattleAllCount(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		m := p.ada.Hasty().Press(p.ada.Type(longBattle), "Fight")
		time.Sleep(time.Second)
		Says(t, p.discord.Current(m), "Round 1 · live")
		for range 2 {
			assert.True(t, p.tapAgain(p.ada, p.discord.Current(m), "▶️"))
			time.Sleep(150 * time.Millisecond)
		}
		Says(t, p.discord.Current(m), "Round 3")
	})
}

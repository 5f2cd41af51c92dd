package bot

import (
	"testing"

	"github.com/stretchr/testify/assert"

	. "github.com/parlorbot/parlor/internal/playtest"
)

func TestADuelInAGroupIsRatedThere(t *testing.T) {
	playAnywhere(t, func(t *testing.T, p *parlor) {
		ada, bob := p.ada.In(Group), p.bob.In(Group)
		Says(t, p.beat(ada, bob), "Ada wins!", "(+162)")
		Says(t, ada.Stats(), "rating **1662**")
		Says(t, p.beat(p.ada, p.bob), "(+162)")
		Says(t, p.findMines(ada, ada.In(DM).Type("/mines duel:easy")), "Ada wins!")
	})
}

func TestAPressFromSeveralDuelsAgoShowsTheLatest(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		first := p.ada.GiveUp(p.ada.Type("/mines duel:easy"))
		second := p.ada.GiveUp(p.ada.Press(first, "Rematch"))
		third := p.ada.Press(second, "Rematch")
		assert.Equal(t, gameOf(third), gameOf(p.ada.Press(first, "Rematch")))
	})
}

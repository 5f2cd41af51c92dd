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

func TestAskingAgainShowsADuelWhoseMessageIsGone(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		m := duelBetween(p.ada, p.bob)
		first, second := byTurn(m, p.ada, p.bob)
		m = p.openNumber(second, p.openNumber(first, m))
		p.discord.Delete(m)
		Says(t, p.ada.In(Garden).Type("/mines opponent:@Bob"), "challenges you")
		Says(t, p.ada.Type("/mines opponent:@Mod"), "challenges you")
		Says(t, p.ada.Type("/mines duel:anyone"), "challenges anyone")
		assert.Equal(t, gameOf(m), gameOf(p.ada.Type("/mines opponent:@Bob")))
		Says(t, p.findMines(first, p.bob.Type("/mines opponent:@Ada")), first.Name+" wins!", "(+162)")
	})
}

func TestAskingAgainShowsADuelWithParlor(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		var m *message
		for m == nil || Offers(m, "Rematch") { // Parlor may win in one turn.
			m = p.openNumber(p.ada, p.ada.Type("/mines duel:easy private:true"))
		}
		assert.NotEqual(t, gameOf(m), gameOf(p.ada.Type("/mines duel:easy")))
		assert.NotEqual(t, gameOf(m), gameOf(p.ada.Type("/mines duel:medium private:true")))
		again := p.ada.Type("/mines duel:easy private:true")
		assert.Equal(t, gameOf(m), gameOf(again))
		assert.True(t, again.Private())
	})
}

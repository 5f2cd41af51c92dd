package bot

import (
	"testing"

	"github.com/stretchr/testify/assert"

	. "github.com/parlorbot/parlor/internal/playtest"
)

func TestStatsSaysWhatIsFromHereAndWhatFromEverywhere(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		const everywhere, here = "Dailies, wherever they were played", "In this server or group"
		nothing := p.ada.Type("/stats")
		assert.Equal(t, "📊 **Ada**\nNo finished games yet. `/help` shows what there is to play.", nothing.Text())
		assert.Empty(t, nothing.Files)

		p.crackDaily(p.ada.In(Abroad), 1)
		fromAbroad := p.ada.Stats()
		Says(t, fromAbroad, everywhere, "1 of 1 solved")
		assert.NotContains(t, fromAbroad.Text(), here)
		Says(t, p.ada.In(Abroad).Stats(), everywhere, here+"\nSeason: place 1")

		p.bob.GiveUp(p.smallBoard(p.bob))
		withoutDailies := p.bob.Stats()
		Says(t, withoutDailies, here, "as played here")
		assert.NotContains(t, withoutDailies.Text(), everywhere)
		assert.Empty(t, withoutDailies.Files, "an empty calendar")
	})
}

func TestEachCardCanBeSharedButNotAnEmptyOne(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		p.clearIn(p.ada, 1)
		for range 2 {
			card := p.ada.Press(p.ada.Type("/stats"), "Share")
			assert.False(t, card.Private())
			assert.Len(t, card.Files, 1)
		}
		earlier := p.ada.Type("/stats")
		p.forget(p.ada)
		Refused(t, p.ada.Press(earlier, "Share"), "No finished games")
	})
}

func TestBlockShowsNoRawIDOfAMemberWhoNeverPlayed(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		card := p.moderator.Type("/stats player:@Bob")
		Says(t, card, "**Bob**")
		Says(t, p.moderator.Press(card, "Block"), "This member is blocked")
	})
}

func TestTheArrowsOfStatsOnlyTurnPagesAndBackLeadsToTheCard(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		p.ada.FindNumber(p.ada.Type("/guess"))
		card := p.ada.Type("/stats")
		only := p.ada.Press(card, "By game")
		assert.Len(t, only.Controls(), 1)
		assert.Equal(t, card.Text(), p.ada.Press(only, "Back").Text())

		for _, command := range puzzleCommands {
			p.solve(p.ada, p.ada.Type("/"+command+" puzzle:easy"), 60)
			p.solve(p.ada, p.ada.Type("/"+command+" puzzle:medium"), 60)
		}
		first := p.ada.Press(p.ada.Type("/stats"), "By game")
		assert.False(t, Offers(first, "◀️"))
		second := p.ada.Press(first, "▶️")
		Says(t, second, "2 of 2")
		assert.True(t, Offers(p.ada.Press(second, "Back"), "By game"))
	})
}

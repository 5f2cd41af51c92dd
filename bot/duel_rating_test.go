package bot

import (
	"testing"

	"github.com/stretchr/testify/assert"

	. "github.com/parlorbot/parlor/internal/playtest"
	"github.com/parlorbot/parlor/internal/score"
)

func (p *parlor) beat(winner, loser Player) *message {
	return p.winDuel(duelBetween(winner, loser), winner, loser)
}

// duelsList returns the text of the leaderboard of ratings.
func (p *parlor) duelsList(reader Player) string {
	return reader.Press(reader.Type("/leaderboard"), score.DuelsCategory+":all:front").Text()
}

func TestRatingsAndTheirList(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		for range 3 {
			Says(t, p.beat(p.ada, p.bob), "rating")
		}
		Says(t, p.beat(p.ada, p.bob), "today's three")
		p.clock.Advance(day)
		p.beat(p.ada, p.bob)
		p.beat(p.bob, p.ada)
		assert.NotContains(t, p.duelsList(p.german), "Ada", "she has had one rival")
		p.beat(p.ada, p.moderator)
		p.beat(p.moderator, p.bob)
		p.exec("DELETE FROM rankings") // The next start counts everything again.
		p.restart()
		assert.Regexp(t, `🥇 Ada · rating \*\*1\d+\*\*\n🥈 Bob · rating \*\*1\d+\*\*\n-# `, p.duelsList(p.ada))
		Says(t, p.bob.Stats("player:@Ada"), "6 rated duels", "6 won, 1 lost", "1 ahead, 0 level, 5 behind")
		Says(t, p.beat(p.ada.In(Abroad), p.bob.In(Abroad)), "rating 1662")

		running := duelBetween(p.bob, p.ada)
		p.moderator.Press(p.moderator.Type("/stats player:@Ada"), "Block")
		assert.Contains(t, p.duelsList(p.bob), "🥇 Bob")
		Refused(t, p.ada.GiveUp(running), "blocked you")
		Refused(t, p.ada.Type("/mines opponent:@Bob"), "blocked you")
		Refused(t, p.ada.Press(p.bob.Type("/mines duel:anyone"), "Accept"), "blocked you")
	})
}

func TestStrikeForgetMeAndMyDataCoverRatings(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		end := p.beat(p.ada, p.bob)
		p.beat(p.bob.In(Abroad), p.ada.In(Abroad))
		data := string(p.bob.Press(p.bob.Type("/stats"), "My data").Files[0].Data)
		assert.Contains(t, data, `"volatility": 0.0`)
		assert.Regexp(t, `"pairs": \[\s+\{`, data)

		question := p.moderator.Press(p.moderator.Type("/stats player:@Bob"), "Strike")
		p.moderator.Press(question, "Strike")
		assert.Equal(t, 1, p.count("ratings WHERE user_id = $1", p.bob.ID))
		assert.Equal(t, 1, p.count("pairs"))
		assert.NotContains(t, p.bob.Stats().Text(), "rating")

		challenge, running := p.bob.Type("/mines opponent:@Ada"), duelBetween(p.ada, p.bob)
		first, second := byTurn(running, p.ada, p.bob)
		running = p.openNumber(second, p.openNumber(first, running))
		p.bob.Press(p.bob.Press(p.bob.Type("/stats"), "Forget me"), "Forget me")
		Says(t, p.ada.Press(challenge, "Accept"), "withdrawn")
		Refused(t, p.ada.Press(end, "Rematch"), "no rematch")
		Says(t, p.ada.GiveUp(running), "Unknown wins!")
		assert.Empty(t, p.mentions(p.bob.ID))
		Says(t, p.ada.Stats(), "rating **1662**")
	})
}

package bot

import (
	"math/rand/v2"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	. "github.com/parlorbot/parlor/internal/playtest"
)

func (p *parlor) winDaily(player Player, seconds int) *message {
	m := player.Type("/mines daily:true")
	p.clock.Advance(time.Duration(seconds) * time.Second)
	return p.sweep(player, m)
}

func TestTheDailyBoardIsOneForAllAndOneTryEach(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		own := p.ada.Press(p.ada.Type("/help"), "Daily board")
		Refused(t, own, "Daily board · 2026-05-01", "20 mines left")
		assert.NotEmpty(t, p.peek(own).cells("o"), "the opening is made")
		assert.Contains(t, p.stored(own), `"guess_free":true`)
		p.random = rand.New(&lockedSource{Source: rand.NewPCG(9, 9)})
		p.restart()
		other := p.bob.In(Abroad).Type("/mines daily:true")
		assert.Equal(t, p.peek(own), p.peek(other))
		Refused(t, p.ada.Type("/mines daily:true size:large"), "takes no size")
		Refused(t, p.german.Type("/mines daily:true open:A1"), "noch nicht gesehen")

		p.clock.Advance(42 * time.Second)
		resumed := p.ada.In(DM).Type("/mines daily:true")
		assert.Equal(t, gameOf(own), gameOf(resumed))
		end := p.sweep(p.ada, own)
		Says(t, end, "Cleared in 0:42.0")
		Says(t, p.ada.Press(p.ada.GiveUp(p.ada.Type("/mines")), "Daily"), "Cleared in 0:42.0")

		shared := p.ada.Press(end, "Share")
		assert.False(t, shared.Private())
		Says(t, shared, p.ada.Mention(), "0:42.0", "1 day in a row")
		assert.Empty(t, shared.Files)
		assert.Len(t, shared.Controls(), 1)
		Says(t, p.bob.Press(p.bob.GiveUp(other), "Share"), "got the better of")
		Says(t, p.bob.Press(shared, "Play today's board"), "given up")
	})
}

func TestDailyStreaksRankAndThenTodaysTime(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		day := func() { p.clock.Advance(24 * time.Hour) }
		p.winDaily(p.moderator, 1)
		day()
		p.winDaily(p.ada, 50)
		p.winDaily(p.bob, 50)
		p.winDaily(p.german, 50)
		day()
		Says(t, p.winDaily(p.ada, 30), "2 days in a row")
		p.winDaily(p.bob, 20)
		shown := boardOf(p.ada, "mines.daily")
		Says(t, shown, "🥇 <@7002> · **2** days · **0:20.0**\n🥈 <@7001> · **2** days · **0:30.0**\n🥉 <@7003> · **1** day\n\n")
		Says(t, p.moderator.Type("/stats"), "Streak: 0 · longest: 1")

		p.german.GiveUp(p.german.Type("/mines daily:true"))
		assert.NotContains(t, boardOf(p.ada, "mines.daily").Text(), p.german.Mention())
	})
}

func TestAGameBegunBeforeMidnightEndsOnItsOwnBoard(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		p.clock.Advance(12*time.Hour - time.Second)
		late := p.ada.Type("/mines daily:true")
		board := p.peek(late)
		p.clock.Advance(time.Second)
		today := p.ada.Type("/mines daily:true")
		assert.NotEqual(t, board, p.peek(today))
		assert.Equal(t, board, p.peek(late))

		p.sweep(p.ada, today)
		Says(t, p.sweep(p.ada, late), "2026-05-01", "Cleared")
		Says(t, p.ada.Type("/stats"), "Streak: 2")
	})
}

func TestMissedDaysCannotBeMadeUp(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		var seen []*message
		for range 3 {
			p.clock.Advance(24 * time.Hour)
			seen = append(seen, p.ada.Type("/mines daily:true"))
		}
		for _, m := range seen {
			Says(t, p.sweep(p.ada, m), "Cleared")
		}
		Says(t, p.ada.Type("/stats"), "3 wins", "Streak: 2")
	})
}

func TestShareSaysThatCellsWereTyped(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		Refused(t, p.ada.Type("/mines daily:true private:false"), "always private")
		m := p.ada.Type("/mines daily:true")
		m = p.ada.Type("/mines daily:true open:" + p.peek(m).cells(".")[0])
		Says(t, p.ada.Press(p.sweep(p.ada, m), "Share"), "with typed cells")
	})
}

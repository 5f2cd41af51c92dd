package bot

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	. "github.com/parlorbot/parlor/internal/playtest"
)

// These are 25 hours apart. At noon in UTC it is 02:00 of the next date in the first, and 01:00 in the second.
const farEast, farWest = "/settings timezone:Pacific/Kiritimati", "/settings timezone:Pacific/Pago_Pago"

func TestPlayInTwoZonesCountsEachDateOnce(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		p.moderator.Type(farEast)
		p.moderator.In(Abroad).Type(farWest)
		east, west := p.ada, p.ada.In(Abroad)
		second := p.crackDaily(east, 1)
		Says(t, second, "2026-05-02")
		assert.NotContains(t, west.Type("/daily").Text(), "🥇")
		Says(t, p.crackDaily(west, 1), "2026-05-01", "2 days in a row")

		p.clock.Advance(day)
		assert.Equal(t, gameOf(second), gameOf(west.Type("/guess daily:true")))
		west.Type("/daily")
		west.Type("/daily")
		Says(t, west.Stats(), "2 days in a row", stars("6"))
		Says(t, east.Stats(), "2 days in a row", stars("3"))
	})
}

func TestAChangeOfZoneLosesAndDoublesNothing(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		p.moderator.Type(farWest)
		first := p.crackDaily(p.ada, 1)
		p.clock.Advance(22*time.Hour + 30*time.Minute)
		running := p.bob.Type("/guess daily:true")
		p.moderator.Type(farEast) // That skips 2 May.
		assert.NotContains(t, p.solve(p.bob, running, 1).Text(), "streak alone")
		Says(t, p.crackDaily(p.ada, 1), "2026-05-03", "2 days in a row")

		p.moderator.Type(farWest)
		assert.Equal(t, gameOf(first), gameOf(p.ada.Type("/guess daily:true")))
		Says(t, p.ada.Type("/daily"), "2026-05-01", "2 days in a row")
		Says(t, boardOf(p.ada, "points"), "Ada · "+stars("6"), "Bob · "+stars("3"))
	})
}

func TestPuttingTheZoneBackTakesNoTrophyAway(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		p.clock.Advance(30 * day)
		p.crackDaily(p.ada, 50)
		p.clock.Advance(13 * time.Hour)
		p.moderator.Type(farWest)
		Says(t, p.crackDaily(p.bob, 1), "2026-05-31", "Solved")
		p.bob.Type("/daily")
		Says(t, p.ada.Stats(), "Champion of May 2026")
		assert.NotContains(t, p.ada.Stats().Text(), "Season: place")
		Says(t, p.ada.Type("/leaderboard"), "June 2026", "Nobody ranks")
		Says(t, p.ada.Type("/leaderboard period:last"), "May 2026", "Ada")
	})
}

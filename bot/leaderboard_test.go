package bot

import (
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	. "github.com/parlorbot/parlor/internal/playtest"
)

// recordsOf returns the lists in the menu of a leaderboard.
func recordsOf(leaderboard *message) (lists []string) {
	for _, control := range leaderboard.Controls() {
		for _, option := range control.Options {
			lists = append(lists, option.Value)
		}
	}
	return lists
}

func TestTodayAndTheSeasonEndAtTheServersMidnight(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		midnight := func(month time.Month, date int) string { // in New York's summer
			return fmt.Sprint("<t:", time.Date(2026, month, date, 4, 0, 0, 0, time.UTC).Unix(), ":")
		}
		p.moderator.Type("/settings timezone:America/New_York")
		p.crackDaily(p.ada, 5)
		p.crackDaily(p.bob, 30)
		p.winDaily(p.bob, 30)
		season := p.ada.Type("/leaderboard")
		Says(t, season, "May 2026", "🥇 Bob · **6**", "1:00.0\n🥈 Ada · **3**", "season ends "+midnight(time.June, 1))
		today := p.ada.Press(season, "Today")
		Says(t, today, "2026-05-01", "🥇 Bob · **6**", "day ends "+midnight(time.May, 2))
		Says(t, p.ada.Press(today, "Duels"), "Nobody ranks", "listed after five duels")

		p.clock.Advance(30*day + 15*time.Hour)
		Says(t, p.ada.Type("/leaderboard"), "May 2026", "🥇 Bob")
		Says(t, p.ada.Type("/leaderboard period:today"), "2026-05-31", "Nobody ranks")
		p.clock.Advance(time.Hour)
		june := p.german.Type("/leaderboard")
		Says(t, june, "Juni 2026", "Hier steht noch niemand", "endet "+midnight(time.July, 1))
		Says(t, p.german.Press(june, "Vormonat"), "Mai 2026", "🥇 Bob")
	})
}

func TestEqualPlayersAreListedByWhoCameFirst(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		for _, player := range []Player{p.bob, p.german, p.ada} {
			p.crackDaily(player, 10)
			p.clearIn(player, 10)
		}
		for _, options := range []string{"period:today", "period:season", "period:all", "game:mines"} {
			assert.Regexp(t, `🥇 Bob .*\n🥇 Jo .*\n🥇 Ada `, p.ada.Type("/leaderboard "+options).Text(), options)
		}
	})
}

func TestRecordsOffersOnlyListsWithEntriesAndAMedianTakesThreeGames(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		for _, seconds := range []int{40, 10, 20} {
			assert.Empty(t, recordsOf(p.ada.Type("/leaderboard")))
			p.solve(p.ada, p.ada.Type("/guess puzzle:easy"), seconds)
		}
		leaderboard := p.ada.Type("/leaderboard")
		lists := recordsOf(leaderboard)
		if assert.Len(t, lists, 1) {
			Says(t, p.ada.Press(leaderboard, lists[0]), "🥇 Ada", "0:20.0")
		}
		assert.Empty(t, recordsOf(p.ada.In(Abroad).Type("/leaderboard")))
	})
}

func TestTheOptionGameOpensAListThatHasEntries(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		for range 3 {
			Says(t, p.ada.Type("/leaderboard game:guess"), "Nobody ranks")
			p.solve(p.ada, p.ada.Type("/guess puzzle:hard"), 20)
		}
		Says(t, p.ada.Type("/leaderboard game:guess"), "🥇 Ada", "0:20.0")
		Says(t, p.ada.Type("/leaderboard game:mines"), "Nobody ranks")
		p.clock.Advance(31 * day)
		Says(t, p.ada.Type("/leaderboard game:guess period:last"), "May 2026", "🥇 Ada")
	})
}

func TestRecordsSayThatTheirMonthIsNotTheServers(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		assert.NotContains(t, p.ada.Type("/leaderboard game:mines").Text(), "UTC")
		p.moderator.Type("/settings timezone:Asia/Tokyo")
		p.clock.Advance(30*day + 4*time.Hour)
		Says(t, p.ada.Type("/leaderboard"), "June 2026")
		Says(t, p.ada.Type("/leaderboard game:mines"), "May 2026", "the month turns at midnight UTC")
		for _, options := range []string{"period:last", "game:mines period:all"} {
			assert.NotContains(t, p.ada.Type("/leaderboard "+options).Text(), "UTC", options)
		}
	})
}

func TestAnEmptyListAndAnEmptyCardLeadToAGame(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		for _, line := range []string{"/leaderboard", "/stats"} {
			Refused(t, p.ada.Press(p.ada.Type(line), "Today's puzzles"), "not played yet")
		}
		duels := p.ada.Press(p.ada.Type("/leaderboard"), "Duels")
		Says(t, p.ada.Press(duels, "Duel a person"), "challenges anyone")
	})
}

package bot

import (
	"math/rand/v2"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	. "github.com/parlorbot/parlor/internal/playtest"
	"github.com/parlorbot/parlor/internal/view"
)

const day = 24 * time.Hour

// stars is how a list shows so many.
func stars(count string) string { return "**" + count + "**\u00a0★" }

func TestEachPlayerHasOneTryAtTheirOwnCopyOfTheDaysPuzzle(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		own := p.ada.Type("/guess daily:true")
		Refused(t, own, "Lock", "2026-05-01", "★★★")
		p.random = rand.New(&lockedSource{Source: rand.NewPCG(9, 9)})
		p.restart()
		other := p.bob.In(Abroad).Type("/guess daily:true")
		assert.NotEqual(t, p.code(own), p.code(other))
		assert.Equal(t, 1, p.count("rounds"))
		assert.Equal(t, gameOf(own), gameOf(p.ada.In(DM).Type("/guess daily:true")))

		Says(t, p.bob.GiveUp(other), p.code(other))
		Says(t, p.bob.Type("/guess daily:true"), "The code was **"+p.code(other))
		Says(t, p.ada.Type("/guess daily:true number:"+p.code(own)), "Solved")
	})
}

func TestADailyRefusesWhatWouldWasteOrShowIt(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		Refused(t, p.ada.Type("/mines daily:true size:large"), "takes no size")
		Refused(t, p.ada.Type("/mines daily:true private:false"), "always private")
		Refused(t, p.german.Type("/mines daily:true open:A1"), "noch nicht gesehen")
		assert.Zero(t, p.count("attempts"))
	})
}

func TestADayLeadsFromItsLessonThroughThreePuzzlesToAMatch(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		today := p.ada.Type("/daily")
		Refused(t, today, "2026-05-01", "not played yet", "clock starts when you open it", "<t:1777680000:R>")
		assert.False(t, Offers(today, "Share"))
		m := p.ada.Press(today, "🔒 Lock")
		assert.Zero(t, p.count("attempts"), "the lesson starts no clock")
		for _, next := range []string{"💣 Board", "⚔️ Last stand"} {
			m = p.ada.Press(p.solve(p.ada, p.ada.Press(m, "Skip the lesson"), 10), next)
		}
		end := p.solve(p.ada, p.blunder(p.ada, p.ada.Press(m, "Skip the lesson")), 10)
		Says(t, end, "The next daily puzzles come")
		Says(t, p.ada.Press(end, "Play a duel"), "Duel", "your turn")
		Refused(t, p.ada.Press(end, "Another like it"), "Last stand · Medium** · ★★★")
		today = p.ada.Press(end, "Results")
		Says(t, today, "🥇 Ada · "+stars("8"), "1 day in a row")
		assert.True(t, Offers(today, "Match") && Offers(today, "Share"))

		p.clock.Advance(day)
		Says(t, p.ada.Press(today, "🔒 Lock"), "2026-05-02", "★★★")
	})
}

func TestADailyEntersTheListsOfThePlacesThatItsPlayerShowsItTo(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		p.crackDaily(p.ada, 50)
		end := p.crackDaily(p.bob.In(Abroad), 20)
		p.crackDaily(p.german.In(DM), 30)
		Says(t, p.ada.Type("/daily"), "1 player", "🥇 Ada")
		Says(t, p.german.Type("/daily"), "🥇 Jo", "🥈 Ada")
		p.bob.Press(withButton(p.bob.Type("/help"), idOfControl(t, end, "Share")), "it")
		Says(t, p.ada.Type("/daily"), "3 players", "🥇 Bob", "🥈 Jo", "🥉 Ada")
		Says(t, p.bob.In(Abroad).Type("/daily"), "1 player")
	})
}

func idOfControl(t *testing.T, m *message, name string) (customID string) {
	control, _ := Find(m, name)
	require.NotNil(t, control, "no %s on %s", name, m.Text())
	return control.CustomID
}

func TestShareIsOneCardThatComesAgainOnlyWithMoreToTell(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		lock := p.ada.Type("/guess daily:true")
		end := p.solve(p.ada, lock, 42)
		card := p.ada.Press(end, "Share")
		assert.False(t, card.Private())
		Says(t, card, "Ada", "🔒 Lock · ★★★ **0:42.0**", "1 day in a row")
		assert.NotContains(t, card.Text(), p.code(lock))
		Refused(t, p.ada.Press(end, "Share"), "seen that already")
		p.ada.GiveUp(p.ada.Type("/race daily:true"))
		Says(t, p.ada.Press(end, "Share"), "🔒 Lock", "⚔️ Last stand")
		Refused(t, p.bob.Press(card, "Play today's"), "not played yet")
	})
}

func TestAnOldDailyIsSharedWithItsDateAndEntersNoList(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		share := idOfControl(t, p.crackDaily(p.ada.In(Abroad), 42), "Share")
		p.clock.Advance(day)
		Says(t, p.ada.Press(withButton(p.ada.Type("/daily"), share), "it"), "2026-05-01", "0:42.0")
		assert.Zero(t, p.count("stars WHERE place = $1", Lobby.Server))
	})
}

func TestForgetMeLeavesNothingToShareAndGivesNoSecondTry(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		end := p.crackDaily(p.ada, 1)
		p.forget(p.ada)
		Refused(t, p.ada.Press(end, "Share"), "no result of that day")
		Refused(t, p.ada.Type("/guess daily:true"), "had today's try. The next comes <t:1777680000:R>")
		assert.Zero(t, p.count("stars")+p.count("streaks"))
	})
}

func TestYesterdaysAttemptCountsForTheStreakAlone(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		p.clock.Advance(12*time.Hour - time.Second)
		late, lost := p.ada.Type("/guess daily:true"), p.bob.Type("/guess daily:true")
		p.ada.GiveUp(p.ada.Type("/mines daily:true"))
		p.clock.Advance(time.Hour)
		p.crackDaily(p.ada, 1)
		today := p.ada.Type("/daily")
		Says(t, today, "yesterday's unfinished")
		controls := today.Controls()
		resumed := p.ada.Press(withButton(today, controls[len(controls)-1].CustomID), "it")
		assert.Equal(t, gameOf(late), gameOf(resumed))
		Says(t, p.solve(p.ada, resumed, 1), "for the streak alone")
		Says(t, p.ada.Stats(), "2 days in a row", "place 1 · "+stars("3"))

		solutions := withButton(today, view.DailiesButton().ID.To(view.ShowSolutions).String())
		Says(t, p.ada.Press(p.ada.Press(solutions, "it"), "🔒 Lock"), "The code was **"+p.code(late))
		Says(t, p.bob.Press(withButton(p.bob.Type("/daily"), idOfControl(t, solutions, "it")), "it"), "finished no")
		assert.NotContains(t, p.bob.GiveUp(lost).Text(), "streak")
	})
}

func TestAnAttemptPastItsDeadlineCountsForNothing(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		m := p.ada.Type("/guess daily:true")
		p.clock.Advance(day + 12*time.Hour)
		end := p.solve(p.ada, m, 0)
		Says(t, end, "too long after its day")
		assert.False(t, Offers(end, "Share"))
		assert.True(t, Offers(end, "Today's puzzles"))
		assert.Zero(t, p.count("stars")+p.count("streaks"))
	})
}

func TestAStruckDailyStaysOffThatServersList(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		end := p.crackDaily(p.ada, 1)
		question := p.moderator.Press(p.moderator.Type("/stats player:@Ada"), view.AskStrike)
		p.moderator.Press(question, view.DoStrike)
		assert.NotContains(t, p.ada.Type("/daily").Text(), "🥇")
		p.ada.Press(end, "Share")
		Says(t, boardOf(p.bob, "points"), "Nobody")
		Says(t, p.ada.In(Abroad).Type("/daily"), "🥇 Ada")
	})
}

func TestABlockedPlayerHasNoPlaceOnTheDaysListOrInTheSeason(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		p.crackDaily(p.ada, 50)
		p.moderator.Press(p.moderator.Type("/stats player:@Bob"), "Block")
		Refused(t, p.bob.Press(p.crackDaily(p.bob, 1), "Share"), "blocked you")
		for _, list := range []*message{p.bob.Type("/daily"), boardOf(p.ada, "points")} {
			Says(t, list, "🥇 Ada")
			assert.NotContains(t, list.Text(), "Bob")
		}
		Says(t, p.bob.In(Abroad).Type("/daily"), "🥇 Bob")
	})
}

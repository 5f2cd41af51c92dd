package bot

import (
	"fmt"
	"math/rand/v2"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/parlorbot/parlor/internal/matchup"
	. "github.com/parlorbot/parlor/internal/playtest"
	"github.com/parlorbot/parlor/internal/score"
	"github.com/parlorbot/parlor/internal/standin"
)

const day = 24 * time.Hour

func TestTheDailyBoardIsOneForAllAndOneTryEach(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		own := p.ada.Press(p.ada.Press(p.ada.Type("/help"), "Dailies"), "💣 Board")
		Refused(t, own, "Daily board · 2026-05-01", "mines left")
		p.random = rand.New(&lockedSource{Source: rand.NewPCG(9, 9)})
		p.restart()
		other := p.bob.In(Abroad).Type("/mines daily:true")
		assert.Equal(t, p.peek(own), p.peek(other))
		Refused(t, p.ada.Type("/mines daily:true size:large"), "takes no size")
		Refused(t, p.ada.Type("/mines daily:true private:false"), "always private")
		Refused(t, p.german.Type("/mines daily:true open:A1"), "noch nicht gesehen")

		assert.Equal(t, gameOf(own), gameOf(p.ada.In(DM).Type("/mines daily:true")))
		end := p.solve(p.ada, own, 42)
		Says(t, end, "Cleared in 0:42.0", "the next puzzle come <t:")
		again := p.ada.Press(p.ada.GiveUp(p.ada.Type("/mines")), "Daily")
		Says(t, again, "Cleared in 0:42.0", "You have had today's try")
		assert.NotContains(t, again.Text(), "record")

		shared := p.ada.Press(end, "Share")
		assert.False(t, shared.Private())
		Says(t, shared, "Ada solved it: **0:42.0**", "1 day in a row")
		assert.Empty(t, shared.Files)
		Says(t, p.bob.Press(p.bob.GiveUp(other), "Share"), "got the better of Bob")
		Says(t, p.bob.Press(shared, "Play today's"), "given up")
	})
}

func TestNothingShowsASolutionUntilMidnight(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		board, code, underdog := p.ada.Type("/mines daily:true"), p.ada.Type("/guess daily:true"), p.ada.Type("/race daily:true")
		ends := []*message{reach(p.ada, board, "open", p.peek(board).cells("*")[0]), p.ada.GiveUp(code), p.ada.GiveUp(underdog), p.bob.GiveUp(p.bob.Type("/mines daily:true"))}
		for _, end := range ends {
			assert.NotRegexp(t, "was certainly safe|The code was|Par is|Codes left", end.Text())
			assert.False(t, Offers(end, "review") || Offers(end, "same"))
		}
		assert.LessOrEqual(t, strings.Count(strings.Join(drawn(ends[0]), ""), "X"), 1)
		assert.Equal(t, drawn(board), drawn(ends[3]))
		assert.Equal(t, board.Files[0].Data, ends[3].Files[0].Data)
		Refused(t, reach(p.ada, board, "review", "A1"), "do not know")
		data := string(p.ada.Press(p.ada.Type("/stats"), "My data").Files[0].Data)
		assert.NotRegexp(t, `"(cells|secret|seed)"`, data)

		p.clock.Advance(12 * time.Hour)
		Says(t, p.ada.Press(code, "Guess"), "The code was **"+p.code(code))
		solutions := p.german.Press(p.german.Type("/daily"), "solutions")
		Refused(t, solutions, p.code(code), "Par war", p.peek(board).cells("*")[0])
		assert.Len(t, solutions.Files, 1)
	})
}

func TestTheDaysListIsByTheDaysResult(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		p.winDaily(p.moderator, 1)
		p.clock.Advance(day)
		p.winDaily(p.ada, 50)
		p.winDaily(p.bob.In(Abroad), 20)
		p.german.GiveUp(p.german.Type("/mines daily:true"))
		shown := boardOf(p.ada, "mines.daily")
		Says(t, shown, "🥇 Ada · **0:50.0**\n` 2` Jo · ", "cells opened\n\n")
		Refused(t, p.bob.Type("/daily"), "✅ **0:20.0** · 🔥 1 day in a row\n🥇 Bob · **0:20.0**\n🥈 Ada", "Not played yet", "The next ones come")
		Says(t, boardOf(p.ada, "mines.daily"), "🥇 Bob")
		Says(t, p.ada.Press(shown, "This season"), "Mod · **1** day")
	})
}

func TestAStreakFollowsItsPlayerAndALossSaysWhatItEnded(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		for _, channel := range []standin.Channel{Lobby, Abroad, DM} {
			p.crackDaily(p.ada.In(channel), 1)
			p.clock.Advance(day)
		}
		Says(t, p.ada.In(Abroad).Stats(), "Streak: 3")
		Says(t, p.ada.GiveUp(p.ada.Type("/guess daily:true")), "ends a streak of 3 days")
	})
}

func TestYesterdaysAttemptCanBeFinishedForTheStreakUntilItsSolutionIsSeen(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		p.clock.Advance(12*time.Hour - time.Second)
		late, peeker := p.ada.Type("/guess daily:true"), p.bob.Type("/guess daily:true")
		p.clock.Advance(time.Hour)
		p.crackDaily(p.ada, 1)
		goOn := p.ada.Press(p.ada.Type("/daily"), "Finish yesterday's: 🔐 Code")
		assert.Equal(t, gameOf(late), gameOf(goOn))
		Says(t, p.solve(p.ada, goOn, 1), "Cracked", "for the streak alone")
		Says(t, p.ada.Stats(), "Streak: 2")
		assert.Equal(t, 1, p.count("results WHERE category = 'guess.daily' AND server_id = $1", Lobby.Server))

		heldBack := p.bob.Press(p.bob.Type("/daily"), "Yesterday's solutions")
		assert.NotContains(t, heldBack.Text(), p.code(peeker))
		Says(t, p.bob.Press(heldBack, "End it and show: 🔐 Code"), p.code(peeker))
		Says(t, p.bob.Type("/guess number:"+p.code(peeker)), "Its round has closed")
		Says(t, p.bob.Stats(), "No finished games")
	})
}

func TestAWinningTryCountsWithoutStopping(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		win := func(player Player) *message {
			m := player.Type("/race daily:true")
			return player.Fill(m, "type", "squad", matchup.Typed(p.underdog(m).Par()))
		}
		left, goesOn := win(p.ada), win(p.bob)
		Says(t, p.bob.In(Abroad).Type("/daily"), "1 try")
		p.bob.Fill(goesOn, "type", "squad", p.underdog(goesOn).Allowed()[0].String())
		for _, place := range []standin.Channel{Lobby, Abroad} {
			assert.Regexp(t, "Bob · .*2 tries", p.bob.In(place).Type("/daily").Text())
		}
		p.clock.Advance(day)
		Says(t, p.ada.Press(win(p.ada), "stop"), "2 days in a row")
		p.clock.Advance(day)
		p.ada.Press(left, "stop")
		Says(t, p.ada.Stats(), "2 games · 2 wins", "Streak: 2")
		Says(t, p.ada.Type("/leaderboard"), "Ada · **6** points", "Bob · **3** points")
	})
}

func TestAStruckDailyStaysOffThatServersList(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		end := p.crackDaily(p.ada, 1)
		p.moderator.Press(p.moderator.Press(p.moderator.Type("/stats player:@Ada"), "Strike results"), "Strike results")
		assert.NotContains(t, p.ada.Type("/daily").Text(), "🥇")
		p.ada.Press(end, "Share")
		Says(t, p.bob.Type("/leaderboard"), "Nobody ranks")
		Says(t, p.ada.In(Abroad).Type("/daily"), "🥇 Ada")
	})
}

func TestMissedDaysCannotBeMadeUp(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		var seen []*message
		for range 3 {
			p.clock.Advance(day)
			seen = append(seen, p.ada.Type("/guess daily:true"))
		}
		for _, m := range seen {
			Says(t, p.solve(p.ada, m, 0), "Cracked")
		}
		Says(t, p.ada.Stats(), "3 wins", "Streak: 2")
	})
}

func TestTheMigrationLosesNoStreak(t *testing.T) {
	prepare(t, standin.Options{}, func(t *testing.T, p *parlor) {
		Migrate(t, p.settings.Database, os.DirFS("../internal/store/migrations"), 2)
		today := score.DayOf(Noon)
		result := func(user, server string, daysAgo, streak int, points any) {
			p.exec(`INSERT INTO results VALUES ($1, $2, 'mines.daily', $3, $4, $5, NULL, NULL, $6, $7, $8)`,
				user, server, fmt.Sprint("g", 9-daysAgo), streak > 0, points, int(today)-daysAgo, streak, Noon.AddDate(0, 0, -daysAgo).UnixMilli())
		}
		result(Ada.ID, Lobby.Server, 5, 0, nil)
		result(Ada.ID, Lobby.Server, 3, 1, 9000)
		result(Ada.ID, Lobby.Server, 2, 2, nil)
		result(Ada.ID, Abroad.Server, 1, 1, 9000)
		result(Bob.ID, Lobby.Server, 1, 40, 9000)
		for i, user := range []string{Bob.ID, German.ID, Moderator.ID} {
			result(user, Lobby.Server, 3, 1, 1000*(i+1))
		}
		p.start()
		Says(t, p.winDaily(p.ada, 1), "4 days in a row")
		Says(t, p.winDaily(p.bob.In(DM), 1), "41 days in a row")
		Says(t, p.bob.Stats(), "Champion of April 2026")
		Says(t, p.bob.Type("/leaderboard period:all"), "🥇 Ada · **10** points\n🥈 Bob · **9** points\n🥉 <@7003> · **5** points")
	})
}

package bot

import (
	"encoding/json"
	"io"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/parlorbot/parlor/internal/cache"
	"github.com/parlorbot/parlor/internal/host"
	. "github.com/parlorbot/parlor/internal/playtest"
	"github.com/parlorbot/parlor/internal/score"
	"github.com/parlorbot/parlor/internal/standin"
)

func TestAMonthInASmallServer(t *testing.T) {
	Long(t)
	prepare(t, standin.Options{Schema: NoSchema}, func(t *testing.T, p *parlor) {
		p.start().moderator.Type("/settings channel:#garden hour:0 role:@players")
		players := []Player{p.ada, p.bob, p.german, p.moderator}
		for date := 1; date <= 31; date++ {
			// All four play on the first twenty days, and only Ada and Bob after that.
			for i, player := range players[:map[bool]int{true: 4, false: 2}[date <= 20]] {
				p.crackDaily(player, 10+i)
			}
			p.pass(2*time.Minute, time.Minute)
			p.clock.Advance((score.DayOf(p.clock.Now()) + 1).Start().Sub(p.clock.Now()))
			p.pass(3*time.Second, time.Second)
			p.clock.Advance(12 * time.Hour)
		}
		posts := p.posts(Garden)
		require.Len(t, posts, 32)
		Says(t, posts[1], "2 days in a row", "Yesterday: **Ada**",
			"Season: 🥇\u00a0Ada\u00a0**6**", "🥈\u00a0Bob\u00a0**6**", "🥉\u00a0Jo\u00a0**6**")
		Says(t, posts[31], "Champion of May 2026: **Ada**, **93**")
		Says(t, p.bob.Type("/leaderboard period:last"), "🥈 Bob · **93**", "🥉 Jo · **60**")
		Says(t, p.bob.Type("/leaderboard"), "June 2026", "Nobody ranks")
		stats := p.ada.Type("/stats")
		Says(t, stats, "Champion of May 2026", "31 days in a row", "28 of 28 solved")
		assert.NotContains(t, p.bob.Stats().Text(), "Champion")
		card := p.ada.Press(stats, "Share")
		assert.False(t, card.Private())
		assert.Equal(t, stats.Files[0].Data, card.Files[0].Data)

		p.pass(20*day, day/2)
		posts = p.posts(Garden)
		assert.NotContains(t, posts[32].Text(), "Champion")
		assert.Len(t, posts, 31+14, "it rests after 14 days without play")
		Says(t, p.moderator.Type("/settings"), "rests")
		p.guessIn(p.bob, 1)
		p.pass(time.Hour, time.Hour)
		assert.Len(t, p.posts(Garden), 31+15)
	})
}

func TestAnyBoardSwitchesBetweenTheSeasonAndAllTime(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		p.clearIn(p.ada, 10)
		p.clock.Advance(31 * day)
		p.clearIn(p.ada, 30)
		season := p.bob.Type("/leaderboard game:mines")
		Says(t, season, "June 2026", "Ada · **0:30.0**")
		all := p.bob.Press(season, "All time")
		Says(t, all, "Ada · **0:10.0**")
		Says(t, p.bob.Press(all, "Last month"), "May 2026", "Ada · **0:10.0**")
		assert.Regexp(t, `Small · .*0:10.0.* · slipping`, p.ada.Stats().Files[0].Description)
	})
}

func TestNamesStayTextAndFollowTheirPlayers(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		ada := p.ada
		p.clearIn(ada, 1)
		for typed, shown := range markupAsText {
			ada.DisplayName = typed
			ada.Type("/help")
			board := boardOf(p.bob, "mines.small")
			Says(t, board, "🥇 "+shown+" · ")
			assert.Empty(t, board.Pinged)
		}
		p.moderator.Type("/help")
		assert.Equal(t, 1, p.count("names"), "only those who play are stored")
		p.exec(`DELETE FROM names`)
		time.Sleep(cache.StoredFor)
		Says(t, boardOf(p.bob, "mines.small"), "🥇 <@!"+ada.ID+">")
		battle := p.bob.Press(p.bob.Press(p.bob.Type("/race squad:orc enemy:elf name:<@7002>"), "Fight"), "⏭️")
		Says(t, p.bob.Press(battle, "transcript"), "name:<@7002> ")
	})
}

func TestABlockKeepsAPlayerOutOfWhatIsSharedUntilItIsLifted(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		p.clearIn(p.bob, 5)
		board, round := p.ada.Type("/mines size:large"), p.beginMatch("/match", p.ada)
		done := p.moderator.Press(p.moderator.Type("/stats player:@Bob"), "Block")
		for _, refusal := range []*message{
			p.bob.Press(board, "H8"), p.bob.Type("/race"), p.bob.Press(round, "Play"),
			p.bob.Press(p.crackDaily(p.bob, 1), "Share"), p.bob.Press(p.bob.Type("/stats"), "Share"),
		} {
			Refused(t, refusal, "blocked you")
		}
		for _, options := range []string{"game:mines", "period:today"} {
			Says(t, p.ada.Type("/leaderboard "+options), "Nobody ranks")
		}
		assert.False(t, Offers(p.ada.Type("/leaderboard"), "mines.small"), "a list of blocked players is empty")
		assert.True(t, p.bob.Type("/leaderboard").Private())
		Says(t, p.ada.Type("/leaderboard"), "Nobody ranks")
		assert.False(t, p.bob.In(Abroad).Type("/race").Private())

		p.moderator.Press(done, "Unblock")
		Says(t, boardOf(p.ada, "mines.small"), "🥇 Bob")
		assert.False(t, p.bob.Press(board, "H8").Private())

		p.moderator.Press(p.moderator.Type("/stats player:@Bob"), "Block")
		p.forget(p.bob)
		p.restart()
		Refused(t, p.bob.Type("/race"), "blocked you")
	})
}

func TestARunningBotDropsTheBlocksOfAForgottenServer(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		p.moderator.Press(p.moderator.Type("/stats player:@Bob"), "Block")
		Refused(t, p.bob.Type("/race"), "blocked you")
		require.NoError(t, host.ForgetServer(t.Context(), p.settings.Database, host.ID(Lobby.Server), io.Discard))
		time.Sleep(time.Minute)
		assert.False(t, p.bob.Type("/race").Private())
	})
}

func TestAChangeOfZoneNeitherLosesNorDoublesATrophy(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		p.clock.Advance(30 * day)
		p.moderator.Type("/settings channel:#garden hour:0")
		p.crackDaily(p.ada, 1)
		assert.NotContains(t, p.ada.Stats().Text(), "Champion")
		// It is noon on 31 May in UTC. The first zone is in June already, and the second is not.
		for _, zone := range []string{"Pacific/Kiritimati", "Pacific/Pago_Pago", "Pacific/Kiritimati", "UTC"} {
			p.moderator.Type("/settings timezone:" + zone)
			Says(t, p.ada.Stats(), "Champion of May 2026")
		}
		p.pass(2*day, day/2)
		assert.NotContains(t, p.ada.Stats().Text(), "times in all")
		assert.Equal(t, []string{"2026-05-31", "2026-06-01", "2026-06-02"}, p.postedDates(Garden))
		for i, post := range p.posts(Garden) {
			assert.Equal(t, i == 1, strings.Contains(post.Text(), "Champion of May 2026: **Ada**"), post.Text())
		}
	})
}

func TestMyDataHasEveryTableThatNamesMe(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		ada := p.player(standin.User{ID: "912345678901234567", Name: "Curious"})
		p.discord.Introduce(ada.User)
		p.clearIn(ada, 1)
		ada.Type("/race squad:orc enemy:elf name:Tusks")
		p.playOut()
		p.clock.Advance(3 * day)
		p.crackDaily(ada, 1)
		ada.Type("/guess private:true")
		p.moderator.In(Abroad).Press(p.moderator.In(Abroad).Type("/stats player:@Curious"), "Block")
		file := ada.Press(ada.Type("/stats"), "My data")
		require.True(t, file.Private())
		var data map[string]json.RawMessage
		require.NoError(t, json.Unmarshal(file.Files[0].Data, &data))
		tables := slices.DeleteFunc(p.mentions(ada.ID), func(table string) bool { return table == "players" })
		for _, table := range tables {
			assert.Greater(t, len(data[table]), len("[]"), table)
		}
		assert.Contains(t, string(data["games"]), "Tusks")
		assert.NotContains(t, string(data["games"]), "secret\": \"")

		p.forget(ada)
		p.clock.Advance(day)
		assert.ElementsMatch(t, []string{"blocks"}, p.mentions(ada.ID))
	})
}

func TestMyDataHoldsNoSecretOfAGameThatIsYetToBegin(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		p.ada.Type("/guess private:true max:1000000 number:1")
		p.ada.Type("/guess private:true code:true")
		p.clock.Advance(3 * day)
		assert.NotContains(t, string(p.ada.Press(p.ada.Type("/stats"), "My data").Files[0].Data), `"secret"`)
	})
}

func TestAForgottenChampionsTrophyGoesToNobody(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		for range 2 {
			p.crackDaily(p.ada, 1)
			p.crackDaily(p.bob, 2)
			p.clock.Advance(31 * day)
		}
		p.crackDaily(p.ada, 1)
		p.crackDaily(p.bob, 2)
		Says(t, p.ada.Stats(), "Champion of June 2026, and 2 times in all")
		p.forget(p.ada)
		assert.NotContains(t, p.bob.Stats().Text(), "Champion")
		Says(t, p.bob.Type("/leaderboard"), "🥇 Bob")
	})
}

func TestAServersDataGoesThirtyDaysAfterTheBotHasLeft(t *testing.T) {
	prepare(t, standin.Options{Schema: NoSchema}, func(t *testing.T, p *parlor) {
		p.discord.SetApplication(standin.Application{UserInstalls: true})
		p.start()
		for _, channel := range []standin.Channel{Lobby, Abroad, Foreign} {
			p.crackDaily(p.ada.In(channel), 1)
			p.guessIn(p.ada.In(channel), 1)
			p.clock.Advance(day)
		}
		p.moderator.In(Abroad).Type("/settings hour:3")
		p.discord.Remove(Abroad)
		p.pass(20*day, day)
		p.guessIn(p.ada.In(Foreign), 1)

		p.discord.Inject(func(standin.Request) standin.Fault { return standin.Fault{Status: 503} })
		p.pass(15*day, day)
		assert.NotEmpty(t, p.mentions(Abroad.Server), "an outage deletes nothing")
		p.discord.Inject(nil)
		p.pass(day, day)
		assert.Empty(t, p.mentions(Abroad.Server))
		assert.NotEmpty(t, p.mentions(Foreign.Server), "somebody has played there since")
		Says(t, p.ada.Stats(), "longest streak: 3 days", "Guess the number", "1 game · 1 win")
	})
}

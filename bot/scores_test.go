package bot

import (
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	. "github.com/parlorbot/parlor/internal/playtest"
	"github.com/parlorbot/parlor/internal/standin"
)

// guessIn wins a default game with so many guesses.
func (p *parlor) guessIn(player Player, guesses int) *message {
	m := player.Type("/guess")
	secret, _ := strconv.Atoi(p.secret(m))
	for i := range guesses - 1 {
		player.Type("/guess number:" + strconv.Itoa((secret+i)%100+1))
	}
	return player.Type("/guess number:" + p.secret(m))
}

func (p *parlor) miss(m *message) string {
	secret, _ := strconv.Atoi(p.secret(m))
	return strconv.Itoa(secret%100 + 1)
}

// clearIn wins a small board in so many seconds.
func (p *parlor) clearIn(player Player, seconds int) *message {
	m := player.Type("/mines size:small")
	p.clock.Advance(time.Minute) // The clock starts with the first opening.
	m = player.Press(m, "C3")
	p.clock.Advance(time.Duration(seconds) * time.Second)
	return p.sweep(player, m)
}

// boardOf opens a list as a posted button would, since the menu leaves out those that are empty.
func boardOf(player Player, name string) *message {
	return player.Press(withButton(player.Type("/leaderboard"), "leaderboard:-:period:"+name+":season"), "it")
}

func TestRecordsAreAnnouncedAndStayInTheirServer(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		end := p.clearIn(p.ada, 30)
		Says(t, end, "A new server record!")
		Says(t, p.bob.Press(withButton(end, "mines:"+gameOf(end)+":open:A1"), "it"), "A new server record!")
		Says(t, p.clearIn(p.bob, 40), "A new personal record!")
		assert.NotContains(t, p.clearIn(p.bob, 40).Text(), "record")
		Says(t, p.clearIn(p.bob, 20), "A new server record!", "3 wins in a row")
		Says(t, p.clearIn(p.ada.In(Abroad), 50), "A new server record!")
		Says(t, p.clearIn(p.ada.In(DM), 60), "A new personal record!")
		assert.Equal(t, 6, p.count("results"))

		Says(t, p.ada.Type("/leaderboard game:mines"), "🥇 Bob · **0:20.0**\n🥈 Ada · **0:30.0**", "without hints")
		abroad := p.bob.In(Abroad).Type("/leaderboard game:mines")
		Says(t, abroad, "🥇 Ada · **0:50.0**\n-# Bob does not rank")
		Refused(t, p.ada.In(Thread).Stats("player:@Bob"), "3 games · 3 wins · best: 0:20.0", "Streak: 3")
		Says(t, p.ada.In(Abroad).Stats("player:@Bob"), "No finished games")
		Says(t, p.ada.In(DM).Stats(), "1 game · 1 win · best: 1:00.0")
		Refused(t, p.ada.In(DM).Stats("player:@Bob"), "only your own")
		Refused(t, p.ada.In(DM).Type("/leaderboard"), "belong to servers")
	})
}

func TestAResultBelongsWhereItsGameBegan(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		m := p.ada.Type("/guess private:true")
		end := p.ada.In(Abroad).Type("/guess private:true number:" + p.secret(m))
		Says(t, end, "A new personal record!")
		assert.NotContains(t, end.Text(), "server record")
		Says(t, p.ada.Stats(), "1 win")
		Says(t, p.ada.In(Abroad).Stats(), "No finished games")
	})
}

func TestOnlyPlainSoloTimesRank(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		start := func(line string) *message { return p.ada.Press(p.ada.Type(line), "C3") }
		p.sweep(p.bob, start("/mines"))
		p.sweep(p.ada, p.ada.Press(start("/mines"), "Hint"))
		p.sweep(p.ada, p.ada.Type("/mines open:C3"))
		p.sweep(p.ada, start("/mines width:6"))
		Says(t, p.ada.Type("/leaderboard game:mines"), "Nobody ranks")
		Says(t, p.ada.Stats(), "Small\n2 games · 2 wins\nStreak: 2", "shared games\nWon together: 1",
			"custom sizes\n1 game · 1 win\n")
		assert.NotContains(t, p.bob.Stats().Text(), "1 win")
	})
}

func TestWhatCountsAsALoss(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		streak := func(games, streak int) {
			t.Helper()
			Says(t, p.ada.Stats(), fmt.Sprint(games, " game"), fmt.Sprint("Streak: ", streak, " "))
		}
		p.clearIn(p.ada, 1)
		p.ada.GiveUp(p.ada.Type("/mines"))
		streak(1, 1)
		p.moderator.GiveUp(p.smallBoard(p.ada))
		streak(1, 1)
		p.ada.Fill(p.smallBoard(p.ada), "New game", "size", "small")
		streak(2, 0)
		p.clearIn(p.ada, 1)
		running := p.smallBoard(p.ada)
		p.ada.Press(running, "A1")
		p.ada.Press(running, "E3")
		p.ada.GiveUp(running)
		streak(4, 0)
		Says(t, p.moderator.Stats(), "Won together: 0 · lost or given up: 1")
	})
}

func TestGuessingRanksByMeanAndGivingUpNeverHelps(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		for _, guesses := range []int{3, 4, 5, 6} {
			p.guessIn(p.ada, guesses)
		}
		p.ada.Type("/guess number:" + p.secret(p.ada.Type("/guess max:1000")))
		Says(t, p.ada.Type("/leaderboard game:guess"), "Nobody ranks",
			fmt.Sprint("from ", winsToRank, " wins"), fmt.Sprint(worstGuessScore, " if you give it up"))
		p.guessIn(p.ada, 22)
		Says(t, p.ada.Type("/leaderboard game:guess"), "**8.80** guesses")
		Says(t, p.ada.Stats(), "8.00 guesses a win; perfect play needs 7 at most",
			"1.00 guesses a win; perfect play needs 10 ")

		p.ada.Type("/guess number:" + p.miss(p.ada.Type("/guess")))
		p.ada.Type("/guess number:0")
		Says(t, p.german.Type("/leaderboard game:guess"), "**9,82** Tipps")
	})
}

func TestWalkingAwayFromAnUnluckyGameNeverHelps(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		ranked := func() int { return p.count("results WHERE score IS NOT NULL") }
		leave := func() *message {
			m := p.ada.In(Thread).Type("/guess")
			p.ada.In(Thread).Type("/guess number:" + p.miss(m))
			return m
		}
		left := leave()
		Says(t, p.guessIn(p.ada, 2), "does not rank")
		assert.Zero(t, ranked())
		p.guessIn(p.bob, 2)
		p.guessIn(p.ada.In(Abroad), 2)
		p.ada.In(Thread).Type("/guess number:" + p.secret(left))
		assert.NotContains(t, p.guessIn(p.ada, 2).Text(), "does not rank")
		assert.Equal(t, 4, ranked())

		leave()
		p.clock.Advance(leftGameCounts)
		p.guessIn(p.ada, 25)
		assert.Equal(t, 5, ranked())
	})
}

func TestAPickPaysByTheOdds(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		m, total := p.ada.Type("/race"), 0
		blue, _ := strconv.Atoi(regexp.MustCompile(`(\d+)%\*\* for blue`).FindStringSubmatch(m.Text())[1])
		Says(t, m, fmt.Sprintf("%d if blue wins, %d if red wins", 100-blue, blue))
		for range 6 {
			m = p.ada.Press(p.ada.Press(p.ada.Press(m, "Back blue"), "Fight"), "⏭️")
			if strings.Contains(m.Text(), "Victory for 🔵") {
				total += 100 - blue
			} else {
				total -= blue
			}
			says := "Nobody ranks"
			if total > 0 {
				says = fmt.Sprintf("**%d** points", total)
			}
			Says(t, p.ada.Type("/leaderboard game:race"), says)
			m = p.ada.Press(m, "Rematch")
		}
	})
}

func TestGamesThatWaitForConsentShowNothingToChooseBy(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		var questions []*message
		for _, channel := range []standin.Channel{Lobby, Garden, Thread} {
			p.ada.In(channel).Type("/guess max:1000000 number:1")
			questions = append(questions, p.ada.In(channel).Type("/guess max:100 number:50"))
		}
		for i, question := range questions {
			m := p.ada.Press(question, "Give it up and start anew")
			assert.Equal(t, i > 0, strings.Contains(m.Text(), "does not rank"), "only the first of them ranks")
		}
	})
}

func (p *parlor) forget(player Player) {
	Says(p.t, player.Press(player.Press(player.Type("/stats"), "forget"), "forget-now"), "forgotten you")
}

func TestTheTopTenAndTheCallersOwnPlace(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		for i := range 12 {
			p.clearIn(p.player(standin.User{ID: strconv.Itoa(100 + i)}), 10+i/2*2)
		}
		p.clearIn(p.ada, 59)
		shown := boardOf(p.ada, "mines.small")
		Says(t, shown, "🥇 <@!100>", "🥇 <@!101>", "🥉 <@!102>", "` 9` <@!109>")
		Says(t, shown, "Ada is in place **13** · **0:59.0**")
		assert.NotContains(t, shown.Text(), "<@!110>")

		season := p.ada.Press(shown, "Season")
		Refused(t, p.german.Press(season, "mines.small"), "Alle Zeiten", "Jo steht hier noch nicht")
		redrawn := p.discord.Current(season)
		assert.Equal(t, season.Text(), redrawn.Text(), "another's choice leaves it alone")
		assert.Equal(t, season.Edits+1, redrawn.Edits, "its menu drops their choice")
	})
}

func TestBattleResultsShowOnlyOncePlayed(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		dealt := p.ada.Type("/race")
		p.bob.Press(dealt, "Back blue")
		p.german.Press(dealt, "Back red")
		p.bob.Press(p.ada.Type("/race squad:human enemy:orc"), "Back blue")
		assert.Zero(t, p.count("results"))
		p.restart()
		p.clock.Advance(picksOpen)
		p.ada.Press(dealt, "Fight")
		Says(t, p.bob.Stats(), "No finished games")
		Says(t, p.bob.Type("/leaderboard game:race"), "Nobody ranks")

		p.playOut()
		winner := p.german
		end := p.ada.Press(withButton(dealt, "race:"+gameOf(dealt)+":last"), "it")
		if strings.Contains(end.Text(), "Victory for 🔵") {
			winner = p.bob
		}
		shown := p.ada.Type("/leaderboard game:race")
		Says(t, shown, "🥇 "+winner.Name)
		assert.NotContains(t, shown.Text(), "🥈")
		Says(t, p.ada.Stats(), "2 battles started")
		assert.Equal(t, 5, p.count("results"))
	})
}

func TestOnlyFairDuelsRank(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		p.ada.Type("/race squad:orc opponent:@Jo")
		own := p.ada.Type("/race squad:orc opponent:@Bob")
		p.bob.Fill(own, "Accept", "squad", "human")
		for _, duel := range []*message{
			p.accept(p.bob, p.ada.Type("/race opponent:@Bob"), "Take blue"),
			p.accept(p.bob, p.ada.Type("/race squad:human enemy:undead opponent:@Bob"), "Take blue"),
			p.accept(p.bob, p.ada.Type("/race opponent:@Bob seed:1"), "Take blue"),
			p.discord.Current(own),
		} {
			p.ada.Press(p.ada.Press(p.ada.Press(duel, "Fight"), "⏭️"), "Rematch")
		}
		Says(t, p.bob.Stats(), " of 4 won")
		assert.Equal(t, 2, p.count("results WHERE score IS NOT NULL"))
		Says(t, boardOf(p.ada, "race.duels"), " · **1** win")
		Says(t, p.german.Stats(), "Noch keine")
	})
}

func TestAManagerStrikesResultsFromTheirServer(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		p.guessIn(p.ada, 1)
		p.guessIn(p.ada.In(Abroad), 1)
		assert.False(t, Offers(p.bob.Type("/stats player:@Ada"), "Strike"))
		question := p.moderator.Press(p.moderator.Type("/stats player:@Ada"), "Strike")
		demoted := p.moderator
		demoted.Permissions = standin.ManageMessages
		Refused(t, demoted.Press(question, "Strike"), "Manage Server")
		Says(t, p.moderator.Press(question, "Cancel"), "Ada", "In this server")
		Says(t, p.moderator.Press(question, "Strike"), "no results in this server")
		Says(t, p.ada.Stats(), "No finished games")
		Says(t, p.ada.In(Abroad).Stats(), "1 win")
	})
}

// tables are those that the migrations leave.
func (p *parlor) tables() (tables []string) {
	paths, _ := filepath.Glob("../internal/store/migrations/*.sql")
	statements := regexp.MustCompile(`(CREATE|DROP) TABLE (\w+)`)
	for _, path := range paths {
		for _, statement := range statements.FindAllStringSubmatch(readFile(p.t, path), -1) {
			tables = slices.DeleteFunc(append(tables, statement[2]), func(name string) bool {
				return statement[1] == "DROP" && name == statement[2]
			})
		}
	}
	return tables
}

// mentions returns the tables in which some value holds the text.
func (p *parlor) mentions(text string) (tables []string) {
	for _, table := range p.tables() {
		rows, err := p.db.Query("SELECT * FROM " + table)
		require.NoError(p.t, err)
		columns, _ := rows.Columns()
		var all []any
		for rows.Next() {
			values := make([]any, len(columns))
			for i := range values {
				values[i] = new(*string)
			}
			require.NoError(p.t, rows.Scan(values...))
			for _, value := range values {
				if text := *value.(**string); text != nil {
					all = append(all, *text)
				}
			}
		}
		require.NoError(p.t, rows.Err())
		if strings.Contains(fmt.Sprint(all...), text) {
			tables = append(tables, table)
		}
	}
	return tables
}

func TestForgetMe(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		ada := p.player(standin.User{ID: "912345678901234567", Name: "Forgetful"})
		ada.Type("/mines daily:true")
		p.clock.Advance(24 * time.Hour)
		ada.Type("/mines daily:true")
		p.guessIn(ada.In(Abroad), 2)
		ada.Type("/guess private:true")
		ada.Press(p.bob.Type("/race"), "Back red")
		p.bob.Type("/race squad:orc opponent:@Forgetful")
		shared := p.smallBoard(ada)

		question := ada.Press(ada.Type("/stats"), "Forget me")
		assert.Contains(t, p.mentions(ada.ID), "results")
		Says(t, ada.Press(question, "Forget me"), "forgotten you")
		assert.Equal(t, []string{"attempts"}, p.mentions(ada.ID))
		Refused(t, ada.Type("/mines daily:true"), "had today's try")
		Says(t, p.sweep(p.bob, shared), "Unknown (", p.bob.Name)

		p.pass(day, day)
		assert.Empty(t, p.mentions(ada.ID), "the try is gone once its date has ended in every time zone")
		Says(t, ada.Type("/mines daily:true"), "2026-05-03")
	})
}

func TestResultsOutliveTheirGames(t *testing.T) {
	prepare(t, standin.Options{Schema: NoSchema}, func(t *testing.T, p *parlor) {
		p.settings.KeepDays = 2
		p.start()
		old := p.guessIn(p.ada, 1)
		for i := range 230 {
			p.player(standin.User{ID: strconv.Itoa(i)}).Type("/mines private:true")
		}
		lookedAt := p.bob.Type("/mines")
		p.clock.Advance(47 * time.Hour)
		p.bob.Type("/mines")
		assert.Equal(t, 232, p.count("games"))
		Eventually(t, "the old games are deleted", func() bool {
			p.clock.Advance(20 * time.Minute)
			return p.count("games") == 1
		})
		assert.Equal(t, 1, p.count("players"))
		Refused(t, p.ada.Press(old, "Play again"), "no longer there")
		Says(t, p.bob.Press(lookedAt, "Mark"), "Tap to mark")
		Says(t, p.ada.Stats(), "1 win")
	})
}

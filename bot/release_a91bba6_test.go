package bot

import (
	"maps"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/parlorbot/parlor/internal/matchup"
	. "github.com/parlorbot/parlor/internal/playtest"
	"github.com/parlorbot/parlor/internal/standin"
)

// afterA91bba6 runs a test on what that release left, at 12:20 UTC on 3 May 2026.
func afterA91bba6(t *testing.T, test func(t *testing.T, p *parlor, posted map[string]*message)) {
	prepare(t, standin.Options{}, func(t *testing.T, p *parlor) {
		p.discord.Introduce(cy, dan)
		test(t, p, p.upgrade("a91bba6"))
	})
}

// linesToday returns the lines of a posted list, as today's rules have the same results.
func linesToday(list string, posted *message) []string {
	ranking, _, _ := strings.Cut(posted.Embeds[0].Description, "\n\n")
	switch {
	case list == "points":
		ranking = strings.ReplaceAll(ranking, " points", "\u00a0★")
	case strings.HasSuffix(list, ".daily"):
		return []string{"🥇 Ada · " + stars("9"), "🥈 Mod · " + stars("3"), "Jo · " + stars("0")}
	case list == "mines.puzzle.easy", list == "race.underdog":
		return []string{"Nobody ranks"} // Ada has one game in each, and a median now takes three.
	}
	return strings.Split(ranking, "\n")
}

func TestTheFiguresOfA91bba6Stand(t *testing.T) {
	afterA91bba6(t, func(t *testing.T, p *parlor, posted map[string]*message) {
		for name, m := range posted {
			if strings.HasPrefix(name, "leaderboard ") {
				list := strings.Fields(name)[2]
				Says(t, p.ada.Press(m, list), linesToday(list, m)...)
			}
		}
		// A player's streak is the longest of their three, and their dailies are counted together.
		for player, dailies := range map[Player][]string{
			p.ada:        {"5 days in a row · longest streak: 5 days", "12 of 12 solved", stars("28")},
			p.bob:        {"longest streak: 4 days", "5 of 6 solved", stars("8")},
			p.moderator:  {"1 day in a row · longest streak: 1 day", "2 of 2 solved", stars("7")},
			p.player(cy): {"2 days in a row · longest streak: 2 days", "2 of 2 solved", stars("7")},
		} {
			shown, fields := player.Stats(), posted["stats of "+player.Name].Embeds[0].Fields
			Says(t, shown, dailies...)
			require.NotEmpty(t, fields)
			for _, field := range fields {
				if !strings.HasSuffix(field.Name, "daily") {
					name := strings.Replace(field.Name, "🧩 Minesweeper · Easy puzzle", "💣 The board · Easy", 1)
					Says(t, shown, name+"\n"+figuresToday(field.Name, field.Value))
				}
			}
		}
		Says(t, p.ada.Type("/daily"), "**0:42.0**", "**1** guess, 0:42.0", "**580\u00a0$**, 1 try")
		Says(t, p.bob.Stats(), "Champion of April 2026")
		Says(t, p.guessIn(p.ada.In(Garden), 3), "6 wins in a row")

		Refused(t, p.player(dan).Type("/race"), "blocked you")
		p.moderator.Press(posted["stats to moderate"], "Lift the block")
		Says(t, boardOf(p.ada, "mines.small"), "🥇 Dan · **0:05.0**")
	})
}

func TestTheDailiesOfA91bba6GoOn(t *testing.T) {
	afterA91bba6(t, func(t *testing.T, p *parlor, posted map[string]*message) {
		for puzzle, solved := range map[string]string{"board": "Cleared", "code": "2 guesses", "underdog": "You won"} {
			name := "daily " + puzzle
			running, shared := posted[name+" running"], posted[name+" shared"]
			assert.Equal(t, gameOf(running), gameOf(p.bob.Press(shared, "Play today's")))
			Says(t, p.solveRetired(p.bob, running), solved)
			assert.False(t, Offers(p.german.Press(shared, "Play today's"), "giveup"), "Jo has given it up")
		}
		Says(t, p.bob.Type("/daily"), "Bob · "+stars("9"))
		late := p.moderator.Press(posted["daily of Mod"], "Finish yesterday's: 💣 Board")
		assert.Equal(t, gameOf(posted["daily board unfinished"]), gameOf(late))
		Says(t, p.solveRetired(p.moderator, late), "Cleared", "for the streak alone")
		Says(t, p.moderator.Stats(), "3 days in a row") // It joins the board of 1 May to the underdog of 3 May.
		ended := p.ada.Press(posted["daily of Ada"], "solutions")
		Says(t, p.ada.Press(ended, "🔐 Code"), "2026-05-02", "6182")
		Says(t, p.ada.Press(posted["daily code solved"], "Share"), "2026-05-03", "🔐 Code · ★★★ **0:42.0**")

		fresh := p.player(cy).Press(posted["post today"], "🔐 Code")
		assert.Equal(t, p.code(posted["daily code solved"]), p.code(fresh), "the day keeps its puzzle")
		Says(t, p.solveRetired(p.player(cy), fresh), "3 days in a row")
		p.clock.Advance(day)
		Says(t, p.crackDaily(p.ada, 1), "6 days in a row")
		Says(t, p.ada.Type("/daily"), "🔒 Lock", "⚔️ Last stand")
	})
}

func TestTheDailyPostOfA91bba6ComesAgainTheNextMorning(t *testing.T) {
	afterA91bba6(t, func(t *testing.T, p *parlor, posted map[string]*message) {
		Says(t, p.moderator.Type("/settings"), "<#101>", "08:00", "Europe/Berlin", "<@&600>")
		before := len(p.posts(Garden))
		p.pass(day, time.Hour)
		posts := p.posts(Garden)[before:]
		require.Len(t, posts, 1)
		assert.Equal(t, posted["post today"].Time.Hour(), posts[0].Time.Hour())
		assert.Equal(t, []string{"role"}, posts[0].Pinged)
		Says(t, posts[0], "7 days in a row", "Yesterday: **Ada**")
		assert.NotContains(t, posts[0].Text(), "champion", "April's has been announced")
	})
}

func TestThePracticeGamesOfA91bba6GoOn(t *testing.T) {
	afterA91bba6(t, func(t *testing.T, p *parlor, posted map[string]*message) {
		Says(t, p.german.Press(posted["picks open"], "Back red"), "Backed by Bob", "Backed by Jo")
		p.playOut()
		battle := gameOf(posted["picks open"])
		assert.Equal(t, 2, p.count("results WHERE category = $1 AND game_id = $2", picksBoard, battle))
		Says(t, p.accept(p.bob, posted["duel challenge"], "Take red"), "Moon Wardens", "Led by Bob")

		Says(t, p.bob.Fill(posted["guess running"], "Guess", "number", "2"), "**3** to **1000000**", "2 guesses")
		Says(t, p.sweep(p.bob, posted["puzzle running"]), "Medium puzzle", "Cleared", "Ada (", "Bob (")
		Refused(t, reach(p.ada, posted["solo running"], "open", "A1"), "Jo")
		Says(t, p.sweep(p.german, posted["solo running"]), "🎉")

		Says(t, p.solveRetired(p.ada, posted["code running"]), "Cracked in 2 guesses", "6 wins in a row")
		Says(t, boardOf(p.ada, "guess.code"), "**5.18** guesses") // The win has replaced the stake.
		Says(t, p.bob.Press(posted["underdog try"], "⏭️"), "Victory for 🔴 Moon Wardens")
		Says(t, p.solveRetired(p.bob, posted["underdog running"]), "300\u00a0$: defeat", "You won")
	})
}

func TestTheMatchesOfA91bba6GoOn(t *testing.T) {
	afterA91bba6(t, func(t *testing.T, p *parlor, posted map[string]*message) {
		round := posted["match round open"]
		Says(t, p.ada.Press(round, "Play"), "Cracked in 1 guess")
		p.solveRetired(p.bob, posted["match attempt running"])
		p.german.GiveUp(p.german.Press(round, "Play"))
		closed := p.ada.Type("/match")
		Says(t, closed, "🥇 Ada · **1** guess, 0:05.0 · +3\n🥈 Bob · **2** guesses")
		round = p.ada.Press(closed, "Next round")
		for i, player := range []Player{p.ada, p.bob, p.german} {
			attempt := player.Press(round, "play")
			p.clock.Advance(time.Duration(i) * time.Second)
			p.solveRetired(player, attempt)
		}
		Says(t, p.settled(round), "Ada wins!", "🥇 Ada · **9** points\n🥈 Bob · **6** points\n🥉 Jo · **2** points")

		Says(t, p.moderator.Press(posted["match between rounds"], "Next round"), "Round 2 of 2")
		Says(t, p.bob.Press(posted["match challenge"], "Accept"), "Round 1 of 1")
		Says(t, p.bob.Press(posted["match lobby"], "Start"), "Round 1 of 2", "Not begun: 2")
		Refused(t, p.ada.Press(posted["match finished"], "My place"), "place **2** of 2")
	})
}

func TestARoundOfA91bba6ClosesOnTime(t *testing.T) {
	afterA91bba6(t, func(t *testing.T, p *parlor, posted map[string]*message) {
		p.clock.Advance(matchRound)
		Refused(t, p.german.Press(posted["match round open"], "Play"), "Runde ist zu Ende")
		Says(t, p.ada.Type("/match"), "🥇 Ada", "Bob · unsolved")
	})
}

func TestEveryControlThatA91bba6PostedIsKnown(t *testing.T) {
	prepare(t, standin.Options{Schema: NoSchema}, func(_ *testing.T, p *parlor) {
		posted := p.upgrade("a91bba6")
		// The leaderboards of one period all have the same controls.
		maps.DeleteFunc(posted, func(name string, _ *message) bool {
			return strings.HasPrefix(name, "leaderboard") && !strings.HasSuffix(name, "points")
		})
		p.pressEverything(posted)
	})
}

func TestAnOpenDailyOfA91bba6EndsByItsOwnRules(t *testing.T) {
	afterA91bba6(t, func(t *testing.T, p *parlor, posted map[string]*message) {
		underdog, code := posted["daily underdog running"], posted["daily code running"]
		p.bob.Fill(underdog, "type", "squad", matchup.Typed(p.underdog(underdog).Par()))
		Says(t, p.bob.Type("/daily"), "Bob · "+stars("3")) // A winning try counts without Stop.

		sealed := p.german.Type("/guess daily:true")
		Says(t, sealed, "Die Lösung kommt <t:1777852800:R>")
		assert.NotContains(t, sealed.Text(), p.code(code))
		p.clock.Advance(12 * time.Hour)
		Says(t, p.german.Press(withButton(sealed, "guess:"+gameOf(posted["daily code given up"])+":ask"), "it"),
			p.code(code))
	})
}

package bot

import (
	"maps"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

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

func TestTheFiguresOfA91bba6Stand(t *testing.T) {
	afterA91bba6(t, func(t *testing.T, p *parlor, posted map[string]*message) {
		for name, m := range posted {
			if list, ok := strings.CutPrefix(name, "leaderboard "); ok {
				_, board, _ := strings.Cut(list, " ")
				ranking, _, _ := strings.Cut(m.Embeds[0].Description, "\n\n")
				if strings.HasPrefix(board, "mines.puzzle.") {
					ranking = strings.ReplaceAll(ranking, "· **", "· ★★★ **")
				}
				// Equal players may be listed in another order.
				Says(t, p.ada.Press(m, board), strings.Split(ranking, "\n")...)
			}
		}
		for _, player := range []Player{p.ada, p.bob, p.moderator, p.player(cy)} {
			for _, command := range []string{"stats", "daily"} {
				shown, fields := player.Type("/"+command), posted[command+" of "+player.Name].Embeds[0].Fields
				require.NotEmpty(t, fields)
				for _, field := range fields {
					if strings.HasPrefix(field.Name, "🧩") {
						field.Value = strings.Replace(field.Value, "best: 0:25.0", "best: ★★★ **0:25.0**", 1)
					}
					Says(t, shown, field.Name+"\n"+field.Value)
				}
			}
		}
		Says(t, p.ada.Type("/leaderboard"), "🥇 Ada · **28** points\n🥈 Jo · **11** points\n🥉 Bob · **8** points")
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
			Says(t, p.solve(p.bob, running, 1), solved)
			assert.True(t, Over(p.german.Press(shared, "Play today's")), "Jo has given it up")
		}
		Says(t, p.moderator.Press(posted["daily underdog winning"], "Stop here"), "You won for 580")
		late := p.moderator.Press(posted["daily of Mod"], "Finish yesterday's: 💣 Board")
		assert.Equal(t, gameOf(posted["daily board unfinished"]), gameOf(late))
		Says(t, p.solve(p.moderator, late, 1), "Cleared", "2 days in a row")
		Says(t, p.ada.Press(posted["daily of Ada"], "solutions"), posted["solutions"].Text())

		fresh := p.player(cy).Press(posted["post today"], "🔐 Code")
		assert.Equal(t, p.code(posted["daily code solved"]), p.code(fresh), "the day keeps its puzzle")
		Says(t, p.solve(p.player(cy), fresh, 1), "3 days in a row")
		p.clock.Advance(day)
		Says(t, p.crackDaily(p.ada, 1), "6 days in a row")
		Says(t, p.winDaily(p.ada, 1), "4 days in a row")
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
		Says(t, posts[0], "played 7 days in a row", "🥇 Ada · **0:42.0**")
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

		Says(t, p.solve(p.ada, posted["code running"], 1), "Cracked in 2 guesses", "6 wins in a row")
		Says(t, boardOf(p.ada, "guess.code"), "**5.18** guesses") // The win has replaced the stake.
		Says(t, p.bob.Press(posted["underdog try"], "⏭️"), "Victory for 🔴 Moon Wardens")
		Says(t, p.solve(p.bob, posted["underdog running"], 1), "300\u00a0$: defeat", "You won")
	})
}

func TestTheMatchesOfA91bba6GoOn(t *testing.T) {
	afterA91bba6(t, func(t *testing.T, p *parlor, posted map[string]*message) {
		round := posted["match round open"]
		Says(t, p.ada.Press(round, "Play"), "Cracked in 1 guess")
		p.solve(p.bob, posted["match attempt running"], 1)
		p.german.GiveUp(p.german.Press(round, "Play"))
		closed := p.ada.Type("/match")
		Says(t, closed, "🥇 Ada · **1** guess, 0:05.0 · +3\n🥈 Bob · **2** guesses")
		round = p.ada.Press(closed, "Next round")
		for i, player := range []Player{p.ada, p.bob, p.german} {
			p.playRound(player, round, 1+i)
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
		Says(t, p.ada.Type("/match"), "🥇 Ada", "Bob · unsolved", "The code was")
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

package bot

import (
	"cmp"
	"encoding/json"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/parlorbot/parlor/internal/matchup"
	. "github.com/parlorbot/parlor/internal/playtest"
	"github.com/parlorbot/parlor/internal/standin"
)

// schemaOf gives each recorded release's version of the schema.
var schemaOf = map[string]int64{"1588b87": 2, "a91bba6": 7}

// upgrade starts the bot on the database and the messages that a release left, at that moment.
func (p *parlor) upgrade(release string) (posted map[string]*message) {
	var left recording
	require.NoError(p.t, json.Unmarshal([]byte(readFile(p.t, "testdata/"+release+"/messages.json")), &left))
	Migrate(p.t, p.settings.Database, os.DirFS("../internal/store/migrations"), schemaOf[release])
	p.exec(readFile(p.t, "testdata/"+release+"/rows.sql"))
	p.clock.Advance(left.Time.Sub(p.clock.Now()))
	time.Sleep(time.Until(left.Time)) // Ids are made from simulated time, and must not repeat the recorded ones.
	channels := map[string]standin.Channel{Lobby.ID: Lobby, Garden.ID: Garden, Thread.ID: Thread}
	for _, name := range slices.Sorted(maps.Keys(left.Messages)) {
		m := left.Messages[name]
		p.discord.Restore(channels[m.Channel], m)
	}
	p.start()
	return left.Messages
}

// figuresToday returns the same figures of a category on /stats, in today's words.
func figuresToday(category, posted string) string {
	counted := "right for points"
	if strings.HasSuffix(category, "duels") {
		counted = "won in fair duels"
	}
	reworded := strings.NewReplacer("of those on the leaderboard", counted, "best: 0:25.0", "best: ★★★ **0:25.0**")
	return reworded.Replace(posted)
}

func allTimeList(player Player, name string) *message {
	return player.Press(withButton(player.Type("/leaderboard"), "leaderboard:-:period:"+name+":all"), "it")
}

// solveRetired finishes one of the puzzles that contests dealt before there were stars.
func (p *parlor) solveRetired(player Player, m *message) *message {
	p.clock.Advance(time.Second)
	switch commandOf(m) {
	case "guess":
		return player.Fill(m, "ask", "number", p.code(m))
	case "race":
		return p.winUnderdog(player, m)
	}
	return p.solveBoard(player, m)
}

// winUnderdog sends in par, and stops if that leaves a try.
func (p *parlor) winUnderdog(player Player, m *message) *message {
	m = player.Fill(m, "type", "squad", matchup.Typed(p.underdog(m).Par()))
	if Offers(m, "stop") {
		return player.Press(m, "stop")
	}
	return m
}

func TestTheReleasesFiguresStand(t *testing.T) {
	prepare(t, standin.Options{}, func(t *testing.T, p *parlor) {
		posted := p.upgrade("1588b87")
		assert.Equal(t, strings.Count(readFile(t, "testdata/1588b87/rows.sql"), "INTO games"), p.count("games"))
		stats := p.ada.Stats()
		for _, field := range posted["stats"].Embeds[0].Fields {
			if !strings.Contains(field.Name, "Daily board") {
				Says(t, stats, field.Name+"\n"+figuresToday(field.Name, field.Value))
			}
		}
		Says(t, stats, "1 day in a row · longest streak: 1 day", "1 of 1 solved")
		// These are the same results, by rules that have changed.
		changed := map[string]string{
			"race.picks":  "🥇 <@7003> · **50** points",
			"guess":       "🥇 Ada",
			"mines.daily": "🥇 Ada · " + stars("3") + " · 0:02.5",
		}
		for _, option := range posted["leaderboard guess"].Controls()[0].Options {
			listed := posted["leaderboard "+option.Value].Embeds[0].Description
			listed, _, _ = strings.Cut(strings.ReplaceAll(listed, p.ada.Mention(), "Ada"), "\n\n")
			want := strings.ReplaceAll(cmp.Or(changed[option.Value], listed), "<@", "<@!")
			Says(t, p.ada.Press(posted["leaderboard guess"], option.Value), want)
		}
		Says(t, boardOf(p.ada, "points"), "🥇 Ada · "+stars("3"))
		Says(t, p.guessIn(p.ada.In(Garden), 3), "6 wins in a row")
		p.clock.Advance(24 * time.Hour)
		Says(t, p.winDaily(p.ada, 30), "2 days in a row")
	})
}

func TestTheReleasesGuessingGoesOn(t *testing.T) {
	prepare(t, standin.Options{}, func(t *testing.T, p *parlor) {
		posted := p.upgrade("1588b87")
		Says(t, p.ada.Press(posted["guess won"], "Play again"), "**2** to **999999**", "2 guesses")
		Says(t, p.bob.Fill(posted["guess running"], "Guess", "number", "2"), "1 was too low", "3 guesses")
		private := posted["guess private"]
		Says(t, p.german.Fill(private, "Raten", "number", p.secret(private)), "gefunden mit 2 Tipps")
		Refused(t, p.bob.Press(posted["guess denied"], "Play a private game"), "6 digits")
		Says(t, p.ada.Press(posted["guess draft"], "Give it up and start anew"), "4 digits")
		Says(t, p.bob.Press(posted["guess running"], "Guess"), "My number was **772674**")
	})
}

func TestTheReleasesBoardsGoOn(t *testing.T) {
	prepare(t, standin.Options{}, func(t *testing.T, p *parlor) {
		posted := p.upgrade("1588b87")
		large := p.ada.Type("/mines")
		assert.Equal(t, drawn(posted["mines running"]), drawn(large))
		Says(t, large, "44 mines left", "I10 is safe")
		Says(t, p.bob.Press(posted["mines running"], "I10"), "44 mines left")
		Says(t, p.bob.Press(posted["mines private"], "❔"), "4 mines left")
		Says(t, p.ada.Press(posted["mines won size:expert"], "up"), "Cleared in 0:10.6", "A new server record!")
		Says(t, p.ada.Press(posted["mines draft"], "Give it up and start anew"), "Medium")

		running := posted["daily running"]
		assert.Equal(t, gameOf(running), gameOf(p.bob.Press(posted["daily shared"], "Play today's board")))
		assert.Equal(t, p.peek(running), p.peek(p.german.Type("/mines daily:true")), "the day keeps its board")
		Says(t, p.sweep(p.bob, running), "Cleared")
		Says(t, p.bob.Type("/daily"), "1 day in a row", "Bob · "+stars("3"))
		Says(t, p.ada.Press(posted["mines won daily:true"], "Share"), "0:02.5")
	})
}

func TestTheReleasesBattlesGoOn(t *testing.T) {
	prepare(t, standin.Options{}, func(t *testing.T, p *parlor) {
		posted := p.upgrade("1588b87")
		Says(t, p.ada.Press(posted["battle round"], "⏭️"), "Victory for 🔴 Silver Alliance", "9 rounds",
			"662 damage", "<@!"+p.german.ID+">")
		Says(t, p.german.Press(posted["picks open"], "Back red"), "<@!"+p.bob.ID+">", p.german.Name)
		p.clock.Advance(5 * time.Minute)
		Eventually(t, "the picks are recorded", func() bool {
			return p.count("results WHERE game_id = $1", gameOf(posted["picks open"])) == 3
		})
		assert.Equal(t, 3, p.count("results WHERE game_id = $1", gameOf(posted["battle round"])))

		form := p.bob.Tap(posted["challenge try again"], "Try again")
		assert.Equal(t, "dwarves", form.Wait().Modal.Components[0].Component.Value)
		Says(t, p.bob.Submit(form, "squad", "elf"), "Crypt", "Mine")
		Says(t, p.accept(p.bob, posted["challenge two squads"], "Take red"), "Ghosts haunt", "Led by "+p.bob.Name)
	})
}

func TestEveryControlThatTheReleasePostedIsKnown(t *testing.T) {
	prepare(t, standin.Options{Schema: NoSchema}, func(_ *testing.T, p *parlor) {
		p.pressEverything(p.upgrade("1588b87"))
	})
}

// pressEverything uses each control and each option of a recording, as the person whom its message answered.
func (p *parlor) pressEverything(posted map[string]*message) {
	const trouble = "Sorry|do not know|no longer there|Entschuldigung|kenne ich nicht"
	forget := posted["forget question"]
	delete(posted, "forget question") // It comes last, since it deletes games.
	for _, name := range slices.Sorted(maps.Keys(posted)) {
		m, user := posted[name], Ada
		if m.Origin != nil {
			user = m.Origin.User
		}
		if user.ID == Moderator.ID {
			user = Moderator // A message does not hold permissions.
		}
		for _, control := range slices.DeleteFunc(m.Controls(), func(c standin.Component) bool { return c.Disabled }) {
			for _, option := range append(control.Options, standin.Option{})[:max(1, len(control.Options))] {
				p.clock.Advance(2 * time.Second)
				time.Sleep(time.Second)
				x, err := p.discord.Press(user, m, control.CustomID, option.Value)
				require.NoError(p.t, err)
				outcome := x.Wait()
				require.Empty(p.t, outcome.Failure, "%s: %s", name, control.CustomID)
				if outcome.Message != nil {
					assert.NotRegexp(p.t, trouble, outcome.Message.Text(), "%s: %s", name, control.CustomID)
				}
			}
		}
	}
	time.Sleep(time.Second)
	Says(p.t, p.bob.Press(forget, "Forget me"), "forgotten you")
}

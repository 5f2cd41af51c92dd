package bot

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/parlorbot/parlor/internal/matchup"
	. "github.com/parlorbot/parlor/internal/playtest"
	"github.com/parlorbot/parlor/internal/standin"
)

const longBattle = "/race squad:undead 1000, orc 1000 name:Crypt enemy:human 1000, elf 1000 enemy_name:Tower seed:7"

func TestPagingThroughABattle(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		lineUp := p.ada.Type(longBattle)
		Says(t, lineUp, "Crypt", "Lich", "12 undead", "4 orcs", "Tower", "Archmage", "7 humans")
		pages := p.ada.PageThrough(lineUp)
		result := pages[len(pages)-1]
		Says(t, result, "Victory for 🔴 Tower")
		Refused(t, p.bob.Press(pages[0], "Details"), "Round 1", "Archmage → ")
		for _, control := range pages[0].Controls() {
			assert.Regexp(t, `:(first|previous:0|next:2|last|details:1)$`, control.CustomID,
				"no id gives the length away")
		}
		assert.Equal(t, pages[len(pages)-2].Text(), p.ada.Press(result, "◀️").Text())
		start := p.ada.Press(result, "⏮️")
		assert.False(t, Offers(start, "◀️") || Offers(start, "Fight"))
		assert.Equal(t, result.Text(), p.ada.Press(start, "⏭️").Text())

		other := p.ada.Press(p.ada.Type("/race squad:orc enemy:elf name:Other"), "Fight")
		Says(t, p.ada.Press(pages[0], "▶️"), "Round 2", "Crypt")
		Says(t, p.ada.Press(other, "◀️"), "Other")
	})
}

func TestBattlesOfOneAndTwoRounds(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		assert.Len(t, p.ada.PageThrough(p.ada.Type("/race squad:orc 300 enemy:human")), 2)
		assert.Len(t, p.ada.PageThrough(p.ada.Type("/race squad:undead 210 enemy:human 220")), 3)
	})
}

func TestTheLargestBattlesFitWithEveryAttack(t *testing.T) {
	prepare(t, standin.Options{Schema: NoSchema}, func(t *testing.T, p *parlor) {
		p.start()
		name := strings.Repeat("_", 40)
		for seed := range int64(6) {
			squads := [][2]string{
				{"undead", "human"}, {"undead", "elf"}, {"orc 300, undead 1400, elf 300", "human"},
			}[seed%3]
			plan, err := matchup.Read(matchup.Order{Squads: squads, Ghosts: true, Seed: &seed})
			require.NoError(t, err)
			match, err := plan.Arrange(t.Context(), p.random)
			require.NoError(t, err)
			fought, err := match.Battle()
			require.NoError(t, err)
			for _, player := range []Player{p.ada, p.german} {
				line := fmt.Sprintf("/race squad:%s enemy:%s name:%s enemy_name:%s ghosts:true seed:%d",
					squads[0], squads[1], name, name, seed)
				pages := player.PageThrough(player.Type(line))
				require.Len(t, pages, len(fought.Rounds)+1)
				p.clock.Advance(time.Minute)
				for i, round := range fought.Rounds {
					assert.Equal(t, len(round.Attacks), strings.Count(player.Press(pages[i], "Details").Text(), "→"))
				}
			}
		}
	})
}

var markupAsText = map[string]string{
	"``` @everyone": "\\`\\`\\` \\@everyone", "<@&1>": `\<\@\&1\>`, "_a_ **b ||x||": `\_a\_ \*\*b \|\|x\|\|`,
	"# big": `\# big`, "[a](http://b)": `\[a\]\(http\://b\)`, "a\nb\u202ec": "a bc", "{{.Name}}": `{{\.Name}}`,
}

func TestSquadsAndTheirNamesStayText(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		for typed, shown := range markupAsText {
			refusal := p.ada.Type("/race squad:" + typed)
			assert.Regexp(t, `^“(\\.|[\w{])+” is not a race`, refusal.Text())
			assert.Empty(t, refusal.Pinged)
			for _, page := range p.ada.PageThrough(p.ada.Type("/race squad:human enemy:orc 300 name:" + typed)) {
				Says(t, page, shown)
				assert.Empty(t, page.Pinged)
			}
		}
	})
}

func TestRefusedBattlesChangeNothing(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		for options, says := range map[string]string{
			"squad:dwarves 500":                     "“dwarves” is not a race",
			"squad:orc 2001":                        "The blue squad (`squad`) costs 2001 $, which is 1 $ more",
			"enemy:orc 299":                         "costs 300 $",
			"squad:orc, elf enemy:elves":            "Both squads have night elves",
			"squad:ghosts 100":                      "cannot be bought",
			"squad:orc, elf, human, undead":         "all four races",
			"enemy_name:" + strings.Repeat("x", 41): "41 characters",
			"seed:-1":                               "from 0",
		} {
			Refused(t, p.ada.Type("/race "+options), says, "`")
		}
		Refused(t, p.german.Type("/race squad:Orks 100"), "Für 100 $ gibt es keine Orks", "`Orks 300`")
		assert.Zero(t, p.count("games"))
	})
}

func TestEveryEndingOfRacewarsLeadsOn(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		ignored := p.ada.Type("/race opponent:@Bob")
		p.clock.Advance(challengeLife)
		for _, ending := range []*message{
			p.ada.Press(p.ada.Press(p.ada.Type("/race"), "Fight"), "⏭️"),
			p.ada.GiveUp(p.ada.Type("/race underdog:true")),
			p.bob.Press(p.ada.Type("/race opponent:@Bob"), "Decline"),
			p.bob.Press(ignored, "Take red"),
		} {
			Refused(t, p.ada.Press(ending, "Puzzle"), "Kill all red")
		}
	})
}

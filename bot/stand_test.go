package bot

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/parlorbot/parlor/bot/internal/racecmd"
	"github.com/parlorbot/parlor/bot/internal/router"
	"github.com/parlorbot/parlor/games/racewars"
	. "github.com/parlorbot/parlor/internal/playtest"
	"github.com/parlorbot/parlor/internal/view"
)

// stand returns a copy of the last stand that a message shows.
func (p *parlor) stand(m *message) *racewars.Stand {
	var stored struct {
		State struct{ Stand *racewars.Stand }
	}
	require.NoError(p.t, json.Unmarshal([]byte(p.stored(m)), &stored))
	return stored.State.Stand
}

// blowThat names the button of a blow that wins, or of a new mistake. It returns "" if there is none.
func (p *parlor) blowThat(wins bool, m *message) string {
	for enemy := range p.stand(m).Enemies() {
		game := p.stand(m)
		number := game.BlowNumber()
		_, mistake, err := game.Strike(enemy)
		if err == nil && wins == (mistake == nil) {
			return fmt.Sprintf("strike:%d:%d", number, enemy+1)
		}
	}
	return ""
}

// winStand solves a last stand without losing a star.
func (p *parlor) winStand(player Player, m *message) *message {
	for !Over(m) {
		m = player.Press(m, p.blowThat(true, m))
	}
	return m
}

// missStand plays on to the next blow that can go wrong, and makes that mistake.
func (p *parlor) missStand(player Player, m *message) *message {
	for p.blowThat(false, m) == "" {
		m = player.Press(m, p.blowThat(true, m))
	}
	return player.Press(m, p.blowThat(false, m))
}

// knownStand is won by the Lich and the orc killing enemy B, and the undead enemy A.
const knownStand = `{"level":"medium","way":[1,1,0,2,2],"lineUps":[
	[{"race":"undead","leader":true,"life":9},{"race":"orc","life":3},{"race":"undead","life":8}],
	[{"race":"human","life":3},{"race":"human","life":10},{"race":"human","life":5},{"race":"elf","life":6}]]}`

// rigStand starts a medium last stand, and puts knownStand in its place.
func (p *parlor) rigStand(player Player) *message {
	m := player.Type("/race puzzle:medium")
	dealt, err := json.Marshal(p.stand(m))
	require.NoError(p.t, err)
	rigged := strings.Replace(p.stored(m), string(dealt), knownStand, 1)
	p.exec(`UPDATE games SET state = $1 WHERE id = $2`, rigged, gameOf(m))
	return player.Type("/race puzzle:medium")
}

func TestALastStandIsWonAtEachLevelAndLeadsOn(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		m := p.ada.Type("/race puzzle:easy")
		for _, next := range []string{"Try medium", "Try hard", "Play again"} {
			Refused(t, m, "★★★", "Kill all red", "strikes. Whom?")
			assert.NotContains(t, m.Text(), "way to win")
			Refused(t, p.ada.Press(withButton(m, "race:"+gameOf(m)+":review"), "it"), "do not know")
			p.clock.Advance(42 * time.Second)
			end := p.winStand(p.ada, m)
			Says(t, end, "Solved in 0:42.0!** ★★★", "The way to win", "Turn 1 · ")
			assert.True(t, Offers(end, "Today's puzzles") && Offers(end, "Review"))
			m = p.ada.Press(end, next)
		}
		Says(t, m, "Hard", "★★★")
		Says(t, p.ada.Stats(), "Last stand · Easy", "Last stand · Medium", "★★★ **0:42.0**")
	})
}

func TestALastStandTellsEnemiesApartAndEachBlow(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		m := p.rigStand(p.ada)
		Says(t, m, "🔴 Human\u00a0A ⚔ 8 ❤ 3\n🔴 Human\u00a0B ⚔ 8 ❤ 10", "**Lich ⚔ 7 ❤ 9** 👈")
		m = p.ada.Press(m, "strike:1:2")
		Says(t, m, "Lich hits Human\u00a0B for 7.", "Human\u00a0B ⚔ 8 ❤ 3", "**Orc** strikes")
		m = p.ada.Press(p.ada.Press(m, "strike:2:2"), "strike:3:1")
		Says(t, m, "Undead kills Human\u00a0A. Human\u00a0C hits Lich for 8. Night elf\u00a0D kills Lich.")
		assert.False(t, Offers(m, "strike:4:1"))
		Says(t, p.ada.Press(withButton(m, "race:"+gameOf(m)+":strike:4:1"), "it"), "No living enemy", "★★★")
	})
}

func TestALastStandsPictureGivesWayToItsTallestText(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		seen := map[bool]int{}
		for range 12 {
			m := p.ada.Type("/race puzzle:hard")
			doubled := strings.Contains(m.Text(), " double attack ")
			assert.Equal(t, doubled, len(m.Files) == 0, m.Text())
			seen[doubled]++
			p.ada.GiveUp(m)
		}
		assert.Len(t, seen, 2)
	})
}

func TestOnlyANewMistakeCostsAStarInALastStand(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		first := p.rigStand(p.ada)
		m := p.ada.Press(first, "strike:1:1")
		Says(t, m, "★★☆", "Striking **Human\u00a0A** loses", "Human\u00a0A ⚔ 8 ❤ 3")
		Says(t, p.ada.Press(m, "strike:1:1"), "★★☆", "already know")
		p.restart()
		m = p.ada.Press(m, "strike:1:2")
		for _, stale := range []string{"strike:1:2", "strike:1:4", "Hint"} {
			Says(t, p.ada.Press(first, stale), "★★☆", "an earlier blow", "Human\u00a0B ⚔ 8 ❤ 3")
		}
		end := p.missStand(p.ada, p.missStand(p.ada, m))
		Says(t, end, "red would keep", "Not solved", "Lich\u00a0→\u00a0**B**")
		assert.NotContains(t, end.Text(), "taken back")
		Says(t, p.ada.Press(first, "strike:1:2"), "Not solved")

		review := p.ada.Press(end, "Review")
		Refused(t, review, "Turn 1 of", "Human\u00a0B ⚔ 8 ❤ 10", "❌ Not Human\u00a0A", "🔵 Lich hits", "💡 ")
		next := p.ada.Press(review, "▶️")
		assert.Equal(t, review.ID, next.ID)
		Says(t, next, "Turn 2 of", "💀 ~~Lich~~", "💀 ~~Human\u00a0B~~")
	})
}

func TestHintsAloneWinALastStand(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		m := p.ada.Press(p.missStand(p.ada, p.ada.Type("/race puzzle:hard")), "Hint")
		Says(t, m, "★☆☆", "dies first, though maybe not by this blow")
		for !Over(m) {
			m = p.ada.Press(p.ada.Press(m, "Hint"), "Hint")
			Says(t, m, "★☆☆", "💡 Strike **")
			for _, control := range m.Controls() {
				if control.Style == int(view.Green) {
					Says(t, m, "\u00a0"+*control.Label+"** now")
					m = p.ada.Press(m, strings.SplitN(control.CustomID, ":", 3)[2])
				}
			}
		}
		Says(t, m, "Solved", "★☆☆", "for mistakes and hints")
	})
}

func TestALastStandTakesNoOtherOptionAndFollowsItsPlayer(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		for _, option := range []string{"squad:orc", "seed:1", "underdog:true", "opponent:@Bob"} {
			Refused(t, p.ada.Type("/race puzzle:easy "+option), "takes no other option")
		}
		assert.Zero(t, p.count("games"))
		m := p.ada.Type("/race puzzle:easy")
		assert.Equal(t, gameOf(m), gameOf(p.ada.In(Garden).Type("/race puzzle:easy")))
		Says(t, p.ada.GiveUp(m), "Not solved", "The way to win")
	})
}

func TestOnlyOneBlowPassesEachLessonOfTheLastStand(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		m := p.ada.Press(withButton(p.ada.Type("/race"), "race:-:lesson"), "it")
		// The game's own search judges each blow, and each position has just these two.
		for position, blows := range [][2]string{{"1", "2"}, {"2", "1"}, {"1", "2"}} {
			Refused(t, m, fmt.Sprint("Lesson ", position+1, " of 3"))
			require.Len(t, rowsOf(m)[0].Components, 2)
			m = p.ada.Press(m, blows[0])
			Says(t, m, "❌", "Try again")
			m = p.ada.Press(m, blows[1])
			Says(t, m, "✅ Right")
			if position < 2 {
				m = p.ada.Press(m, "Next")
			}
		}
		Says(t, m, "A hint costs a star")
		Says(t, p.ada.Press(m, "Start an easy puzzle"), "Easy", "★★★")
	})
}

func isStand(puzzle router.Puzzle) bool { return puzzle.Name == "stand" }

func TestTheDailyStandOffersAnUnderdogToASquad(t *testing.T) {
	puzzles := racecmd.Command().Puzzles
	daily := puzzles[slices.IndexFunc(puzzles, isStand)]
	play(t, func(t *testing.T, p *parlor) {
		for _, c := range []struct {
			player      Player
			squad, cost string
		}{
			{p.ada, "orc 600, elf 290", "890"},
			{p.bob, "human 220, undead 140, orc 300", "360"},
			{p.moderator, "dwarves", "0"},
		} {
			_, err := daily.Typed(router.Options{"daily": "true", "squad": c.squad})
			note, refused := errors.AsType[view.Note](err)
			require.True(t, refused)
			m := c.player.Press(withButton(c.player.Type("/race"), note.Buttons[0].ID.String()), "it")
			Refused(t, m, "Your squad: **"+c.cost+"\u00a0$** · try 1 of 3")
		}
	})
}

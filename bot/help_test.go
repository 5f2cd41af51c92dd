package bot

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	. "github.com/parlorbot/parlor/internal/playtest"
	"github.com/parlorbot/parlor/internal/standin"
)

func helpOn(player Player, topic string) *message { return player.Press(player.Type("/help"), topic) }

func TestHelpInBothLanguages(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		Refused(t, p.ada.Type("/help"), "New here?")
		Refused(t, p.german.Type("/help"), "Neu hier?")
		for _, command := range p.discord.Commands() {
			assert.NotEqual(t, command.Description, command.Descriptions["de"])
		}
		Says(t, p.player(standin.User{ID: "1", Locale: "pt-BR"}).Type("/help"), "Welcome")
		assert.Zero(t, p.discord.Gateway().Intents)
		assert.Contains(t, p.output.String(),
			"client_id="+p.discord.Bot.ID+"&scope=bot+applications.commands&permissions=0\n")
	})
}

func TestHelpIsShort(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		for _, player := range []Player{p.ada, p.german} {
			assert.LessOrEqual(t, len(strings.Fields(player.Type("/help").Text())), 70)
		}
	})
}

func TestEachButtonOfHelpOpensWhatItNamesWhateverElseRuns(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		number := p.ada.Type("/guess max:1000 private:true number:1")
		puzzle := p.ada.Type("/mines puzzle:hard private:true")
		help := p.ada.Type("/help")

		code := p.ada.Press(helpOn(p.ada, "guess"), "The code")
		Refused(t, code, "four different digits")
		assert.Equal(t, gameOf(code), gameOf(p.ada.Press(helpOn(p.ada, "guess"), "The code")), "it is not lost")
		Says(t, p.ada.Press(p.ada.GiveUp(code), "again"), "four different digits")
		Refused(t, p.ada.Press(help, "Minesweeper"), "Minesweeper · Small")
		Refused(t, p.ada.Press(helpOn(p.ada, "board"), "Hard"), "Hard", "★★★")
		assert.Equal(t, gameOf(number), gameOf(p.ada.Press(help, "Guess")))
		assert.Equal(t, gameOf(puzzle), gameOf(p.ada.Type("/mines private:true")), "nothing was given up")

		assert.True(t, Offers(p.ada.Press(help, "Racewars"), "Fight"))
		Says(t, p.ada.Press(help, "Today's puzzles"), "clock")
		assert.True(t, Offers(p.ada.Press(help, "Match"), "Join"))
		Says(t, p.ada.Press(help, "Duel"), "Duel")
		for _, topic := range []string{"board", "lock", "stand"} {
			Refused(t, p.ada.Press(helpOn(p.ada, topic), "Lesson"), "Lesson 1 of")
		}
	})
}

func TestTheQuestionBeforeANewGameLeadsBackToTheRunningOne(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		running := p.ada.Type("/guess private:true number:1")
		question := p.ada.Type("/guess private:true max:1000")
		assert.Equal(t, gameOf(running), gameOf(p.ada.Press(question, "Go on with it")))
	})
}

package bot

import (
	"encoding/json"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	. "github.com/parlorbot/parlor/internal/playtest"
	"github.com/parlorbot/parlor/internal/standin"
)

func (p *parlor) secret(m *message) string { return p.peek(m).Secret.String() }

func TestGuessFromIntroToPlayAgain(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		intro := p.ada.Type("/guess max:1.000")
		Says(t, intro, "Guess the number", "from **1** to **1000**", "What is your guess?", "A 0 quits")

		Says(t, p.bob.Type("/guess number:1"), "**1**", "Your guess is lower than my number.",
			"**2** to **1000**", "1 guess", "next guess?")
		Says(t, p.ada.Type("/guess number:1,000"), "Your guess is higher than my number.",
			"**2** to **999**", "2 guesses")
		end := p.bob.Type("/guess number:" + p.secret(intro))
		Says(t, end, "You found my number.", "It was **"+p.secret(intro)+"**", "3 guesses")
		assert.NotContains(t, end.Text(), "?")
		assert.Len(t, p.bob.Sees(), 4, "each guess gets a reply of its own")

		again := p.bob.Press(end, "Play again")
		Says(t, again, "from **1** to **1000**")
		assert.Equal(t, gameOf(again), gameOf(p.ada.Press(end, "Play again")), "it shows the game that runs")
	})
}

func TestGuessSpeaksItsStartersLanguageAndNotesTheirReaders(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		intro := p.german.Type("/guess max:1000000")
		Says(t, p.ada.Type("/guess number:1"), "Ihr Tipp ist kleiner als meine Zahl.")
		Says(t, p.ada.Type("/guess number:1000000"), "Ihr Tipp ist größer als meine Zahl.")
		Refused(t, p.ada.Type("/guess number:x"), "whole number")
		Refused(t, p.german.Type("/guess number:x"), "ganze Zahl")
		Says(t, p.ada.Type("/guess number:"+p.secret(intro)), "Sie haben meine Zahl gefunden.")
	})
}

func TestTheModalUpdatesInPlaceAndListsTheLastGuesses(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		m := p.ada.Type("/guess max:1000000")
		for n := 1; n <= 7; n++ {
			m = p.bob.Fill(m, "Guess", "number", strconv.Itoa(n))
		}
		assert.Len(t, p.ada.Sees(), 1)
		Says(t, m, "3 was too low", "6 was too low", "guessed **7**", "7 guesses")
		assert.NotContains(t, m.Text(), "2 was too low")
	})
}

func TestAFirstGuessOpensAGameAndZeroQuitsIt(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		Refused(t, p.ada.Type("/guess number:0"), "cannot be a new game")
		first := p.ada.Type("/guess number:5 max:1000000")
		Says(t, first, "Guess the number", "from **1** to **1000000**", "A 0 quits", "guessed **5**")
		Refused(t, p.bob.Type("/guess number:0"), "only they or a moderator")
		Says(t, p.ada.Type("/guess number:000"), "given up after 1 guess, by "+p.ada.Name, "**"+p.secret(first)+"**")
		Says(t, p.bob.Press(first, "Guess"), "given up")
	})
}

func TestUnsuitableInputChangesNothing(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		Refused(t, p.ada.Type("/guess number:101"), "outside the range", "1 to 100")
		Refused(t, p.ada.Type("/guess max:1"), "from 2", "max:1000")
		Refused(t, p.ada.Type("/guess max:"+strings.Repeat("9", 501)), "500 digits")
		Refused(t, p.ada.Type("/guess digits:501"), "1 to 500")
		Refused(t, p.ada.Type("/guess digits:3 max:50"), "Give one of them")
		assert.Zero(t, p.count("games"))

		m := p.ada.Type("/guess")
		before := p.stored(m)
		for _, typed := range []string{"4.5", "4,5", "1e3", "0x10", "-5", "forty", "4 2", strings.Repeat("x", 4000)} {
			Refused(t, p.ada.Type("/guess number:"+typed), "whole number from 1 to 100")
		}
		Refused(t, p.ada.Fill(m, "Guess", "number", " "), "whole number from 1 to 100")
		for typed, shown := range markupAsText {
			refusal := p.ada.Type("/guess number:" + typed)
			Refused(t, refusal, shown)
			assert.Empty(t, refusal.Pinged)
		}
		assert.Equal(t, before, p.stored(m))
	})
}

func TestFiveHundredDigitsFitInBothLanguages(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		for _, player := range []Player{p.ada, p.german.In(Garden)} {
			player.ID = "1234567890123456789"
			m := player.Type("/guess digits:500 number:7")
			Says(t, m, strings.Repeat("0", 499)+"7")
			Refused(t, player.Type("/guess number:0"+strings.Repeat("1", 500)), strings.Repeat("9", 500))
			for range 6 {
				m = player.Fill(m, "ask", "number", Middle(m))
			}
			Says(t, player.Fill(m, "ask", "number", p.secret(m)), "🎯", p.secret(m))
		}
	})
}

func TestTwoRightGuessesAtOnceHaveOneWinner(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		secret := p.secret(p.ada.Type("/guess"))
		first, second := p.ada.Send("/guess number:"+secret), p.bob.Send("/guess number:"+secret)
		Says(t, p.ada.Answer(first), "You found my number.")
		Refused(t, p.bob.Answer(second), p.ada.Name+" found it just before you")
		assert.Equal(t, 1, p.count("games"))
		assert.Equal(t, 1, p.count("results"))
	})
}

func TestARunningGameGivesNoSecretAway(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		m := p.ada.Type("/guess digits:30 number:1" + strings.Repeat("0", 29))
		shown, err := json.Marshal([]any{m, p.ada.Tap(m, "Guess").Wait().Modal})
		require.NoError(t, err)
		assert.NotContains(t, string(shown), p.secret(m)[:12])
	})
}

func TestAnInteractionDeliveredTwiceIsAppliedOnce(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		for _, line := range []string{"/race", "/guess max:1000000", "/guess number:1"} {
			x := p.ada.Send(line)
			p.ada.Answer(x)
			p.restart()
			p.discord.Redeliver(x)
		}
		Says(t, p.ada.Type("/guess"), "1 guess\n")
		assert.Equal(t, 2, p.count("games"))
		require.Equal(t, 4, p.discord.Requests(standin.Callback))
	})
}

func TestTheNumberAndTheCodeLeadOnToTheDailies(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		number := p.ada.FindNumber(p.ada.Type("/guess"))
		code := p.ada.GiveUp(p.ada.Type("/guess code:true number:0123"))
		Refused(t, p.ada.Press(number, "Today's puzzles"), "not played yet")
		Refused(t, p.ada.Press(code, "Dailies"), "not played yet")
	})
}

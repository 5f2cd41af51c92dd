package bot

import (
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	. "github.com/parlorbot/parlor/internal/playtest"
	"github.com/parlorbot/parlor/internal/standin"
)

func (p *parlor) code(m *message) string {
	return regexp.MustCompile(`"secret":"(\d{4})"`).FindStringSubmatch(p.stored(m))[1]
}

func (p *parlor) rigCode(m *message) *message {
	p.exec(`UPDATE games SET state = $1 WHERE id = $2`,
		strings.Replace(p.stored(m), `"secret":"`+p.code(m), `"secret":"0427`, 1), gameOf(m))
	return m
}

func TestACodeByOptionFormAndChat(t *testing.T) {
	playInChat(t, func(t *testing.T, p *parlor) {
		m := p.rigCode(p.ada.Type("/guess code:true"))
		Says(t, m, "four different digits", "10 guesses left", "Type a number in chat")
		p.ada.Type("/guess number:1234")
		p.bob.Fill(m, "Guess", "number", "1 2 3 5")
		for typed, says := range map[string]string{
			"123": "not four digits", "0000": "repeats a digit", "1235": "did not count again",
		} {
			Refused(t, p.bob.Type("/guess number:"+typed), says)
		}
		Says(t, p.replyTo(p.ada, "0 4 7 2"),
			"`1234` 0 in place, 2 elsewhere\n`1235` 0 in place, 1 elsewhere\n`0472` 2 in place, 2 elsewhere\n",
			"7 guesses left")
		end := p.replyTo(p.bob, "0427")
		Says(t, end, "Cracked in 4 guesses", "Codes left: 5040 → 1260 → ", "Already ruled out: `1235`", "Not ranked")
		Refused(t, p.ada.Type("/guess number:0427"), "just ended")

		summary := p.ada.Press(end, "Share")
		Says(t, summary, "2 in place, 2 elsewhere\n4 in place, 0 elsewhere")
		assert.NotRegexp(t, `[^@]\b\d{4}\b`, summary.Text())
		Says(t, p.ada.Press(end, "Play again"), "The code")
		Refused(t, p.ada.Type("/guess code:true digits:5"), "always four digits")
	})
}

func TestTheTenthWrongGuessLosesAndLeavingACodeDoesNotHelp(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		for range winsToRank {
			p.ada.Type("/guess number:" + p.code(p.ada.Type("/guess code:true private:true")))
		}
		Says(t, boardOf(p.ada, "guess.code"), "**5.50** guesses")
		m := p.rigCode(p.ada.Type("/guess code:true private:true"))
		for i := range 10 {
			require.False(t, Over(m))
			m = p.ada.Fill(m, "Guess", "number", []string{"123", "321"}[i%2]+string("56789"[i/2]))
			Says(t, boardOf(p.ada, "guess.code"), "**6.36** guesses")
		}
		Refused(t, m, "the tenth guess", "The code was **0427**")
	})
}

func TestAGuessesReplyIsTwoLinesOrAReaction(t *testing.T) {
	playInChat(t, func(t *testing.T, p *parlor) {
		p.ada.Type("/guess max:1000000")
		reply := p.ada.Type("/guess number:1")
		assert.Equal(t, "🔼 **1** · Your guess is lower than my number.\n-# **2** to **1000000** "+
			"is left · 1 guess · What is your next guess?", reply.Text())
		assert.Empty(t, reply.Controls())

		low, high := p.say(p.bob, "2"), p.say(p.bob, "1000000")
		time.Sleep(time.Second)
		assert.Equal(t, []string{"🔼"}, p.discord.Current(low).Reactions)
		assert.Equal(t, []string{"🔽"}, p.discord.Current(high).Reactions)
		assert.Zero(t, p.discord.Requests(standin.ChatMessage)+p.discord.RateLimited())

		p.discord.Grant(mayReply)
		Says(t, p.replyTo(p.bob, "3"), "4 guesses")
		Says(t, p.replyTo(p.bob, "4"), "5 guesses")
		assert.Equal(t, 3, p.discord.Requests(standin.Reaction), "it learns from the refusal")
	})
}

func TestTheFormOfACodeShowsItsClues(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		m := p.ada.Fill(p.rigCode(p.ada.Type("/guess code:true")), "Guess", "number", "1234")
		form := p.ada.Tap(m, "Guess").Wait().Modal
		assert.Equal(t, "`1234` 0 in place, 2 elsewhere", form.Components[0].Content)
	})
}

func TestAGuessThatAnybodyHasMadeCostsNoTryAndIsAnsweredAgain(t *testing.T) {
	playInChat(t, func(t *testing.T, p *parlor) {
		p.rigCode(p.ada.Type("/guess code:true"))
		p.ada.Type("/guess number:0123")
		p.ada.Type("/guess number:4567")
		Refused(t, p.bob.Type("/guess number:0123"), "already guessed", "`0123` 2 in place, 0 elsewhere")
		Says(t, p.replyTo(p.bob, "4567"), "already guessed", "`4567` 1 in place, 1 elsewhere")
		Says(t, p.ada.Type("/guess"), "8 guesses left")
		p.ada.Type("/guess number:0")

		p.ada.Type("/guess max:1000000")
		for number := range strings.FieldsSeq("1 2 3 4 5 6 7") {
			p.ada.Type("/guess number:" + number)
		}
		p.bob.Type("/guess")
		Refused(t, p.bob.Type("/guess number:01"), "1 was already guessed", "lower than my number")
		again := p.say(p.bob, "2")
		time.Sleep(time.Second)
		assert.Equal(t, []string{"🔼"}, p.discord.Current(again).Reactions)
		Says(t, p.ada.Type("/guess"), "7 guesses")
	})
}

package render

import (
	"strconv"
	"strings"

	"github.com/parlorbot/parlor/games/guess"
	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/view"
)

// Code renders a game of finding four digits, with every guess so far.
func Code(language view.Language, c view.Code) *discord.Message {
	w := wordsIn(language)
	text := lines{"**🔐 " + facts(w.say("code.title"), w.attemptTitle(c.Attempt)) + "**"}
	if len(c.Clues) <= 1 && !c.Over {
		text.add(small(w.say("code.rules")))
	}
	for _, clue := range c.Clues {
		text.add(w.text(view.Clue(clue)))
	}
	if c.Over {
		text.add(w.codeEnding(c)...)
		buttons := []view.Button{{ID: c.ID.To(view.PlayAgain), Label: "play_again", Style: view.Green}}
		if len(c.Clues) > 0 {
			buttons = append(buttons, view.Button{ID: c.ID.To(view.Share), Label: "share", Style: view.Grey})
		}
		dailies := view.DailiesButton()
		dailies.Label = "daily.title" // Its usual label would not fit the row on a phone.
		buttons = append(buttons, dailies)
		if c.Attempt != nil {
			buttons = c.Attempt.Buttons
		}
		return &discord.Message{Content: text.join(), Components: w.buttonRows(buttons)}
	}
	how := w.say("code.left", "Count", guess.CodeTries-len(c.Clues))
	if c.InChat && len(c.Clues) <= 1 {
		how += " " + w.say("guess.how.chat")
	}
	text.add(small(how))
	return &discord.Message{Content: text.join(), Components: w.guessButtons(c.ID)}
}

func (w words) codeEnding(c view.Code) (text lines) {
	switch {
	case c.Won:
		text.add("🎯 " + w.say("code.won", "Count", len(c.Clues)))
	case len(c.Clues) == guess.CodeTries:
		text.add("🔐 " + w.say("code.lost"))
	case c.Ender != nil:
		text.add("🏳️ " + w.say("code.given_up", "User", *c.Ender))
	}
	if !c.Won && c.Secret != "" {
		text.add(w.say("code.secret", "Secret", c.Secret))
	}
	left := []string{"5040"}
	var ruledOut []string
	for i, verdict := range c.Review {
		left = append(left, strconv.Itoa(verdict.Left))
		if verdict.RuledOut {
			ruledOut = append(ruledOut, "`"+c.Clues[i].Guess+"`")
		}
	}
	if len(c.Review) > 0 {
		text.add(w.say("code.review.left", "Counts", strings.Join(left, " → ")))
	}
	if len(ruledOut) > 0 {
		text.add(w.say("code.review.ruled_out", "Guesses", list(w, ruledOut)))
	} else if len(c.Review) > 1 {
		text.add(w.say("code.review.flawless"))
	}
	return append(text, w.honours(c.Honours, c.Attempt)...)
}

// CodeSummary tells a channel how a game went, without a digit of the code or the guesses.
func CodeSummary(language view.Language, c view.Code) *discord.Message {
	w := wordsIn(language)
	text := lines{"🔐 " + w.say("code.shared.lost", "Players", c.Players)}
	if c.Won {
		text = lines{"🔐 " + w.say("code.shared.won", "Players", c.Players, "Count", len(c.Clues))}
	}
	for _, clue := range c.Clues {
		text.add(w.text(view.Counts(clue)))
	}
	return &discord.Message{Content: text.join()}
}

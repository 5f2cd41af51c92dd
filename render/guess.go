package render

import (
	"math/big"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/parlorbot/parlor/games/guess"
	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/view"
)

// Discord takes 2000 characters, and names may yet be longer than their mentions.
const longestContent = 1750

// Guess renders a game of finding the number.
func Guess(language view.Language, g view.Guess) *discord.Message {
	w := wordsIn(language)
	if g.Brief && !g.Opening && g.Secret == "" {
		return w.briefGuess(g)
	}
	if g.Brief {
		g.Tries = g.Tries[max(0, len(g.Tries)-1):]
	}
	message := &discord.Message{Content: w.guessText(g)}
	// Numbers of 500 digits leave no room for the earlier guesses.
	for len(g.Tries) > 1 && utf8.RuneCountInString(message.Content) > longestContent {
		g.Tries = g.Tries[1:]
		message.Content = w.guessText(g)
	}
	if g.Secret == "" {
		message.Components = w.guessButtons(g.ID)
	} else {
		again := view.Button{ID: g.ID.To(view.PlayAgain), Label: "play_again", Style: view.Green}
		message.Components = w.buttonRows([]view.Button{again, view.DailiesButton()})
	}
	return message
}

func (w words) guessButtons(game view.ID) []discord.Component {
	return []discord.Component{
		row(w.button(game.To(view.AskGuess), "guess.button", view.Blue),
			w.button(game.To(view.GiveUp), "give_up", view.Grey)),
	}
}

// briefGuess is two lines. In a channel it has no buttons, since the game's first message has them.
func (w words) briefGuess(g view.Guess) *discord.Message {
	try := g.Tries[len(g.Tries)-1]
	text := lines{
		view.AnswerEmoji(try.Answer) + " " + facts("**"+try.Number+"**", w.say("guess.answer."+string(try.Answer))),
		small(facts(w.guessesLeft(g), w.say("guess.count", "Count", g.Count), w.say("guess.ask_next"))),
	}
	if g.Practice && g.Count == 1 {
		text.add(small(w.say("unranked.practice")))
	}
	message := &discord.Message{Content: text.join()}
	if g.Private {
		message.Components = w.guessButtons(g.ID)
	}
	return message
}

func (w words) guessText(g view.Guess) string {
	var text lines
	low, high := g.Range.Bounds()
	running := g.Secret == ""
	if g.Count > 0 || !running {
		low, high = view.Abridge(low), view.Abridge(high)
	}
	if running && g.Opening {
		text.add("### 🔢 "+w.say("guess.title"), w.guessRules(g.Range, low, high))
	} else {
		text.add(small(facts("🔢 "+w.say("guess.title"), w.say("guess.range", "Low", low, "High", high))))
	}
	if len(g.Tries) > 0 && (running || g.Won) {
		last := len(g.Tries) - 1
		for _, try := range g.Tries[:last] {
			number := view.Abridge(try.Number)
			text.add(small(w.say("guess.earlier."+string(try.Answer), "User", try.By, "Number", number)))
		}
		try := g.Tries[last]
		text.add(w.say("guess.guessed", "User", try.By, "Number", try.Number),
			view.AnswerEmoji(try.Answer)+" **"+w.say("guess.answer."+string(try.Answer))+"**")
	}
	switch {
	case g.Won:
		text.add(w.say("guess.won", "Secret", g.Secret, "Count", g.Count))
	case !running && g.Ender != nil:
		text.add("🏳️ " + w.say("guess.quit.by", "User", *g.Ender, "Secret", g.Secret, "Count", g.Count))
	case !running:
		text.add("🏳️ " + w.say("guess.quit", "Secret", g.Secret, "Count", g.Count))
	case g.Count == 0:
		text.add(w.say("guess.ask_first"))
	default:
		text.add(rangeBar(g), facts(w.guessesLeft(g), w.say("guess.count", "Count", g.Count)),
			w.say("guess.ask_next"))
	}
	text.add(w.honours(g.Honours, nil)...)
	if g.Practice && running && g.Count == 1 {
		text.add(small(w.say("unranked.practice")))
	}
	if running && g.Opening {
		text.add(small(w.guessHowTo(g)))
	}
	return text.join()
}

func (w words) guessRules(within guess.Range, low, high string) string {
	if within.Digits() > 0 {
		return w.say("guess.rules.digits", "Count", within.Digits(), "Low", low, "High", high)
	}
	return w.say("guess.rules", "Low", low, "High", high)
}

func (w words) guessHowTo(g view.Guess) string {
	if g.Private {
		return w.say("guess.how.private")
	}
	if g.InChat {
		return w.say("guess.how.chat")
	}
	return w.say("guess.how")
}

func (w words) guessesLeft(g view.Guess) string {
	if g.Low == g.High {
		return w.say("guess.left.one", "Number", g.Low)
	}
	return w.say("guess.left", "Low", g.Low, "High", g.High)
}

// rangeBar lights the tenths of the range that can still hold the secret.
func rangeBar(g view.Guess) string {
	const segments = 10
	_, high := g.Range.Bounds()
	maximum, _ := new(big.Int).SetString(high, 10)
	// segment returns the one in which a number's share of the bar begins, or just ends.
	segment := func(number string, offset int64) int64 {
		n, _ := new(big.Int).SetString(number, 10)
		return n.Mul(n, big.NewInt(segments)).Sub(n, big.NewInt(offset)).Div(n, maximum).Int64()
	}
	bar := slices.Repeat([]string{"⬛"}, segments)
	for lit := segment(g.Low, segments); lit <= segment(g.High, 1); lit++ {
		bar[lit] = "🟩"
	}
	return strings.Join(bar, "")
}

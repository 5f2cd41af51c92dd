package render

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/parlorbot/parlor/games/guess"
	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/view"
)

// Lock renders the puzzle of finding the one code that fits some clues.
func Lock(language view.Language, l view.Lock) *discord.Message {
	w := wordsIn(language)
	if l.Secret != "" {
		return w.lockEnding(l)
	}
	if l.Explains && l.Hint.Step != nil {
		return w.lockExplanation(l)
	}
	text, notes, out := w.lockOpening(l), w.lockNotes(l.Notes), l.CrossedOut|l.Notes.Out()
	switch {
	case l.Mistake != nil:
		text.add(w.lockClues(l.Clues, out, l.Mistake.Clue)...)
		text.add(w.lockMistake(l))
	case l.Hint.InNotes || view.AwaitsExplanation(l.Hint):
		text.add(w.lockClues(l.Clues, out, l.Hint.Clues...)...)
		text.add("💡 " + w.lockHint(l.Clues, l.Hint))
	default:
		text.add(w.lockClues(l.Clues, out)...)
		if len(notes) == 0 { // It is for those who skipped the lesson, and gives its room to any other help.
			text.add(small(w.say("lock.elsewhere")))
		}
	}
	text.add(notes...)
	text.add(w.keypadText(l)...)
	return &discord.Message{Content: text.join(), Components: w.keypad(l)}
}

func (w words) lockOpening(l view.Lock) lines {
	return lines{w.lockHeading(l, view.Stars(l.Stars.Left())), small(w.say("lock.rule"))}
}

func (w words) lockHeading(l view.Lock, state string) string {
	which := cmp.Or(w.attemptTitle(l.Attempt), w.say("level."+l.Level))
	return facts("**"+facts(w.say("lock.title"), which)+"**", state)
}

// lockClues sets the stressed clues in bold. Once digits are out, it repeats each clue's digits without them,
// which is what a player with a pen would do.
func (w words) lockClues(clues []guess.Clue, out guess.DigitSet, stressed ...int) (text lines) {
	for i, clue := range clues {
		line := w.text(view.Clue(clue))
		if slices.Contains(stressed, i) {
			line = "**" + line + "**"
		}
		if out != 0 {
			line += " `" + withoutDigits(clue.Guess, out) + "`"
		}
		text.add(line)
	}
	return text
}

func withoutDigits(code string, out guess.DigitSet) string {
	return strings.Map(func(digit rune) rune {
		if out.Has(int(digit - '0')) {
			return '·'
		}
		return digit
	}, code)
}

func (w words) lockMistake(l view.Lock) string {
	m := l.Mistake
	return "❌ " + w.say("lock.mistake", "Answer", m.Answer, "Clue", m.Would.Guess, "Would", view.Counts(m.Would))
}

func (w words) lockEnding(l view.Lock) *discord.Message {
	text := append(lines{w.lockHeading(l, "")}, w.lockClues(l.Clues, 0)...)
	switch {
	case l.Won:
		text.add(w.solved(l.Stars, l.Took)...)
	case l.GivenUp:
		text.add("🏳️ " + w.say("lock.given_up"))
	case l.Mistake != nil:
		text.add(w.lockMistake(l), view.Stars(0)+" "+w.say("lock.lost"))
	}
	text.add(w.say("code.secret", "Secret", l.Secret))
	text.add(w.honours(l.Honours, l.Attempt)...)
	return &discord.Message{Content: text.join(), Components: w.lockEndingButtons(l)}
}

func (w words) lockEndingButtons(l view.Lock) []discord.Component {
	review := view.Button{ID: l.ID.To(view.Review, "1"), Label: "lock.button.review", Style: view.Grey}
	if l.Attempt != nil {
		return w.afterAttempt(l.Attempt, review)
	}
	next := []view.Button{{ID: l.ID.To(view.PlayAgain), Label: "play_again", Style: view.Green}}
	harder := view.PuzzleLevels[slices.Index(view.PuzzleLevels, l.Level)+1:]
	if len(harder) > 0 {
		id := view.PractiseButton(l.ID.Command, harder[0]).ID
		title := view.Say("lock.button.next", "Level", view.Say("level."+harder[0]))
		next = append(next, view.Button{ID: id, Title: title, Style: view.Grey})
	}
	return append(w.buttonRows(next), w.buttonRows([]view.Button{review, view.DailiesButton()})...)
}

// LockReview renders one step of the way to a finished lock's code. Steps count from 1.
func LockReview(language view.Language, l view.Lock, number int) *discord.Message {
	w := wordsIn(language)
	text := lines{w.lockHeading(l, w.say("lock.review.step", "Number", number, "Steps", len(l.Steps)))}
	text.add(w.lockStepLines(l.Clues, l.Steps[number-1])...)
	arrow := func(emoji string, to int) discord.Component {
		id := l.ID.To(view.Review, strconv.Itoa(to))
		return feeling(discord.Repeats, emojiButton(id, emoji, view.Blue, to < 1 || to > len(l.Steps)))
	}
	result := w.button(l.ID.To(view.Review), "lock.button.result", view.Grey)
	controls := row(arrow("◀️", number-1), arrow("▶️", number+1), result)
	return &discord.Message{Content: text.join(), Components: []discord.Component{controls}}
}

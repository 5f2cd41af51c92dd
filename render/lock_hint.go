package render

import (
	"strconv"
	"strings"

	"github.com/parlorbot/parlor/games/guess"
	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/view"
)

// lockHint words a hint that has no step.
func (w words) lockHint(clues []guess.Clue, hint guess.Hint) string {
	if hint.InNotes {
		return w.say("lock.hint.in_notes")
	}
	var named []string
	for _, clue := range hint.Clues {
		named = append(named, "`"+clues[clue].Guess+"`")
	}
	return w.say("lock.hint.look", "Clues", list(w, named))
}

// lockExplanation has no keypad, since a phone has no room for both.
func (w words) lockExplanation(l view.Lock) *discord.Message {
	text := append(w.lockOpening(l), w.lockStepLines(l.Clues, *l.Hint.Step)...)
	text.add(small(w.say("lock.hint.another")))
	mode := view.DraftCode
	if l.Crossing {
		mode = view.CrossOut
	}
	controls := row(w.button(l.ID.To(view.SetMode, mode), "lock.button.keypad", view.Blue), w.lockHintButton(l))
	return &discord.Message{Content: text.join(), Components: []discord.Component{controls}}
}

func (w words) lockHintButton(l view.Lock) discord.Component {
	if view.AwaitsExplanation(l.Hint) {
		return w.button(l.ID.To(view.ExplainHint), "lock.button.explain", view.Blue)
	}
	return w.button(l.ID.To(view.GiveHint, strconv.Itoa(l.Stars.Hints+1)), "lock.button.hint", view.Grey)
}

// lockStepLines shows a step between the clues and the notes that it leaves.
func (w words) lockStepLines(clues []guess.Clue, step guess.Step) lines {
	text := w.lockClues(clues, step.Notes.Out(), step.Clues()...)
	text.add("💡 " + w.lockStep(clues, step))
	return append(text, w.lockNotes(step.Notes)...)
}

// lockStep words an argument in short sentences, with what it shows in bold.
func (w words) lockStep(clues []guess.Clue, step guess.Step) string {
	a := argument{w: w, clues: clues}
	switch step.Reason {
	case guess.Overlap:
		a.overlap(step)
	case guess.SupposeIn, guess.SupposeOut, guess.SupposeAt:
		a.supposition(step)
	default:
		a.premise(step.Readings[0])
		a.conclude(a.consequence(step.Readings[0]))
	}
	return strings.Join(a.sentences, " ")
}

// An argument is a step as it is put into words.
type argument struct {
	w         words
	clues     []guess.Clue
	sentences []string
}

func (a *argument) add(sentence string) { a.sentences = append(a.sentences, sentence) }

func (a *argument) conclude(sentence string) { a.add("**" + sentence + "**") }

// about returns a sentence whose subject is some digits.
func (a *argument) about(digits guess.DigitSet, key string, namesAndValues ...any) string {
	return a.w.say(key, append(namesAndValues, "Digits", a.list(digits), "Count", digits.Len())...)
}

func (a *argument) list(digits guess.DigitSet) string {
	return list(a.w, strings.Split(digits.String(), ""))
}

func amountOfDigits(count int) view.Text { return view.Say("lock.amount." + strconv.Itoa(count)) }

func (a *argument) quote(r guess.Reading) {
	a.add(a.w.say("lock.says."+string(r.Count), "Clue", a.clues[r.Clue].Guess, "Amount", amountOfDigits(r.Want)))
}

// premise says what a clue counts, and which digits are known to be among those.
func (a *argument) premise(r guess.Reading) {
	a.quote(r)
	switch {
	case r.Sure == 0:
	case r.Missing() == 0:
		a.add(a.about(r.Sure, "lock.sure.all"))
	default:
		a.add(a.about(r.Sure, "lock.sure.some"))
	}
}

// consequence says what a reading shows of its open digits.
func (a *argument) consequence(r guess.Reading) string {
	count := r.Count
	if count == guess.CountOutside { // Either way, a digit that counts is in the code.
		count = guess.CountIn
	}
	if r.Reason() == guess.AllNeeded {
		return a.about(r.Open, "lock.all."+string(count))
	}
	return a.about(r.Open, "lock.none."+string(count))
}

func (a *argument) overlap(step guess.Step) {
	for _, r := range step.Readings {
		a.premise(r)
		if r.Count != guess.CountIn || r.Open.Len() < guess.CodeLength { // Otherwise it would only repeat the clue.
			a.add(a.about(r.Open, "lock.overlap.leaves", "Amount", amountOfDigits(r.Missing())))
		}
	}
	first, second := step.Readings[0], step.Readings[1]
	shared, allowed := a.list(first.Open&second.Open), amountOfDigits(second.Missing())
	if step.In == 0 {
		a.add(a.about(step.Out, "lock.overlap.out", "Shared", shared, "Amount", allowed))
		return
	}
	a.add(a.about(step.In, "lock.overlap.in", "Shared", shared, "Amount", allowed))
	if step.Out != 0 {
		a.add(a.about(step.Out, "lock.overlap.also_out"))
	}
}

func (a *argument) supposition(step guess.Step) {
	supposed := []any{"Digit", step.Digit, "Place", view.Say("lock.place." + strconv.Itoa(step.Place+1))}
	a.add(a.w.say("lock.if."+string(step.Reason), supposed...))
	if step.Displaced != 0 {
		a.add(a.about(step.Displaced, "lock.displaced"))
	}
	last := len(step.Readings) - 1
	for _, r := range step.Readings[:last] {
		a.premise(r)
		a.add(a.consequence(r))
	}
	a.contradiction(step.Readings[last])
	a.conclude(a.w.say("lock.so."+string(step.Reason), supposed...))
}

func (a *argument) contradiction(r guess.Reading) {
	a.quote(r)
	switch left := r.Sure | r.Open; {
	case r.Reason() == guess.TooMany:
		a.add(a.about(r.Sure, "lock.too_many"))
	case left == 0:
		a.add(a.w.say("lock.none_left"))
	default:
		a.add(a.about(left, "lock.too_few"))
	}
}

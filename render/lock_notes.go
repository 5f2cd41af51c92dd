package render

import (
	"strconv"
	"strings"

	"github.com/parlorbot/parlor/games/guess"
)

// lockNotes returns no line until a hint has written something.
func (w words) lockNotes(notes guess.Notes) (text lines) {
	var overall []string
	if notes.Out() != 0 {
		overall = append(overall, w.say("lock.notes.out", "Digits", digitList(notes.Out())))
	}
	if notes.In != 0 {
		overall = append(overall, w.say("lock.notes.in", "Digits", digitList(notes.In)))
	}
	for _, phrases := range [][]string{overall, w.placeNotes(notes)} {
		if len(phrases) > 0 {
			text.add(small("📝 " + facts(phrases...)))
		}
	}
	return text
}

// placeNotes lists for each place the digits that are left or those that are ruled out, whichever are fewer.
// It leaves out a place that any digit can take, other than those that are out altogether.
func (w words) placeNotes(notes guess.Notes) (phrases []string) {
	anywhere := notes.At[0] | notes.At[1] | notes.At[2] | notes.At[3]
	for i, left := range notes.At {
		place, ruledOut := w.say("lock.notes.place."+strconv.Itoa(i+1)), anywhere&^left
		switch {
		case ruledOut == 0:
		case ruledOut.Len() < left.Len():
			phrases = append(phrases, w.say("lock.notes.not", "Place", place, "Digits", digitList(ruledOut)))
		default:
			phrases = append(phrases, w.say("lock.notes.only", "Place", place, "Digits", digitList(left)))
		}
	}
	return phrases
}

// digitList keeps the digits apart, but on one line.
func digitList(digits guess.DigitSet) string {
	return strings.ReplaceAll(spaced(digits.String()), " ", "\u00a0")
}

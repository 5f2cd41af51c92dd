package render

import (
	"strconv"
	"strings"

	"github.com/parlorbot/parlor/games/guess"
	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/view"
)

// keypadText is two short lines whatever it says, so that the keys stay where they are between quick taps.
func (w words) keypadText(l view.Lock) lines {
	status := w.say("lock.cost")
	switch {
	case l.Notice.Key != "":
		status = "⚠ " + w.text(l.Notice)
	case l.CrossedOut != 0:
		status = w.say("lock.crossed", "Digits", spaced(l.CrossedOut.String()))
	case l.Crossing:
		status = w.say("lock.crossing.free")
	}
	if l.Crossing {
		return lines{small(status), w.say("lock.crossing")}
	}
	return lines{small(status), w.lockDraft(l.Draft)}
}

func (w words) lockDraft(draft string) string {
	return w.say("lock.draft", "Draft", spaced(draft+strings.Repeat("_", guess.CodeLength-len(draft))))
}

// spaced keeps single digits from being read as one number.
func spaced(digits string) string { return strings.Join(strings.Split(digits, ""), " ") }

// keypad disables no key: a quick tap may be meant for a drawing that has not arrived yet.
func (w words) keypad(l view.Lock) []discord.Component {
	shorter := l.Draft[:max(0, len(l.Draft)-1)]
	back := emojiButton(l.ID.To(view.DraftCode, shorter, view.TakeBack), "⬅️", view.Grey, false)
	enter := w.button(l.ID.To(view.EnterCode, l.Draft), "lock.button.enter", view.Grey)
	if len(l.Draft) == guess.CodeLength {
		enter.Style = int(view.Green)
	}
	mode := w.button(l.ID.To(view.SetMode, view.CrossOut), "lock.button.cross_out", view.Grey)
	if l.Crossing {
		mode = w.button(l.ID.To(view.SetMode, view.DraftCode), "lock.button.type", view.Blue)
	}
	return append(digitRows(func(digit int) discord.Component { return lockKey(l, digit) }),
		row(feeling(discord.Repeats, back), enter, feeling(discord.Steers, mode)),
		row(w.lockHintButton(l), w.button(l.ID.To(view.GiveUp), "give_up", view.Grey)))
}

func lockKey(l view.Lock, digit int) discord.Component {
	label, style, verb := strconv.Itoa(digit), view.Grey, view.CrossOut
	if l.CrossedOut.Has(digit) {
		style, verb = view.Red, view.CrossIn
	}
	if l.Crossing {
		return feeling(discord.Steers, digitKey(l.ID.To(verb, label), digit, style))
	}
	if strings.Contains(l.Draft, label) {
		style = view.Blue
	}
	// Its id changes with every digit that is typed, but to the player it stays the same key.
	return feeling(discord.Repeats, digitKey(l.ID.To(view.DraftCode, l.Draft+label), digit, style))
}

func digitKey(id view.ID, digit int, style view.Style) discord.Component {
	return discord.Component{Type: discord.Button, CustomID: id.String(), Label: strconv.Itoa(digit), Style: int(style)}
}

// digitRows sets the keys for 0 to 9 in two rows.
func digitRows(key func(digit int) discord.Component) []discord.Component {
	var keys []discord.Component
	for digit := range 10 {
		keys = append(keys, key(digit))
	}
	return []discord.Component{row(keys[:5]...), row(keys[5:]...)}
}

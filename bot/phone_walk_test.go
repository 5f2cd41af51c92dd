package bot

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/stretchr/testify/require"

	. "github.com/parlorbot/parlor/internal/playtest"
	"github.com/parlorbot/parlor/internal/standin"
	"github.com/parlorbot/parlor/internal/view"
)

// A walk plays a part of the bot in one language, with the longest names, and keeps every screen that it meets.
type walk struct {
	*parlor
	name, language string
	cast           []standin.User
	screens        []*message
	forms          []*standin.Modal
	read           map[string]bool
	// All that these two are answered is kept. The first manages the server.
	first, second Player
	// The crowd fills the lists. Its own screens are like the others', and are not kept.
	crowd []Player
}

func routes() map[string]func(*walk) {
	return map[string]func(*walk){
		"help": (*walk).help, "lessons": (*walk).lessons, "puzzles": (*walk).puzzles, "boards": (*walk).boards,
		"guesses": (*walk).guesses, "battles": (*walk).battles, "duels": (*walk).duels, "matches": (*walk).matches,
		"days": (*walk).days, "forms": (*walk).formsAndText,
	}
}

func (w *walk) begin(p *parlor) *walk {
	const people = 24
	w.parlor, w.read = p, map[string]bool{}
	for i := range people {
		// Discord allows a name 32 characters.
		name := fmt.Sprintf("Wolfgang%02d_Hammerschmidt_Meadows", i)
		w.cast = append(w.cast, standin.User{ID: fmt.Sprint(int64(14e17) + int64(i)), Name: name, Locale: w.language})
		w.crowd = append(w.crowd, p.player(w.cast[i]))
	}
	p.discord.Introduce(w.cast...)
	w.first, w.second, w.crowd = w.crowd[0], w.crowd[1], w.crowd[2:]
	w.first.Permissions, w.first.Witness, w.second.Witness = Moderator.Permissions, w, w
	return w
}

// See keeps a screen, unless it reads as one that is kept already.
func (w *walk) See(m *message) {
	w.clock.Advance(2 * interactionEvery) // Otherwise the bot finds the walk faster than anyone plays.
	reading := []string{m.Text()}
	for _, control := range m.Controls() {
		reading = append(reading, control.Caption())
	}
	read := strings.Join(reading, "\n")
	if !w.read[read] {
		w.screens, w.read[read] = append(w.screens, m), true
	}
}

// look lets the bot make its own edits, keeps what the channel then shows, and returns the newest public message.
func (w *walk) look(wait time.Duration) (newest *message) {
	w.clock.Advance(wait)
	time.Sleep(5 * time.Second)
	for _, m := range w.first.Sees() {
		w.See(m)
		if !m.Private() {
			newest = m
		}
	}
	return newest
}

// controlOf names the first enabled control, or option of a menu, that has this verb. It returns "" for none.
func controlOf(m *message, verb string) string {
	for _, control := range m.Controls() {
		if view.ParseID(control.CustomID).Verb == verb && !control.Disabled {
			return strings.SplitN(control.CustomID, ":", 2)[1]
		}
		if slices.ContainsFunc(control.Options, func(option standin.Option) bool { return option.Value == verb }) {
			return verb
		}
	}
	return ""
}

// press has the first player use the controls with these verbs, each on the answer to the last.
func (w *walk) press(m *message, verbs ...string) *message {
	w.t.Helper()
	for _, verb := range verbs {
		require.NotEmpty(w.t, controlOf(m, verb), "no %q on:\n%s", verb, m.Text())
		m = w.first.Press(m, controlOf(m, verb))
	}
	return m
}

// openForm keeps the form that a control opens.
func (w *walk) openForm(player Player, m *message, control string) {
	w.t.Helper()
	form := player.Tap(m, control).Wait().Modal
	require.NotNil(w.t, form, "%q opens no form on:\n%s", control, m.Text())
	w.forms = append(w.forms, form)
	time.Sleep(time.Second)
}

func (w *walk) turnPages(m *message) *message {
	for Offers(m, "▶️") {
		m = w.first.Press(m, "▶️")
	}
	return m
}

// chooseEach chooses every option of a message's menu.
func (w *walk) chooseEach(m *message) (answers []*message) {
	for _, control := range m.Controls() {
		for _, option := range control.Options {
			x, err := w.discord.Press(w.first.User, m, control.CustomID, option.Value)
			require.NoError(w.t, err)
			answers = append(answers, w.first.Answer(x))
		}
	}
	require.NotEmpty(w.t, answers, m.Text())
	return answers
}

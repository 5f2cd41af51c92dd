package engine

import (
	"errors"
	"slices"

	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/view"
	"github.com/parlorbot/parlor/render"
)

// retry is the argument of a Try again button, and of the form that it opens.
const retry = "retry"

// A typo is what a refused form held. It is kept in memory, since bad input stores nothing.
type typo struct {
	game, verb string
	values     Options
}

// Form replies with a modal. If the user's last try at it was refused, it holds that text again.
func (t *Turn) Form(form view.Form) discord.Reply {
	if last, known := t.engine.typos.Get(t.User); known && last.game == form.ID.Game && last.verb == form.ID.Verb {
		for i, field := range form.Fields {
			form.Fields[i].Value = last.values[field.Name]
		}
	}
	if t.onRefusal() {
		form.ID.Args = append(form.ID.Args, retry)
	}
	return discord.Reply{Modal: render.Form(t.Language, form)}
}

// Submitted returns what came of a form. To a refusal it adds a button that opens the form
// again, since a modal cannot answer a modal.
func (t *Turn) Submitted(opener view.ID, outcome error) error {
	note, refused := errors.AsType[view.Note](outcome)
	if !refused || note.Buttons != nil {
		t.engine.typos.Remove(t.User)
		return outcome
	}
	t.engine.typos.Add(t.User, typo{opener.Game, t.Verb(), t.Options})
	return view.Note{
		Text:    view.Say("form.refused", "Reason", note.Text),
		Buttons: []view.Button{{ID: opener.To(opener.Verb, append(opener.Args, retry)...), Label: "try_again", Style: view.Blue}},
	}
}

// onRefusal reports whether the interaction came from Try again, whose message is not the game's.
func (t *Turn) onRefusal() bool { return t.HasArg(retry) }

// args returns those of the control that was used, without retry.
func (t *Turn) args() []string {
	return slices.DeleteFunc(view.ParseID(t.in.Name).Args, func(arg string) bool { return arg == retry })
}

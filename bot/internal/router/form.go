package router

import (
	"errors"
	"slices"

	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/view"
	"github.com/parlorbot/parlor/render"
)

// retry is the argument of a Try again button, and of the form that it opens.
const retry = "retry"

// A refusedForm is what a user typed into one. It is kept in memory, since bad input stores nothing.
type refusedForm struct {
	game, verb string
	values     Options
}

// Form replies with a modal. If the user's last try at it was refused, it holds that text again.
func (r *Request) Form(form view.Form) discord.Reply {
	last := r.router.user(r.User).refusedForm.Load()
	if last != nil && (r.HasArg(retry) || last.game != view.NoGame) &&
		last.game == form.ID.Game && last.verb == form.ID.Verb {
		for i, field := range form.Fields {
			form.Fields[i].Value = last.values[field.Name]
		}
	}
	if r.HasArg(retry) {
		form.ID.Args = append(form.ID.Args, retry)
	}
	return discord.Reply{Modal: render.Form(r.Language, form)}
}

// Submitted takes the error of handling a form, and the verb that opens that form. To a refusal
// it adds a button that opens the form again, since a modal cannot answer a modal.
func (r *Request) Submitted(opener string, err error) error {
	note, refused := errors.AsType[view.Note](err)
	if !refused || note.Buttons != nil {
		r.router.user(r.User).refusedForm.Store(nil)
		return err
	}
	return r.Retry(opener, view.Say("form.refused", "Reason", note.Text))
}

// Retry refuses a form with a button that opens it again, with what was typed.
func (r *Request) Retry(opener string, why view.Text) error {
	r.router.user(r.User).refusedForm.Store(&refusedForm{r.Control.Game, r.Control.Verb, r.Options})
	args := slices.Clone(r.Control.Args)
	if !r.HasArg(retry) {
		args = append(args, retry)
	}
	again := view.Button{ID: r.Control.To(opener, args...), Label: "try_again", Style: view.Blue}
	return view.Note{Text: why, Buttons: []view.Button{again}}
}

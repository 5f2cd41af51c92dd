package match

import (
	"time"

	"github.com/parlorbot/parlor/bot/internal/router"
	"github.com/parlorbot/parlor/bot/internal/session"
	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/store"
	"github.com/parlorbot/parlor/internal/view"
	"github.com/parlorbot/parlor/render"
)

// The public message changes no oftener than this.
const redrawEvery = 2 * time.Second

// All three jobs catch the match up and show it. They differ in when they are due.
const updateJob, deadlineJob, idleJob = "redraw", "deadline", "idle"

// requestUpdate needs no loaded match, and does not change it.
func requestUpdate(t *session.Turn, id, place, channel string) {
	due := t.Now.Add(redrawEvery)
	t.Request(store.Job{Command: name, Subject: id, Name: updateJob, Server: place, Channel: channel, Due: due})
}

func (m *matches) runJob(r *router.Request, g *game, job string) error {
	if job == dueJob {
		return m.announce(r, g)
	}
	s := g.State
	next := s.Drawn.Add(redrawEvery)
	if r.Now.Before(next) {
		g.Schedule(job, next)
		return nil
	}
	if err := m.catchUp(r, g); err != nil {
		return err
	}
	if job == idleJob && !s.Over() && !s.roundIsOpen() && !s.isPlanned() {
		g.Schedule(idleJob, s.lapses(g.Editable))
	}
	s.Drawn = r.Now
	g.Redraw()
	return nil
}

// send gives the match a new public message, whose token then makes every edit.
func (m *matches) send(r *router.Request, g *game) (discord.Reply, error) {
	g.KeepMessage()
	g.State.Drawn = r.Now
	message, err := g.Draw()
	return discord.Reply{Send: message}, err
}

// showAgain sends the match anew, at the foot of the channel.
func (m *matches) showAgain(r *router.Request, g *game) (discord.Reply, error) {
	if err := m.retire(r, g); err != nil {
		return discord.Reply{}, err
	}
	return m.sendOn(r, g)
}

// sendOn is send for a match that has had a message before. If Discord would hide
// the user's new message, the one that they pressed shows the match instead.
func (m *matches) sendOn(r *router.Request, g *game) (discord.Reply, error) {
	reply, err := m.send(r, g)
	if r.Is(discord.Press) && !r.OnPrivateMessage() && r.Interaction().WouldHide(reply.Send) {
		return discord.Reply{Update: reply.Send}, err
	}
	return reply, err
}

// retire takes the controls off the message that a new one is about to replace.
func (m *matches) retire(r *router.Request, g *game) error {
	if g.EditableFor() <= 0 {
		return nil
	}
	last, err := m.drawRound(r, g, g.State.Round, true)
	if err != nil {
		return err
	}
	return g.Retire(last, g.State.Drawn.Add(redrawEvery).Sub(r.Now))
}

// update shows the truth on the message that was pressed. If that is private or has only just changed,
// a job does so a moment later, and the user gets a note meanwhile.
func (m *matches) update(r *router.Request, g *game, meanwhile view.Text) (discord.Reply, error) {
	if r.OnPrivateMessage() || r.Now.Sub(g.State.Drawn) < redrawEvery && g.EditableFor() > 0 {
		requestUpdate(r.Turn, g.ID(), g.Place(), r.Channel)
		return note(r, meanwhile), nil
	}
	reply, err := m.send(r, g)
	return discord.Reply{Update: reply.Send}, err
}

func note(r *router.Request, text view.Text, buttons ...view.Button) discord.Reply {
	return discord.Reply{Send: render.Note(r.Language, view.Note{Text: text, Buttons: buttons})}
}

// label returns what one of the match's buttons says. They are in its language, which may not be a note's.
func label(g *game, key string) string { return render.Plain(g.Speaks(), view.Say(key)) }

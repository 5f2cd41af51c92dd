package match

import (
	"time"

	"github.com/parlorbot/parlor/bot/internal/router"
	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/view"
)

const (
	dueJob = "due"
	// A planned match that is due looks this often whether the channel's running match has ended.
	dueAgainAfter = 15 * time.Second
)

// plan answers /match with the option at. A channel has one planned match, which its host can change.
func (m *matches) plan(r *router.Request) (discord.Reply, error) {
	at, err := m.readTime(r)
	if err != nil {
		return discord.Reply{}, err
	}
	if err := r.CheckBotCanSend(r.Channel); err != nil {
		return discord.Reply{}, err
	}
	slot, err := r.NextSlot(name)
	if err != nil {
		return discord.Reply{}, err
	}
	planned := router.GameOf[*state](r, slot.Running())
	if planned == nil {
		wanted, err := m.changed(terms{}, r.Options)
		if err == nil {
			err = r.CheckStart()
		}
		if err != nil {
			return discord.Reply{}, err
		}
		planned = router.Start(r, name, &state{terms: wanted})
		slot.Put(planned.Game)
	} else if err := m.change(r, planned); err != nil {
		return discord.Reply{}, err
	}
	planned.State.At = at
	planned.Schedule(dueJob, at)
	return m.showAgain(r, planned)
}

// announce gives a planned match that is due the channel, and has its lobby sent anew.
// It waits for a match that is running there, but not for an idle lobby.
func (m *matches) announce(r *router.Request, g *game) error {
	s := g.State
	if err := m.catchUp(r, g); err != nil || s.Over() || !s.isPlanned() {
		return err
	}
	slot, running, err := m.channelsMatch(r)
	if err != nil {
		return err
	}
	if running != nil && !running.State.isIdleLobby(r.Now) {
		g.Schedule(dueJob, r.Now.Add(dueAgainAfter))
		return nil
	}
	if running != nil {
		replace(running)
	}
	slot.Put(g.Game)
	s.At, s.Announced = time.Time{}, true
	markActive(r, g)
	g.Announce()
	g.Redraw() // Discord may refuse the announcement, so the earlier message gets Start too, if it can be edited.
	return nil
}

func showButton(g *game) view.Button {
	return view.Button{ID: g.ControlID().To(view.ShowMatch), Label: "match.show", Style: view.Grey}
}

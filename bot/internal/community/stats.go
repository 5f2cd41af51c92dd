package community

import (
	"cmp"
	"slices"

	"github.com/parlorbot/parlor/bot/internal/engine"
	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/store"
	"github.com/parlorbot/parlor/internal/view"
	"github.com/parlorbot/parlor/render"
)

const statsName = "stats"

func (c community) statsCommand() engine.Command {
	return engine.Command{
		Command:      view.Command{Name: statsName, Options: []view.Option{{Name: "player", Type: view.UserOption}}},
		QueuePerUser: []discord.Kind{discord.SlashCommand, discord.Press},
		Press:        c.pressStats,
		Run: func(t *engine.Turn) (discord.Reply, error) {
			message, err := c.statsOf(t, cmp.Or(view.User(t.Options["player"]), t.User))
			return discord.Reply{Send: message}, err
		},
	}
}

func (c community) statsOf(t *engine.Turn, user view.User) (*discord.Message, error) {
	all, err := c.db.Blocked(t.Context(), t.Place)
	blocked := slices.Contains(all, string(user))
	if err != nil {
		return nil, err
	}
	if t.Place == "" && user != t.User {
		return nil, view.Refuse("stats.refuse.dm")
	}
	stats, err := c.figures(t, user)
	if err != nil {
		return nil, err
	}
	offer := func(verb, label string, style view.Style) {
		stats.Buttons = append(stats.Buttons, view.Button{ID: view.ID{Command: statsName, Game: string(user), Verb: verb}, Label: label, Style: style})
	}
	if user == t.User && len(stats.Categories) > 0 {
		offer(view.ShareStats, "share", view.Green)
	}
	if user == t.User {
		offer(view.GetData, "stats.data", view.Grey)
		offer(view.AskForget, "stats.forget", view.Grey)
	}
	if t.ManagesServer() && len(stats.Categories) > 0 {
		offer(view.AskStrike, "stats.strike", view.Grey)
	}
	if t.ManagesServer() && blocked {
		offer(view.Unblock, "stats.unblock", view.Grey)
	} else if t.ManagesServer() && user != t.User {
		offer(view.Block, "stats.block", view.Grey)
	}
	stats.Blocked = blocked && (t.ManagesServer() || user == t.User)
	return render.Stats(t.Language, stats), nil
}

// pressStats checks the right again at each step: it may have been lost since the button was drawn.
func (c community) pressStats(t *engine.Turn, id view.ID) (discord.Reply, error) {
	switch user := view.User(id.Game); {
	case id.Verb == view.ShowStats:
		message, err := c.statsOf(t, user)
		return discord.Reply{Update: message}, err
	case slices.Contains([]string{view.AskStrike, view.DoStrike, view.Block, view.Unblock}, id.Verb):
		return moderate(t, id)
	case user == t.User:
		return c.pressOwn(t, id)
	}
	return discord.Reply{}, engine.ErrUnknownControl
}

// replaceWith puts a sentence about the user in the place of their statistics.
func replaceWith(t *engine.Turn, id view.ID, key string, buttons ...view.Button) discord.Reply {
	return discord.Reply{Update: render.Note(t.Language, view.Note{Text: view.Say(key, "User", view.User(id.Game)), Buttons: buttons})}
}

func cancel(id view.ID) view.Button {
	return view.Button{ID: id.To(view.ShowStats), Label: "stats.cancel", Style: view.Grey}
}

func (c community) pressOwn(t *engine.Turn, id view.ID) (discord.Reply, error) {
	switch id.Verb {
	case view.ShareStats:
		if !t.Once() {
			return discord.Reply{}, view.Refuse("table.shared_already")
		}
		stats, err := c.figures(t, t.User)
		return discord.Reply{Send: render.StatsCard(t.Language, stats)}, cmp.Or(err, t.CheckBlock())
	case view.GetData:
		return c.export(t)
	case view.AskForget:
		return replaceWith(t, id, "stats.forget.confirm", view.Button{ID: id.To(view.DoForget), Label: "stats.forget", Style: view.Red}, cancel(id)), nil
	case view.DoForget:
		t.Forget()
		return replaceWith(t, id, "stats.forget.done"), nil
	}
	return discord.Reply{}, engine.ErrUnknownControl
}

func (c community) export(t *engine.Turn) (discord.Reply, error) {
	const largestFile = 10 << 20
	data, err := c.db.Export(t.Context(), t.Now, string(t.User))
	if len(data) > largestFile {
		return discord.Reply{}, view.Refuse("stats.data.large")
	}
	message := render.Note(t.Language, view.Note{Text: view.Say("stats.data.here")})
	message.Files = []discord.File{{Name: "parlor-data.json", ContentType: "application/json", Data: data}}
	return discord.Reply{Send: message}, err
}

func moderate(t *engine.Turn, id view.ID) (discord.Reply, error) {
	back := view.Button{ID: id.To(view.ShowStats), Label: "stats.back", Style: view.Grey}
	switch {
	case !t.ManagesServer():
		return discord.Reply{}, view.Refuse("stats.refuse.strike")
	case id.Verb == view.AskStrike:
		return replaceWith(t, id, "stats.strike.confirm", view.Button{ID: id.To(view.DoStrike), Label: "stats.strike", Style: view.Red}, cancel(id)), nil
	case id.Verb == view.DoStrike:
		t.Write(store.Strike(store.Member{Place: t.Place, User: id.Game}))
		return replaceWith(t, id, "stats.strike.done"), nil
	}
	t.SetBlock(view.User(id.Game), id.Verb == view.Block)
	return replaceWith(t, id, "stats."+id.Verb+".done", back), nil
}

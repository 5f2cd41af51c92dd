package community

import (
	"cmp"
	"slices"

	"github.com/parlorbot/parlor/bot/internal/router"
	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/store"
	"github.com/parlorbot/parlor/internal/view"
	"github.com/parlorbot/parlor/render"
)

const statsName = "stats"

func (c community) statsCommand() router.Command {
	return router.Command{
		Command:      view.Command{Name: statsName, Options: []view.Option{{Name: "player", Type: view.UserOption}}},
		QueuePerUser: []discord.Kind{discord.SlashCommand, discord.Press},
		Press:        c.pressStats,
		Run: func(r *router.Request) (discord.Reply, error) {
			message, err := c.statsOf(r, cmp.Or(view.User(r.Options["player"]), r.User), false)
			return discord.Reply{Send: message}, err
		},
	}
}

// statsOf leaves Share out once the card has been shared from this message.
func (c community) statsOf(r *router.Request, user view.User, shared bool) (*discord.Message, error) {
	all, err := c.db.Blocked(r.Context(), r.Place)
	blocked := slices.Contains(all, string(user))
	if err != nil {
		return nil, err
	}
	if r.Place == "" && user != r.User {
		return nil, view.Refuse("stats.refuse.dm")
	}
	stats, err := c.figures(r, user)
	if err != nil {
		return nil, err
	}
	offer := func(verb, label string, style view.Style) {
		stats.Buttons = append(stats.Buttons, view.Button{ID: view.ID{Command: statsName, Game: string(user), Verb: verb}, Label: label, Style: style})
	}
	if user == r.User && len(stats.Categories) > 0 && !shared {
		offer(view.ShareStats, "share", view.Green)
	}
	if user == r.User {
		offer(view.GetData, "stats.data", view.Grey)
		offer(view.AskForget, "stats.forget", view.Grey)
	}
	if r.Interaction().ManagesServer() && len(stats.Categories) > 0 {
		offer(view.AskStrike, "stats.strike", view.Grey)
	}
	if r.Interaction().ManagesServer() && blocked {
		offer(view.Unblock, "stats.unblock", view.Grey)
	} else if r.Interaction().ManagesServer() && user != r.User {
		offer(view.Block, "stats.block", view.Grey)
	}
	stats.Blocked = blocked && (r.Interaction().ManagesServer() || user == r.User)
	return render.Stats(r.Language, stats), nil
}

// pressStats checks the right again at each step: it may have been lost since the button was drawn.
func (c community) pressStats(r *router.Request) (discord.Reply, error) {
	id := r.Control
	switch user := view.User(id.Game); {
	case id.Verb == view.ShowStats:
		message, err := c.statsOf(r, user, false)
		return discord.Reply{Update: message}, err
	case slices.Contains([]string{view.AskStrike, view.DoStrike, view.Block, view.Unblock}, id.Verb):
		return c.moderate(r, id)
	case user == r.User:
		return c.pressOwn(r, id)
	}
	return discord.Reply{}, router.ErrUnknownControl
}

// replaceWith puts a sentence about the user in the place of their statistics.
func replaceWith(r *router.Request, id view.ID, key string, buttons ...view.Button) discord.Reply {
	return discord.Reply{Update: render.Note(r.Language, view.Note{Text: view.Say(key, "User", view.User(id.Game)), Buttons: buttons})}
}

func cancel(id view.ID) view.Button {
	return view.Button{ID: id.To(view.ShowStats), Label: "stats.cancel", Style: view.Grey}
}

func (c community) pressOwn(r *router.Request, id view.ID) (discord.Reply, error) {
	switch id.Verb {
	case view.ShareStats:
		stats, err := c.figures(r, r.User)
		own, ownErr := c.statsOf(r, r.User, true)
		card := render.StatsCard(r.Language, stats)
		return discord.Reply{Update: own, Send: card}, cmp.Or(err, ownErr, r.CheckBlock())
	case view.GetData:
		return c.export(r)
	case view.AskForget:
		return replaceWith(r, id, "stats.forget.confirm", view.Button{ID: id.To(view.DoForget), Label: "stats.forget", Style: view.Red}, cancel(id)), nil
	case view.DoForget:
		r.Write(store.Forget(string(r.User)))
		r.ForgetName()
		return replaceWith(r, id, "stats.forget.done"), nil
	}
	return discord.Reply{}, router.ErrUnknownControl
}

func (c community) export(r *router.Request) (discord.Reply, error) {
	const largestFile = 10 << 20
	data, err := c.db.Export(r.Context(), r.Now, string(r.User))
	if len(data) > largestFile {
		return discord.Reply{}, view.Refuse("stats.data.large")
	}
	message := render.Note(r.Language, view.Note{Text: view.Say("stats.data.here")})
	message.Files = []discord.File{{Name: "parlor-data.json", ContentType: "application/json", Data: data}}
	return discord.Reply{Send: message}, err
}

func (c community) moderate(r *router.Request, id view.ID) (discord.Reply, error) {
	back := view.Button{ID: id.To(view.ShowStats), Label: "stats.back", Style: view.Grey}
	switch {
	case !r.Interaction().ManagesServer():
		return discord.Reply{}, view.Refuse("stats.refuse.strike")
	case id.Verb == view.AskStrike:
		return replaceWith(r, id, "stats.strike.confirm", view.Button{ID: id.To(view.DoStrike), Label: "stats.strike", Style: view.Red}, cancel(id)), nil
	case id.Verb == view.DoStrike:
		r.Write(store.Strike(store.Member{Place: r.Place, User: id.Game}))
		return replaceWith(r, id, "stats.strike.done"), nil
	}
	c.records.SetBlock(r.Turn, id.Game, id.Verb == view.Block)
	return replaceWith(r, id, "stats."+id.Verb+".done", back), nil
}

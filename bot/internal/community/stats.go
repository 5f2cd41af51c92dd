package community

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/parlorbot/parlor/bot/internal/router"
	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/score"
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
			stats, err := c.statsOf(r, cmp.Or(view.User(r.Options["player"]), r.User))
			if err != nil {
				return discord.Reply{}, err
			}
			return discord.Reply{Send: render.Stats(r.Language, stats)}, nil
		},
	}
}

// statsOf returns a user's figures, with the buttons that the request's user may press.
func (c community) statsOf(r *router.Request, user view.User) (view.Stats, error) {
	if r.Place == "" && user != r.User {
		return view.Stats{}, view.Refuse("stats.refuse.dm")
	}
	stats, err := c.figures(r, user)
	stats.ID = view.ID{Command: statsName, Game: string(user)}
	offer := func(verb, label string, args ...string) {
		button := view.Button{ID: stats.ID.To(verb, args...), Label: label, Style: view.Grey}
		stats.Buttons = append(stats.Buttons, button)
	}
	own, manages := user == r.User, r.Interaction().ManagesServer()
	if own && !stats.HasFigures() {
		stats.Buttons = []view.Button{view.DailiesButton()}
	}
	if len(stats.Categories) > 0 {
		offer(view.ShowStats, "stats.games_button", "1")
	}
	if own && stats.HasFigures() && r.Control.Verb != view.ShareStats {
		offer(view.ShareStats, "share")
	}
	if own {
		offer(view.GetData, "stats.data")
		offer(view.AskForget, "stats.forget")
	}
	if manages && (len(stats.Categories) > 0 || len(stats.Dailies) > 0 || stats.Season.Number > 0) {
		offer(view.AskStrike, "stats.strike")
	}
	if manages && stats.Blocked {
		offer(view.Unblock, "stats.unblock")
	} else if manages && !own {
		offer(view.Block, "stats.block")
	}
	stats.Blocked = stats.Blocked && (manages || own)
	return stats, err
}

// pressStats checks the right again at each step: it may have been lost since the button was drawn.
func (c community) pressStats(r *router.Request) (discord.Reply, error) {
	user, verb := view.User(r.Control.Game), r.Control.Verb
	switch {
	case verb == view.ShowStats:
		stats, err := c.statsOf(r, user)
		if err != nil {
			return discord.Reply{}, err
		}
		stats.Page, _ = strconv.Atoi(r.Control.Arg())
		return discord.Reply{Update: render.Stats(r.Language, stats)}, nil
	case slices.Contains([]string{view.AskStrike, view.DoStrike, view.Block, view.Unblock}, verb):
		return c.moderate(r)
	case user == r.User:
		return c.pressOwn(r)
	}
	return discord.Reply{}, router.ErrUnknownControl
}

// replaceWith puts a sentence in the place of the statistics.
func replaceWith(r *router.Request, text view.Text, buttons ...view.Button) discord.Reply {
	return discord.Reply{Update: render.Note(r.Language, view.Note{Text: text, Buttons: buttons})}
}

// confirm asks before something that cannot be undone.
func confirm(r *router.Request, question view.Text, verb, label string) discord.Reply {
	return replaceWith(r, question,
		view.Button{ID: r.Control.To(verb), Label: label, Style: view.Red},
		view.Button{ID: r.Control.To(view.ShowStats), Label: "stats.cancel", Style: view.Grey})
}

func (c community) pressOwn(r *router.Request) (discord.Reply, error) {
	switch r.Control.Verb {
	case view.ShareStats:
		return c.shareStats(r)
	case view.GetData:
		return c.export(r)
	case view.AskForget:
		return confirm(r, view.Say("stats.forget.confirm"), view.DoForget, "stats.forget"), nil
	case view.DoForget:
		return c.forget(r)
	}
	return discord.Reply{}, router.ErrUnknownControl
}

// forget also takes the user's name off every post that still fills, in whichever server.
func (c community) forget(r *router.Request) (discord.Reply, error) {
	const postLooksBack = 64 // days, for last season's champion
	places, err := c.db.PlacesWithStars(r.Context(), string(r.User), score.DayOf(r.Now)-postLooksBack)
	for _, place := range places {
		r.Request(jobAt(place, fillJob, r.Now.Add(fillAfter)))
	}
	forget, forgetErr := c.db.Forget(r.Context(), r.Now, string(r.User))
	r.Write(forget)
	r.ForgetName()
	return replaceWith(r, view.Say("stats.forget.done")), cmp.Or(err, forgetErr)
}

// shareStats takes Share off its message, so that one card is shared once.
func (c community) shareStats(r *router.Request) (discord.Reply, error) {
	stats, err := c.statsOf(r, r.User)
	if err = cmp.Or(err, r.CheckBlock()); err != nil {
		return discord.Reply{}, err
	}
	if !stats.HasFigures() {
		return discord.Reply{}, view.Refuse("stats.none")
	}
	card := render.StatsCard(r.Language, stats)
	if r.Interaction().WouldHide(card) {
		return discord.Reply{}, view.Refuse("trouble.only_private")
	}
	return discord.Reply{Update: render.Stats(r.Language, stats), Send: card}, nil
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

// moderate names the member only if their name is stored. Of one who never played, a mention may show as a raw id.
func (c community) moderate(r *router.Request) (discord.Reply, error) {
	if !r.Interaction().ManagesServer() {
		return discord.Reply{}, view.Refuse("stats.refuse.strike")
	}
	user, verb := r.Control.Game, r.Control.Verb
	names, err := c.db.Names(r.Context(), r.Place, user)
	var member any = view.User(user)
	if names[user] == "" {
		member = view.Say("stats.member")
	}
	if verb == view.AskStrike {
		return confirm(r, view.Say("stats.strike.confirm", "User", member), view.DoStrike, "stats.strike"), err
	}
	err = cmp.Or(err, RefreshPost(c.records)(r.Turn, r.Place))
	if verb == view.DoStrike {
		r.Write(store.Strike(store.Member{Place: r.Place, User: user}))
		return replaceWith(r, view.Say("stats.strike.done", "User", member)), err
	}
	c.records.SetBlock(r.Turn, user, verb == view.Block)
	undo := view.Button{ID: r.Control.To(view.Unblock), Label: "stats.unblock", Style: view.Grey}
	if verb == view.Unblock {
		return replaceWith(r, view.Say("stats.unblock.done", "User", member)), err
	}
	return replaceWith(r, view.Say("stats.block.done", "User", member), undo), err
}

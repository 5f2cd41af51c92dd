package bot

import (
	"cmp"

	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/view"
	"github.com/parlorbot/parlor/render"
)

const statsName = "stats"

func statsCommand() command {
	return command{
		Command: view.Command{Name: statsName, Options: []view.Option{{Name: "player", Type: view.Member}}},
		aside:   []discord.Kind{discord.Commanded, discord.Pressed},
		press:   pressStats,
		run: func(t *turn) (discord.Reply, error) {
			message, err := statsOf(t, cmp.Or(t.in.Values["player"], t.in.User))
			return discord.Reply{Post: message}, err
		},
	}
}

func statsOf(t *turn, user string) (*discord.Message, error) {
	stats, id := view.Stats{User: view.User(user), InDM: t.in.Server == ""}, view.ID{Command: statsName, Game: user}
	if stats.InDM && user != t.in.User {
		return nil, view.Refuse("stats.refuse.dm")
	}
	for _, c := range t.commands {
		for _, board := range c.boards {
			tally, err := t.store.Tally(t.ctx, t.now, t.in.Server, board.name, user)
			if err != nil {
				return nil, err
			}
			if tally.Games > 0 {
				stats.Boards = append(stats.Boards, view.BoardStats{Board: board.name, Lines: board.stats(t, tally)})
			}
		}
	}
	if user == t.in.User {
		stats.Buttons = append(stats.Buttons, view.Button{ID: id.To(view.AskForget), Label: "stats.forget", Style: view.Grey})
	}
	if t.in.ManagesServer() && len(stats.Boards) > 0 {
		stats.Buttons = append(stats.Buttons, view.Button{ID: id.To(view.AskStrike), Label: "stats.strike", Style: view.Grey})
	}
	return render.Stats(t.language, stats), nil
}

// pressStats checks the right again at each step: it may have been lost since the button was drawn.
func pressStats(t *turn, id view.ID) (discord.Reply, error) {
	user := id.Game
	show := func(key string, buttons ...view.Button) discord.Reply {
		return discord.Reply{Update: render.Note(t.language, view.Note{Text: view.Say(key, "User", view.User(user)), Buttons: buttons})}
	}
	cancel := view.Button{ID: id.To(view.ShowStats), Label: "stats.cancel", Style: view.Grey}
	switch {
	case id.Verb == view.ShowStats:
		message, err := statsOf(t, user)
		return discord.Reply{Update: message}, err
	case id.Verb == view.AskForget && user == t.in.User:
		return show("stats.forget.confirm", view.Button{ID: id.To(view.DoForget), Label: "stats.forget", Style: view.Red}, cancel), nil
	case id.Verb == view.DoForget && user == t.in.User:
		return show("stats.forget.done"), t.store.Forget(t.ctx, t.now, user)
	case id.Verb != view.AskStrike && id.Verb != view.DoStrike:
		return discord.Reply{}, errUnknownControl
	case !t.in.ManagesServer():
		return discord.Reply{}, view.Refuse("stats.refuse.strike")
	case id.Verb == view.AskStrike:
		return show("stats.strike.confirm", view.Button{ID: id.To(view.DoStrike), Label: "stats.strike", Style: view.Red}, cancel), nil
	}
	return show("stats.strike.done"), t.store.Strike(t.ctx, t.in.Server, user)
}

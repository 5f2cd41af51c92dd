package community

import (
	"cmp"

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
			message, err := c.statsOf(t, cmp.Or(t.Options["player"], string(t.User)))
			return discord.Reply{Post: message}, err
		},
	}
}

func (c community) statsOf(t *engine.Turn, user string) (*discord.Message, error) {
	stats, id := view.Stats{User: view.User(user), InDM: t.Server == ""}, view.ID{Command: statsName, Game: user}
	if stats.InDM && user != string(t.User) {
		return nil, view.Refuse("stats.refuse.dm")
	}
	for _, game := range c.games {
		for _, board := range game.Boards {
			tally, err := c.db.Tally(t.Context(), allTime(t, board), user)
			if err != nil {
				return nil, err
			}
			if tally.Games > 0 {
				stats.Boards = append(stats.Boards, view.BoardStats{Board: board.Name, Lines: board.Stats(t, tally)})
			}
		}
	}
	if user == string(t.User) {
		stats.Buttons = append(stats.Buttons, view.Button{ID: id.To(view.AskForget), Label: "stats.forget", Style: view.Grey})
	}
	if t.ManagesServer() && len(stats.Boards) > 0 {
		stats.Buttons = append(stats.Buttons, view.Button{ID: id.To(view.AskStrike), Label: "stats.strike", Style: view.Grey})
	}
	return render.Stats(t.Language, stats), nil
}

// pressStats checks the right again at each step: it may have been lost since the button was drawn.
func (c community) pressStats(t *engine.Turn, id view.ID) (discord.Reply, error) {
	user := id.Game
	show := func(key string, buttons ...view.Button) discord.Reply {
		return discord.Reply{Update: render.Note(t.Language, view.Note{Text: view.Say(key, "User", view.User(user)), Buttons: buttons})}
	}
	cancel := view.Button{ID: id.To(view.ShowStats), Label: "stats.cancel", Style: view.Grey}
	switch {
	case id.Verb == view.ShowStats:
		message, err := c.statsOf(t, user)
		return discord.Reply{Update: message}, err
	case id.Verb == view.AskForget && user == string(t.User):
		return show("stats.forget.confirm", view.Button{ID: id.To(view.DoForget), Label: "stats.forget", Style: view.Red}, cancel), nil
	case id.Verb == view.DoForget && user == string(t.User):
		t.Write(store.Forget(user))
		return show("stats.forget.done"), nil
	case id.Verb != view.AskStrike && id.Verb != view.DoStrike:
		return discord.Reply{}, engine.ErrUnknownControl
	case !t.ManagesServer():
		return discord.Reply{}, view.Refuse("stats.refuse.strike")
	case id.Verb == view.AskStrike:
		return show("stats.strike.confirm", view.Button{ID: id.To(view.DoStrike), Label: "stats.strike", Style: view.Red}, cancel), nil
	}
	t.Write(store.Strike(t.Server, user))
	return show("stats.strike.done"), nil
}

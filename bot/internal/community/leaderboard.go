package community

import (
	"slices"

	"github.com/parlorbot/parlor/bot/internal/engine"
	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/score"
	"github.com/parlorbot/parlor/internal/view"
	"github.com/parlorbot/parlor/render"
)

const (
	leaderboardName = "leaderboard"
	placesShown     = 10
)

func (c community) leaderboardCommand() engine.Command {
	option, firstBoards := view.Option{Name: "game", Type: view.StringOption}, map[string]string{"": rankedBoards(c.games...)[0].Name}
	for _, game := range c.games {
		if boards := rankedBoards(game); len(boards) > 0 {
			option.Choices = append(option.Choices, view.Choice{Value: game.Name, Label: view.Say(game.Name + ".title")})
			firstBoards[game.Name] = boards[0].Name
		}
	}
	return engine.Command{
		Command:      view.Command{Name: leaderboardName, Options: []view.Option{option}},
		QueuePerUser: []discord.Kind{discord.SlashCommand, discord.Press},
		Run: func(t *engine.Turn) (discord.Reply, error) {
			message, err := c.leaderboard(t, firstBoards[t.Options[option.Name]])
			return discord.Reply{Post: message}, err
		},
		Press: func(t *engine.Turn, _ view.ID) (discord.Reply, error) {
			message, err := c.leaderboard(t, t.Options[discord.Choice])
			if err != nil || t.OnOwnMessage() {
				return discord.Reply{Update: message}, err
			}
			message.Private = true
			return discord.Reply{Post: message}, nil
		},
	}
}

func (c community) leaderboard(t *engine.Turn, name string) (*discord.Message, error) {
	if t.Server == "" {
		return nil, view.Refuse("leaderboard.refuse.dm")
	}
	boards := rankedBoards(c.games...)
	shown := view.Leaderboard{ID: view.ID{Command: leaderboardName, Game: view.NoGame, Verb: view.ChooseBoard}, Board: name, Caller: view.Place{User: t.User}}
	for _, board := range boards {
		shown.Boards = append(shown.Boards, board.Name)
	}
	index := slices.Index(shown.Boards, name)
	if index < 0 {
		return nil, engine.ErrUnknownControl
	}
	list := score.List{Place: t.Server, Board: name, Period: score.AllTime}
	top, err := c.db.Top(t.Context(), list, placesShown)
	if err != nil {
		return nil, err
	}
	own, err := c.db.Standing(t.Context(), list, string(t.User))
	if err != nil {
		return nil, err
	}
	placeOf := func(s score.Standing) view.Place {
		return view.Place{Number: s.Rank, User: view.User(s.User), Score: boards[index].Score(s)}
	}
	for _, s := range top {
		shown.Top = append(shown.Top, placeOf(s))
	}
	shown.Caller = placeOf(own)
	return render.Leaderboard(t.Language, shown), nil
}

func rankedBoards(games ...engine.Command) (boards []engine.Board) {
	for _, game := range games {
		boards = append(boards, game.Boards...)
	}
	return slices.DeleteFunc(boards, func(b engine.Board) bool { return b.Score == nil })
}

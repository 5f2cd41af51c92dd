package bot

import (
	"slices"

	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/view"
	"github.com/parlorbot/parlor/render"
)

const (
	leaderboardName = "leaderboard"
	placesShown     = 10
)

func leaderboardCommand(games []command) command {
	option, firstBoards := view.Option{Name: "game", Type: view.Words}, map[string]string{"": rankedBoards(games)[0].name}
	for _, game := range games {
		if boards := rankedBoards([]command{game}); len(boards) > 0 {
			option.Choices = append(option.Choices, view.Choice{Value: game.Name, Label: view.Say(game.Name + ".title")})
			firstBoards[game.Name] = boards[0].name
		}
	}
	return command{
		Command: view.Command{Name: leaderboardName, Options: []view.Option{option}},
		aside:   []discord.Kind{discord.Commanded, discord.Pressed},
		run: func(t *turn) (discord.Reply, error) {
			message, err := leaderboard(t, firstBoards[t.in.Values[option.Name]])
			return discord.Reply{Post: message}, err
		},
		press: func(t *turn, _ view.ID) (discord.Reply, error) {
			message, err := leaderboard(t, t.in.Values[discord.Choice])
			return discord.Reply{Update: message}, err
		},
	}
}

func leaderboard(t *turn, name string) (*discord.Message, error) {
	if t.in.Server == "" {
		return nil, view.Refuse("leaderboard.refuse.dm")
	}
	boards := rankedBoards(t.commands)
	shown := view.Leaderboard{ID: view.ID{Command: leaderboardName, Game: view.NoGame, Verb: view.ChooseBoard}, Board: name, Caller: view.Place{User: t.user()}}
	for _, board := range boards {
		shown.Boards = append(shown.Boards, board.name)
	}
	index := slices.Index(shown.Boards, name)
	if index < 0 {
		return nil, errUnknownControl
	}
	standings, err := t.store.Standings(t.ctx, t.now, t.in.Server, name, boards[index].ranking(t))
	if err != nil {
		return nil, err
	}
	for i, s := range standings {
		if i >= placesShown && s.User != t.in.User {
			continue
		}
		place := view.Place{Number: s.Place, User: view.User(s.User), Score: boards[index].score(s)}
		if i < placesShown {
			shown.Top = append(shown.Top, place)
		}
		if s.User == t.in.User {
			shown.Caller = place
		}
	}
	return render.Leaderboard(t.language, shown), nil
}

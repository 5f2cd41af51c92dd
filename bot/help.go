package bot

import (
	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/view"
	"github.com/parlorbot/parlor/render"
)

func helpCommand() command {
	return command{Command: view.Command{Name: "help"}, run: func(t *turn) (discord.Reply, error) {
		var commands []view.Command
		for _, c := range t.commands {
			commands = append(commands, c.Command)
		}
		return discord.Reply{Post: render.Help(t.language, commands)}, nil
	}}
}

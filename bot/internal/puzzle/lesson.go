package puzzle

import (
	"slices"
	"strconv"

	"github.com/parlorbot/parlor/bot/internal/router"
	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/view"
)

// Lesson returns the handler of view.Teach, for a lesson of so many positions. A lesson stores nothing and has
// no clock: each control's id says all there is to know. draw shows a position, with the move that was just tried.
func Lesson(positions int, draw func(view.Language, view.Lesson) *discord.Message) router.Handler {
	return func(r *router.Request) (discord.Reply, error) {
		args := slices.Concat(r.Control.Args, []string{"", "", ""})
		lesson := view.Lesson{
			Command: r.Control.Command, ForDaily: args[0] == view.Daily, Positions: positions, Move: args[2],
		}
		lesson.Position, _ = strconv.Atoi(args[1])
		if lesson.Position < 0 || lesson.Position >= positions {
			return discord.Reply{}, router.ErrUnknownControl
		}
		message := draw(r.Language, lesson)
		message.Private = true
		if args[1] == "" { // The control is not on the lesson's own message.
			return discord.Reply{Send: message}, nil
		}
		return discord.Reply{Update: message}, nil
	}
}

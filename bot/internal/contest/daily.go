// Package contest runs puzzles that many players attempt in private. It knows no game.
package contest

import (
	"fmt"

	"github.com/parlorbot/parlor/bot/internal/engine"
	"github.com/parlorbot/parlor/internal/discord"
	"github.com/parlorbot/parlor/internal/score"
	"github.com/parlorbot/parlor/internal/store"
	"github.com/parlorbot/parlor/internal/view"
)

// WithDaily makes a game's daily option and its Daily controls lead to the day's puzzle.
func WithDaily(db *store.Store, game engine.Command) engine.Command {
	if game.Puzzle == nil {
		return game
	}
	with := game
	with.Run = func(t *engine.Turn) (discord.Reply, error) {
		if t.Options.Bool(view.Daily) {
			return enterDaily(t, db, game)
		}
		return game.Run(t)
	}
	with.Press = func(t *engine.Turn, id view.ID) (discord.Reply, error) {
		if id.Verb == view.Daily || t.Options[discord.Choice] == view.Daily {
			return enterDaily(t, db, game)
		}
		return game.Press(t, id)
	}
	return with
}

// enterDaily deals by chance and stores the puzzle, so that neither the date nor the source gives it away.
func enterDaily(t *engine.Turn, db *store.Store, game engine.Command) (discord.Reply, error) {
	today, user := score.DayOf(t.Now), string(t.User)
	return game.Puzzle.Enter(t, engine.Entry{Slot: fmt.Sprint("daily:", today, ":", user), Day: today, Admit: func() (string, error) {
		if tried, err := db.HasTried(t.Context(), game.Name, today, user); err != nil {
			return "", err
		} else if tried {
			return "", view.Refuse("daily.refuse.used", "Time", (today + 1).Start())
		}
		t.Write(store.UseTry(game.Name, today, user))
		return db.Daily(t.Context(), game.Name, today, func() (string, error) { return game.Puzzle.Deal(t) })
	}})
}

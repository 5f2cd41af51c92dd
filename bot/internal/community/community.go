// Package community shows what the games' results add up to: /stats and /leaderboard. It knows no game.
package community

import (
	"github.com/parlorbot/parlor/bot/internal/engine"
	"github.com/parlorbot/parlor/internal/score"
	"github.com/parlorbot/parlor/internal/store"
)

type community struct {
	db    *store.Store
	games []engine.Command
}

// Commands returns the commands that report on the games' boards.
func Commands(db *store.Store, games []engine.Command) []engine.Command {
	c := community{db, games}
	return []engine.Command{c.statsCommand(), c.leaderboardCommand()}
}

// allTime is every result of a board here, so far.
func allTime(t *engine.Turn, board engine.Board) score.Scope {
	return score.Scope{Place: t.Server, Board: board.Name, To: t.Now}
}

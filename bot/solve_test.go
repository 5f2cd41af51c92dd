package bot

import (
	"time"

	. "github.com/parlorbot/parlor/internal/playtest"
	"github.com/parlorbot/parlor/internal/view"
)

func commandOf(m *message) string { return view.ParseID(m.Controls()[0].CustomID).Command }

// solve finishes any of the three puzzles without a mistake, after so many seconds.
func (p *parlor) solve(player Player, m *message, seconds int) *message {
	p.clock.Advance(time.Duration(seconds) * time.Second)
	switch commandOf(m) {
	case "guess":
		return p.solveLock(player, m)
	case "race":
		return p.winStand(player, m)
	}
	return p.solveBoard(player, m)
}

// blunder makes one mistake in any of the three puzzles.
func (p *parlor) blunder(player Player, m *message) *message {
	switch commandOf(m) {
	case "guess":
		return p.missLock(player, m)
	case "race":
		return p.missStand(player, m)
	}
	return p.hitMine(player, m)
}

func (p *parlor) winDaily(player Player, seconds int) *message {
	return p.solve(player, player.Type("/mines daily:true"), seconds)
}

func (p *parlor) crackDaily(player Player, seconds int) *message {
	return p.solve(player, player.Type("/guess daily:true"), seconds)
}

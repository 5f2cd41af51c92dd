package bot

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	. "github.com/parlorbot/parlor/internal/playtest"
	"github.com/parlorbot/parlor/internal/standin"
)

func TestANameWrittenRightToLeftIsIsolatedInEveryList(t *testing.T) {
	play(t, func(t *testing.T, p *parlor) {
		// The name is long enough for lists to shorten it.
		sara := p.player(standin.User{ID: "9000", Name: "שרה בת אברהם ומרים"})
		check := func(screen *message) *message {
			t.Helper()
			assert.Regexp(t, "\u2068שרה[^\u2069\n]*\u2069", screen.Text())
			assert.NotRegexp(t, "(^|[^\u2068])שרה|<@!?9000>", screen.Text())
			return screen
		}
		p.moderator.Type("/settings channel:#lobby")
		check(sara.Press(p.crackDaily(sara, 1), "Share"))
		check(p.ada.Type("/daily"))
		check(p.ada.Type("/leaderboard"))
		check(sara.Press(sara.Type("/stats"), "Share"))
		p.pass(2*time.Minute, time.Minute)
		check(p.posts(Lobby)[0])
		check(sara.Type("/mines duel:easy"))
		check(p.bob.Press(check(sara.Type("/mines opponent:@Bob")), "Accept"))

		round := check(sara.Press(check(sara.Type("/match game:guess rounds:2")), "Start"))
		p.playRound(sara, round, 1)
		check(p.settled(round))
		p.pass(day, time.Hour)
		check(p.posts(Lobby)[1])
	})
}

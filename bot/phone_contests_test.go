package bot

import (
	"time"

	. "github.com/parlorbot/parlor/internal/playtest"
	"github.com/parlorbot/parlor/internal/view"
)

func (w *walk) help() {
	w.second.Type("/help")
	w.chooseEach(w.first.Type("/help"))
	w.first.Type("/stats")
	w.first.Type("/leaderboard")
	w.first.Type("/settings")
	w.first.Type("/settings channel:#garden hour:18 timezone:America/Argentina/Buenos_Aires role:@players " +
		"chat_channel:#lobby language:" + w.language)
	w.press(w.first.Type("/settings"), view.PostNow)
}

func (w *walk) matches() {
	const edit = 3 * time.Second
	w.second.Press(w.first.Type("/match opponent:@"+w.second.Name), "decline")
	w.second.Press(w.first.Type("/match rounds:1 game:guess opponent:@"+w.second.Name), "join")
	round := w.look(edit)
	w.solve(w.first, w.press(round, view.Play), 70)
	w.solve(w.second, w.second.Press(round, "play"), 70)
	w.look(edit)
	for _, command := range puzzleCommands { // Each round closes on an attempt, and nobody has solved it.
		attempt := w.press(w.first.Type("/match rounds:1 seconds:30 game:"+command), view.Start, view.Play)
		attempt = w.blunder(w.first, attempt)
		w.look(30 * time.Second)
		w.press(attempt, view.GiveHint)
	}

	lobby := w.first.Type("/match level:hard seconds:600 at:in 2h")
	players := append([]Player{w.first, w.second}, w.crowd[:10]...)
	for _, player := range players[1:] {
		player.Press(lobby, "join")
	}
	w.look(edit)
	m := w.press(w.look(2*time.Hour), view.Start)
	for _, latecomer := range w.crowd[10:13] {
		attempts := make([]*message, len(players)-3)
		for i := range attempts {
			attempts[i] = players[i].Press(m, "play")
		}
		for i, attempt := range attempts[:5] {
			w.solve(players[i], attempt, 61)
		}
		w.look(edit)
		w.press(m, view.CloseRound)
		w.look(edit)
		closed := w.look(30 * time.Second)
		w.press(closed, view.OwnPlace)
		if controlOf(closed, view.NextRound) != "" {
			latecomer.Press(closed, "join")
			m = w.press(w.look(edit), view.NextRound)
		}
	}
	w.press(w.discord.Current(m), view.Rematch)
	w.look(edit)
}

// days plays the last day of a month and the first of the next, whose post names a champion too.
func (w *walk) days() {
	w.first.Type("/daily")
	w.clock.Advance(30 * 24 * time.Hour)
	w.first.Type("/settings channel:#lobby hour:0 role:@players language:" + w.language)
	for range 2 {
		w.look(time.Minute)
		for _, player := range w.crowd {
			player.Type("/guess daily:true number:" + w.code(player.Type("/guess daily:true")))
		}
		w.first.Type("/daily")
		for _, command := range puzzleCommands {
			attempt := w.first.Type("/" + command + " daily:true")
			w.solve(w.first, w.blunder(w.first, w.press(attempt, view.GiveHint)), 700)
			w.first.Type("/daily")
		}
		w.press(w.first.Type("/daily"), view.Share)
		w.look(2 * time.Minute)
		w.lists()
		w.crowd[0].Type("/mines daily:true")
		w.clock.Advance(w.clock.Until(w.clock.Now().Truncate(24 * time.Hour).Add(24 * time.Hour)))
	}
	unfinished := w.crowd[0]
	unfinished.Witness = w
	unfinished.Type("/daily")

	for _, player := range append([]Player{w.first}, w.crowd[:10]...) {
		for range 3 {
			lock := player.Type("/guess puzzle:easy")
			w.clock.Advance(700 * time.Second)
			player.Type("/guess puzzle:easy number:" + w.code(lock))
		}
	}
	for _, line := range []string{"/race puzzle:easy", "/mines puzzle:easy solo:true"} {
		for range 3 {
			w.solve(w.first, w.first.Type(line), 700)
		}
	}
	for range winsToRank {
		w.first.FindNumber(w.first.Type("/guess"))
	}
	w.first.PageThrough(w.first.Type("/race"))
	w.chooseEach(w.first.Type("/leaderboard"))
	stats := w.first.Type("/stats")
	w.press(stats, view.ShareStats)
	w.turnPages(w.first.Press(stats, "show:1"))
	w.press(w.first.Type("/stats"), view.AskForget)
	w.press(w.first.Type("/stats player:@"+w.crowd[0].Name), view.AskStrike)
}

func (w *walk) lists() {
	for _, span := range []string{view.Today, view.Season, view.LastSeason, view.AllTime} {
		w.first.Type("/leaderboard period:" + span)
	}
}

package bot

import (
	"encoding/json"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	. "github.com/parlorbot/parlor/internal/playtest"
	"github.com/parlorbot/parlor/internal/standin"
)

var recordInto = flag.String("record-into", "", "a new folder, in which TestRecordARelease records this commit")

// Two more players: Cy has begun none of the last day's dailies, and Dan is blocked.
var cy, dan = standin.User{ID: "7005", Name: "Cy"}, standin.User{ID: "7006", Name: "Dan"}

// A recording is what a release had posted when it stopped.
type recording struct {
	Time     time.Time           `json:"time"`
	Messages map[string]*message `json:"messages"`
}

// TestRecordARelease plays from 27 April to 3 May 2026. What runs out soonest is begun last.
func TestRecordARelease(t *testing.T) {
	if *recordInto == "" {
		t.Skip("only with -record-into")
	}
	require.NoError(t, os.Mkdir(*recordInto, 0o750))
	prepare(t, standin.Options{}, func(t *testing.T, p *parlor) {
		// With the usual luck, the tests that open the recording would deal its games again.
		p.random = rand.New(&lockedSource{Source: rand.NewPCG(3, 4)})
		p.discord.Introduce(cy, dan)
		p.clock.Advance(-4 * day)
		p.start()
		posted := map[string]*message{}
		p.recordPastDays(posted)
		p.recordResults(posted)
		p.recordDailies(posted)
		p.recordRunningGames(posted)
		p.recordMatches(posted)
		p.recordReports(posted)
		posted["picks open"] = p.bob.Press(p.ada.Type("/race"), "Back blue")
		p.stop()

		messages, err := json.Marshal(recording{p.clock.Now().UTC(), posted})
		require.NoError(t, err)
		require.NoError(t, os.WriteFile(filepath.Join(*recordInto, "messages.json"), append(messages, '\n'), 0o600))
		require.NoError(t, os.WriteFile(filepath.Join(*recordInto, "rows.sql"), []byte(p.dump()), 0o600))
	})
}

// recordPastDays gives April to Bob. Ada solves something every day, but no one puzzle on all of them.
func (p *parlor) recordPastDays(posted map[string]*message) {
	p.moderator.Type("/settings channel:#garden hour:8 timezone:Europe/Berlin role:@players")
	p.guessIn(p.ada.In(Abroad), 3)
	p.discord.Remove(Abroad)
	p.clearIn(p.ada, 10)
	p.winDaily(p.bob, 90)
	for _, adasDaily := range []string{"/mines", "/mines", "/guess", "/guess"} {
		p.solve(p.ada, p.ada.Type(adasDaily+" daily:true"), 30)
		p.crackDaily(p.bob, 20)
		p.pass(day, time.Hour)
	}
	dayInMay := func() {
		p.winDaily(p.ada, 40)
		for i, player := range []Player{p.ada, p.german, p.player(cy)} {
			p.crackDaily(player, 10+i)
		}
	}

	dayInMay()
	p.bob.GiveUp(p.bob.Type("/guess daily:true"))
	p.winDaily(p.moderator, 50)
	p.pass(day, time.Hour)

	dayInMay()
	posted["daily stand yesterday"] = p.solve(p.ada, p.ada.Type("/race daily:true"), 15)
	posted["daily board unfinished"] = p.openOne(p.moderator, p.moderator.Type("/mines daily:true"))
	p.pass(day, time.Hour)

	posts := p.posts(Garden)
	posted["post champion"], posted["post podium"], posted["post today"] = posts[3], posts[4], posts[5]
}

// recordResults puts Ada on the boards of practice, and Dan ahead of her on one until he is blocked.
func (p *parlor) recordResults(posted map[string]*message) {
	for range winsToRank {
		posted["guess won"] = p.guessIn(p.ada, 4)
		posted["code won"] = p.solveRetired(p.ada, p.ada.Type("/guess code:true private:true"))
	}
	posted["board won"] = p.clearIn(p.ada, 30)
	posted["puzzle won"] = p.solve(p.ada, p.ada.Type("/mines puzzle:easy"), 25)
	posted["lock won"] = p.solve(p.ada, p.ada.Type("/guess puzzle:easy"), 25)
	posted["stand won"] = p.solve(p.ada, p.ada.Type("/race puzzle:easy"), 25)
	posted["underdog won"] = p.winUnderdog(p.ada, p.ada.Type("/race underdog:true"))
	lost := p.bob.Press(p.bob.Type("/mines size:small"), "C3")
	posted["board lost"] = p.bob.Press(lost, p.peek(lost).cells("*")[0])

	dealt := p.ada.Type("/race")
	p.bob.Press(dealt, "Back blue")
	p.german.Press(dealt, "Back red")
	posted["battle result"] = p.ada.Press(p.ada.Press(dealt, "Fight"), "last")
	duel := p.accept(p.bob, p.ada.Type("/race opponent:@Bob"), "Take blue")
	posted["duel result"] = p.bob.Press(p.bob.Press(duel, "Fight"), "last")
	p.playOut()

	p.clearIn(p.player(dan), 5)
	p.crackDaily(p.player(dan), 1)
	p.moderator.Press(p.moderator.Type("/stats player:@Dan"), "Block")
}

// recordDailies has Ada solve all three, Jo give them up and Bob stop after one move.
func (p *parlor) recordDailies(posted map[string]*message) {
	for _, puzzle := range []struct {
		name, command string
		move          func(Player, *message) *message
	}{{"board", "/mines", p.openOne}, {"lock", "/guess", p.missLock}, {"stand", "/race", p.missStand}} {
		name, line := "daily "+puzzle.name, puzzle.command+" daily:true"
		posted[name+" solved"] = p.solve(p.ada, p.ada.Type(line), 42)
		posted[name+" shared"] = p.ada.Press(posted[name+" solved"], "Share")
		posted[name+" given up"] = p.german.GiveUp(p.german.Type(line))
		posted[name+" running"] = puzzle.move(p.bob, p.bob.Type(line))
	}
}

func (p *parlor) recordRunningGames(posted map[string]*message) {
	posted["guess running"] = p.ada.Fill(p.ada.Type("/guess max:1000000"), "ask", "number", "1")
	posted["puzzle running"] = p.openOne(p.bob, p.openOne(p.ada, p.ada.Type("/mines puzzle:medium")))
	posted["solo running"] = p.german.Press(p.german.Type("/mines size:large solo:true"), "H8")
	posted["code running"] = p.missCode(p.ada, p.ada.Type("/guess code:true private:true"))
	posted["underdog running"] = p.loseTry(p.bob, p.bob.Type("/race underdog:true"))
	posted["underdog try"] = p.bob.Press(p.bob.Press(posted["underdog running"], "try1"), "⏮️")
	posted["duel challenge"] = p.ada.Type("/race opponent:@Bob")
}

func (p *parlor) recordMatches(posted map[string]*message) {
	round := p.beginMatch("/match game:race rounds:1", p.bob, p.ada)
	p.playRound(p.bob, round, 1)
	p.playRound(p.ada, round, 2)
	posted["match finished"] = p.settled(round)

	round = p.beginMatch("/match", p.ada, p.bob, p.german)
	for i, player := range []Player{p.ada, p.bob, p.german} {
		p.playRound(player, round, 10+i)
	}
	posted["match round closed"] = p.settled(round)
	round = p.ada.Press(posted["match round closed"], "Next round")
	posted["match attempt done"] = p.playRound(p.ada, round, 5)
	posted["match attempt running"] = p.blunder(p.bob, p.bob.Press(round, "Play"))
	posted["match round open"] = p.settled(round)

	host, guest := p.moderator.In(Garden), p.player(cy).In(Garden)
	round = p.beginMatch("/match game:guess rounds:2", host, guest)
	p.playRound(host, round, 1)
	p.playRound(guest, round, 2)
	posted["match between rounds"] = p.settled(round)
	posted["match challenge"] = p.ada.In(Garden).Type("/match opponent:@Bob game:guess rounds:1")
	lobby := p.bob.In(Thread).Type("/match game:mines rounds:2")
	p.ada.Press(lobby, "Join")
	posted["match lobby"] = p.settled(lobby)
}

func (p *parlor) recordReports(posted map[string]*message) {
	for _, player := range []Player{p.ada, p.bob, p.moderator, p.player(cy)} {
		posted["daily of "+player.Name] = player.Type("/daily")
		posted["stats of "+player.Name] = player.Type("/stats")
	}
	posted["stats shared"] = p.ada.Press(posted["stats of Ada"], "Share")
	posted["stats to moderate"] = p.moderator.Type("/stats player:@Dan")
	posted["forget question"] = p.bob.Press(p.bob.Type("/stats"), "Forget me")
	posted["help"] = p.ada.Type("/help")
	posted["settings"] = p.moderator.Type("/settings")
	posted["leaderboard"] = p.ada.Type("/leaderboard")
	for _, list := range []string{"points", "guess", "guess.code", "mines.small", "race.duels", "race.picks", "match"} {
		posted["leaderboard season "+list] = boardOf(p.ada, list)
		posted["leaderboard all "+list] = allTimeList(p.ada, list)
	}
}

func (p *parlor) openOne(player Player, m *message) *message {
	return reach(player, m, "open", provablySafe(p.board(m))[0].String())
}

func (p *parlor) missCode(player Player, m *message) *message {
	code := p.code(m)
	return player.Fill(m, "ask", "number", code[1:]+code[:1])
}

// loseTry sends in a leader alone.
func (p *parlor) loseTry(player Player, m *message) *message {
	race := p.underdog(m).Allowed()[0]
	return player.Fill(m, "type", "squad", fmt.Sprint(race, " ", race.LeaderPrice()))
}

// dump returns the rows as SQL that both databases take. A table is created after those that it refers to,
// so that order suits the foreign keys. Tokens are left out, since only the stand-in that issued them knows them.
func (p *parlor) dump() string {
	var dump strings.Builder
	for _, table := range slices.DeleteFunc(p.tables(), func(table string) bool { return table == "tokens" }) {
		rows, err := p.db.Query("SELECT * FROM " + table)
		require.NoError(p.t, err)
		columns, err := rows.ColumnTypes()
		require.NoError(p.t, err)
		for rows.Next() {
			values, names, literals := make([]any, len(columns)), []string{}, []string{}
			for i := range values {
				values[i] = &values[i]
			}
			require.NoError(p.t, rows.Scan(values...))
			for i, column := range columns {
				names = append(names, column.Name())
				literals = append(literals, sqlLiteral(values[i], column.DatabaseTypeName()))
			}
			fmt.Fprintf(&dump, "INSERT INTO %s (%s) VALUES (%s);\n",
				table, strings.Join(names, ", "), strings.Join(literals, ", "))
		}
		require.NoError(p.t, rows.Err())
	}
	return dump.String()
}

func sqlLiteral(value any, columnType string) string {
	switch {
	case value == nil:
		return "NULL"
	case columnType == "BOOLEAN":
		return strconv.FormatBool(value == int64(1) || value == true)
	case columnType == "TEXT":
		return "'" + strings.ReplaceAll(value.(string), "'", "''") + "'"
	}
	return fmt.Sprint(value)
}

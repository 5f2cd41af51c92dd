package bot

import (
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	. "github.com/parlorbot/parlor/internal/playtest"
	"github.com/parlorbot/parlor/internal/standin"
)

var (
	releaseBinary = flag.String("record-binary", "", "a released binary, for TestRecordARelease to play with")
	releaseFolder = flag.String("record-into", "", "a new folder for that recording")
)

// A recording is what a release had posted when its database was dumped.
type recording struct {
	Time     time.Time           `json:"time"`
	Messages map[string]*message `json:"messages"`
}

// TestRecordARelease runs in real time, because a binary's clock cannot be set.
func TestRecordARelease(t *testing.T) {
	if *releaseBinary == "" {
		t.Skip("only with -record-binary")
	}
	require.NoError(t, os.Mkdir(*releaseFolder, 0o750))
	p := &parlor{t: t, discord: Discord(t, standin.Options{}), output: Watch(t)}
	database := SQLite(t)
	p.db, p.ada, p.bob, p.german = SQL(t, database), p.player(Ada), p.player(Bob), p.player(German)
	process := exec.CommandContext(t.Context(), *releaseBinary)
	process.Dir, process.Stdout = t.TempDir(), p.output
	process.Env = []string{"DISCORD_API_URL=" + p.discord.URL, "DISCORD_TOKEN=" + p.discord.Token, "PARLOR_DATABASE=" + database}
	require.NoError(t, process.Start())
	Eventually(t, "the bot runs", func() bool { return strings.Contains(p.output.String(), "Invite") })

	posted := map[string]*message{}
	p.recordResults(posted)
	time.Sleep(2 * time.Minute) // A battle's results show once it has played.
	p.recordRunningGames(posted)
	require.NoError(t, process.Process.Kill())
	_ = process.Wait()

	messages, err := json.Marshal(recording{time.Now().UTC(), posted})
	require.NoError(t, err)
	require.NoError(t, os.WriteFile(filepath.Join(*releaseFolder, "messages.json"), append(messages, '\n'), 0o600))
	require.NoError(t, os.WriteFile(filepath.Join(*releaseFolder, "rows.sql"), []byte(p.dump()), 0o600))
}

// recordResults puts Ada on every board, and Bob on those of the battles.
func (p *parlor) recordResults(posted map[string]*message) {
	for range 5 {
		posted["guess won"] = p.ada.FindNumber(p.ada.Type("/guess"))
	}
	p.ada.FindNumber(p.ada.Type("/guess max:1000"))
	for _, size := range []string{"size:small", "size:medium", "size:large", "size:expert", "width:6", "daily:true"} {
		m := p.ada.Type("/mines " + size)
		if !m.Private() {
			m = reach(p.ada, m, "open", "C3")
		}
		for !Over(m) {
			time.Sleep(50 * time.Millisecond) // That stays within a user's allowance.
			m = reach(p.ada, m, "open", p.peek(m).cells(".")[0])
		}
		posted["mines won "+size] = m
	}
	posted["daily shared"] = p.ada.Press(posted["mines won daily:true"], "Share")
	lost := p.bob.Press(p.bob.Type("/mines size:small"), "C3")
	posted["mines lost"] = p.bob.Press(lost, p.peek(lost).cells("*")[0])

	dealt := p.ada.Type("/race")
	p.bob.Press(dealt, "Back blue")
	p.german.Press(dealt, "Back red")
	posted["battle round"] = p.ada.Press(dealt, "Fight")
	posted["battle result"] = p.ada.Press(posted["battle round"], "last")
	posted["challenge accepted"] = p.ada.Type("/race squad:human enemy:orc opponent:@Bob")
	posted["duel result"] = p.bob.Press(p.bob.Press(p.bob.Press(posted["challenge accepted"], "Take blue"), "Fight"), "last")
	posted["challenge declined"] = p.ada.Type("/race squad:elf opponent:@Bob")
	p.bob.Press(posted["challenge declined"], "Decline")
}

func (p *parlor) recordRunningGames(posted map[string]*message) {
	posted["stats"] = p.ada.Type("/stats")
	posted["forget question"] = p.bob.Press(p.bob.Type("/stats"), "Forget me")
	posted["help"] = p.ada.Type("/help")
	leaderboard := p.ada.Type("/leaderboard")
	for _, option := range leaderboard.Controls()[0].Options {
		posted["leaderboard "+option.Value] = p.ada.Press(leaderboard, option.Value)
	}

	p.ada.Type("/guess max:1000000 number:1")
	posted["guess running"] = p.bob.Type("/guess number:1000000")
	posted["guess draft"] = p.ada.Type("/guess digits:4")
	posted["guess denied"] = p.bob.Type("/guess digits:6")
	posted["guess private"] = p.german.Type("/guess private:true digits:20 number:7")

	large := p.ada.Press(p.ada.Type("/mines size:large"), "H8")
	p.bob.Type("/mines mark:" + p.peek(large).cells("*")[0])
	posted["mines running"] = p.ada.Press(large, "Hint")
	posted["mines draft"] = p.ada.Type("/mines size:medium")
	posted["mines private"] = p.bob.Press(p.bob.Press(p.bob.Type("/mines private:true"), "C3"), "Mark")
	posted["daily running"] = p.bob.Type("/mines daily:true")

	posted["challenge own squads"] = p.ada.Type("/race squad:orc 1300, undead 700 name:Crypt opponent:@Bob")
	posted["challenge try again"] = p.bob.Fill(posted["challenge own squads"], "Accept", "squad", "dwarves", "name", "Mine")
	posted["challenge two squads"] = p.ada.Type("/race squad:undead enemy:elf opponent:@Bob ghosts:true")
	posted["picks open"] = p.bob.Press(p.ada.Type("/race squad:human enemy:orc seed:7"), "Back blue")
}

// dump returns the rows as SQL that both databases take.
func (p *parlor) dump() string {
	var dump strings.Builder
	for _, table := range []string{"games", "players", "results", "dailies", "tries"} {
		rows, err := p.db.Query("SELECT * FROM " + table)
		require.NoError(p.t, err)
		columns, err := rows.ColumnTypes()
		require.NoError(p.t, err)
		for rows.Next() {
			values, literals := make([]any, len(columns)), make([]string, len(columns))
			for i := range values {
				values[i] = &values[i]
			}
			require.NoError(p.t, rows.Scan(values...))
			for i, value := range values {
				literals[i] = sqlLiteral(value, columns[i].DatabaseTypeName())
			}
			fmt.Fprintf(&dump, "INSERT INTO %s VALUES (%s);\n", table, strings.Join(literals, ", "))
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

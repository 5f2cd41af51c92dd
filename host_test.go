package main

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	. "github.com/parlorbot/parlor/internal/playtest"
	"github.com/parlorbot/parlor/internal/store"
)

// tool runs a command beside the bot, and returns its standard output and its error output.
func (h *server) tool(arguments ...string) (out, errors string, err error) {
	var said strings.Builder
	command := exec.CommandContext(h.t.Context(), binary, arguments...)
	command.Dir, command.Env, command.Stderr = h.folder, h.environment, &said
	output, err := command.Output()
	return string(output), said.String(), err
}

func (h *server) does(arguments ...string) string {
	h.t.Helper()
	out, said, err := h.tool(arguments...)
	require.NoError(h.t, err, said)
	return out
}

func (h *server) refuses(says string, arguments ...string) {
	h.t.Helper()
	out, said, err := h.tool(arguments...)
	require.Error(h.t, err, out)
	assert.Contains(h.t, out+said, says)
}

func (h *server) use(database string) {
	h.environment = append(h.environment, "PARLOR_DATABASE="+database)
}

func TestABackupOfARunningBotPlaysOn(t *testing.T) {
	h := newServer(t)
	h.use("parlor.db")
	h.refuses("there is no SQLite file", "backup", "early.db")
	require.NoError(t, store.Create(t.Context(), h.path("parlor.db")))
	h.refuses("no Parlor has run on it", "backup", "early.db")
	assert.Contains(t, h.does("check"), "holds no games yet")
	bot := h.start()
	number := h.ada.Type("/guess max:1000000 number:1")
	assert.Contains(t, h.does("check"), "parlor.db takes writes")
	assert.Contains(t, h.does("backup", "monday.db"), "Backed up")
	h.refuses("exists already", "backup", "monday.db")
	h.refuses("exists already", "backup", "parlor.db")
	bot.kill()
	h.start("PARLOR_DATABASE=monday.db")
	Says(t, h.ada.Fill(number, "Guess", "number", "2"), "2 guesses")
}

func TestGamesGoOnAfterACopyThereAndBack(t *testing.T) {
	h := newServer(t)
	h.use("parlor.db")
	bot := h.start()
	h.ada.PlayEverything()
	number := h.ada.Type("/guess max:1000000 number:1 private:true")
	h.refuses("stop it first", "copy", "--to", "early.db")
	h.refuses("unexpected argument postgres://[secret]@db/parlor", "copy", "postgres://ada:hunter2@db/parlor")
	for i, target := range []string{h.database, "back.db"} {
		bot.kill()
		before := h.does("export", "--user", Ada.ID)
		out, bar, err := h.tool("copy", "--to", target)
		require.NoError(t, err, bar)
		assert.Contains(t, out, "Copied and verified")
		h.refuses("not empty", "copy", "--to", target)
		h.use(target)
		assert.Equal(t, rowsOf(t, before), rowsOf(t, h.does("export", "--user", Ada.ID)))
		bot = h.start()
		number = h.ada.Fill(number, "Guess", "number", strconv.Itoa(i+2))
		Says(t, number, strconv.Itoa(i+2)+" guesses")
	}
}

// rowsOf returns an export's rows by table, in an order that is the same for both databases.
func rowsOf(t *testing.T, export string) map[string][]string {
	var tables map[string]any
	require.NoError(t, json.Unmarshal([]byte(export), &tables))
	all := map[string][]string{}
	for name, table := range tables {
		rows, _ := table.([]any)
		for _, row := range rows {
			all[name] = append(all[name], fmt.Sprint(row))
		}
		slices.Sort(all[name])
	}
	return all
}

func TestRequestsThatComeByMail(t *testing.T) {
	h := newServer(t)
	h.start()
	bob := Player{T: t, Discord: h.discord, User: Bob, Channel: Abroad}
	for _, player := range []Player{h.ada, bob} {
		player.GiveUp(player.Type("/guess max:1000000 number:1"))
	}
	export := h.does("export", "--user", " <@"+Ada.ID+">")
	assert.NotEmpty(t, rowsOf(t, export)["results"])
	assert.NotContains(t, export, Bob.ID)

	h.refuses("give an id", "forget", "--user", "ada")
	h.refuses("give an id", "forget", "--server", "")
	h.refuses("give an id", "forget", "--server", "https://discord.com/channels/1/2")
	h.refuses("--user ID or --server ID", "forget")
	h.refuses("together", "forget", "--user", Ada.ID, "--server", Abroad.Server)
	assert.Contains(t, h.does("forget", "--user", Ada.ID), "Games: 1")
	assert.Empty(t, rowsOf(t, h.does("export", "--user", Ada.ID)))
	assert.Contains(t, h.does("forget", "--user", Ada.ID), "nothing to delete")

	assert.NotEmpty(t, rowsOf(t, h.does("export", "--user", Bob.ID)))
	assert.Contains(t, h.does("forget", "--server", Abroad.Server), "Forgot server")
	assert.Empty(t, rowsOf(t, h.does("export", "--user", Bob.ID)))
	Says(t, bob.Type("/guess max:1000000 number:1"), "1 guess")
}

func TestAMisreadDatabaseIsNeverCreatedButGoesOnIfItExists(t *testing.T) {
	// It looks like a token, so the test fails if it shows.
	const odd = "host=db user=parlor password=standin.PASSWORD dbname=parlor"
	h := newServer(t)
	require.NoError(t, os.WriteFile(filepath.Join(h.folder, "config.toml"),
		[]byte(`database = "C:\bots\test.db"`), 0o600))
	h.launch("PARLOR_DATABASE=").fails(t, "put a path in single quotes")
	files, err := os.ReadDir(h.folder)
	require.NoError(t, err)
	assert.Len(t, files, 1)

	require.NoError(t, store.Create(t.Context(), h.path(odd)))
	log := h.start("PARLOR_DATABASE="+odd, "DATABASE_URL=postgres://ada:standin.PASSWORD@db/parlor").output.String()
	assert.Regexp(t, `WARN.*DATABASE_URL is set but not used.*\n.*WARN.*its games go on.*\n.*using the database.*SQLite`, log)
}

func TestPostgresByKeywords(t *testing.T) {
	h := newServer(t)
	address, err := pgx.ParseConfig(Postgres(t))
	require.NoError(t, err)
	keywords := fmt.Sprintf("host=%s port=%d user=%s dbname=%s password='%s'", address.Host,
		address.Port, address.User, address.Database, address.Password)
	bot := h.start("PARLOR_DATABASE=" + keywords)
	assert.Contains(t, bot.output.String(), "PostgreSQL database "+address.Database)
	bot.kill()

	h.use(strings.Replace(keywords, " ", " default_transaction_read_only=on ", 1))
	h.launch().fails(t, "it is read-only")
	h.refuses("it is read-only", "check")
}

func TestAnUnusableSQLiteFileIsRefusedWithItsCause(t *testing.T) {
	h := newServer(t)
	h.use("parlor.db")
	bot := h.start()
	h.ada.Type("/mines")
	h.does("backup", "whole.db")
	bot.kill()
	whole, err := os.ReadFile(filepath.Join(h.folder, "whole.db"))
	require.NoError(t, err)

	// SQLite opens a file of a later write format for reading only, as it does one without the permission.
	// That holds for root too.
	const writeFormat = 18
	readOnly := slices.Clone(whole)
	readOnly[writeFormat] = 3
	for name, file := range map[string]struct {
		data []byte
		says string
	}{"locked.db": {readOnly, "it is read-only"}, "cut.db": {whole[:len(whole)/2], "newest backup"}} {
		require.NoError(t, os.WriteFile(filepath.Join(h.folder, name), file.data, 0o600))
		h.use(name)
		h.launch().fails(t, file.says)
		h.refuses(file.says, "check")
	}
}

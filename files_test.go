package main

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	. "github.com/parlorbot/parlor/internal/playtest"
	"github.com/parlorbot/parlor/internal/standin"
)

// newSQLiteServer keeps its games in parlor.db, in its folder.
func newSQLiteServer(t *testing.T) *server {
	h := newServer(t)
	h.use("parlor.db")
	return h
}

func (h *server) path(name string) string { return filepath.Join(h.folder, name) }

func (h *server) read(name string) []byte {
	content, err := os.ReadFile(h.path(name))
	require.NoError(h.t, err)
	return content
}

func (h *server) write(name string, content []byte) {
	require.NoError(h.t, os.WriteFile(h.path(name), content, 0o600))
}

func (h *server) files(pattern string) []string {
	found, err := filepath.Glob(h.path(pattern))
	require.NoError(h.t, err)
	for i := range found {
		found[i] = filepath.Base(found[i])
	}
	return found
}

func (p process) stop(t testing.TB) {
	require.NoError(t, p.Process.Signal(syscall.SIGTERM))
	require.NoError(t, p.Wait())
}

// refusesEverything asserts that neither the bot nor a tool takes the database.
func (h *server) refusesEverything(says string) {
	h.t.Helper()
	h.refuses(says, "check")
	h.refuses(says, "backup", "never.db")
	h.refuses(says, "forget", "--user", Ada.ID)
	h.launch().fails(h.t, says)
}

func TestALostDatabaseIsNotTakenForANewOne(t *testing.T) {
	for name, lose := range map[string]func(*server){
		"emptied":         func(h *server) { h.write("parlor.db", nil) },
		"cut to one byte": func(h *server) { h.write("parlor.db", []byte("S")) },
		"deleted":         func(h *server) { require.NoError(h.t, os.Remove(h.path("parlor.db"))) },
	} {
		t.Run(name, func(t *testing.T) {
			h := newSQLiteServer(t)
			bot := h.start()
			number := h.ada.Type("/guess max:1000000 number:1")
			h.does("backup", "monday.db")
			bot.kill()
			log := h.read("parlor.db-wal")
			lose(h)
			h.refusesEverything("parlor restore FILE")
			assert.Equal(t, log, h.read("parlor.db-wal"))

			h.does("restore", "monday.db")
			h.start()
			Says(t, h.ada.Fill(number, "Guess", "number", "2"), "2 guesses")
			assert.Equal(t, log, h.read(h.files("parlor-replaced-*.db-wal")[0]))
		})
	}
}

func TestAnEmptiedDatabaseWithoutALogIsRefusedUntilItIsDeleted(t *testing.T) {
	h := newSQLiteServer(t)
	h.start().stop(t)
	h.write("parlor.db", nil)
	h.refusesEverything("it is empty")
	require.NoError(t, os.Remove(h.path("parlor.db")))
	h.start()
}

func TestABackupCopiedInBesideAnOldLogIsNotUndone(t *testing.T) {
	for _, copied := range []string{"backup.db", "plain-copy.db"} {
		t.Run(copied, func(t *testing.T) {
			h := newSQLiteServer(t)
			bot := h.start()
			number := h.ada.Type("/guess max:1000000 number:1")
			bot.stop(t)
			h.write("plain-copy.db", h.read("parlor.db"))
			bot = h.start()
			h.does("backup", "backup.db")
			h.ada.Fill(number, "Guess", "number", "2")
			bot.kill()

			h.write("parlor.db", h.read(copied))
			h.refusesEverything("move the -wal and -shm files away")
			assert.Equal(t, h.read(copied), h.read("parlor.db"))
			require.NoError(t, os.Remove(h.path("parlor.db-wal")))
			h.start()
			Says(t, h.ada.Fill(number, "Guess", "number", "3"), "2 guesses")
		})
	}
}

func TestARestoreCanBeUndone(t *testing.T) {
	h := newSQLiteServer(t)
	bot := h.start()
	number := h.ada.Type("/guess max:1000000 number:1")
	h.does("backup", "monday.db")
	backup := h.read("monday.db")
	h.ada.Fill(number, "Guess", "number", "2")
	h.ada.Fill(number, "Guess", "number", "3")
	h.refuses("stop it first", "restore", "monday.db")
	bot.kill()

	out := h.does("restore", "monday.db")
	assert.Equal(t, backup, h.read("monday.db"))
	assert.Equal(t, []string{"monday.db"}, h.files("monday*"))
	bot = h.start()
	Says(t, h.ada.Fill(number, "Guess", "number", "4"), "2 guesses")
	bot.kill()

	replaced := h.files("parlor-replaced-*.db")[0]
	assert.Contains(t, out, replaced)
	h.does("restore", replaced)
	h.start()
	Says(t, h.ada.Fill(number, "Guess", "number", "5"), "4 guesses")
}

func TestARestoreOfWhatIsNoBackupChangesNothing(t *testing.T) {
	h := newSQLiteServer(t)
	bot := h.start()
	h.does("backup", "newer.db")
	bot.stop(t)
	whole := h.read("newer.db")
	h.write("cut.db", whole[:len(whole)/2])
	h.write("empty.db", nil)
	h.write("notes.txt", []byte(strings.Repeat("no database ", 99)))
	for name, statement := range map[string]string{
		"newer.db": `INSERT INTO goose_db_version (version_id, is_applied) VALUES (999, true)`,
		"other.db": `CREATE TABLE recipes (name TEXT)`,
	} {
		_, err := SQL(t, h.path(name)).Exec(statement)
		require.NoError(t, err)
	}
	files, database := h.files("*"), h.read("parlor.db")
	for file, says := range map[string]string{
		"cut.db": "malformed", "empty.db": "it is empty", "notes.txt": "not a database", "newer.db": "newer version",
		"other.db": "no Parlor has run on it", "missing.db": "there is no", "parlor.db": "the database itself",
		".": "a folder",
	} {
		h.refuses(says, "restore", file)
	}
	assert.Equal(t, files, h.files("*"))
	assert.Equal(t, database, h.read("parlor.db"))

	h.use("postgres://ada@" + strings.TrimPrefix(h.discord.URL, "http://") + "/parlor")
	h.refuses("pg_restore", "restore", "newer.db")
}

func TestOnlyTheOwnerCanReadTheFiles(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("a file there has the permissions of its folder")
	}
	h := newSQLiteServer(t)
	allArePrivate := func() {
		t.Helper()
		for _, name := range h.files("*") {
			file, err := os.Stat(h.path(name))
			require.NoError(t, err)
			assert.Equal(t, os.FileMode(0o600), file.Mode(), name)
		}
	}
	bot := h.start()
	h.does("backup", "parlor-schema7-29990101-000000.000.db")
	bot.kill()
	allArePrivate()

	for _, name := range h.files("*") {
		require.NoError(t, os.Chmod(h.path(name), 0o664))
	}
	h.start().kill()
	allArePrivate()

	h.does("copy", "--to", "moved.db")
	h.does("restore", "moved.db")
	allArePrivate()
}

func TestAForgottenNameIsInNoFile(t *testing.T) {
	for _, whom := range [][]string{{"--user", "912345678901234567"}, {"--server", Lobby.Server}} {
		t.Run(whom[0], func(t *testing.T) {
			h := newSQLiteServer(t)
			h.start()
			h.ada.User = standin.User{ID: "912345678901234567", Name: "Forgetful"}
			h.ada.GiveUp(h.ada.Type("/guess max:1000000 number:1"))
			const beforeUpgrade = "parlor-schema7-29990101-000000.000.db"
			h.does("backup", beforeUpgrade)
			require.Contains(t, string(h.read(beforeUpgrade)), "Forgetful")

			h.does("forget", whom[0], whom[1])
			assert.FileExists(t, h.path(beforeUpgrade))
			for _, name := range h.files("*") {
				assert.Zero(t, strings.Count(string(h.read(name)), "Forgetful"), name)
			}
		})
	}
}

func TestADatabaseBehindALinkIsGuardedAndRestoredWhereItLies(t *testing.T) {
	h := newSQLiteServer(t)
	require.NoError(t, os.Mkdir(h.path("disk"), 0o700))
	require.NoError(t, os.Symlink("disk/games.db", h.path("parlor.db")))
	bot := h.start()
	h.does("backup", "monday.db")
	bot.kill()
	require.NoError(t, os.Remove(h.path("disk/games.db")))
	h.refusesEverything("it is missing")
	h.does("restore", "monday.db")
	assert.FileExists(t, h.path("disk/games.db"))
	h.start()
}

package store

import (
	"os"
	"runtime"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestValuesThatArePlainlyNoFileName(t *testing.T) {
	for value, cause := range map[string]string{
		"C:\bots\test.db":               "single quotes",
		`C:\bots\test.db`:               "Windows path",
		"${{Postgres.DATABASE_URL}}":    "variable",
		"$DATABASE_URL":                 "variable",
		"%APPDATA%/parlor.db":           "variable",
		"~/parlor.db":                   "~",
		":memory:":                      "in memory",
		"sqlite:parlor.db":              "path alone",
		"file:parlor.db?cache=shared":   "path alone",
		"postgres:/ada:secret@db/games": "postgres://",
		"ada:secret@db/games":           "postgres://",
		"localhost:5432":                "postgres://",
		"Server=db;Password=secret":     "postgres://",
		"DATABASE_URL":                  "variable", "parlor.db # ours": "comment",
		"parlor.db?_journal=wal": "path alone",
		strings.Repeat("secret", 4) + ".secret." + strings.Repeat("secret", 5): "token",
		t.TempDir(): "folder",
	} {
		if runtime.GOOS != "windows" || cause != "Windows path" {
			require.ErrorContains(t, CheckName(value), cause, value)
		}
		assert.NotContains(t, Describe(value), "secret")
	}
	for _, name := range []string{
		"parlor.db", "games", "postgres.db", "/data/my games (2).sqlite3",
		"./a=b.db", "backup-12:30.db", "ü@2.db", "100%.db",
	} {
		assert.NoError(t, CheckName(name), name)
	}
}

func TestPostgresKeywordsAreAnAddressUnlessAFileHasThatName(t *testing.T) {
	t.Chdir(t.TempDir())
	// Its last quote went with those around the setting.
	const address = "host=db user=ada dbname=games password='top secret"
	assert.Equal(t, "PostgreSQL database games on db, port 5432, as ada", Describe(address))
	config, err := parsePostgres(address)
	require.NoError(t, err)
	assert.Equal(t, "top secret", config.Password)

	require.NoError(t, os.WriteFile(address, nil, 0o600))
	assert.True(t, IsSQLite(address))
	assert.NotContains(t, Describe(address), "secret")
}

func TestAPasswordThatRunsIntoAnotherValueShowsNowhere(t *testing.T) {
	for _, address := range []string{
		"host=db;user=ada;password=secret", "connect_timeout=5 user= password=secret",
		"postgres://ada@db/games&password=secret",
	} {
		_, err := Connect(address)
		require.ErrorContains(t, err, "the password runs into")
		assert.NotContains(t, err.Error()+Describe(address), "secret")
	}
}

package playtest

import (
	"database/sql"
	"io/fs"
	"path/filepath"
	"testing"

	"github.com/pressly/goose/v3"
	"github.com/stretchr/testify/require"
	_ "modernc.org/sqlite" // registers the driver
)

// Database returns the location of an empty database for one test.
func Database(t testing.TB) string { return filepath.Join(t.TempDir(), "parlor.db") }

// SQL opens a database behind the bot's back.
func SQL(t testing.TB, location string) *sql.DB {
	db, err := sql.Open("sqlite", location+"?_busy_timeout=5000")
	require.NoError(t, err)
	t.Cleanup(func() { _ = db.Close() })
	return db
}

// Migrate brings an empty database to an old version of the schema.
func Migrate(t testing.TB, location string, migrations fs.FS, version int64) {
	provider, err := goose.NewProvider(goose.DialectSQLite3, SQL(t, location), migrations)
	require.NoError(t, err)
	_, err = provider.UpTo(t.Context(), version)
	require.NoError(t, err)
}

package playtest

import (
	"database/sql"
	"path/filepath"
	"testing"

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

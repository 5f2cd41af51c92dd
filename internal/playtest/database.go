package playtest

import (
	"crypto/rand"
	"database/sql"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	_ "github.com/jackc/pgx/v5/stdlib" // registers the driver
	"github.com/pressly/goose/v3"
	"github.com/stretchr/testify/require"
	_ "modernc.org/sqlite" // registers the driver
)

const (
	// serverVariable holds the URL of a PostgreSQL on which the tests may create databases.
	serverVariable = "PARLOR_TEST_POSTGRES"
	// choiceVariable, set to "postgres", runs there the tests that take any database.
	choiceVariable = "PARLOR_TEST_DATABASE"
)

// Database returns the location of an empty database for one test.
func Database(t testing.TB) string {
	if os.Getenv(choiceVariable) == "postgres" {
		return Postgres(t)
	}
	return SQLite(t)
}

// SQLite returns the path of a file that does not exist yet.
func SQLite(t testing.TB) string { return filepath.Join(t.TempDir(), "parlor.db") }

// Postgres returns the URL of an empty database, or skips the test.
func Postgres(t testing.TB) string {
	server := os.Getenv(serverVariable)
	if server == "" {
		Skip(t, "needs a PostgreSQL server: set "+serverVariable+" to its URL")
	}
	location, err := url.Parse(server)
	require.NoError(t, err)
	name := "parlor_test_" + strings.ToLower(rand.Text())
	administer(t, "CREATE DATABASE "+name)
	t.Cleanup(func() { administer(t, "DROP DATABASE "+name+" WITH (FORCE)") })
	location.Path = "/" + name
	return location.String()
}

func administer(t testing.TB, statement string) {
	db, err := sql.Open("pgx", os.Getenv(serverVariable))
	require.NoError(t, err)
	defer db.Close() //nolint:errcheck // The statement's error is the one that counts.
	_, err = db.Exec(statement)
	require.NoError(t, err)
}

// TakeAway cuts a PostgreSQL database's connections, and refuses new ones until it is brought back.
func TakeAway(t testing.TB, location string) (bringBack func()) {
	address, err := url.Parse(location)
	require.NoError(t, err)
	name := strings.TrimPrefix(address.Path, "/")
	administer(t, "ALTER DATABASE "+name+" ALLOW_CONNECTIONS false")
	administer(t, "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = '"+name+"'")
	return func() { administer(t, "ALTER DATABASE "+name+" ALLOW_CONNECTIONS true") }
}

// IsPostgres tells the two kinds of location apart.
func IsPostgres(location string) bool { return strings.Contains(location, "://") }

// SQL opens a database behind the bot's back.
func SQL(t testing.TB, location string) *sql.DB {
	driver, source := "sqlite", location+"?_busy_timeout=5000"
	if IsPostgres(location) {
		driver, source = "pgx", location
	}
	db, err := sql.Open(driver, source)
	require.NoError(t, err)
	t.Cleanup(func() { _ = db.Close() })
	return db
}

// Migrate brings an empty database to an old version of the schema.
func Migrate(t testing.TB, location string, migrations fs.FS, version int64) {
	dialect := goose.DialectSQLite3
	if IsPostgres(location) {
		dialect = goose.DialectPostgres
	}
	provider, err := goose.NewProvider(dialect, SQL(t, location), migrations)
	require.NoError(t, err)
	_, err = provider.UpTo(t.Context(), version)
	require.NoError(t, err)
}

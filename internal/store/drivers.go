package store

import (
	"cmp"
	"database/sql"
	"errors"
	"net/url"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"
	"github.com/pressly/goose/v3/lock"
	_ "modernc.org/sqlite" // registers the driver
)

// A driver holds all that differs between SQLite and PostgreSQL.
type driver struct {
	open    func(location string) (*sql.DB, error)
	dialect goose.Dialect
	// migrating keeps two processes that start together from migrating together.
	migrating []goose.ProviderOption
	// prepares is false where the driver keeps its own cache of statements.
	prepares bool
	// mayHaveCommitted judges a commit's error.
	mayHaveCommitted func(error) bool
}

// IsSQLite reports whether a location names an SQLite file, and not a PostgreSQL database.
func IsSQLite(location string) bool {
	return !strings.HasPrefix(location, "postgres://") && !strings.HasPrefix(location, "postgresql://")
}

func driverFor(location string) driver {
	if IsSQLite(location) {
		return driver{open: openSQLite, dialect: goose.DialectSQLite3, prepares: true, mayHaveCommitted: func(error) bool { return false }}
	}
	locker, _ := lock.NewPostgresSessionLocker(lock.WithLockTimeout(1, 600)) // Each second for ten minutes, which is valid.
	return driver{
		open: openPostgres, dialect: goose.DialectPostgres, migrating: []goose.ProviderOption{goose.WithSessionLocker(locker)},
		mayHaveCommitted: func(err error) bool { return !errors.Is(err, pgx.ErrTxCommitRollback) },
	}
}

// openSQLite uses one connection: SQLite has one writer, and callers queue for
// a connection faster than they poll for its lock.
func openSQLite(path string) (*sql.DB, error) {
	// With WAL, "normal" survives any crash of the process without a flush at each commit.
	const settings = "?_busy_timeout=500&_journal_mode=wal&_synchronous=normal&_foreign_keys=on&_txlock=immediate&_pragma=secure_delete(on)" +
		"&_pragma=journal_size_limit(4194304)" // The log shrinks again after a long read has made it grow.
	db, err := sql.Open("sqlite", "file:"+url.PathEscape(path)+settings)
	if err != nil {
		return nil, err
	}
	db.SetMaxOpenConns(1)
	return db, nil
}

// postgresConnections is the size of each of a store's two pools.
const postgresConnections = 5

func openPostgres(address string) (*sql.DB, error) {
	config, err := pgx.ParseConfig(address)
	if err != nil {
		// Its message repeats the URL, and cannot be sure to find the password in a broken one.
		return nil, errors.New("its URL is not valid, or names a file that cannot be read; a password's special characters must be percent-encoded")
	}
	config.ConnectTimeout = cmp.Or(config.ConnectTimeout, 5*time.Second)
	db := stdlib.OpenDB(*config)
	db.SetMaxOpenConns(postgresConnections)
	db.SetMaxIdleConns(postgresConnections)
	return db, nil
}

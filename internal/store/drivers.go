package store

import (
	"cmp"
	"database/sql"
	"errors"
	"net/url"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"
	"github.com/pressly/goose/v3/lock"
	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"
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
	// listTables is the query for the names of all tables.
	listTables string
}

func driverFor(location string) driver {
	if IsSQLite(location) {
		return driver{
			open: openSQLite, dialect: goose.DialectSQLite3, prepares: true, mayHaveCommitted: func(error) bool { return false },
			listTables: `SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%'`,
		}
	}
	locker, _ := lock.NewPostgresSessionLocker(lock.WithLockTimeout(1, 600)) // Each second for ten minutes, which is valid.
	return driver{
		open: openPostgres, dialect: goose.DialectPostgres, migrating: []goose.ProviderOption{goose.WithSessionLocker(locker)},
		mayHaveCommitted: func(err error) bool { return !errors.Is(err, pgx.ErrTxCommitRollback) },
		listTables:       `SELECT tablename FROM pg_tables WHERE schemaname = current_schema()`,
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
	config, err := parsePostgres(address)
	if err != nil {
		return nil, err
	}
	config.ConnectTimeout = cmp.Or(config.ConnectTimeout, 5*time.Second)
	db := stdlib.OpenDB(*config)
	db.SetMaxOpenConns(postgresConnections)
	db.SetMaxIdleConns(postgresConnections)
	return db, nil
}

// IsReadOnly reports whether an error says that the database takes no writes from this user.
func IsReadOnly(err error) bool {
	const readOnlyTransaction, insufficientPrivilege = "25006", "42501"
	failure, ok := errors.AsType[*pgconn.PgError](err)
	return ok && (failure.Code == readOnlyTransaction || failure.Code == insufficientPrivilege) || sqliteCode(err) == sqlite3.SQLITE_READONLY
}

// IsUnreachable reports whether PostgreSQL gave no connection.
func IsUnreachable(err error) bool { return errors.As(err, new(*pgconn.ConnectError)) }

// IsDamaged reports whether an error says that an SQLite file is corrupt, or something else altogether.
func IsDamaged(err error) bool {
	return errors.Is(err, errDamaged) || sqliteCode(err) == sqlite3.SQLITE_CORRUPT || sqliteCode(err) == sqlite3.SQLITE_NOTADB
}

func sqliteCode(err error) int {
	if failure, ok := errors.AsType[*sqlite.Error](err); ok {
		return failure.Code() & 0xff // The rest is detail.
	}
	return sqlite3.SQLITE_OK
}

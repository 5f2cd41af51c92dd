package store

import (
	"context"
	"database/sql"
	"errors"

	"github.com/jackc/pgx/v5/pgconn"
	"github.com/pressly/goose/v3"
	sqlite3 "modernc.org/sqlite/lib"
)

// A driver holds all that differs between SQLite and PostgreSQL.
type driver struct {
	open    func(location string) (*sql.DB, error)
	commit  func(context.Context, *Store, []statement) error
	dialect goose.Dialect
	// migrating keeps two processes that start together from migrating together.
	migrating []goose.ProviderOption
	// prepares is false where the driver keeps its own cache of statements.
	prepares bool
	// listTables is the query for the names of all tables.
	listTables string
}

func driverFor(location string) driver {
	if IsSQLite(location) {
		return sqliteDriver()
	}
	return postgresDriver()
}

// IsReadOnly reports whether an error says that the database takes no writes from this user.
func IsReadOnly(err error) bool {
	code := postgresCode(err)
	return code == readOnlyTransaction || code == insufficientPrivilege || sqliteCode(err) == sqlite3.SQLITE_READONLY
}

// IsUnreachable reports whether PostgreSQL gave no connection.
func IsUnreachable(err error) bool { return errors.As(err, new(*pgconn.ConnectError)) }

// IsDamaged reports whether an error says that an SQLite file is corrupt, or something else altogether.
func IsDamaged(err error) bool {
	code := sqliteCode(err)
	return errors.Is(err, errDamaged) || code == sqlite3.SQLITE_CORRUPT || code == sqlite3.SQLITE_NOTADB
}

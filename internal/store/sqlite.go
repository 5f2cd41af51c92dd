package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"

	"github.com/pressly/goose/v3"
	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"
)

func sqliteDriver() driver {
	return driver{
		open: openSQLite, commit: commitToSQLite, dialect: goose.DialectSQLite3, prepares: true,
		listTables: `SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%'`,
	}
}

// openSQLite uses one connection: SQLite has one writer, and callers queue for
// a connection faster than they poll for its lock.
func openSQLite(path string) (*sql.DB, error) {
	const options = "?_busy_timeout=500&_foreign_keys=on&_txlock=immediate&_pragma=secure_delete(on)" +
		// With a write-ahead log, "normal" survives any crash of the process without a flush at each commit.
		"&_journal_mode=wal&_synchronous=normal" +
		// The log shrinks again after a long read has made it grow.
		"&_pragma=journal_size_limit(4194304)" +
		// A page takes twice its size in the driver's memory, and the system caches the file anyway.
		"&_pragma=cache_size(-512)"
	db, err := sql.Open("sqlite", "file:"+url.PathEscape(path)+options)
	if err != nil {
		return nil, err
	}
	db.SetMaxOpenConns(1)
	return db, nil
}

func commitToSQLite(ctx context.Context, s *Store, statements []statement) error {
	// Preparing needs the one connection, so it comes before the transaction takes that.
	prepared := make([]*sql.Stmt, len(statements))
	for i, each := range statements {
		prepared[i] = s.prepare(ctx, each.text, each.arguments)
	}
	// The caller's deadline ends the wait for the lock. With the lock, the rest takes no time worth saving.
	waiting, stopWaiting := context.WithCancel(context.WithoutCancel(ctx))
	defer stopWaiting()
	detach := context.AfterFunc(ctx, stopWaiting)
	tx, err := s.db.BeginTx(waiting, nil)
	if !detach() {
		return ctx.Err() // That has rolled back any transaction.
	}
	if err != nil {
		return err
	}
	defer tx.Rollback() //nolint:errcheck // After a commit it has nothing to do.
	for i, each := range statements {
		if err := execInSQLite(context.WithoutCancel(ctx), tx, each, prepared[i]); err != nil {
			return err
		}
	}
	return tx.Commit()
}

func execInSQLite(ctx context.Context, tx *sql.Tx, each statement, prepared *sql.Stmt) (err error) {
	var result sql.Result
	if prepared != nil {
		result, err = tx.StmtContext(ctx, prepared).ExecContext(ctx, each.arguments...)
	} else {
		result, err = tx.ExecContext(ctx, each.text, each.arguments...)
	}
	switch {
	case sqliteCode(err) == sqlite3.SQLITE_CONSTRAINT:
		return fmt.Errorf("%w: %w", ErrConflict, err)
	case err != nil:
		return err
	}
	changed, err := result.RowsAffected()
	if err == nil && changed == 0 {
		return each.ifNoRow
	}
	return err
}

func sqliteCode(err error) int {
	if failure, ok := errors.AsType[*sqlite.Error](err); ok {
		return failure.Code() & 0xff // The rest is detail.
	}
	return sqlite3.SQLITE_OK
}

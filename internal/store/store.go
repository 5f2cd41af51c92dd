// Package store keeps games in SQLite or PostgreSQL, with the same SQL for both.
// It knows no game: a game's state is opaque text to it.
package store

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"net/url"

	"github.com/pressly/goose/v3"
	_ "modernc.org/sqlite" // registers the driver
)

// ErrNewer refuses a database that a later release has migrated.
var ErrNewer = errors.New("it was written by a newer version of Parlor")

//go:embed migrations
var migrations embed.FS

// A Store is an open database. It is safe for concurrent use, also by several processes.
type Store struct {
	db *sql.DB
	// reports serves the long reads, so that no press waits behind one.
	reports *sql.DB
	// A press runs these, and SQLite would spend longer parsing them than running them.
	byID, bySlot, update *sql.Stmt
}

// Open opens the SQLite file at location, creates it if need be, and migrates it.
func Open(ctx context.Context, location string) (*Store, error) {
	db, err := openSQLite(location)
	if err != nil {
		return nil, err
	}
	s := &Store{db: db}
	if s.reports, err = openSQLite(location); err != nil {
		return nil, errors.Join(err, db.Close())
	}
	if err = s.migrate(ctx, goose.DialectSQLite3); err == nil {
		err = s.prepare(ctx)
	}
	if err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return s, nil
}

// Close closes the database.
func (s *Store) Close() error { return errors.Join(s.reports.Close(), s.db.Close()) }

// openSQLite uses one connection: SQLite has one writer, and callers queue for
// a connection faster than they poll for its lock.
func openSQLite(path string) (*sql.DB, error) {
	// With WAL, "normal" survives any crash of the process without a flush at each commit.
	const settings = "?_busy_timeout=500&_journal_mode=wal&_synchronous=normal&_foreign_keys=on&_txlock=immediate&_pragma=secure_delete(on)"
	db, err := sql.Open("sqlite", "file:"+url.PathEscape(path)+settings)
	if err != nil {
		return nil, err
	}
	db.SetMaxOpenConns(1)
	return db, nil
}

func (s *Store) migrate(ctx context.Context, dialect goose.Dialect) error {
	files, err := fs.Sub(migrations, "migrations")
	if err != nil {
		return err
	}
	provider, err := goose.NewProvider(dialect, s.db, files)
	if err != nil {
		return err
	}
	current, known, err := provider.GetVersions(ctx)
	if err != nil {
		return err
	}
	if current > known {
		return ErrNewer
	}
	if _, err := provider.Up(ctx); err != nil {
		return fmt.Errorf("migrating: %w", err)
	}
	return nil
}

func (s *Store) prepare(ctx context.Context) (err error) {
	for statement, query := range map[**sql.Stmt]string{
		&s.byID:   selectGame + ` WHERE kind = $1 AND id = $2`,
		&s.bySlot: selectGame + ` WHERE kind = $1 AND slot = $2`,
		&s.update: updateState,
	} {
		if *statement, err = s.db.PrepareContext(ctx, query); err != nil {
			return err
		}
	}
	return nil
}

func (s *Store) inTransaction(ctx context.Context, work func(*sql.Tx) error) error {
	tx, err := s.db.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	defer tx.Rollback() //nolint:errcheck // After a commit it has nothing to do.
	if err := work(tx); err != nil {
		return err
	}
	return tx.Commit()
}

// Package store keeps games, results, settings and jobs in SQLite or PostgreSQL, with the same SQL for both.
// It knows no game: a game's state is opaque text to it.
package store

import (
	"context"
	"crypto/rand"
	"database/sql"
	"errors"
	"fmt"
	"strings"
	"sync"
	"time"
)

var errDamaged = errors.New("it is damaged")

// A Store is an open database. It is safe for concurrent use, also by several processes.
type Store struct {
	// BackedUp is the copy that Open made of an SQLite file before it migrated it, if it did.
	BackedUp string

	location string
	driver   driver
	db       *sql.DB
	// reports serves the long reads, so that no press waits behind one.
	reports *sql.DB
	// prepared holds a *sql.Stmt for the text of each query that presses have needed.
	prepared sync.Map
}

// Open opens a PostgreSQL database, or an SQLite file that it creates if need be, and migrates it.
func Open(ctx context.Context, location string) (*Store, error) {
	s, err := Connect(location)
	if err != nil {
		return nil, err
	}
	if err := s.migrate(ctx); err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return s, nil
}

// Connect is Open for tools: it does not migrate, since an older Parlor may be running on the database.
func Connect(location string) (s *Store, err error) {
	s = &Store{location: location, driver: driverFor(location)}
	if s.db, err = s.driver.open(location); err != nil {
		return nil, err
	}
	if s.reports, err = s.driver.open(location); err != nil {
		return nil, errors.Join(err, s.db.Close())
	}
	return s, nil
}

// Close closes the database.
func (s *Store) Close() error { return errors.Join(s.reports.Close(), s.db.Close()) }

// Check writes about as much as a new game does, and deletes it again: only a write finds a full disk.
func (s *Store) Check(ctx context.Context) error {
	probe := Game{ID: rand.Text(), State: strings.Repeat(" ", 8<<10)}
	return s.Commit(ctx, time.Time{}, SaveGame(probe), func(b *batch) {
		b.add(games, `DELETE FROM games WHERE id = $1`, probe.ID)
	})
}

// Examine is a thorough Check, on any version of the schema. It reads all of an SQLite file.
func (s *Store) Examine(ctx context.Context) error {
	if IsSQLite(s.location) {
		verdict, err := scanValue[string](s.reports.QueryRowContext(ctx, `PRAGMA quick_check(1)`))
		if err != nil {
			return err
		} else if verdict != "ok" {
			return fmt.Errorf("%w: %s", errDamaged, verdict)
		}
	}
	switch err := s.CheckVersion(ctx); {
	case err == nil:
		return s.Check(ctx)
	case !errors.Is(err, ErrOlder) && !errors.Is(err, ErrUnused):
		return err
	}
	// The next start will create tables.
	return s.Commit(ctx, time.Time{}, func(b *batch) {
		b.add(games, `CREATE TABLE probe (id INTEGER)`)
		b.add(games, `DROP TABLE probe`)
	})
}

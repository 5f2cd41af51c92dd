// Package store keeps games in SQLite or PostgreSQL, with the same SQL for both.
// It knows no game: a game's state is opaque text to it.
package store

import (
	"context"
	"crypto/rand"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"strings"
	"time"

	"github.com/pressly/goose/v3"

	"github.com/parlorbot/parlor/internal/score"
)

// ErrNewer refuses a database that a later release has migrated.
var ErrNewer = errors.New("it was written by a newer version of Parlor")

//go:embed migrations
var migrations embed.FS

// A Store is an open database. It is safe for concurrent use, also by several processes.
type Store struct {
	driver driver
	db     *sql.DB
	// reports serves the long reads, so that no press waits behind one.
	reports *sql.DB
	// prepared holds playQueries, by their text.
	prepared map[string]*sql.Stmt
	rankings map[string]score.Ranking
}

// Open opens a postgres:// URL, or an SQLite file that it creates if need be, and migrates it.
func Open(ctx context.Context, location string) (*Store, error) {
	driver := driverFor(location)
	db, err := driver.open(location)
	if err != nil {
		return nil, err
	}
	s := &Store{driver: driver, db: db}
	if s.reports, err = driver.open(location); err != nil {
		return nil, errors.Join(err, db.Close())
	}
	err = s.migrate(ctx, driver)
	// No lock covers the first look at a new database, so another process can spoil it.
	for retries := 3; retries > 0 && err != nil && !errors.Is(err, ErrNewer) && ctx.Err() == nil; retries-- {
		time.Sleep(200 * time.Millisecond)
		err = s.migrate(ctx, driver)
	}
	if err == nil && driver.prepares {
		err = s.prepare(ctx)
	}
	if err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return s, nil
}

// Close closes the database.
func (s *Store) Close() error { return errors.Join(s.reports.Close(), s.db.Close()) }

// Check writes about as much as a new game does, and deletes it again: only a write finds a full disk.
func (s *Store) Check(ctx context.Context) error {
	probe := Game{ID: rand.Text(), State: strings.Repeat(" ", 8<<10)}
	return s.Commit(ctx, time.Time{}, SaveGame(probe), func(tx transaction) error {
		return tx.exec(`DELETE FROM games WHERE id = $1`, probe.ID)
	})
}

func (s *Store) migrate(ctx context.Context, driver driver) error {
	files, err := fs.Sub(migrations, "migrations")
	if err != nil {
		return err
	}
	provider, err := goose.NewProvider(driver.dialect, s.db, files, driver.migrating...)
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

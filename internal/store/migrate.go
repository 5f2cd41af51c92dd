package store

import (
	"context"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"time"

	"github.com/pressly/goose/v3"
)

// The errors of CheckVersion. Open gives only the first.
var (
	ErrNewer  = errors.New("it was written by a newer version of Parlor")
	ErrOlder  = errors.New("it was written by an older version of Parlor")
	ErrUnused = errors.New("no Parlor has run on it")
)

//go:embed migrations
var migrations embed.FS

func (s *Store) migrator() (*goose.Provider, error) {
	files, err := fs.Sub(migrations, "migrations")
	if err != nil {
		return nil, err
	}
	return goose.NewProvider(s.driver.dialect, s.db, files, s.driver.migrating...)
}

func (s *Store) tables(ctx context.Context) ([]string, error) {
	return collect(ctx, s.db, scanValue[string], s.driver.listTables)
}

// CheckVersion returns an error unless the schema is this release's. It writes nothing.
func (s *Store) CheckVersion(ctx context.Context) error {
	if tables, err := s.tables(ctx); err != nil {
		return err
	} else if !slices.Contains(tables, goose.DefaultTablename) {
		return ErrUnused
	}
	migrator, err := s.migrator()
	if err != nil {
		return err
	}
	switch current, known, err := migrator.GetVersions(ctx); {
	case err != nil:
		return err
	case current > known:
		return ErrNewer
	case current < known:
		return ErrOlder
	}
	return nil
}

func (s *Store) migrate(ctx context.Context) error {
	err := s.tryMigrating(ctx)
	// No lock covers the first look at a new database, so another process can spoil it.
	for retries := 3; retries > 0 && err != nil && !errors.Is(err, ErrNewer) && ctx.Err() == nil; retries-- {
		time.Sleep(200 * time.Millisecond)
		err = s.tryMigrating(ctx)
	}
	return err
}

func (s *Store) tryMigrating(ctx context.Context) error {
	migrator, err := s.migrator()
	if err != nil {
		return err
	}
	current, known, err := migrator.GetVersions(ctx)
	switch {
	case err != nil:
		return err
	case current > known:
		return ErrNewer
	case current > 0 && current < known && IsSQLite(s.location) && s.BackedUp == "":
		path, err := s.copyBeforeUpgrade(ctx, current)
		if err != nil {
			return fmt.Errorf("backing it up before the upgrade: %w", err)
		}
		s.BackedUp = path
	}
	if _, err := migrator.Up(ctx); err != nil {
		return fmt.Errorf("migrating: %w", err)
	}
	if IsSQLite(s.location) && Exists(s.location+upgradeNote) {
		return endUpgrade(s.location)
	}
	return nil
}

package store

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"path/filepath"
	"time"
)

// ErrLogInUse means that Scrub must run again once a long read, such as a backup, has ended.
var ErrLogInUse = errors.New("another program is using the database's -wal file")

// Scrub removes what deleting rows leaves in the files beside an SQLite database. It empties the log, takes
// forgotten names out of the copies from before an upgrade or a restore, and deletes those copies once they are old.
// It needs to know of no forgetting, so it can simply run from time to time. PostgreSQL keeps its own files.
func (s *Store) Scrub(ctx context.Context, now time.Time) error {
	if !IsSQLite(s.location) {
		return nil
	}
	removeAbandonedDrafts(filepath.Dir(resolve(s.location)))
	var failures error
	for _, each := range copiesOf(s.location) {
		if err := s.scrubCopy(ctx, now, each); err != nil {
			failures = errors.Join(failures, fmt.Errorf("clearing %s: %w", each.path, err))
		}
	}
	return cmp.Or(failures, s.RenewLog(ctx))
}

func (s *Store) scrubCopy(ctx context.Context, now time.Time, kept safetyCopy) error {
	if now.Sub(kept.made) >= KeepCopiesDays*24*time.Hour {
		return removeDatabase(kept.path)
	}
	// What a restore has replaced may be broken. It then stays as it is, for somebody to rescue.
	if CheckFiles(ctx, kept.path) != nil {
		return nil //nolint:nilerr // Opening it could destroy what is left.
	}
	if err := dropForgottenNames(ctx, kept.path, s.location); !IsDamaged(err) {
		return err
	}
	return nil
}

// dropForgottenNames leaves a copy only the names that the database still has.
func dropForgottenNames(ctx context.Context, path, database string) (err error) {
	db, err := sql.Open("sqlite", fileURI(path, "mode=rw&_pragma=secure_delete(on)"))
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, db.Close()) }()
	db.SetMaxOpenConns(1) // An attached database belongs to one connection.
	tables, err := collect(ctx, db, scanValue[string], `SELECT name FROM sqlite_schema WHERE name = 'names'`)
	if err != nil || len(tables) == 0 {
		return err
	}
	if _, err := db.ExecContext(ctx, `ATTACH $1 AS live`, fileURI(database, withLog)); err != nil {
		return err
	}
	const stillKnown = `EXISTS (
		SELECT 1 FROM live.names WHERE user_id = old.user_id AND place = old.place AND name = old.name)`
	outdated, err := scanValue[bool](db.QueryRowContext(ctx,
		`SELECT EXISTS (SELECT 1 FROM main.names AS old WHERE NOT `+stillKnown+`)`))
	if err != nil || !outdated {
		return err
	}
	// The table is filled afresh, since deleting single rows moves others about, and leaves traces of them.
	_, err = db.ExecContext(ctx, `
		BEGIN;
		CREATE TEMP TABLE known AS SELECT * FROM main.names AS old WHERE `+stillKnown+`;
		DELETE FROM main.names;
		INSERT INTO main.names SELECT * FROM known;
		COMMIT`)
	return err
}

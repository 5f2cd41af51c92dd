package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
)

// Restore replaces an SQLite database, which the caller has reserved, with a copy of a backup.
// It changes nothing unless the backup is sound. It returns where the files that it replaced now are, or "".
func Restore(ctx context.Context, backup, database string) (replaced string, err error) {
	if err := CheckFiles(ctx, backup); err != nil {
		return "", err
	}
	target := resolve(database)
	err = withDraft(filepath.Dir(target), func(draft string) error {
		if err := copyBackup(ctx, backup, draft); err != nil {
			return err
		}
		if err := examineBackup(ctx, draft); err != nil {
			return err
		}
		handOver(draft, target)
		if replaced, err = moveAway(target); err != nil {
			return err
		}
		return os.Rename(draft, target)
	})
	if err != nil {
		return replaced, err
	}
	return replaced, endUpgrade(database)
}

func copyBackup(ctx context.Context, backup, draft string) error {
	way := fileAlone // This needs no side files, so the backup may lie where nothing can be written.
	if Exists(resolve(backup) + "-wal") {
		way = withLog
	}
	db, err := sql.Open("sqlite", fileURI(backup, way))
	if err != nil {
		return err
	}
	return errors.Join(copyInto(ctx, db, draft), db.Close())
}

func examineBackup(ctx context.Context, path string) (err error) {
	s, err := Connect(path)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, s.Close()) }()
	tables, err := s.tables(ctx)
	if err != nil {
		return err
	} else if !slices.Contains(tables, "games") {
		return ErrUnused
	}
	return s.Examine(ctx)
}

// moveAway keeps a database together with its side files, whichever of them exist.
func moveAway(database string) (movedTo string, err error) {
	path := newCopyPath(database, "replaced")
	for _, suffix := range append([]string{""}, sideFiles...) {
		if !Exists(database + suffix) {
			continue
		}
		if err := os.Rename(database+suffix, path+suffix); err != nil {
			return movedTo, fmt.Errorf("moving the database away: %w", err)
		}
		movedTo = path
	}
	return movedTo, nil
}

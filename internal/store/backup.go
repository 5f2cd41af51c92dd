package store

import (
	"cmp"
	"context"
	"io/fs"
	"os"
	"path/filepath"
)

// Backup writes a consistent copy of an SQLite database to a new file, while others go on writing.
// The file gets its name only once it is whole, and never takes another's.
func (s *Store) Backup(ctx context.Context, path string) error {
	path, err := filepath.Abs(path) // SQLite would take a name that begins with file: for a URI.
	if err != nil {
		return err
	} else if _, err := os.Lstat(path); err == nil {
		return fs.ErrExist
	}
	partial, err := os.CreateTemp(filepath.Dir(path), "parlor-*.partial")
	if err != nil {
		return err
	}
	defer os.RemoveAll(partial.Name())
	_, err = s.reports.ExecContext(ctx, `VACUUM INTO $1`, partial.Name())
	if err = cmp.Or(err, partial.Sync(), partial.Close()); err != nil {
		return err
	}
	// A rename would replace a file that has appeared meanwhile, so the name is claimed first.
	claim, err := os.OpenFile(path, os.O_CREATE|os.O_EXCL|os.O_WRONLY, 0o600)
	if err != nil {
		return err
	}
	return cmp.Or(claim.Close(), os.Rename(partial.Name(), path))
}

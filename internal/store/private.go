package store

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
)

// ownerOnly is the mode of every file that the store makes. SQLite gives side files their database's.
const ownerOnly = 0o600

// Create makes an SQLite database without tables, unless there is a file at its path. The caller has reserved it.
// Unlike one that SQLite makes, it is never readable by others, and never empty.
func Create(ctx context.Context, location string) error {
	if _, err := os.Stat(location); !IsSQLite(location) || !errors.Is(err, fs.ErrNotExist) {
		return nil // Opening it tells what is wrong.
	}
	target := resolve(location)
	return withDraft(filepath.Dir(target), func(draft string) error {
		s, err := Connect(draft)
		if err != nil {
			return err
		}
		if err := errors.Join(s.db.PingContext(ctx), s.Close()); err != nil {
			return err
		}
		return os.Rename(draft, target)
	})
}

// MakePrivate takes all permissions from all but the owner of an SQLite file, of its side files and of its copies.
func MakePrivate(location string) error {
	const groupAndOthers = 0o077
	if !IsSQLite(location) {
		return nil
	}
	databases := []string{resolve(location)}
	for _, each := range copiesOf(location) {
		databases = append(databases, each.path)
	}
	var failure error
	for _, database := range databases {
		for _, suffix := range slices.Concat([]string{"", lockFile}, sideFiles) {
			file, err := os.Lstat(database + suffix)
			if err == nil && file.Mode().IsRegular() && file.Mode()&groupAndOthers != 0 {
				failure = cmp.Or(failure, os.Chmod(database+suffix, file.Mode()&^groupAndOthers))
			}
		}
	}
	return failure
}

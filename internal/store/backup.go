package store

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
)

// Backup writes a consistent copy of an SQLite database to a new file, while others go on writing.
// The file gets its name only once it is whole, and never takes another's.
func (s *Store) Backup(ctx context.Context, path string) error {
	if _, err := os.Lstat(path); err == nil {
		return fs.ErrExist
	}
	return withDraft(filepath.Dir(path), func(draft string) error {
		if err := copyInto(ctx, s.reports, draft); err != nil {
			return err
		}
		// A rename would replace a file that has appeared meanwhile, so the name is claimed first.
		claim, err := os.OpenFile(path, os.O_CREATE|os.O_EXCL|os.O_WRONLY, ownerOnly)
		if err != nil {
			return err
		}
		return cmp.Or(claim.Close(), os.Rename(draft, path))
	})
}

func copyInto(ctx context.Context, db *sql.DB, draft string) error {
	file, err := os.OpenFile(draft, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	_, err = db.ExecContext(ctx, `VACUUM INTO $1`, draft)
	return cmp.Or(err, file.Sync(), file.Close())
}

// A draft is a database in the making. It lies in a folder of its own, with its side files and a lock.
const draftName = "draft.db"

// partialName matches a draft's folder, and the bare files that earlier versions left.
var partialName = regexp.MustCompile(`^parlor-\d+\.partial(-journal)?$`)

// withDraft lends an empty file, for work to fill and to move into the folder.
func withDraft(folder string, work func(draft string) error) error {
	folder, err := filepath.Abs(folder) // SQLite would take a name that begins with file: for a URI.
	if err != nil {
		return err
	}
	removeAbandonedDrafts(folder)
	partial, err := os.MkdirTemp(folder, "parlor-*.partial")
	if err != nil {
		return err
	}
	defer os.RemoveAll(partial)
	draft := filepath.Join(partial, draftName)
	lock, err := Reserve(draft)
	if err != nil {
		return err
	}
	defer lock.Close()
	if err := os.WriteFile(draft, nil, ownerOnly); err != nil {
		return err
	}
	return work(draft)
}

// removeAbandonedDrafts tidies up after processes that were killed. What it may not delete is another user's.
func removeAbandonedDrafts(folder string) {
	entries, _ := os.ReadDir(folder)
	for _, entry := range entries {
		if !partialName.MatchString(entry.Name()) {
			continue
		}
		partial := filepath.Join(folder, entry.Name())
		lock, err := Reserve(filepath.Join(partial, draftName))
		_ = lock.Close()
		if !errors.Is(err, ErrInUse) {
			_ = os.RemoveAll(partial)
		}
	}
}

package store

import (
	"cmp"
	"context"
	"database/sql"
	"encoding/binary"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
)

// The errors of CheckFiles.
var (
	ErrEmptied    = errors.New("it is empty")
	ErrMissing    = errors.New("it is missing, though its -wal file is there")
	ErrForeignLog = errors.New("its -wal file was written for another file, whose place this one has taken")
)

// sideFiles end the names of the files in which SQLite keeps a part of a database.
var sideFiles = []string{"-wal", "-shm", "-journal"}

// resolve follows a link, since side files lie beside its target. The target may be missing.
func resolve(path string) string {
	target, err := filepath.EvalSymlinks(path)
	if err != nil {
		target, _ = os.Readlink(path) // A file that is still to be made is no link.
		if target != "" && !filepath.IsAbs(target) {
			target = filepath.Join(filepath.Dir(path), target)
		}
	}
	return cmp.Or(target, path)
}

// CheckFiles finds the accidents that SQLite would make worse in silence. It takes an emptied or a missing file
// for a new database and deletes the log, and it applies a log to whichever file lies beside it.
// So this must come before the first use. A database that is still to be made passes, and so does PostgreSQL.
func CheckFiles(ctx context.Context, location string) error {
	const smallestPage = 512
	if !IsSQLite(location) {
		return nil
	}
	file, err := os.Stat(location)
	log, logErr := os.Stat(resolve(location) + "-wal")
	switch {
	case errors.Is(err, fs.ErrNotExist) && logErr == nil:
		return ErrMissing
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case err != nil:
		return err
	case file.Size() < smallestPage:
		return ErrEmptied
	case logErr != nil || log.Size() == 0:
		return nil //nolint:nilerr // Without a log there is nothing more to check.
	}
	return checkLog(ctx, location)
}

// checkLog compares a file on its own with the same file as its log shows it.
func checkLog(ctx context.Context, path string) error {
	const writeFormatAt, withoutLog, userVersionAt = 18, 1, 60 // in SQLite's header
	logged, err := peek[int32](ctx, path, withLog, `PRAGMA user_version`)
	if err != nil {
		return err
	}
	header, err := peek[[]byte](ctx, path, fileAlone, `SELECT data FROM sqlite_dbpage WHERE pgno = 1`)
	if err != nil {
		return nil //nolint:nilerr // In the middle of a checkpoint, a sound file makes no sense without its log.
	}
	filed := int32(binary.BigEndian.Uint32(header[userVersionAt:]))
	// A backup has never had a log. Any other copy is told by the number that RenewLog counts up.
	if header[writeFormatAt] == withoutLog || logged != filed && logged != filed+1 {
		return ErrForeignLog
	}
	return nil
}

// RenewLog moves all that is in the log into the file. It begins the new log with a number
// that is one above the file's, which ties the two together. A copy from before two renewals no longer fits.
func (s *Store) RenewLog(ctx context.Context) error {
	if !IsSQLite(s.location) {
		return nil
	}
	number, err := scanValue[int32](s.db.QueryRowContext(ctx, `PRAGMA user_version`))
	if err != nil {
		return err
	}
	var busy bool
	err = s.db.QueryRowContext(ctx, `PRAGMA wal_checkpoint(TRUNCATE)`).Scan(&busy, new(int), new(int))
	if err != nil {
		return err
	} else if busy {
		return ErrLogInUse
	}
	_, err = s.db.ExecContext(ctx, fmt.Sprintf(`PRAGMA user_version = %d`, number+1))
	return err
}

// The ways to open a file that leave it, and its log, as they are.
const withLog, fileAlone = "mode=ro", "mode=ro&immutable=1"

func fileURI(path, parameters string) string {
	return "file:" + url.PathEscape(path) + "?_busy_timeout=5000&" + parameters
}

// peek reads through SQLite, because closing the file in any other way would drop this process's locks on it.
func peek[T any](ctx context.Context, path, way, query string) (value T, err error) {
	db, err := sql.Open("sqlite", fileURI(path, way))
	if err != nil {
		return value, err
	}
	defer db.Close() //nolint:errcheck // It wrote nothing.
	return scanValue[T](db.QueryRowContext(ctx, query))
}
